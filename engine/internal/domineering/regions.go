package domineering

import (
	"unsafe"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/domineering/memo"
	"boneyard/games"
)

// appraiser works out the exact values of a grid's small regions as they come up, and remembers them.
// Left is the player whose dominoes stand upright.
type appraiser struct {
	*grid
	*cgt.Store
	regions memo.Map[cgt.Packed]
	strips  [1 << stripBits]knownStrip
	// scratch is for the use of pieces.
	scratch struct {
		above   [games.MaxCells + 1]cgt.Number
		heights [games.MaxCells + 1]uint8
	}
	// tick is called for each new region. It may panic, to abandon the work.
	tick func()
}

// bytes is the memory that it takes, besides the store's.
func (a *appraiser) bytes() int { return a.regions.Bytes() + int(unsafe.Sizeof(*a)) }

// value is the value of any set of cells.
func (a *appraiser) value(s cells) cgt.Value {
	v := cgt.Of(0)
	for s = a.alive(s); !s.empty(); {
		r := a.region(s)
		v, s = a.Add(v, a.regionValue(r)), s.without(r)
	}
	return v
}

// maxRegion is the most cells that are valued exactly. Only a strip of a long board can have more.
// It is valued as two lone rows, which is still a lower bound for the upright player.
const maxRegion = 32

// regionValue is value for a set that is not empty and is taken whole, with no search for its regions.
func (a *appraiser) regionValue(r cells) cgt.Value {
	key := a.shape(r)
	if p := a.regions.Get(key); p != nil {
		return a.Unpack(*p)
	}
	if r.count() > maxRegion {
		return cgt.Of(-cgt.Number(a.packed(r)) * cgt.One)
	}
	v := a.appraise(r, key)
	a.regions.Put(key, v.Pack())
	return v
}

// appraise works out the value of a new region from the values that each move leaves.
func (a *appraiser) appraise(r cells, key memo.Key) cgt.Value {
	uprights, flats := a.uprightLanes(r), a.flatLanes(r)
	if up, flat := uprights.tails(), flats.tails(); !up.or(flat).empty() {
		return a.Add(a.value(r.without(up.or(flat))), cgt.Of(spareMoves(up)-spareMoves(flat)))
	}
	if c := a.canonical(r); a.shape(c) != key {
		return a.regionValue(c)
	}
	a.tick()
	var buffers [2][8]cgt.Value
	left, right := cgt.Options(buffers[0][:0]), cgt.Options(buffers[1][:0])
	for moves := uprights.undominated(); !moves.empty(); {
		var i int
		i, moves = moves.pop()
		left = a.With(left, a.value(r.without(cellAt(i).or(cellAt(i+int(a.width))))))
	}
	for moves := flats.undominated(); !moves.empty(); {
		var i int
		i, moves = moves.pop()
		right = a.With(right, a.value(r.without(a.footprints[i].mover)).Neg())
	}
	return a.Make(left, right)
}

// spareMoves is what some tails are worth: one spare move for each two cells.
func spareMoves(tails cells) cgt.Number { return cgt.Number(tails.count()/2) * cgt.One }
