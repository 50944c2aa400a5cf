package soak

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dibs-dispatch/dibs/shared/query"
)

// who is an account. reborn is the one that an erased person gets if they come back, and guest is any guest.
type who uint8

const (
	nobody who = iota
	ann
	abe
	cleo
	cy
	dora
	ivy
	pia
	pat
	paz
	pete
	reborn
	guest
)

func (w who) String() string {
	return [...]string{"nobody", "ann", "abe", "cleo", "cy", "dora", "ivy", "pia", "pat", "paz", "pete", "reborn", "guest"}[w]
}

type set uint16

func (s set) has(w who) bool    { return s&(1<<w) != 0 }
func (s set) with(w who) set    { return s | 1<<w }
func (s set) without(w who) set { return s &^ (1 << w) }

func (s set) String() string {
	var members []string
	for w := range reborn + 1 {
		if s.has(w) {
			members = append(members, w.String())
		}
	}
	return "{" + strings.Join(members, " ") + "}"
}

// slots is how many SOS a history may raise, and places how many spots an edit may move one to.
const slots, places = 12, 3

// start is the state in which a history begins.
var start = func() (s state) {
	for w := ann; w <= reborn; w++ {
		s.people[w] = person{role: customer, enabled: true}
	}
	s.people[ann].role, s.people[abe].role = admin, admin
	s.people[dora].role, s.people[ivy].role = dispatcher, partner
	for w := pia; w <= pete; w++ {
		s.people[w] = person{role: professional, enabled: true, onDuty: true}
	}
	return s
}()

type verb string

const (
	raise, read, cancel, readTimeline   verb = "raise", "read", "cancel", "timeline"
	accept, decline, withdraw           verb = "accept", "decline", "withdraw"
	arrive, complete, release, assign   verb = "arrive", "complete", "release", "assign"
	move, rank, exclude, extend         verb = "move", "rank", "exclude", "extend"
	setRole, setEnabled, erase, eraseMe verb = "set role", "set enabled", "erase", "erase me"
	readMe, setDuty, setPosition        verb = "read me", "set duty", "set position"
	setPolicy, importRole, syncPhone    verb = "set policy", "import role", "sync"

	// These two are dibs' own doing, and are read from its timeline afterwards.
	wave, deadline verb = "wave", "deadline"
	// A history may begin with this, which leaves someone as an import would have made them.
	awaitLogin verb = "await login"
	// A look is one snapshot of the tables, which must equal the model's state.
	look verb = "look"
	// A sync reads the job in a statement of its own, which therefore has its own place in the order.
	seeJob verb = "see job"
)

func (v verb) onlyReads() bool { return v == read || v == readTimeline }

// edits reports whether the verb is a PATCH of an SOS: of its place, its priority or its exclusions.
func (v verb) edits() bool { return v == move || v == rank || v == exclude }

// An op is a call, or anything else that has a place in a history. Each verb reads the fields that it needs.
type op struct {
	verb     verb
	by, whom who
	slot     int
	// saw is the version that the caller saw or, for an edit or an extension, the revision. 0 sends neither.
	saw                   int32
	place                 int
	role                  query.Role
	on, forGuest, replace bool
	asked, excluded       set
	priority              query.Priority
	// An assignment that diverts names the SOS in the slot jobSlot.
	diverts bool
	jobSlot int
	// old sends the call to the functions of the release before.
	old bool
	// late is never generated. The checker sets it, to try a call that a deadline stood in the way of.
	late bool
}

// directsSearch reports whether the call states a priority or exclusions, which a customer may not.
func (o op) directsSearch() bool { return o.priority != "" || o.excluded != 0 || o.verb == exclude }

