package rig

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	lambdaevents "github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/service/eventbridge"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/aws/smithy-go/middleware"
	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/postgres"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Site is a seeded database.
type Site struct {
	Server *postgres.Server
	Name   string
	// DB is a superuser's connection, on which no trigger fires and no commit waits for the disk.
	DB *pgx.Conn
}

// Open migrates the database of this size, and seeds it unless that has been done.
func Open(ctx context.Context, server *postgres.Server, size Size, progress func(step string)) (*Site, error) {
	s := &Site{Server: server, Name: fmt.Sprintf("seeded_%d_%d", size.Professionals, size.Ended)}
	if err := server.EnsureDatabase(ctx, s.Name, "template0"); err != nil {
		return nil, err
	}
	migrator, err := s.Start(ctx, local.Config{})
	if err != nil {
		return nil, err
	}
	migrator.Close()
	if s.DB, err = pgx.Connect(ctx, server.URL("postgres", s.Name)); err != nil {
		return nil, err
	}
	var seeded bool
	if err = s.DB.QueryRow(ctx, "SELECT to_regclass('seeded') IS NOT NULL").Scan(&seeded); err == nil && !seeded {
		err = seed(ctx, s.DB, size, progress)
	}
	if err == nil {
		_, err = s.DB.Exec(ctx, "SET session_replication_role = replica; SET synchronous_commit = off; SET jit = off")
	}
	return s, err
}

// Start runs dibs on the site.
func (s *Site) Start(ctx context.Context, config local.Config) (*local.Runner, error) {
	config.DatabaseURL = s.Server.URL(db.Owner, s.Name)
	return local.Start(ctx, config)
}

// Instance is a function's handler in this process, with its own connection.
type Instance struct {
	*fn.Env
	handle fn.Handler
}

// Load makes an instance with the settings that the runner would give it.
func Load(runner *local.Runner, f *fn.Function) (*Instance, error) {
	in, settings := new(Instance), runner.Environment(f)
	var err error
	in.handle, err = withEnv(f, func(env *fn.Env) { in.Env = env }).Load(func(name string) string {
		if i := slices.IndexFunc(settings, func(s string) bool { return strings.HasPrefix(s, name+"=") }); i >= 0 {
			return settings[i][len(name)+1:]
		}
		return ""
	})
	return in, err
}

// Unpublished returns f with its calls to the bus and the timer queue answered on the spot, before
// they are encoded, signed or sent.
func Unpublished(f *fn.Function) *fn.Function {
	answer := middleware.InitializeMiddlewareFunc("unpublished", func(ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler) (out middleware.InitializeOutput, meta middleware.Metadata, err error) {
		switch in.Parameters.(type) {
		case *eventbridge.PutEventsInput:
			out.Result = new(eventbridge.PutEventsOutput)
		case *sqs.SendMessageInput:
			out.Result = new(sqs.SendMessageOutput)
		default:
			return next.HandleInitialize(ctx, in)
		}
		return out, meta, nil
	})
	return withEnv(f, func(env *fn.Env) {
		env.AWS.APIOptions = append(env.AWS.APIOptions, func(s *middleware.Stack) error { return s.Initialize.Add(answer, middleware.Before) })
		env.Bus = events.NewBus(env.AWS, env.Settings[fn.Bus])
	})
}

// withEnv returns a copy of f that shows its Env to see first.
func withEnv(f *fn.Function, see func(*fn.Env)) *fn.Function {
	shown := *f
	if f.Routes != nil {
		shown.Routes = func(r *api.Router, env *fn.Env) { see(env); f.Routes(r, env) }
	} else {
		shown.Handler = func(env *fn.Env) fn.Handler { see(env); return f.Handler(env) }
	}
	return &shown
}

// Do runs a call as far as the bytes of its answer, and fails unless that has the status wanted.
func (in *Instance) Do(ctx context.Context, call Call) error {
	answer, err := in.handle(ctx, call.Payload)
	if err != nil {
		return err
	}
	if response, ok := answer.(lambdaevents.APIGatewayV2HTTPResponse); ok && response.StatusCode != call.Status {
		return fmt.Errorf("%s: got %d %s, want %d", call.Line, response.StatusCode, response.Body, call.Status)
	}
	_, err = json.Marshal(answer)
	return err
}

// Call is one invocation. All but its Payload is empty unless it is an HTTP call.
type Call struct {
	Payload []byte
	// Line is as in "GET /v1/sos/…", with the id filled in.
	Line, ID, Subject string
	Status            int
}

// Request is the call that the gateway makes of a route such as "GET /v1/sos/{id}?limit=1", which
// should answer with status.
func Request(status int, subject, route, id, body string) Call {
	key, query, _ := strings.Cut(route, "?")
	line := strings.NewReplacer("{id}", id, "{sos_id}", id).Replace(key)
	method, path, _ := strings.Cut(line, " ")
	payload, _ := json.Marshal(lambdaevents.APIGatewayV2HTTPRequest{ // it holds only strings
		Version: "2.0", RouteKey: key, RawPath: path, RawQueryString: query, Body: body,
		PathParameters: map[string]string{"id": id, "sos_id": id},
		RequestContext: lambdaevents.APIGatewayV2HTTPRequestContext{
			HTTP: lambdaevents.APIGatewayV2HTTPRequestContextHTTPDescription{Method: method, Path: path},
			Authorizer: &lambdaevents.APIGatewayV2HTTPRequestContextAuthorizerDescription{
				JWT: &lambdaevents.APIGatewayV2HTTPRequestContextAuthorizerJWTDescription{Claims: map[string]string{"sub": subject}},
			},
		},
	})
	return Call{payload, line, id, subject, status}
}
