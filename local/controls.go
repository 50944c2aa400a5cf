package local

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"

	"github.com/dibs-dispatch/dibs/local/apidocs"
	"github.com/dibs-dispatch/dibs/shared/api"
)

// Fault is how a stand-in misbehaves.
type Fault string

// The faults. The zero value is OK. Faults.check says which stand-in knows which.
const (
	OK        Fault = "ok"
	Drop      Fault = "drop"      // taken, never delivered
	Duplicate Fault = "duplicate" // delivered twice
	Reorder   Fault = "reorder"   // each delivered up to a second late
	Down      Fault = "down"      // answers 503
	Hang      Fault = "hang"      // never answers
	Slow      Fault = "slow"      // takes each push, text or call, and answers too late; an event or a timer is slow to connect

	Throttled   Fault = "throttled"   // refuses each text or call as over the rate
	Undelivered Fault = "undelivered" // takes each text, and then reports that it did not arrive
	Refused     Fault = "refused"     // refuses each call, as the sandbox does to a number that is not verified
)

// Faults is the body of PUT /_local/faults.
type Faults struct {
	Events Fault `json:"events,omitempty"`
	// Timers is for every queue, so for the retries of deliveries too.
	Timers Fault `json:"timers,omitempty"`
	Push   Fault `json:"push,omitempty"`
	SMS    Fault `json:"sms,omitempty"`
	Voice  Fault `json:"voice,omitempty"`
}

// SetFaults replaces them all. A call that has been answered still publishes under the old ones.
func (r *Runner) SetFaults(faults Faults) {
	r.Finish()
	r.faults.Store(&faults)
	r.Expo.Down.Store(faults.Push == Down)
	r.Expo.Slow.Store(faults.Push == Slow)
}

func (f Faults) check() error {
	known := []Fault{OK, Drop, Duplicate, Reorder, Down, Hang, Slow}
	for _, fault := range []Fault{f.Events, f.Timers} {
		if fault != "" && !slices.Contains(known, fault) {
			return fmt.Errorf("events and timers must each be one of %v", known)
		}
	}
	if known = []Fault{OK, Down, Slow}; f.Push != "" && !slices.Contains(known, f.Push) {
		return fmt.Errorf("push must be one of %v", known)
	}
	if known = append(known, Throttled, Undelivered); f.SMS != "" && !slices.Contains(known, f.SMS) {
		return fmt.Errorf("sms must be one of %v", known)
	}
	if known = []Fault{OK, Down, Slow, Throttled, Refused}; f.Voice != "" && !slices.Contains(known, f.Voice) {
		return fmt.Errorf("voice must be one of %v", known)
	}
	return nil
}

// controls adds the routes that exist only here.
func (r *Runner) controls(mux *http.ServeMux) {
	r.serveSignIn(mux)
	mux.HandleFunc("POST /_local/token", func(w http.ResponseWriter, req *http.Request) {
		var body struct {
			Sub string `json:"sub"`
		}
		if decode(w, req, &body) != nil || !api.IsSubject(body.Sub) {
			writeMessage(w, http.StatusBadRequest, `Send {"sub": "any name"}, of at most 255 bytes`)
			return
		}
		token, err := r.Token(body.Sub)
		if err != nil {
			writeMessage(w, http.StatusInternalServerError, err.Error())
			return
		}
		writeJSON(w, http.StatusOK, object{"access_token": token})
	})
	mux.HandleFunc("GET /_local/pushes", listSent(r.Expo.Accepted))
	mux.HandleFunc("GET /_local/texts", listSent(r.Texts))
	mux.HandleFunc("GET /_local/calls", listSent(r.Calls))
	mux.HandleFunc("PUT /_local/faults", func(w http.ResponseWriter, req *http.Request) {
		var faults Faults
		err := decode(w, req, &faults)
		if err = cmp.Or(err, faults.check()); err != nil {
			writeMessage(w, http.StatusBadRequest, err.Error())
			return
		}
		r.SetFaults(faults)
		w.WriteHeader(http.StatusNoContent)
	})
	mux.Handle("GET /_local/docs/", http.StripPrefix("/_local/docs", apidocs.Handler()))
	mux.Handle("GET /_local/docs", http.RedirectHandler("/_local/docs/", http.StatusFound))
	mux.HandleFunc("POST /_local/kill", func(w http.ResponseWriter, _ *http.Request) {
		r.Kill()
		w.WriteHeader(http.StatusNoContent)
	})
}

func listSent[T any](sent func() []T) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		skip, err := strconv.ParseUint(cmp.Or(req.FormValue("skip"), "0"), 10, 31)
		if err != nil {
			writeMessage(w, http.StatusBadRequest, "skip must be the number of items that you have seen")
			return
		}
		items := sent()
		writeJSON(w, http.StatusOK, object{"items": items[min(int(skip), len(items)):]})
	}
}

// decode takes no body as {}.
func decode(w http.ResponseWriter, req *http.Request, into any) error {
	body := json.NewDecoder(api.SkipByteOrderMark(http.MaxBytesReader(w, req.Body, api.MaxBodyBytes)))
	body.DisallowUnknownFields()
	if err := body.Decode(into); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}
