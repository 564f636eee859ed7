package krot

// zone is all that a proof relies on. Given the same last tile and horizon, the proof holds in every position
// that meets its zone: the winner's moves are all legal there, and the loser has no move that the proof
// does not answer. Other cells and tiles only give the winner more moves, or the loser fewer.
//
//	?  #  #  ?  ?     The winner lays [3--5], which he must hold, on two cells that must be free.
//	# [3--5] #  ?     The cells # must be taken, so that the loser has no room for a reply.
//	?  #  #  ?  ?     The cells ? and all other tiles are outside the zone, and may be anything.
type zone struct {
	free  cells // the winner lays tiles on these
	taken cells // these would give the loser another move
	held  tiles // the winner plays these
	lacks tiles // these would give the loser another move
}

// holds reports whether p meets the zone of a win for its player to move.
func (z *zone) holds(p *position) bool {
	return z.held&^p.mine|z.lacks&p.theirs == 0 && z.free.without(p.free).or(z.taken.and(p.free)).empty()
}

// confine adds to z what keeps the player to move from having more moves than in p. For each half H of the last tile:
//
//	    2         With no tile that matches H, he must go on lacking its suit, and the cells don't matter.
//	  2 1 2       Otherwise a reply covers a cell 1 and a cell 2 beside it. So the taken cells 1 must stay
//	2 1 H 1 2     taken, and so must the taken cells 2 beside a free 1. If a reply fits, he must also go on
//	  2 1 2       lacking the rest of the suit.
//	    2
func (b *board) confine(p *position, z *zone) {
	if p.left == 0 {
		return
	}
	b.confineAt(p, p.last.near, z)
	b.confineAt(p, p.last.far, z)
}

func (b *board) confineAt(p *position, h half, z *zone) {
	if p.mine.partners(h.pips) == 0 {
		z.lacks |= suit(h.pips)
		return
	}
	beyond := b.beyond(h.cell, p.free)
	z.taken = z.taken.or(b.around[h.cell].or(beyond).and(b.all).without(p.free))
	if !beyond.and(p.free).empty() {
		z.lacks |= suit(h.pips) &^ p.mine
	}
}

// beforeWinning turns the zone after a move of the winner into the zone before it. He needs its cells and its tile.
func (z *zone) beforeWinning(m move) {
	z.free = z.free.or(m.cells())
	z.taken = z.taken.without(m.cells())
	z.held |= m.tile()
}

// answer adds the zone of the proof that follows m, a move of the loser. The move itself takes its cells
// and spends its tile, so neither is asked of the position before it.
func (z *zone) answer(m move, after *zone) {
	z.free = z.free.or(after.free)
	z.taken = z.taken.or(after.taken.without(m.cells()))
	z.held |= after.held
	z.lacks |= after.lacks &^ m.tile()
}
