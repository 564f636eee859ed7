package domineering

import (
	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/domineering/memo"
)

// appraiser works out the exact values of small regions as they come up, and remembers them.
// Left is the player whose dominoes stand upright.
type appraiser struct {
	cgt.Store
	regions memo.Map[cgt.Packed]
	strips  [1 << stripBits]knownStrip
	// tick is called for each new region. It may panic, to abandon the work.
	tick func()
}

func (a *appraiser) bytes() int { return a.Bytes() + a.regions.Bytes() + 8*len(a.strips) }

// value is the value of any set of cells.
func (a *appraiser) value(s cells) cgt.Value {
	v := cgt.Of(0)
	for s = s.alive(); !s.empty(); {
		r := s.region()
		v, s = a.Add(v, a.regionValue(r)), s.without(r)
	}
	return v
}

// regionValue is value for a set that is not empty and is taken whole, with no search for its regions.
func (a *appraiser) regionValue(r cells) cgt.Value {
	r = r.cornered()
	if p := a.regions.Get(r.key()); p != nil {
		return a.Unpack(*p)
	}
	v := a.appraise(r)
	a.regions.Put(r.key(), v.Pack())
	return v
}

// appraise works out the value of a new region from the values that each move leaves.
func (a *appraiser) appraise(r cells) cgt.Value {
	uprights, flats := r.uprightLanes(), r.flatLanes()
	if up, flat := uprights.tails(), flats.tails(); !up.or(flat).empty() {
		return a.Add(a.value(r.without(up.or(flat))), cgt.Of(spareMoves(up)-spareMoves(flat)))
	}
	if c := r.canonical(); c != r {
		return a.regionValue(c)
	}
	a.tick()
	var buffers [2][8]cgt.Value
	left, right := cgt.Options(buffers[0][:0]), cgt.Options(buffers[1][:0])
	for moves := uprights.undominated(); !moves.empty(); {
		var i int
		i, moves = moves.pop()
		left = a.With(left, a.value(r.without(footprints[i%side*side+i/side].waiter)))
	}
	for moves := flats.undominated(); !moves.empty(); {
		var i int
		i, moves = moves.pop()
		right = a.With(right, a.value(r.without(footprints[i].mover)).Neg())
	}
	return a.Make(left, right)
}

// spareMoves is what some tails are worth: one spare move for each two cells.
func spareMoves(tails cells) cgt.Number { return cgt.Number(tails.count()/2) * cgt.One }
