package harness

import "github.com/jackc/pgx/v5"

// Each query counts the rows that break a rule. None leans on a constraint, so each still tells when
// the constraint is taken out.
var invariants = map[string]string{
	"there is an enabled admin whose login is not awaited": `
		SELECT 1 WHERE NOT EXISTS (SELECT FROM accounts WHERE role = 'admin' AND enabled AND id NOT IN (SELECT account_id FROM awaited_logins))`,
	"a professional holds one job": `
		SELECT FROM sos WHERE status IN ('ASSIGNED', 'ARRIVED') GROUP BY professional_id HAVING count(*) > 1`,
	"a job is held by an enabled professional who was offered it and has not declined": `
		SELECT FROM sos s WHERE status IN ('ASSIGNED', 'ARRIVED') AND NOT EXISTS (
		    SELECT FROM accounts a JOIN offers o ON o.professional_id = a.id AND o.sos_id = s.id
		    WHERE a.id = s.professional_id AND a.role = 'professional' AND a.enabled AND a.id <> ALL (s.declined))`,
	"offered counts the offers": `SELECT FROM sos s WHERE NOT history_deleted AND offered <> (SELECT count(*) FROM offers WHERE sos_id = s.id)`,
	"an open offer is one of a PENDING SOS that was not declined": `
		SELECT FROM open_offers o JOIN sos s ON s.id = o.sos_id
		WHERE s.status <> 'PENDING' OR o.professional_id = ANY (s.declined)
		   OR NOT EXISTS (SELECT FROM offers WHERE sos_id = s.id AND professional_id = o.professional_id)`,
	"each offer of a PENDING SOS is open or declined": `
		SELECT FROM offers o JOIN sos s ON s.id = o.sos_id WHERE s.status = 'PENDING' AND o.professional_id <> ALL (s.declined)
		AND NOT EXISTS (SELECT FROM open_offers WHERE sos_id = s.id AND professional_id = o.professional_id)`,
	"a disabled or erased customer has no open SOS": `
		SELECT FROM sos s JOIN accounts a ON a.id = s.customer_id WHERE s.ended_at IS NULL AND (a.erased OR NOT a.enabled)`,
	"a cleared SOS has no note and no replaced value": `
		SELECT FROM (SELECT sos_id FROM notes UNION ALL SELECT sos_id FROM replacements) kept JOIN sos s ON s.id = kept.sos_id WHERE s.lat IS NULL`,
	"only a partner has a webhook": `
		SELECT FROM webhooks w JOIN accounts a ON a.id = w.account_id WHERE w.url IS NOT NULL AND a.role <> 'partner'`,
	"a removed webhook keeps no secret": `SELECT FROM webhooks WHERE url IS NULL AND (secret IS NOT NULL OR old_secrets <> '{}')`,
	"no position is kept off duty with no job": `
		SELECT FROM positions p JOIN accounts a ON a.id = p.account_id
		WHERE NOT a.on_duty AND NOT EXISTS (SELECT FROM sos WHERE professional_id = a.id AND status IN ('ASSIGNED', 'ARRIVED'))`,
}

// CheckInvariants fails the test for each rule that the database breaks.
func (w *World) CheckInvariants() {
	w.T.Helper()
	checkInvariants(w)
}

func checkInvariants(s Store) {
	s.test().Helper()
	for rule, breaches := range invariants {
		if n := Value[int](s, "SELECT count(*) FROM ("+breaches+") breaches", pgx.QueryExecModeCacheStatement); n > 0 {
			s.test().Errorf("broken %d times: %s", n, rule)
		}
	}
}
