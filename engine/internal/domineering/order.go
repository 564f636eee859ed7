package domineering

import (
	"math"
	"math/bits"
	"slices"

	"boneyard/engine/internal/domineering/cgt"
)

// Moves are rated twice, by how likely each is to give the cheapest proof: all of them at a glance, and the best
// few again once their nodes have been examined. Both ratings are weighted sums; fit_test.go fits the weights.
// They affect how long a proof takes, never its verdict.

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
	patternsAt  = 0
	alongAt     = patternsAt + len(masks)<<maskBits
	acrossAt    = alongAt + side*side
	inStripAt   = acrossAt + side*side
	crossingAt  = inStripAt + len(glance{}.gains)
	lookAt      = crossingAt + len(glance{}.gains)
	weightCount = lookAt + len(look{})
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

func (g *glance) rating() float32 {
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
	if a := w.appraiser(n.grid.turned); n.own.line(c).paired {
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
	return -w.appraiser(n.grid).gain(&n.theirs, int(at.row), 3<<at.col)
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
	for left := n.grid.flatLanes(n.mover).undominated(); !left.empty(); {
		var i int
		i, left = left.pop()
		w.nodes++
		if lift := w.lift(n, move(i)); n.spare-n.theirs.mean+lift >= 0 {
			w.glanceAt(n, move(i), lift, &g)
			into = append(into, rated{move(i), g.rating()})
		}
	}
	if left, ok := n.spare.Spend(); ok && n.ceiling+left-n.spare >= 0 {
		into = append(into, rated{spend, lastResort})
	}
	return into
}

// look is what can be seen of a move once its node has been examined.
type look [7]float32

func lookInto(child *node, glance float32) look {
	return look{
		glance / 4,
		inMoves(-child.ceiling),
		inMoves(-child.floor),
		inMoves(child.spare - child.theirs.mean - child.ceiling),
		float32(child.mover.count()) / 16,
		float32(child.pairs().count()) / 4,
		float32(child.pass().pairs().count()) / 4,
	}
}

func (l look) rating() float32 { return dot(l[:], weights[lookAt:]) }

// favourKillers raises the moves that have lately won: what refutes one move often refutes the next.
func (f *frame) favourKillers(options []rated) {
	const bonus = 1.25
	for i := range options {
		if slices.Contains(f.killers[:], options[i].move) {
			options[i].rating += bonus
		}
	}
}

// longSearch is the work of a search, in examined nodes, from which favourProven saves more than it costs.
const longSearch = 100

// favourProven looks up the replies to each move, and raises it by how much of its proof the table already has.
func (w *worker) favourProven(shortlist []candidate) {
	var buffer [maxMoves + 1]rated
	next := &w.scratch
	for i := range shortlist {
		c := &shortlist[i]
		all, proven := math.SmallestNonzeroFloat64, 0.0
		for _, reply := range w.options(c.node, buffer[:0]) {
			share := math.Exp(float64(reply.rating) / 2)
			all += share
			c.node.play(reply.move, next)
			w.fold(next)
			if next.mover.empty() {
				continue
			}
			if win, known := w.table.get(next.class(), next.spare); win {
				proven += share
			} else if known {
				c.rating -= 100
			}
		}
		c.rating -= 4 * float32(math.Log(1.02-proven/all))
	}
}
