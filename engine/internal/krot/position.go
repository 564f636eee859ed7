package krot

import (
	"boneyard/engine/internal/bit"
	"boneyard/games"
	rules "boneyard/games/krot"
)

type half struct {
	cell cell
	pips games.Pips
}

// move lays a tile. Its near half is the one that touches an equal number of the last tile.
type move struct{ near, far half }

// noMove is the last move of an empty board.
var noMove = move{half{cell: offBoard}, half{cell: offBoard}}

func (m move) halves() [2]half { return [2]half{m.near, m.far} }
func (m move) tile() tiles     { return tile(m.near.pips, m.far.pips) }
func (m move) cells() cells    { return only(m.near.cell).or(only(m.far.cell)) }

// horizon is the number of moves that may still be made. At 0 the player to move is stuck, and so loses.
// Points are proven with it: the sooner a round ends, the more tiles the loser has left.
type horizon uint8

const endless horizon = 255

// position is a round as the player to move sees it.
type position struct {
	free         cells
	mine, theirs tiles
	last         move
	left         horizon
}

func (p *position) play(m move) (next position) {
	next.follow(p, m)
	return next
}

// follow makes p the position after m. It is play for the inner loops, where to copy a position just after writing it
// would stall the processor.
func (p *position) follow(before *position, m move) {
	p.free, p.mine, p.theirs = before.free.without(m.cells()), before.theirs, before.mine&^m.tile()
	p.last, p.left = m, before.left
	if p.left != endless {
		p.left--
	}
}

func (b *board) position(round games.Position) position {
	r := round.(*rules.Position)
	p := position{mine: tilesOf(r.Hand(r.Turn())), theirs: tilesOf(r.Hand(r.Turn().Other())), last: noMove, left: endless}
	for i := range b.size.Area() {
		if r.Board().Free(b.size.Cell(i)) {
			p.free = p.free.or(only(cell(i)))
		}
	}
	if m, ok := r.Last(); ok {
		p.last = move{half{b.cell(m.High), m.Tile.High()}, half{b.cell(m.Low), m.Tile.Low()}}
	}
	return p
}

// attaches reports whether two halves lie side by side and show the same number.
func (b *board) attaches(x, y half) bool { return x.pips == y.pips && b.around[x.cell].has(y.cell) }

func (b *board) export(m move) games.Move {
	return rules.NewMove(
		rules.Half{Pips: m.near.pips, Cell: b.size.Cell(int(m.near.cell))},
		rules.Half{Pips: m.far.pips, Cell: b.size.Cell(int(m.far.cell))})
}

// placement is all the moves that put one number on one cell, and any of some numbers on another.
type placement struct {
	near     half
	far      cell
	partners pipSet
	// markRoom sets these, for the solver.
	nearRoom, farRoom bool
}

// maxPlacements bounds the placements after the first move: six cells touch a tile, and each leads three ways.
const maxPlacements = 18

func (pl *placement) move(far games.Pips) move { return move{pl.near, half{pl.far, far}} }

// placements appends the legal moves to list, each once. Of first moves that mirror each other it gives one.
func (b *board) placements(p *position, list []placement) []placement {
	switch {
	case p.left == 0:
		return list
	case p.last.near.cell == offBoard:
		return b.openings(p, list)
	}
	// A move that matches both halves is listed with the first.
	list = b.placementsAt(p, p.last.near, cells{}, list)
	return b.placementsAt(p, p.last.far, b.around[p.last.near.cell], list)
}

// placementsAt appends the placements that match h. It leaves out the moves that have the near number of the last tile
// on a far cell in listed.
func (b *board) placementsAt(p *position, h half, listed cells, list []placement) []placement {
	partners := p.mine.partners(h.pips)
	if partners == 0 {
		return list
	}
	for nears := b.around[h.cell].and(p.free); !nears.empty(); nears = nears.rest() {
		near := nears.first()
		for fars := b.around[near].and(p.free); !fars.empty(); fars = fars.rest() {
			list = append(list, placement{})
			pl := &list[len(list)-1]
			pl.near, pl.far = half{near, h.pips}, fars.first()
			pl.partners = partners &^ (pipSet(bit.Of(listed.has(pl.far))) << (p.last.near.pips & 7))
		}
	}
	return list
}

// openings lists each tile with its higher number as the near half.
func (b *board) openings(p *position, list []placement) []placement {
	symmetries := b.symmetries()
	// rank is the same for two pairs of cells just if a symmetry maps one to the other.
	rank := func(near, far cell) int {
		least := int(near)<<8 | int(far)
		for _, image := range symmetries {
			least = min(least, int(image[near])<<8|int(image[far]))
		}
		return least
	}
	for near := range cell(b.size.Area()) {
		for _, far := range &b.next[near] {
			if far == offBoard || rank(near, far) != int(near)<<8|int(far) {
				continue
			}
			for n := range games.Pips(numbers) {
				lower := pipSet(1)<<n - 1
				if rank(near, far) <= rank(far, near) {
					lower |= 1 << n
				}
				list = append(list, placement{near: half{near, n}, far: far, partners: p.mine.partners(n) & lower})
			}
		}
	}
	return list
}

// moves appends the moves that placements lists.
func (b *board) moves(p *position, list []move) []move {
	for _, pl := range b.placements(p, make([]placement, 0, maxPlacements)) {
		for s := pl.partners; s != 0; s = s.rest() {
			list = append(list, pl.move(s.first()))
		}
	}
	return list
}
