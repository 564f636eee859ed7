package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
	"boneyard/engine/internal/domineering/memo"
)

// appraiser works out the exact values of tiles as they come up, and remembers them.
// Left is the player whose dominoes stand upright.
type appraiser struct {
	cgt.Store
	// regions has the tiles in canonical form, by how much wider they are than a square one.
	regions [wideWidth - squareWidth + 1]memo.Map[memo.Word, cgt.Packed]
	// tick is called for each new region. It may panic, to abandon the work.
	tick func()
}

func (a *appraiser) bytes() int {
	n := a.Bytes()
	for i := range a.regions {
		n += a.regions[i].Bytes()
	}
	return n
}

// part is a canonical region, whose value is on its way from memory.
type part struct {
	bits   memo.Word
	width  uint8
	turned bool
}

// split takes the tails off a tile, and appends the regions that are left.
func (a *appraiser) split(t tile, regions []part) (spare cgt.Number, _ []part) {
	flat, upright := t.lanes()
	for {
		theirs, ours := flat.tails(), upright.tails()
		if theirs|ours == 0 {
			break
		}
		spare += cgt.Number(bits.OnesCount64(ours)-bits.OnesCount64(theirs)) * (cgt.One / 2)
		t.bits &^= theirs | ours
		flat, upright = t.lanes()
	}
	for t.bits &^= flat.safe & upright.safe; t.bits != 0; {
		r := t.region()
		t.bits &^= r
		c, turned := t.with(r).canonical()
		a.regions[c.width-squareWidth].Expect(c.word())
		regions = append(regions, part{c.word(), uint8(c.width), turned})
	}
	return spare, regions
}

// value is the value of any tile.
func (a *appraiser) value(t tile) cgt.Value {
	var buffer [4]part
	return a.total(a.split(t, buffer[:0]))
}

// total adds up a number and some regions.
func (a *appraiser) total(spare cgt.Number, regions []part) cgt.Value {
	v := cgt.Of(spare)
	for _, r := range regions {
		v = a.Add(v, a.regionValue(r))
	}
	return v
}

func (a *appraiser) regionValue(r part) (v cgt.Value) {
	known := &a.regions[r.width-squareWidth]
	if p := known.Get(r.bits); p != nil {
		v = a.Unpack(*p)
	} else {
		v = a.appraise(tileOf(uint64(r.bits), uint(r.width)))
		known.Put(r.bits, v.Pack())
	}
	if r.turned {
		return v.Neg()
	}
	return v
}

// appraise works out the value of a new region from the values that each move leaves.
func (a *appraiser) appraise(t tile) cgt.Value {
	a.tick()
	// All the moves are made before any is valued, so that the values come from memory side by side.
	type result struct {
		spare cgt.Number
		end   int32
	}
	var resultBuffer [32]result
	var regionBuffer [48]part
	results, regions := resultBuffer[:0], regionBuffer[:0]
	flat, upright := t.lanes()
	lefts := 0
	for _, l := range [...]tileLanes{upright, flat} {
		lefts = len(results)
		for moves := l.undominated(); moves != 0; moves &= moves - 1 {
			var spare cgt.Number
			first := moves & -moves
			spare, regions = a.split(t.with(t.bits&^(first|first<<(l.step&63))), regions)
			results = append(results, result{spare, int32(len(regions))})
		}
	}
	var buffers [2][8]cgt.Value
	left, right, start := cgt.Options(buffers[0][:0]), cgt.Options(buffers[1][:0]), int32(0)
	for i, r := range results {
		if v := a.total(r.spare, regions[start:r.end]); i < lefts {
			left = a.With(left, v)
		} else {
			right = a.With(right, v.Neg())
		}
		start = r.end
	}
	return a.Make(left, right)
}
