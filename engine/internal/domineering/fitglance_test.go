//go:build generate

package domineering

import (
	"math"
	"slices"
)

// twins gives each weight the first of those that must equal it, because their patterns are mirror images.
var twins = func() (first [glanceWeights]int) {
	for i := range first {
		first[i] = i
		if i < alongAt {
			across := mirror(i, true)
			first[i] = min(i, across, mirror(i, false), mirror(across, false))
		}
	}
	return first
}()

// mirror flips the pattern with that index upside down, or else left to right.
func mirror(index int, upsideDown bool) int {
	var marks [5][6]byte
	var patterns uint64
	free := index
	for r, line := range masks[index>>maskBits] {
		for c := range line {
			toRow, toCol := r, 5-c
			if upsideDown {
				toRow, toCol = 4-r, c
			}
			marks[toRow][toCol] = line[c]
			if line[c] == '#' {
				patterns, free = patterns|gather[toRow][free&1<<toCol], free>>1
			}
		}
	}
	var mask [5]string
	for r := range mask {
		mask[r] = string(marks[r][:])
	}
	m := slices.Index(masks[:], mask)
	return m<<maskBits + int(patterns>>(m*maskBits)&(1<<maskBits-1))
}

// learnGlance takes a step towards a softmax of the ratings that gives each move its share. It returns the cross-entropy.
func (p *pupil) learnGlance(l glanceLesson, rate float32) (loss float32) {
	odds := make([]float32, len(l))
	var total float32
	for i, c := range l {
		for k, trait := range c.traits {
			c.traits[k] = uint16(twins[trait])
		}
		odds[i] = exp(c.rating(&p.glances))
		total += odds[i]
	}
	for i, c := range l {
		got := odds[i] / total
		loss -= c.share * log(got+1e-9)
		step := func(at int, x float32) {
			slope := (c.share - got) * x
			p.glanceSquares[at] += slope * slope
			p.glances[at] += rate * slope / float32(math.Sqrt(float64(p.glanceSquares[at]+0.3)))
		}
		for k, x := range c.gains {
			step(c.gainsAt+k, x)
		}
		for _, trait := range c.traits {
			step(twins[trait], 1)
		}
	}
	return loss
}
