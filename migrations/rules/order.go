package rules

import "strings"

// The turns of a migration, in their order. Replacing a view or a trigger locks it or its table. One transaction
// that took several such locks would wait, with one held, for calls that wait for that one. So each commits alone.
const (
	newRoutines = iota // nothing calls them yet
	eachView
	// The drops and the functions commit together, so no call sees half of a change.
	drops
	functions
	eachTrigger
)

// turnsOf gives each rule its turn. existing has the routines that the database holds already.
func turnsOf(all []Rule, existing map[string][]string) map[Rule]int {
	dropped := map[string]bool{}
	for _, r := range all {
		dropped[r.replaces()] = dropped[r.replaces()] || r.Drops()
	}
	turns := map[Rule]int{}
	for _, r := range all {
		switch kind, _, _ := strings.Cut(r.Routine, " "); {
		case r.Drops():
			turns[r] = drops
		case dropped[r.replaces()]:
			turns[r] = functions
		case kind == "trigger":
			turns[r] = eachTrigger
		case existing[r.Routine] == nil:
			turns[r] = newRoutines
		case kind == "view":
			turns[r] = eachView
		default:
			turns[r] = functions
		}
	}
	return turns
}

// replaces is what a rule must commit with, if that is dropped: the old form of its routine or, since a trigger
// may have been renamed, any trigger of its table.
func (r Rule) replaces() string {
	if _, table, isTrigger := strings.Cut(r.Routine, " on "); isTrigger {
		return table
	}
	return r.Routine
}

func transactionsOf(inOrder []Rule, turn map[Rule]int) (transactions [][]Rule) {
	commitsAlone := func(r Rule) bool { return turn[r] == eachView || turn[r] == eachTrigger }
	for i, r := range inOrder {
		if i == 0 || commitsAlone(r) || commitsAlone(inOrder[i-1]) {
			transactions = append(transactions, nil)
		}
		transactions[len(transactions)-1] = append(transactions[len(transactions)-1], r)
	}
	return transactions
}
