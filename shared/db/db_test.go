package db_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { Main(m) }

func connect(w *World) *db.Conn {
	conn, err := db.New(w.Server.URL(db.Owner, w.Database))
	w.Must(err)
	w.T.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

// signUps returns a batch with a statement for each subject, which makes its account.
func signUps(subjects ...string) *db.Batch {
	var b db.Batch
	for _, subject := range subjects {
		db.Queue(&b, db.Q.AccountSignUp, subject)
	}
	return &b
}

// failSignUp has Postgres run a statement in place of the first so many sign-ups of "unlucky". It counts
// them in the sequence "tries", which no rollback undoes.
func failSignUp(w *World, times int, statement string) {
	w.Exec("DROP SEQUENCE IF EXISTS tries")
	w.Exec("CREATE SEQUENCE tries")
	w.Exec(fmt.Sprintf(`CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
		BEGIN IF nextval('tries') <= %d THEN %s; END IF; RETURN NEW; END $$`, times, statement))
	w.Exec("CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON accounts FOR EACH ROW WHEN (NEW.subject = 'unlucky') EXECUTE FUNCTION fail()")
}

func TestABatchIsOneTransaction(t *testing.T) {
	w := New(t)
	conn := connect(w)
	w.Must(conn.Send(t.Context(), signUps("ada", "bob")))
	w.Must(conn.Send(t.Context(), signUps("cem")))
	const transactions = "SELECT count(DISTINCT xmin::text) FROM accounts WHERE subject = ANY ($1::text[])"
	Equal(w, "transactions of one batch", Value[int](w, transactions, []string{"ada", "bob"}), 1)
	Equal(w, "transactions of two", Value[int](w, transactions, []string{"ada", "bob", "cem"}), 2)
}

func TestEachStatementSeesTheLastAndNoRowLeavesTheZeroValue(t *testing.T) {
	w := New(t)
	var b db.Batch
	before := db.Queue(&b, db.Q.AccountCaller, "ada")
	noEvents := db.Queue(&b, db.Q.EventListByID, []string{uuid.NewString()})
	first, second := db.Queue(&b, db.Q.AccountSignUp, "ada"), db.Queue(&b, db.Q.AccountSignUp, "ada")
	after := db.Queue(&b, db.Q.AccountCaller, "ada")
	w.Must(connect(w).Send(t.Context(), &b))
	Equal(w, "the account before its sign-up", *before, query.Caller{})
	Equal(w, "events", len(*noEvents), 0)
	Equal(w, "rows written by each sign-up", []int64{*first, *second}, []int64{1, 0})
	Equal(w, "the account afterwards", after.ID, Value[uuid.UUID](w, "SELECT id FROM accounts WHERE subject = 'ada'"))
}

func TestWhatBecomesOfABatchThatFails(t *testing.T) {
	const (
		committed, unavailable, failed = "committed", "unavailable", "failed"
		terminate                      = "PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5)"
	)
	raise := func(code string) string { return "RAISE SQLSTATE '" + code + "'" }
	second, first := []string{"ada", "unlucky", "bob"}, []string{"unlucky", "ada", "bob"}
	w := New(t)
	conn := connect(w)
	for name, test := range map[string]struct {
		failure string
		times   int
		batch   []string
		tries   int
		want    string
	}{
		"a deadlock":                           {raise("40P01"), 1, second, 2, committed},
		"a deadlock each time":                 {raise("40P01"), 9, second, 2, unavailable},
		"a shutdown before any answer":         {terminate, 1, first, 2, committed},
		"a shutdown after an answer":           {terminate, 1, second, 1, unavailable},
		"a statement timeout":                  {raise("57014"), 1, second, 1, unavailable},
		"a lock timeout":                       {raise("55P03"), 1, second, 1, unavailable},
		"a full disk":                          {raise("53100"), 1, second, 1, unavailable},
		"a server that has become a standby":   {raise("25006"), 1, second, 1, unavailable},
		"a breach of a constraint":             {raise("23505"), 1, second, 1, failed},
		"bad data":                             {"PERFORM 1 / 0", 1, second, 1, failed},
		"a missing right":                      {raise("42501"), 1, second, 1, failed},
		"a fault in the class of lock timeout": {raise("55000"), 1, second, 1, failed},
	} {
		failSignUp(w, test.times, test.failure)
		got, accounts := committed, 3
		if err := conn.Send(t.Context(), signUps(test.batch...)); errors.Is(err, db.ErrUnavailable) {
			got, accounts = unavailable, 0
		} else if err != nil {
			got, accounts = failed, 0
		}
		Equal(w, name, got, test.want)
		Equal(w, name+": tries", Value[int](w, "SELECT last_value FROM tries"), test.tries)
		Equal(w, name+": accounts", Value[int](w, "WITH made AS (DELETE FROM accounts WHERE subject <> 'admin' RETURNING 1) SELECT count(*) FROM made"), accounts)
		_, err := db.Run(t.Context(), conn, db.Q.AccountCaller, "admin")
		Equal(w, name+": the next batch", err, nil)
	}
}

func TestAServerThatIsDownIsUnavailableButAnEmptyBatchNeedsNone(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			client.Close()
		}
	}()
	conn, err := db.New("postgres://dibs_app@" + listener.Addr().String() + "/dibs")
	if err != nil {
		t.Fatal(err)
	}
	if err := conn.Send(t.Context(), signUps("ada")); !errors.Is(err, db.ErrUnavailable) {
		t.Errorf("a sign-up: got %v", err)
	}
	if err := conn.Send(t.Context(), signUps()); err != nil {
		t.Errorf("an empty batch: got %v", err)
	}
}

func TestViolatesNamesTheConstraintOrIndex(t *testing.T) {
	w := New(t)
	w.Exec("ALTER TABLE accounts ADD CONSTRAINT not_bob CHECK (subject <> 'bob')")
	w.Exec("CREATE UNIQUE INDEX one_initial ON accounts (left(subject, 1))")
	conn := connect(w)
	for subject, want := range map[string]string{"bob": "not_bob", "cem": ""} {
		err := fmt.Errorf("sign up: %w", conn.Send(t.Context(), signUps(subject)))
		for _, name := range []string{"not_bob", "one_initial"} {
			Equal(w, subject+" violates "+name, db.Violates(err, name), name == want)
		}
	}
	// A sign-up ignores a conflict of its own, so the trigger makes one.
	failSignUp(w, 1, "INSERT INTO accounts (subject) VALUES ('ada')")
	Equal(w, "ada beside admin", db.Violates(conn.Send(t.Context(), signUps("unlucky")), "one_initial"), true)
	Equal(w, "an error that only quotes the name", db.Violates(errors.New("not_bob"), "not_bob"), false)
}
