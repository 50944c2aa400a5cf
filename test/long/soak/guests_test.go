package soak

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// phoneCall has a number that no other slot or history on the stage has, so a text shows whose it is.
func (s *stage) phoneCall(slot int) Object {
	call := Leak()
	call["contact"] = Object{"name": "Gina Verdi", "phone": fmt.Sprintf("+39333%05d%02d", s.played, slot), "locale": "en"}
	return call
}

func answerSlowly(http.ResponseWriter, *http.Request) { time.Sleep(300 * time.Millisecond) }

// A guest's texts, by the events that call for one and by what the desk is shown.
const textsByGuest = `
SELECT coalesce(json_agg(g), '[]') FROM (
    SELECT a.phone, min(s.status::text) AS status, count(*) FILTER (WHERE d.state = 'sent') AS sent, count(*) FILTER (WHERE d.state IN ('unknown', 'failed')) AS doubtful,
           count(*) FILTER (WHERE d.id IS NULL) AS missing, (array_agg(d.state ORDER BY e.at DESC))[1] AS last
    FROM sos s JOIN accounts a ON a.id = s.customer_id AND a.guest
    JOIN events e ON e.sos_id = s.id AND e.type IN ('assigned', 'withdrawn', 'released', 'cancelled', 'expired')
    LEFT JOIN deliveries d ON d.event_id = e.id AND d.channel = 'text'
    GROUP BY a.phone) g`

// checkTexts runs once every SOS has ended. Any text but the last may rightly have been overtaken.
// The texts of a guest whose SOS was raised again are only counted.
func (s *stage) checkTexts(since int, f fault) {
	received, endings, last := map[string]int{}, map[string]int{}, map[string]string{}
	hasSeveral := Value[map[string]bool](s.World, `
		SELECT coalesce(json_object_agg(a.phone, true), '{}') FROM sos s JOIN accounts a ON a.id = s.customer_id WHERE s.follows IS NOT NULL`)
	for _, text := range s.sentTexts()[since:] {
		if strings.HasPrefix(text.To, sleepersPrefix) {
			continue
		}
		s.texts++
		// The release before kept no order, and could repeat its words.
		if last[text.To] == text.Body && !f.upgrade && !hasSeveral[text.To] {
			s.T.Errorf("the same words twice running: %+v", text)
		}
		last[text.To] = text.Body
		if received[text.To]++; strings.Contains(text.Body, "Call again") {
			endings[text.To]++
		}
	}
	type texts struct {
		Phone, Status, Last     string
		Sent, Doubtful, Missing int
	}
	for _, g := range Value[[]texts](s.World, textsByGuest) {
		switch got := received[g.Phone]; {
		case got > g.Sent+g.Doubtful || (endings[g.Phone] > 1 && !hasSeveral[g.Phone]):
			s.T.Errorf("texted twice: %d texts for %+v", got, g)
		case got < g.Sent || g.Missing > 0:
			s.T.Errorf("never texted: %d texts for %+v", got, g)
		case hasSeveral[g.Phone]:
		case g.Status != "COMPLETED" && endings[g.Phone] == 0 && g.Last != "unknown" && g.Last != "failed":
			s.T.Errorf("neither the guest nor the desk was told of the end: %+v", g)
		case !f.upgrade && !isTrueLastText(last[g.Phone], g.Status) && (endings[g.Phone] > 0 || g.Last == "sent"):
			s.T.Errorf("the last text is untrue: %q for %+v", last[g.Phone], g)
		case g.Doubtful > 0 && f.strike == nil && !f.upgrade && f.weather.SMS != local.Slow:
			s.T.Errorf("in doubt for no reason: %+v", g)
		}
		delete(received, g.Phone)
	}
	if len(received) > 0 {
		s.T.Errorf("texts that no event called for: %v", received)
	}
}

// isTrueLastText reports whether a text may be the last about an SOS that has ended so. None is sent of a completion.
func isTrueLastText(body, status string) bool {
	return regexp.MustCompile(map[string]string{
		"CANCELLED": "was cancelled", "EXPIRED": "found nobody|open too long", "COMPLETED": "is coming|has arrived",
	}[status]).MatchString(body)
}

// isPaused is true of a delivery to a partner who is disabled.
const isPaused = `(channel = 'webhook' AND EXISTS (
    SELECT FROM accounts a JOIN webhooks w ON w.account_id = a.id WHERE a.id = recipients[1] AND NOT a.enabled AND w.url IS NOT NULL))`

// resumeWebhooks enables a partner that the history has left disabled, which is then owed all that it missed.
func (s *stage) resumeWebhooks(f fault) {
	s.Exec("UPDATE accounts SET enabled = true WHERE role = 'partner' AND NOT enabled")
	s.catchUp(f)
}

// checkWebhooks is given the posts that the partner has taken. One that lost its webhook in this history
// is owed only what the desk is shown as sent.
func (s *stage) checkWebhooks(taken []Post) {
	posted := map[string]bool{}
	for _, post := range taken {
		posted[post.Data.Event.ID.String()] = true
		if err := post.Verify(s.endpoint.Secret); err != nil || s.who(post.Data.SOS.RaisedBy.String()) != ivy {
			s.T.Errorf("a post is badly signed (%v), or is of another's SOS: %s", err, post.Body)
		}
	}
	for _, id := range Value[[]string](s.World, `
		SELECT array_agg(e.id::text) FROM events e JOIN sos s ON s.id = e.sos_id JOIN webhooks w ON w.account_id = s.raiser_id
		WHERE e.type NOT IN ('wave', 'declined', 'attention')
		  AND (w.url IS NOT NULL OR EXISTS (SELECT FROM deliveries WHERE event_id = e.id AND channel = 'webhook' AND state = 'sent'))`) {
		if s.webhooks++; !posted[id] {
			s.T.Errorf("never posted: event %s", id)
		}
	}
}
