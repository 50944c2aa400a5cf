// Package expo stands in for Expo's push service, with the limits that Expo documents. Words in a
// token choose its fate:
//
//	dead         the ticket says DeviceNotRegistered
//	uninstalled  the receipt says so
//	throttled    its first message is lost, and the receipt says MessageRateExceeded
//	flooded      every ticket says MessageRateExceeded
//	rationed     as with Google, it gets 20 messages with a collapseId, and then one in three minutes
//	foreign      it belongs to another project
package expo

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/local/client"
)

// AccessToken is the one that the stand-in's project takes.
const AccessToken = "local-expo-token"

// SlowAnswer is longer than dibs waits.
const SlowAnswer = 3500 * time.Millisecond

// These restate Expo's documents rather than share the client's constants, so a wrong client is caught.
const (
	maxMessages, maxPerSecond, maxReceipts, maxPayloadBytes = 100, 600, 1000, 4096

	collapsibleBurst, collapsibleEvery = 20, 3 * time.Minute

	ownProject, otherProject = "@local/dibs", "@someone/else"
)

var tokenForm = regexp.MustCompile(`^(Expo(nent)?PushToken\[.+\]|[[:alnum:]]{8}(-[[:alnum:]]{4}){3}-[[:alnum:]]{12})$`)

// Message is a push that the stand-in accepted.
type Message struct {
	To               string         `json:"to"`
	Title            string         `json:"title,omitempty"`
	Body             string         `json:"body,omitempty"`
	Data             map[string]any `json:"data,omitempty"`
	TTL              *uint          `json:"ttl,omitempty"`
	Sound            string         `json:"sound,omitempty"`
	Priority         string         `json:"priority,omitempty"`
	ContentAvailable bool           `json:"contentAvailable,omitempty"`
	// OldContentAvailable is the deprecated name, which Expo still takes and the release before sends.
	OldContentAvailable bool `json:"_contentAvailable,omitempty"`

	InterruptionLevel string `json:"interruptionLevel,omitempty"`
	ChannelID         string `json:"channelId,omitempty"`
	CollapseID        string `json:"collapseId,omitempty"`
	Tag               string `json:"tag,omitempty"`
}

type object = map[string]any

// Service is the stand-in. Its zero value is ready.
type Service struct {
	// Down makes every call answer 503.
	Down atomic.Bool
	// Slow makes it take each push, and answer only after SlowAnswer.
	Slow atomic.Bool

	mu         sync.Mutex
	accepted   []Message
	receipts   map[string]object // by ticket id
	throttled  []string
	rations    map[string]time.Time // when each token will have its whole burst again
	second     int64
	thisSecond int
}

// Accepted returns every message so far, oldest first.
func (s *Service) Accepted() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]Message{}, s.accepted...)
}

// Reset forgets every message so far.
func (s *Service) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.accepted, s.receipts, s.throttled, s.rations, s.thisSecond = nil, nil, nil, nil, 0
}

// ServeHTTP answers /push/send and /push/getReceipts.
func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body := json.NewDecoder(r.Body)
	body.DisallowUnknownFields()
	status, answer := refuse(http.StatusNotFound, "NOT_FOUND", nil)
	switch {
	case s.Down.Load():
		status, answer = refuse(http.StatusServiceUnavailable, "INTERNAL_SERVER_ERROR", nil)
	case r.Header.Get("Authorization") != "Bearer "+AccessToken:
		status, answer = refuse(http.StatusForbidden, "UNAUTHORIZED", nil)
	case r.Method != http.MethodPost || r.Header.Get("Content-Type") != "application/json":
		status, answer = refuse(http.StatusBadRequest, "VALIDATION_ERROR", nil)
	case r.URL.Path == "/push/send":
		status, answer = s.send(body)
		if s.Slow.Load() {
			client.Sleep(r.Context(), SlowAnswer)
		}
	case r.URL.Path == "/push/getReceipts":
		status, answer = s.readReceipts(body)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // the caller has gone
}

func refuse(status int, code string, details any) (int, object) {
	return status, object{"errors": []object{{"code": code, "message": code, "details": details}}}
}

