package soak

import "slices"

// spared is the slot of an SOS that is raised on the first release, and that nothing may end until today's
// functions have taken over. So each upgrade has a search under way from before it until after it.
const spared = 1

func (g *generator) spares(slot int) bool { return g.oldShare > 0 && slot == spared }

func (g *generator) disturbsSpared(o op) bool {
	return o.slot == spared || (o.verb == setEnabled && o.whom == g.owners[spared])
}

// beginOnRelease sends every call to the first release, and returns the one that raises the spared SOS.
func (g *generator) beginOnRelease() op {
	// These two mostly raise for guests, which they cannot yet do, so an open SOS of their own blocks little.
	owner := dora
	if g.leaver == dora {
		owner = ivy
	}
	g.oldShare, g.owners[spared], g.forGuest[spared] = 100, owner, false
	return op{verb: raise, by: owner, slot: spared, old: true}
}

// address chooses the release that a call goes to, and leaves out the arguments that the first does not take.
func (g *generator) address(o op) op {
	if o.old = g.oldShare > 0 && g.IntN(100) < g.oldShare; o.old {
		o.replace = false
		if o.verb != assign {
			o.saw = 0
		}
	}
	return o
}

func (o op) knownToRelease() bool {
	return !slices.Contains([]verb{edit, extend, syncPhone, importRole}, o.verb) && !o.forGuest && o.role != dispatcher && o.role != partner
}