func (o op) String() string {
	if o.old {
		o.old = false
		return o.String() + ", on the release"
	}
	switch o.verb {
	case wave:
		return fmt.Sprintf("a wave of #%d asks %s", o.slot, o.asked)
	case deadline:
		return fmt.Sprintf("a deadline ends #%d", o.slot)
	case raise:
		return fmt.Sprintf("%s: raise #%d, guest=%t priority=%q exclude=%s", o.by, o.slot, o.forGuest, o.priority, o.excluded)
	case assign:
		if o.diverts {
			o.diverts = false
			return fmt.Sprintf("%s, diverting from #%d", o.String(), o.jobSlot)
		}
		return fmt.Sprintf("%s: assign #%d to %s, replace=%t saw=%d", o.by, o.slot, o.whom, o.replace, o.saw)
	case release:
		return fmt.Sprintf("%s: release %s from #%d, saw=%d", o.by, o.whom, o.slot, o.saw)
	case move:
		return fmt.Sprintf("%s: move #%d to place %d, saw=%d", o.by, o.slot, o.place, o.saw)
	case rank:
		return fmt.Sprintf("%s: rank #%d as %s, saw=%d", o.by, o.slot, o.priority, o.saw)
	case exclude:
		return fmt.Sprintf("%s: exclude %s from #%d, saw=%d", o.by, o.excluded, o.slot, o.saw)
	case cancel, arrive, complete, extend:
		return fmt.Sprintf("%s: %s #%d, saw=%d", o.by, o.verb, o.slot, o.saw)
	case setRole, importRole:
		return fmt.Sprintf("%s: %s of %s to %s", o.by, o.verb, o.whom, o.role)
	case setEnabled, erase:
		return fmt.Sprintf("%s: %s %s %t", o.by, o.verb, o.whom, o.on)
	case setDuty:
		return fmt.Sprintf("%s: set duty %t", o.by, o.on)
	case eraseMe, readMe, awaitLogin, setPosition, setPolicy, syncPhone:
		return fmt.Sprintf("%s: %s", o.by, o.verb)
	default:
		return fmt.Sprintf("%s: %s #%d", o.by, o.verb, o.slot)
	}
}

// A verb that is listed more often is picked more often.
var (
	sosVerbs = []verb{
		accept, accept, accept, accept, accept, accept, decline, decline, withdraw, withdraw, arrive, arrive, arrive,
		complete, complete, release, release, cancel, assign, assign, assign, assign, move, move, rank, exclude, exclude, extend, extend, raise, raise, raise,
		setDuty, setPosition, setRole, importRole, setEnabled, erase, eraseMe,
	}
	adminVerbs = []verb{setRole, setRole, setRole, importRole, setEnabled, setEnabled, erase, eraseMe, setPolicy, raise}
)

// generator makes the rounds of one history.
type generator struct {
	*rand.Rand
	// A slot is always raised by the same person, with the same body.
	raises [slots]op
	// Only one person is erased, once, and they raise only slot 0, once. Erasure clears an SOS's
	// idempotency key, and this way each row still has one slot.
	leaver              who
	erased, leaverAsked bool
	sent                []op
	// oldShare is how many calls in 100 go to the release before.
	oldShare int
}

func pick[T any](g *generator, from ...T) T { return from[g.IntN(len(from))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) anyone() who { return ann + who(g.IntN(int(pete))) }

func (g *generator) priority() query.Priority { return pick(g, query.AllPriorityValues()...) }

// exclusions returns up to two professionals.
func (g *generator) exclusions() (people set) {
	for range g.IntN(3) {
		people = people.with(pick(g, pia, pat, paz, pete))
	}
	return people
}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.leaver = g.anyone()
	owners := [slots]who{g.leaver}
	for i := 1; i < slots; i++ {
		for owners[i] == nobody || owners[i] == g.leaver {
			owners[i] = pick(g, cleo, cy, dora, ivy, g.anyone())
		}
	}
	if g.leaver != ivy { // so that most histories have webhooks
		owners[slots-1] = ivy
	}
	for slot, w := range owners {
		mayDirect := start.people[w].raisesForGuests()
		o := op{verb: raise, by: w, slot: slot, forGuest: mayDirect != g.oneIn(8)}
		if (mayDirect && g.oneIn(2)) || g.oneIn(16) {
			o.priority, o.excluded = pick(g, "", g.priority()), g.exclusions()
		}
		g.raises[slot] = o
	}
	return g
}

