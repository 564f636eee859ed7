package domineering

import (
	"math"
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
)

// A small network guesses who wins a node, and how much work the proof will take. It steers the search,
// and never decides a verdict.
//
//	the pattern around each of the mover's moves  --add up-->  8 traits  --> hope for the mover's pieces
//	the pattern around each of the waiter's moves --add up-->  8 traits  --> hope for the waiter's pieces
//	both sets of traits, the floor and the ceiling  -->  hidden units  -->  outlook

const (
	patternCount = 1 << 12
	traitCount   = 8
	hiddenCount  = 24
)

// A side's inputs are its traits, and then these.
const (
	// meanInput is the mean of the cut that handicaps it.
	meanInput = traitCount + iota
	// placesInput and safeInput count its places.
	placesInput
	safeInput
	// triedInput is 1 if its pieces were played out, and the next two are their mean and heat.
	triedInput
	joinedInput
	heatInput
	// gapInput is the spare moves that it lacks to win them. closeInput rises from 0 to 1 as that falls from a quarter to none.
	gapInput
	closeInput
	sideInputs
)

// sight is the inputs: those of the mover, and then of the waiter.
type sight [2][sideInputs]float32

// network is the weights.
type network struct {
	// patterns has the traits of each pattern, packed four to a word so that one addition serves for four.
	// Each is from 0 to 2*traitZero-1, so the traits of a whole board add up within 16 bits.
	patterns [patternCount][traitCount / 4]uint64
	layers
}

const traitZero, traitUnit = 256, 1.0 / 512

type layers struct {
	// hopes has, for each side, the weights of its traits and mean, and then a constant.
	hopes  [2][meanInput + 2]float32
	hidden [hiddenCount]unit
	biases [outputCount]float32
}

type unit struct {
	in   sight
	bias [1]float32
	out  [outputCount]float32
}

// The outputs are the log odds that the mover wins, and the logs of the work if he does and if he doesn't.
const oddsOutput, winOutput, lossOutput, outputCount = 0, 1, 2, 3

// patterns appends the index of the pattern around each flat move of a cut. That is the ten cells that surround
// it, and whether the move lies in a strip of the other view's cut, or else which of its cells are in lone rows.
func patterns(flat, upright *cut, into []uint16) []uint16 {
	// Three rows share a word, so that one multiplication gathers a window. Columns beyond it are not seen.
	const pitch = 21
	const window, gather = 0b1111 | 0b1001<<pitch | 0b1111<<(2*pitch), 1<<52 | 1<<(56-pitch) | 1<<(60-2*pitch)
	const seen = 1<<(pitch-2) - 1
	var kinds [32]uint16
	for c := range min(upright.height, pitch) {
		if !upright.line(c).paired {
			kinds[c] = crossesStrips
			if !upright.line(c - 1).paired {
				kinds[c] = leavesLoneRow
			} else if !upright.line(c + 1).paired {
				kinds[c] = entersLoneRow
			}
		}
	}
	for r := range flat.height {
		middle := flat.row(r) & seen
		rows := (uint64(flat.row(r-1)&seen) | uint64(middle)<<pitch | uint64(flat.row(r+1)&seen)<<(2*pitch)) << 1
		for moves := middle & (middle >> 1); moves != 0; moves &= moves - 1 {
			c := bits.TrailingZeros32(moves) & 31
			into = append(into, uint16(rows>>c&window*gather>>52)|kinds[c])
		}
	}
	return into
}

// The kinds of move take the two bits of a pattern where the move itself lies.
const leavesLoneRow, entersLoneRow, crossesStrips = 1 << 5, 1 << 6, 3 << 5

// see fills in the inputs of a side, before its pieces have been tried.
func (net *network) see(g *grid, flat, upright *cut, mean cgt.Number, in *[sideInputs]float32) {
	var buffer [maxMoves]uint16
	var low, high uint64
	found := patterns(flat, upright, buffer[:0])
	for _, i := range found {
		p := &net.patterns[i%patternCount]
		low, high = low+p[0], high+p[1]
	}
	zero := traitZero * len(found)
	for i := range 4 {
		in[i], in[i+4] = float32(int(uint16(low))-zero)*traitUnit, float32(int(uint16(high))-zero)*traitUnit
		low, high = low>>16, high>>16
	}
	places, safe := g.places(flat.cells)
	in[placesInput], in[safeInput] = float32(places-12)/4, float32(safe)/2
	in[meanInput] = inMoves(mean)
	clear(in[triedInput:])
}

// hope is the log odds that a side wins its own pieces.
func (l *layers) hope(s *sight, side int) float32 {
	w := &l.hopes[side]
	return dot(s[side][:meanInput+1], w[:]) + w[meanInput+1]
}

func (u *unit) level(s *sight) float32 {
	return max(0, u.bias[0]+dotSide(&s[0], &u.in[0])+dotSide(&s[1], &u.in[1]))
}

func dotSide(x, w *[sideInputs]float32) float32 {
	return (x[0]*w[0] + x[1]*w[1] + x[2]*w[2]) + (x[3]*w[3] + x[4]*w[4] + x[5]*w[5]) +
		((x[6]*w[6] + x[7]*w[7] + x[8]*w[8]) + (x[9]*w[9] + x[10]*w[10] + x[11]*w[11])) +
		((x[12]*w[12] + x[13]*w[13]) + (x[14]*w[14] + x[15]*w[15]))
}

// outputs also writes the level of each hidden unit. The odds start from the point between floor and ceiling.
func (l *layers) outputs(s *sight, levels *[hiddenCount]float32) [outputCount]float32 {
	odds, win, loss := l.biases[oddsOutput]+s[0][meanInput]-s[1][meanInput], l.biases[winOutput], l.biases[lossOutput]
	for i := range l.hidden {
		u := &l.hidden[i]
		level := u.level(s)
		levels[i] = level
		odds, win, loss = odds+level*u.out[oddsOutput], win+level*u.out[winOutput], loss+level*u.out[lossOutput]
	}
	return [...]float32{odds, win, loss}
}

// outlook is a guess about an open node.
type outlook struct {
	// odds is the log odds that the mover wins.
	odds float32
	// toWin and toLose are the logs of the nodes that are yet to be examined, if he wins and if he loses.
	toWin, toLose float32
}

func (l *layers) outlook(s *sight) outlook {
	var levels [hiddenCount]float32
	out := l.outputs(s, &levels)
	return outlook{out[oddsOutput], max(0, out[winOutput]), max(0, out[lossOutput])}
}

// work is the log of the work for the likelier result.
func (o outlook) work() float32 {
	if o.odds > 0 {
		return o.toWin
	}
	return o.toLose
}

// price is the log of what it costs to rely on the move that leads here: the work of its proof,
// and more the likelier it is to fail.
func (o outlook) price() float32 { return o.toLose + 4*softplus(o.odds) }

// softplus is the log of 1/p, for a chance p whose log odds are -x.
func softplus(x float32) float32 { return log(1 + exp(x)) }

// exp and log are good to about one part in a thousand, and far faster than those of package math.
func exp(x float32) float32 {
	x = max(-80, min(80, x))*math.Log2E + 127
	whole := uint32(x)
	f := x - float32(whole)
	return math.Float32frombits(whole<<23) * (1 + f*(0.6951+f*(0.2262+f*0.0787)))
}

func log(x float32) float32 {
	b := math.Float32bits(x)
	f := math.Float32frombits(b&(1<<23-1)|127<<23) - 1
	return float32(int32(b>>23)-127)*math.Ln2 + f*(0.9964+f*(-0.4664+f*(0.2187-f*0.0556)))
}
