package domineering

import (
	"math/bits"

	"boneyard/engine/internal/domineering/cgt"
)

// Moves are rated at a glance, by how likely each is to give the cheapest proof, to choose the few that are examined.
// The rating is a weighted sum.

// masks are overlapping patterns of cells around a move, which takes the middle of the middle row.
var masks = [...][5]string{
	{"......", ".####.", ".#..#.", ".####.", "......"},
	{".####.", ".####.", ".#..#.", "......", "......"},
	{"......", "......", ".#..#.", ".####.", ".####."},
	{"......", "####..", "##....", "####..", "......"},
	{"......", "..####", "....##", "..####", "......"},
	{"..##..", "..##..", ".#..#.", "..##..", "..##.."},
}

const maskBits = 10

// gather[r][free] has the bits that row r of the window adds to all the patterns, if those cells of it are free.
var gather = func() (shares [5][64]uint64) {
	bit := 0
	for _, mask := range masks {
		for r, line := range mask {
			for c, mark := range line {
				if mark != '#' {
					continue
				}
				for free := range shares[r] {
					shares[r][free] |= uint64(free>>c&1) << bit
				}
				bit++
			}
		}
	}
	return shares
}()

// Where each group of weights starts.
const (
	patternsAt    = 0
	alongAt       = patternsAt + len(masks)<<maskBits
	acrossAt      = alongAt + side*side
	inStripAt     = acrossAt + side*side
	crossingAt    = inStripAt + len(glance{}.gains)
	glanceWeights = crossingAt + len(glance{}.gains)
)

// glance is what can be seen of a move without playing it.
type glance struct {
	// traits are indexes of weights: the patterns, and the room along the move and across each of its cells.
	traits [len(masks) + 3]uint16
	// gains are a constant, and what the move adds to the floor and to the ceiling. Their weights start
	// at gainsAt, which depends on whether the move crosses the mover's own cut.
	gains   [3]float32
	gainsAt int
}

func (g *glance) rating(weights *[glanceWeights]float32) float32 {
	rating := dot(g.gains[:], weights[g.gainsAt:])
	for _, i := range g.traits {
		rating += weights[i]
	}
	return rating
}

func dot(features, weights []float32) (sum float32) {
	for i, x := range features {
		sum += x * weights[i]
	}
	return sum
}

func inMoves(n cgt.Number) float32 { return float32(n) * (1 / float32(cgt.One)) }

// glanceAt describes a move of a node. lift is what it adds to the ceiling.
func (w *worker) glanceAt(n *node, m move, lift cgt.Number, g *glance) {
	r, c := int(n.grid.spots[m].row), int(n.grid.spots[m].col)
	var gain cgt.Number
	if a := w.slicer(n.grid.turned); n.own.line(c).paired {
		g.gainsAt, gain = inStripAt, a.stripMean(a.strip(&n.own, c)&^((1<<a.width+1)<<r))-n.own.line(c).two
	} else {
		g.gainsAt, gain = crossingAt, a.gain(&n.own, c, 1<<r)+a.gain(&n.own, c+1, 1<<r)
	}
	g.gains = [...]float32{1, inMoves(gain), inMoves(lift)}

	var patterns uint64
	for i := range gather {
		patterns |= gather[i][uint64(n.theirs.row(r+i-2))<<2>>c&63]
	}
	for i := range masks {
		g.traits[i] = uint16(patternsAt + i<<maskBits + int(patterns>>(i*maskBits)&(1<<maskBits-1)))
	}
	g.traits[len(masks)] = uint16(alongAt + room(n.theirs.row(r), c, c+1))
	g.traits[len(masks)+1] = uint16(acrossAt + room(n.own.row(c), r, r))
	g.traits[len(masks)+2] = uint16(acrossAt + room(n.own.row(c+1), r, r))
}

// room encodes, as one index, how many free cells lie on each side of the cells from..to of a row.
func room(r row, from, to int) int {
	before := bits.LeadingZeros32(^(r << 1 << uint(31-from)))
	after := bits.TrailingZeros32(^(r >> (to + 1)))
	return min(before, after, side-1)*side + min(max(before, after), side-1)
}

// lift is what a move adds to the mover's mean in the waiter's cut.
func (w *worker) lift(n *node, m move) cgt.Number {
	at := n.grid.spots[m]
	return -w.slicer(n.grid).gain(&n.theirs, int(at.row), 3<<at.col)
}

// lastResort is the rating of spend. That move is needed only where the board is itself worth a number.
const lastResort = -8

// options appends the moves that could win, rated at a glance. It leaves out a move after which the waiter's cut
// has a negative mean for the mover: the waiter then moves first in that sum, and wins it despite his handicap.
//
//	        dropped          kept
//	<-------------------0------------------->  the mover's mean in the waiter's cut, plus the move's lift
func (w *worker) options(n *node, into []rated) []rated {
	var g glance
	for left := n.grid.lanes(n.mover).undominated(); !left.empty(); {
		var i int
		i, left = left.pop()
		w.nodes++
		if lift := w.lift(n, move(i)); n.spare-n.theirs.mean+lift >= 0 {
			w.glanceAt(n, move(i), lift, &g)
			into = append(into, rated{move(i), g.rating(&w.glances)})
		}
	}
	if left, ok := n.spare.Spend(); ok && n.ceiling+left-n.spare >= 0 {
		into = append(into, rated{spend, lastResort})
	}
	return into
}

// provenBonus looks up the best replies to the move that leads to a node, and rates it by how much of its proof
// the table already has.
func (w *worker) provenBonus(n *node) float32 {
	var buffer [maxMoves + 1]rated
	var lookUps [10]struct {
		bucket *bucket
		class  class
		spare  cgt.Number
	}
	next, replies := &w.scratch, w.options(n, buffer[:0])
	count := min(len(replies), len(lookUps))
	for i := range count {
		n.play(pickNext(replies[i:]).move, next)
		w.fold(next)
		l := &lookUps[i]
		l.class, l.spare = next.class(), next.spare
		l.bucket = w.table.lookAhead(l.class)
	}
	all, proven := float32(1e-9), float32(0)
	for i, l := range lookUps[:count] {
		share := exp(replies[i].rating / 2)
		all += share
		switch l.bucket.verdict(l.class, l.spare) {
		case wins:
			proven += share
		case loses:
			return postponed
		}
	}
	return -8 * log(1.02-proven/all)
}