// round returns what each of several clients does, all at once: a write, a poll, a write and a poll. The
// writes are aimed at the same one or two SOS, or at the admins. Many of the first would succeed if they
// came first, so they collide. The second go by a guess at how the first came out.
func (g *generator) round(now state, size int) (clients [][]op) {
	var open, raised []int
	for slot, r := range now.sos {
		if r.open() && !g.spares(slot) {
			open = append(open, slot)
		}
		if r.status != "" {
			raised = append(raised, slot)
		}
	}
	verbs, focus := sosVerbs, []int{0}
	switch {
	case len(open) == 0:
		verbs = append([]verb{raise, raise, raise}, adminVerbs...)
	case g.oneIn(8):
		verbs = adminVerbs
	default:
		focus = []int{pick(g, open...), pick(g, open...)}
		if g.oneIn(4) {
			focus[1] = pick(g, raised...)
		}
	}
	guess := now
	for range size {
		o := g.write(now, verbs, focus)
		guess.call(o)
		clients = append(clients, []op{o, g.address(g.poll(now, o))})
	}
	for i := range clients {
		o := g.write(guess, pick(g, verbs, []verb{syncPhone, syncPhone, setPosition}), focus)
		clients[i] = append(clients[i], o, g.address(g.poll(now, o)))
	}
	return clients
}

func (g *generator) write(now state, verbs []verb, focus []int) op {
	const recent = 4 * clientsPerRound
	for {
		o, worthwhile := g.op(now, pick(g, verbs...), pick(g, focus...))
		if worthwhile && len(g.sent) > 0 && g.oneIn(8) {
			o = pick(g, g.sent[max(0, len(g.sent)-recent):]...) // a repeat, or a copy that was held up
		} else if crossing, can := g.crossing(now); can && g.oneIn(2) {
			o, worthwhile = crossing, true
		}
		if o = g.address(o); worthwhile && g.admit(o) {
			g.sent = append(g.sent, o)
			return o
		}
	}
}

// crossing returns the mirror of the last write, if that diverts one holder to another's job. The two want the same SOS the other way round.
func (g *generator) crossing(now state) (o op, can bool) {
	if len(g.sent) == 0 {
		return o, false
	}
	last := g.sent[len(g.sent)-1]
	o = op{
		verb: assign, by: pick(g, ann, dora), whom: now.sos[last.slot].holder, slot: last.jobSlot, saw: now.sos[last.jobSlot].version,
		replace: true, diverts: true, jobSlot: last.slot,
	}
	return o, last.diverts && last.slot != last.jobSlot && now.sos[last.slot].held()
}

// poll is what an app asks next, while the others' calls are still landing.
func (g *generator) poll(now state, after op) op {
	switch raised := now.sos[after.slot].status != ""; {
	case now.people[after.by].role == professional && g.oneIn(4):
		return op{verb: syncPhone, by: after.by, whom: after.whom}
	case raised && g.oneIn(10):
		return op{verb: readTimeline, by: pick(g, ann, dora, after.by), slot: after.slot}
	case raised && g.oneIn(2):
		return op{verb: read, by: pick(g, after.by, g.raises[after.slot].by), slot: after.slot}
	}
	by := pick(g, after.by, max(after.whom, ann))
	if now.people[by].awaited && !g.oneIn(8) { // or the first round would prove every login
		by = ann
	}
	return op{verb: readMe, by: by}
}

