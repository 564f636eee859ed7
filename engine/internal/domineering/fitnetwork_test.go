//go:build generate

package domineering

import (
	"encoding/binary"
	"math"
	"math/bits"
	"math/rand/v2"
)

// The steps for the traits and for the layers, at the start.
const traitRate, layerRate = 0.1, 0.0015

// pupil is weights that are being fitted, by gradient descent. Of patterns that are mirror images, the first stands for all.
type pupil struct {
	weights
	traits [patternCount][traitCount]float32
	// The squares add up the gradients so far. A rare pattern takes longer steps.
	traitSquares  [patternCount]float32
	glanceSquares [glanceWeights]float32
}

func newPupil(r *rand.Rand) *pupil {
	p := new(pupil)
	for i := range p.hidden {
		u := &p.hidden[i]
		for _, part := range [][]float32{u.in[0][:], u.in[1][:], u.out[:]} {
			for k := range part {
				part[k] = (r.Float32() - 0.5) / 2
			}
		}
	}
	p.hopes[moverSide][meanInput], p.hopes[waiterSide][meanInput] = 1, 1
	return p
}

// firstImage gives each pattern the first of its mirror images.
var firstImage = func() (first [patternCount]uint16) {
	mirrored := func(p uint16) uint16 { r := bits.Reverse16(p) >> 4; return r>>8 | r&0xf0 | r&0xf<<8 }
	for i := range first {
		p := uint16(i)
		rotated := bits.Reverse16(p) >> 4
		first[i] = min(p, rotated, mirrored(p), mirrored(rotated))
	}
	return first
}()

// file is the contents of weights.bin.
func (p *pupil) file() (file []byte) {
	for _, first := range firstImage {
		for _, trait := range p.traits[first] {
			level := max(0, min(2*traitZero-1, math.Round(float64(trait)/traitUnit)+traitZero))
			file = binary.LittleEndian.AppendUint16(file, uint16(level))
		}
	}
	for i, twin := range twins {
		p.glances[i] = p.glances[twin]
	}
	for _, part := range p.fractions() {
		for _, w := range part {
			level := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(w)*weightScale)))
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(level)))
		}
	}
	return file
}

// look adds up the traits of one side of a picture.
func (p *pupil) look(pic *picture, side int) {
	var a, b, c, d, e, f, g, h float32
	for _, i := range pic.patterns[side] {
		t := &p.traits[firstImage[i]]
		a, b, c, d, e, f, g, h = a+t[0], b+t[1], c+t[2], d+t[3], e+t[4], f+t[5], g+t[6], h+t[7]
	}
	*(*[traitCount]float32)(pic.sight[side][:]) = [...]float32{a, b, c, d, e, f, g, h}
}

// learnTraits moves the traits of some patterns along the slopes.
func (p *pupil) learnTraits(patterns []uint16, slopes *[sideInputs]float32, rate float32) {
	const most = traitZero * traitUnit
	square := dot(slopes[:traitCount], slopes[:])
	for _, i := range patterns {
		i = firstImage[i]
		p.traitSquares[i] += square
		step, t := traitRate*rate/float32(math.Sqrt(float64(p.traitSquares[i]+100))), &p.traits[i]
		for k := range t {
			t[k] += step * slopes[k]
		}
		if dot(t[:], t[:]) > most*most {
			for k := range t {
				t[k] = max(-most, min(most, t[k]))
			}
		}
	}
}

func sigmoid(x float32) float32 { return 1 / (1 + exp(-max(x, -80))) }

func crossEntropy(odds, chance float32) float32 {
	return chance*softplus(-odds) + (1-chance)*softplus(odds)
}

// learnHope returns the cross-entropy.
func (p *pupil) learnHope(l hopeLesson, rate float32) float32 {
	p.look(&l.picture, l.side)
	var chance float32
	if l.won {
		chance = 1
	}
	odds, w := p.hope(&l.sight, l.side), &p.hopes[l.side]
	miss := chance - sigmoid(odds)
	var slopes [sideInputs]float32
	for k, x := range l.sight[l.side][:meanInput+1] {
		slopes[k] = miss * w[k]
		w[k] += 4 * layerRate * rate * miss * x
	}
	w[meanInput+1] += 4 * layerRate * rate * miss
	p.learnTraits(l.patterns[l.side], &slopes, rate)
	return crossEntropy(odds, chance)
}

// learnOutlook returns the cross-entropy of the odds, and the square of the error in the work.
func (p *pupil) learnOutlook(l outlookLesson, rate float32) (entropy, square float32) {
	p.look(&l.picture, moverSide)
	p.look(&l.picture, waiterSide)
	var levels [hiddenCount]float32
	out := p.outputs(&l.sight, &levels)
	var misses [outputCount]float32
	work := lossOutput
	if l.chance > 0.5 {
		work = winOutput
	}
	misses[oddsOutput], misses[work] = 2*(l.chance-sigmoid(out[oddsOutput])), max(-3, min(3, l.work-out[work]))

	step := layerRate * rate
	var slopes sight
	for i, level := range levels {
		if level == 0 {
			continue
		}
		u := &p.hidden[i]
		slope := dot(misses[:], u.out[:])
		for k, miss := range misses {
			u.out[k] += step * miss * level
		}
		u.bias[0] += step * slope
		for side := range slopes {
			for k := range sideInputs {
				slopes[side][k] += slope * u.in[side][k]
				u.in[side][k] += step * slope * l.sight[side][k]
			}
		}
	}
	for k, miss := range misses {
		p.biases[k] += step * miss
	}
	for side := range slopes {
		p.learnTraits(l.patterns[side], &slopes[side], rate)
	}
	return crossEntropy(out[oddsOutput], l.chance), misses[work] * misses[work]
}