func failed(token, reason string) object {
	return object{"status": "error", "message": token + ": " + reason, "details": object{"error": reason}}
}

func (s *Service) send(body *json.Decoder) (int, object) {
	var messages []Message
	if body.Decode(&messages) != nil || len(messages) == 0 {
		return refuse(http.StatusBadRequest, "VALIDATION_ERROR", nil)
	}
	projects := map[string][]string{}
	for _, m := range messages {
		if !slices.Contains([]string{"", "default", "normal", "high"}, m.Priority) ||
			!slices.Contains([]string{"", "active", "critical", "passive", "time-sensitive"}, m.InterruptionLevel) {
			return refuse(http.StatusBadRequest, "VALIDATION_ERROR", nil)
		}
		project := ownProject
		if strings.Contains(m.To, "foreign") {
			project = otherProject
		}
		projects[project] = append(projects[project], m.To)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if now := time.Now().Unix(); now != s.second {
		s.second, s.thisSecond = now, 0
	}
	switch {
	case len(messages) > maxMessages:
		return refuse(http.StatusBadRequest, "PUSH_TOO_MANY_NOTIFICATIONS", nil)
	case len(projects) > 1:
		return refuse(http.StatusBadRequest, "PUSH_TOO_MANY_EXPERIENCE_IDS", projects)
	case projects[ownProject] == nil:
		return refuse(http.StatusForbidden, "UNAUTHORIZED", nil)
	case s.thisSecond+len(messages) > maxPerSecond:
		return refuse(http.StatusTooManyRequests, "TOO_MANY_REQUESTS", nil)
	}
	s.thisSecond += len(messages)
	tickets := make([]object, len(messages))
	for i, m := range messages {
		tickets[i] = s.take(m)
	}
	return http.StatusOK, object{"data": tickets}
}

func (s *Service) take(m Message) object {
	payload, _ := json.Marshal(m) // it came from JSON
	switch {
	case !tokenForm.MatchString(m.To) || strings.Contains(m.To, "dead"):
		return failed(m.To, "DeviceNotRegistered")
	case len(payload) > maxPayloadBytes:
		return failed(m.To, "MessageTooBig")
	case strings.Contains(m.To, "flooded"):
		return failed(m.To, "MessageRateExceeded")
	}
	if s.receipts == nil {
		s.receipts, s.rations = map[string]object{}, map[string]time.Time{}
	}
	id := uuid.NewString()
	switch {
	case strings.Contains(m.To, "throttled") && !slices.Contains(s.throttled, m.To):
		s.throttled, s.receipts[id] = append(s.throttled, m.To), failed(m.To, "MessageRateExceeded")
	case strings.Contains(m.To, "rationed") && m.CollapseID != "" && !s.spendRation(m.To):
		s.receipts[id] = object{"status": "ok"} // Google holds it back, and tells nobody
	case strings.Contains(m.To, "uninstalled"):
		s.accepted, s.receipts[id] = append(s.accepted, m), failed(m.To, "DeviceNotRegistered")
	default:
		s.accepted, s.receipts[id] = append(s.accepted, m), object{"status": "ok"}
	}
	return object{"status": "ok", "id": id}
}

func (s *Service) spendRation(token string) bool {
	owed := max(time.Until(s.rations[token]), 0) + collapsibleEvery
	if owed > collapsibleBurst*collapsibleEvery {
		return false
	}
	s.rations[token] = time.Now().Add(owed)
	return true
}

func (s *Service) readReceipts(body *json.Decoder) (int, object) {
	var request struct{ IDs []string }
	if body.Decode(&request) != nil || len(request.IDs) == 0 {
		return refuse(http.StatusBadRequest, "VALIDATION_ERROR", nil)
	}
	if len(request.IDs) > maxReceipts {
		return refuse(http.StatusBadRequest, "PUSH_TOO_MANY_RECEIPTS", nil)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	receipts := object{}
	for _, id := range request.IDs {
		if receipt, known := s.receipts[id]; known {
			receipts[id] = receipt
		}
	}
	return http.StatusOK, object{"data": receipts}
}