// op looks for arguments with which the verb would change something, and now and then settles for less.
func (g *generator) op(now state, v verb, slot int) (o op, worthwhile bool) {
	for range 8 {
		o = op{verb: v, by: g.anyone(), whom: g.anyone(), slot: slot, saw: g.view(now.sos[slot], v), on: g.oneIn(2)}
		switch v {
		case setDuty:
			o.whom = o.by
		case raise:
			o = pick(g, g.raises[:]...)
		case move:
			o.by, o.place = pick(g, g.raises[slot].by, o.by), g.IntN(places)
		case rank:
			o.by, o.priority = pick(g, g.raises[slot].by, dora, o.by), g.priority()
		case exclude:
			o.by, o.excluded = pick(g, g.raises[slot].by, ann, dora, o.by), g.exclusions()
		case assign:
			o.by, o.whom, o.replace = pick(g, ann, dora, dora, o.by), pick(g, pia, pat, paz, pete, o.whom), !g.oneIn(3)
			if elsewhere := g.holderElsewhere(now, slot); elsewhere != nobody && g.oneIn(2) {
				o.whom = elsewhere
			}
			if job := now.job(o.whom); job >= 0 && !g.oneIn(8) {
				o.diverts, o.jobSlot = true, pick(g, job, job, job, job, slot)
			}
		case syncPhone, setPosition:
			o.by = pick(g, pia, pat, paz, pete, max(now.sos[slot].holder, ann), o.by)
		case setRole, importRole, setEnabled:
			o.by = pick(g, ann, abe, o.by)
			o.whom = pick(g, ann, abe, max(now.sos[slot].holder, ann), o.whom, o.whom)
			o.role = pick(g, start.people[o.whom].role, pick(g, customer, professional, admin, dispatcher, partner))
		case release:
			o.whom = pick(g, max(now.sos[slot].holder, ann), o.whom)
		case erase:
			o.whom = g.leaver
		case eraseMe:
			o.by = g.leaver
		default:
		}
		after := now
		answer := after.call(o)
		switch {
		case strings.HasPrefix(answer, "403"), answer == notFound:
			worthwhile = g.oneIn(80)
		case after == now:
			worthwhile = g.oneIn(4)
		default: // most changes to people put them back as they were, or soon nobody could act
			worthwhile = after.people == now.people || after.people[o.whom] == start.people[o.whom] || g.oneIn(6)
		}
		if worthwhile {
			break
		}
	}
	return o, worthwhile
}

// holderElsewhere returns someone who holds an SOS other than this one, or nobody.
func (g *generator) holderElsewhere(now state, slot int) who {
	for _, other := range g.Perm(slots) {
		if other != slot && now.sos[other].held() {
			return now.sos[other].holder
		}
	}
	return nobody
}

// view returns what a caller says that they saw. Most views are current, and go stale only in the round.
func (g *generator) view(r request, v verb) int32 {
	current := r.counter(v)
	switch {
	case !slices.Contains([]verb{assign, cancel, release, arrive, complete, extend}, v) && !v.edits(), v != assign && g.oneIn(3):
		return 0
	case g.oneIn(5):
		return max(current-pick[int32](g, 1, 1, 2), 1)
	}
	return current
}

// address chooses the release that a call goes to.
func (g *generator) address(o op) op {
	o.old = g.oldShare > 0 && g.IntN(100) < g.oldShare
	return o
}

// spared is the slot of an SOS that is raised on the release before, and that nothing may end until today's
// functions have taken over. So each upgrade has a search under way from before it until after it.
const spared = 1

func (g *generator) spares(slot int) bool { return g.oldShare > 0 && slot == spared }

// beginOnRelease sends every call to the release before, and returns the one that raises the spared SOS.
// It is a guest's, so no ban or change of role ends it.
func (g *generator) beginOnRelease() op {
	owner := dora
	if g.leaver == dora {
		owner = ivy
	}
	g.oldShare, g.raises[spared] = 100, op{verb: raise, by: owner, slot: spared, forGuest: true}
	return g.address(g.raises[spared])
}

func (g *generator) admit(o op) bool {
	once := func(done *bool) bool {
		first := !*done
		*done = true
		return first
	}
	switch {
	case g.spares(o.slot):
		return false
	case o.old && (o.directsSearch() || o.diverts): // the release before has neither
		return false
	case o.verb == erase || o.verb == eraseMe:
		return g.oneIn(2) && once(&g.erased)
	case o.verb == raise && o.by == g.leaver:
		return once(&g.leaverAsked)
	case o.verb == importRole: // it goes by login, and would make an account for one that was erased
		return o.whom != g.leaver
	}
	return true
}
