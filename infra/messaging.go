package main

import (
	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/aws-cdk-go/awscdk/v2/awsevents"
	"github.com/aws/aws-cdk-go/awscdk/v2/awseventstargets"
	"github.com/aws/aws-cdk-go/awscdk/v2/awsiam"
	"github.com/aws/aws-cdk-go/awscdk/v2/awslambda"
	"github.com/aws/aws-cdk-go/awscdk/v2/awslambdadestinations"
	"github.com/aws/aws-cdk-go/awscdk/v2/awslambdaeventsources"
	"github.com/aws/aws-cdk-go/awscdk/v2/awsscheduler"
	"github.com/aws/aws-cdk-go/awscdk/v2/awssqs"
	"github.com/aws/constructs-go/constructs/v10"
	"github.com/aws/jsii-runtime-go"

	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// maxEventMinutes is how long a delivery is retried. By then the sweep has published the event again.
const maxEventMinutes = 5

// messaging is all that wakes a function but HTTP. Whatever it gives up on goes to one queue: the sweep
// does the work, so a dead letter is evidence and is never replayed.
type messaging struct {
	scope               constructs.Construct
	bus                 awsevents.EventBus
	timers, deadLetters awssqs.Queue
	// retries holds the queue that wakes each channel's function when a delivery is due again.
	retries map[query.Channel]awssqs.Queue
}

func newMessaging(stack constructs.Construct, s settings, catalog []*fn.Function) messaging {
	m := messaging{scope: constructs.NewConstruct(stack, new("Messaging")), retries: map[query.Channel]awssqs.Queue{}}
	m.bus = awsevents.NewEventBus(m.scope, new("Bus"), &awsevents.EventBusProps{EventBusName: new(s.name())})
	m.deadLetters = awssqs.NewQueue(m.scope, new("DeadLetters"), &awssqs.QueueProps{
		Encryption: awssqs.QueueEncryption_SQS_MANAGED, EnforceSSL: new(true), RetentionPeriod: days(14),
	})
	for _, f := range catalog {
		if f.Timers {
			m.timers = m.newQueue("Timers", f)
		}
		if f.Channel != "" {
			m.retries[f.Channel] = m.newQueue("Retries-"+string(f.Channel), f)
		}
	}
	output(stack, "BusName", "Hang your own rules on this bus", m.bus.EventBusName())
	output(stack, "DeadLetterQueue", "Events, ticks, timers and retries that were given up", m.deadLetters.QueueUrl())
	return m
}

// newQueue makes a standard queue, since FIFO refuses a delay for each message.
func (m messaging) newQueue(id string, reader *fn.Function) awssqs.Queue {
	return awssqs.NewQueue(m.scope, &id, &awssqs.QueueProps{
		Encryption: awssqs.QueueEncryption_SQS_MANAGED, EnforceSSL: new(true),
		VisibilityTimeout: seconds(6 * reader.Timeout.Seconds()),
		DeadLetterQueue:   &awssqs.DeadLetterQueue{Queue: m.deadLetters, MaxReceiveCount: new(5.0)},
	})
}

// addTriggers gives a function the triggers that the catalog lists for it.
func (m messaging) addTriggers(s settings, l lambda) {
	if len(l.spec.Events) > 0 {
		m.onEvents(l)
	}
	if l.spec.TextReports && s.SMSSender != "" {
		m.onTextReports(l)
	}
	if l.spec.EveryMinute {
		m.everyMinute(l)
	}
	if l.spec.Timers {
		l.AddEventSource(awslambdaeventsources.NewSqsEventSource(m.timers, &awslambdaeventsources.SqsEventSourceProps{
			// A batch is worked through in turn, so a small one keeps each wave prompt.
			BatchSize: new(4.0), ReportBatchItemFailures: new(true), MaxConcurrency: new(float64(s.TimerConcurrency)),
		}))
	}
	if l.spec.Channel != "" {
		l.AddEventSource(awslambdaeventsources.NewSqsEventSource(m.retries[l.spec.Channel], &awslambdaeventsources.SqsEventSourceProps{
			// A wake-up names no delivery, so one run serves a whole batch, and succeeds or fails for all of it.
			// Ten is the most that Lambda takes with no batching window, which would delay each retry.
			BatchSize: new(10.0), MaxConcurrency: new(perStage(s, 2.0, 10.0)),
		}))
	}
	// A rule's or a schedule's own dead-letter queue hears only of failed hand-offs, not of a handler's errors.
	if len(l.spec.Events) > 0 || l.spec.EveryMinute {
		l.ConfigureAsyncInvoke(&awslambda.EventInvokeConfigOptions{
			OnFailure: awslambdadestinations.NewSqsDestination(m.deadLetters), MaxEventAge: minutes(maxEventMinutes), RetryAttempts: new(2.0),
		})
	}
}

func (m messaging) onEvents(l lambda) {
	var types []string
	for _, t := range l.spec.Events {
		types = append(types, events.DetailType(t))
	}
	pattern := &awsevents.EventPattern{Source: jsii.Strings(events.Source), DetailType: jsii.Strings(types...)}
	if l.spec.GuestsOnly {
		pattern.Detail = &map[string]any{"guest": []bool{true}}
	}
	awsevents.NewRule(m.scope, new("Rule-"+l.spec.Name), &awsevents.RuleProps{
		EventBus: m.bus, EventPattern: pattern,
	}).AddTarget(awseventstargets.NewLambdaFunction(l.Function, &awseventstargets.LambdaFunctionProps{
		DeadLetterQueue: m.deadLetters, MaxEventAge: minutes(maxEventMinutes),
	}))
}

func (m messaging) everyMinute(l lambda) {
	scope := constructs.NewConstruct(m.scope, new("Minute-"+l.spec.Name))
	role := awsiam.NewRole(scope, new("Role"), &awsiam.RoleProps{AssumedBy: serviceInThisAccount("scheduler")})
	allow(role, *l.FunctionArn(), "lambda:InvokeFunction")
	allow(role, *m.deadLetters.QueueArn(), "sqs:SendMessage")
	awsscheduler.NewCfnSchedule(scope, new("Schedule"), &awsscheduler.CfnScheduleProps{
		ScheduleExpression: new("rate(1 minute)"),
		FlexibleTimeWindow: &awsscheduler.CfnSchedule_FlexibleTimeWindowProperty{Mode: new("OFF")},
		Target: &awsscheduler.CfnSchedule_TargetProperty{
			Arn: l.FunctionArn(), RoleArn: role.RoleArn(), Input: new(`{"source":"aws.scheduler"}`),
			DeadLetterConfig: &awsscheduler.CfnSchedule_DeadLetterConfigProperty{Arn: m.deadLetters.QueueArn()},
			RetryPolicy:      &awsscheduler.CfnSchedule_RetryPolicyProperty{MaximumEventAgeInSeconds: new(60.0), MaximumRetryAttempts: new(2.0)},
		},
	}).Node().AddDependency(role)
}

// serviceInThisAccount is an AWS service, when it acts for this account.
func serviceInThisAccount(name string) awsiam.IPrincipal {
	return awsiam.NewServicePrincipal(new(name+".amazonaws.com"), &awsiam.ServicePrincipalOpts{
		Conditions: &map[string]any{"StringEquals": map[string]any{"aws:SourceAccount": awscdk.Aws_ACCOUNT_ID()}},
	})
}
