package aws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge/types"
	"github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/functions/adminsettings"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/sosbroadcast"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func setting(w *World, f *fn.Function, name string) string {
	for _, entry := range w.Environment(f) {
		if value, found := strings.CutPrefix(entry, name+"="); found {
			return value
		}
	}
	w.T.Fatalf("%s has no %s", f.Name, name)
	return ""
}

// cloudOf reaches the runner's stand-ins with a function's own key.
func cloudOf(w *World, f *fn.Function) aws.Config {
	keys := aws.Credentials{AccessKeyID: setting(w, f, "AWS_ACCESS_KEY_ID"), SecretAccessKey: "test"}
	return aws.Config{
		Region: "eu-west-1", BaseEndpoint: new(setting(w, f, "AWS_ENDPOINT_URL")),
		Credentials: aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) { return keys, nil }),
	}
}

func refused(w *World, f *fn.Function, action, resource string) bool {
	ctx, cloud := w.T.Context(), cloudOf(w, f)
	err := fmt.Errorf("this test cannot call %s", action)
	switch action {
	case "events:PutEvents":
		_, err = eventbridge.NewFromConfig(cloud).PutEvents(ctx, &eventbridge.PutEventsInput{Entries: []types.PutEventsRequestEntry{
			{EventBusName: &resource, Source: new("test"), DetailType: new("test"), Detail: new("{}")},
		}})
	case "sqs:SendMessage":
		_, err = sqs.NewFromConfig(cloud).SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &resource, MessageBody: new("test")})
	case "sqs:PurgeQueue":
		_, err = sqs.NewFromConfig(cloud).PurgeQueue(ctx, &sqs.PurgeQueueInput{QueueUrl: &resource})
	case "sms-voice:SendTextMessage":
		_, err = pinpointsmsvoicev2.NewFromConfig(cloud).SendTextMessage(ctx, &pinpointsmsvoicev2.SendTextMessageInput{
			OriginationIdentity: &resource, DestinationPhoneNumber: new("+393331234567"), MessageBody: new("test"),
		})
	case "sms-voice:SendVoiceMessage":
		_, err = pinpointsmsvoicev2.NewFromConfig(cloud).SendVoiceMessage(ctx, &pinpointsmsvoicev2.SendVoiceMessageInput{
			OriginationIdentity: &resource, DestinationPhoneNumber: new("+393331234567"), MessageBody: new("test"),
		})
	case "secretsmanager:GetSecretValue":
		_, err = secretsmanager.NewFromConfig(cloud).GetSecretValue(ctx, &secretsmanager.GetSecretValueInput{SecretId: &resource})
	}
	if err != nil && !strings.Contains(err.Error(), "AccessDeniedException") {
		w.T.Fatal(err)
	}
	return err != nil
}

func TestTheRunnerRefusesEachCallThatTheCatalogDoesNotGrant(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.SetFaults(local.Faults{Timers: local.Drop})
	resources := map[fn.Need]string{}
	for _, f := range functions.Catalog {
		for _, need := range f.Needs {
			if need.Action != "" {
				resources[need] = setting(w, f, need.Setting)
			}
		}
	}
	for _, f := range functions.Catalog {
		for need, resource := range resources {
			Equal(w, f.Name+" is refused "+need.Setting, refused(w, f, need.Action, resource), !slices.Contains(f.Needs, need))
			Equal(w, f.Name+" is refused the like of "+need.Setting, refused(w, f, need.Action, resource+"-other"), true)
		}
		Equal(w, f.Name+" is refused another action", refused(w, f, "sqs:PurgeQueue", resources[fn.TimerQueue]), true)
	}
}

