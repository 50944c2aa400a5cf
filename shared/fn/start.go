package fn

import (
	"fmt"
	"log/slog"
	"os"
	"runtime"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-lambda-go/lambdacontext"
	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/events"
)

// Env is what a running function has to work with.
type Env struct {
	// Settings holds the function's Needs, and nothing else.
	Settings    map[Need]string
	DatabaseURL string
	AWS         aws.Config
	DB          *db.Conn
	Bus         *events.Bus
}

// Start serves invocations until the process is ended.
func (f *Function) Start() {
	runtime.GOMAXPROCS(1) // it serves one call at a time, and a second thread would mostly spin
	slog.SetDefault(lambdacontext.NewLogger())
	handler, err := f.Load(os.Getenv)
	if err != nil {
		slog.Error("cannot start", "error", err)
		os.Exit(1)
	}
	if f.Routes == nil { // nobody waits for its answer
		lambda.Start(handler)
	}
	lambda.Start(handler.AnswerFirst)
}

// Load checks the function's settings and returns its handler. Nothing connects until it is needed.
func (f *Function) Load(getenv func(string) string) (Handler, error) {
	env, err := f.env(getenv)
	if err != nil {
		return nil, err
	}
	var handlers Handlers
	if f.Handlers != nil {
		handlers = f.Handlers(env)
	}
	return handlers.with(f.router(env)), nil
}

func (f *Function) env(getenv func(string) string) (env *Env, err error) {
	env = &Env{Settings: map[Need]string{}, AWS: awsConfig(getenv)}
	for _, need := range f.Needs {
		if env.Settings[need] = getenv(need.Setting); env.Settings[need] == "" && !need.Optional {
			return nil, fmt.Errorf("%s is not set", need.Setting)
		}
	}
	if bus, needed := env.Settings[Bus]; needed {
		env.Bus = events.NewBus(env.AWS, bus)
	}
	if f.Role == "" {
		return env, nil
	}
	if env.DatabaseURL = getenv(DatabaseURL); env.DatabaseURL == "" {
		return nil, fmt.Errorf("%s is not set", DatabaseURL)
	}
	if env.DB, err = db.New(env.DatabaseURL); err != nil {
		return nil, fmt.Errorf("%s: %w", DatabaseURL, err)
	}
	switch auth := getenv(DatabaseAuth); auth {
	case "iam":
		env.DB.UseIAM(env.AWS)
	case "":
	default:
		return nil, fmt.Errorf(`%s is %q: it must be "iam" or empty`, DatabaseAuth, auth)
	}
	return env, nil
}