func TestTheRunnersBusAndQueueKeepAWSsLimits(t *testing.T) {
	t.Parallel()
	w, f := New(t), sosbroadcast.Function
	w.SetFaults(local.Faults{Timers: local.Drop})
	for seconds, taken := range map[int32]bool{900: true, 901: false} {
		_, err := sqs.NewFromConfig(cloudOf(w, f)).SendMessage(t.Context(), &sqs.SendMessageInput{
			QueueUrl: new(setting(w, f, fn.TimerQueue.Setting)), MessageBody: new("test"), DelaySeconds: seconds,
		})
		Equal(w, fmt.Sprint("a delay of ", seconds, " is taken"), err == nil, taken)
	}
	put := func(count int, detail string) (*eventbridge.PutEventsOutput, error) {
		entry := types.PutEventsRequestEntry{EventBusName: new(setting(w, f, fn.Bus.Setting)), Source: new("test"), DetailType: new("test"), Detail: &detail}
		return eventbridge.NewFromConfig(cloudOf(w, f)).PutEvents(t.Context(), &eventbridge.PutEventsInput{Entries: slices.Repeat([]types.PutEventsRequestEntry{entry}, count)})
	}
	_, err := put(11, "{}")
	Equal(w, "eleven entries are taken", err == nil, false)
	answer, err := put(10, "not JSON")
	w.Must(err)
	Equal(w, "failed entries in a call that succeeded", answer.FailedEntryCount, 10)
}

func TestOnlyTheAdminFunctionsLoginWritesARoleAndNoLoginIsASuperuser(t *testing.T) {
	t.Parallel()
	w := New(t)
	w.Customer("ada")
	for _, f := range functions.Catalog {
		Equal(w, f.Name+" logs in as "+string(db.Admin), f.Role == db.Admin, f == adminroles.Function || f == adminsettings.Function)
	}
	for _, f := range []*fn.Function{profile.Function, adminroles.Function} {
		conn, err := pgx.Connect(t.Context(), setting(w, f, fn.DatabaseURL))
		w.Must(err)
		defer conn.Close(t.Context())
		for sql, adminMay := range map[string]bool{
			"UPDATE accounts SET role = 'admin' WHERE subject = 'ada'":          true,
			"UPDATE accounts SET enabled = true WHERE subject = 'ada'":          true,
			"UPDATE accounts SET subject = 'taken-over' WHERE name = 'nobody'":  true,
			"UPDATE policy SET offers_per_wave = 9":                             true,
			"INSERT INTO audit (action, before, after) VALUES ('', '{}', '{}')": true,
			"INSERT INTO accounts (subject, role) VALUES ('eve', 'admin')":      true,
			"UPDATE areas SET deleted = true":                                   true,
			"DELETE FROM area_pieces":                                           true,
			"UPDATE webhooks SET url = NULL, secret = NULL":                     true,
			"UPDATE policy SET newer_overrides = '[]'":                          true,
			"UPDATE deployment SET public_url = ''":                             false,
			"DELETE FROM accounts WHERE subject = 'ada'":                        false,
			"DELETE FROM erased_logins":                                         false,
			"SELECT login_hash FROM erased_logins":                              false,
			"SELECT FROM login_hash_key":                                        false,
			"DELETE FROM policy":                                                false,
			"UPDATE audit SET action = ''":                                      false,
			"DELETE FROM audit":                                                 false,
			"ALTER TABLE accounts DISABLE TRIGGER ALL":                          false,
			"CREATE TABLE public.mine ()":                                       false,
			"SET ROLE dibs_owner":                                               false,
		} {
			_, err := conn.Exec(t.Context(), sql)
			const insufficientPrivilege = "42501"
			if pgErr, ok := errors.AsType[*pgconn.PgError](err); !ok || pgErr.Code != insufficientPrivilege {
				w.Must(err)
			}
			Equal(w, fmt.Sprint(f.Role, " may ", sql), err == nil, adminMay && f.Role == db.Admin)
		}
	}
	Equal(w, "the tables' owners", Value[[]string](w, "SELECT array_agg(DISTINCT tableowner::text) FROM pg_tables WHERE schemaname = 'public'"), []string{string(db.Owner)})
	Equal(w, "logins that are no superuser", Value[int](w, "SELECT count(*) FROM pg_roles WHERE rolname LIKE 'dibs%' AND NOT rolsuper"), 3)
}
