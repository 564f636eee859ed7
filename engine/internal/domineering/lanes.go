package domineering

// lanes is the flat player's moves in a set of cells. The rules below call the cells of a run a, b, c and d.
// Their pictures are for the left end of a run, and hold for either end.
type lanes struct {
	// moves has the first cell of each move, and safe the cells that the opponent can never take.
	moves, safe cells
}

func (g *grid) lanes(s cells) lanes { return lanes{g.pairs(s), g.sheltered(s)} }

// ends is the first and the last move of each run.
func (l lanes) ends() (first, last cells) {
	return l.moves.without(l.moves.shl(1)), l.moves.without(l.moves.shr(1))
}

// undominated is the moves less those that another move is always as good as. Each is dropped in favour of one
// that is still kept at that point, so two equal moves never drop each other.
//
//	  ? ? #       If c is safe, bc is dropped for ab. That leaves c, which only the player can use,
//	# a b c       in place of a, which only the opponent could.
//	  ? ? #
//
//	  # # ? ?     If a and b are safe, ab is dropped for cd. That leaves ab as a spare move,
//	# a b c d     and c and d could have given the player no more than one move.
//	  # # ? ?
func (l lanes) undominated() cells {
	first, last := l.ends()
	second := first.shl(1).and(l.safe.shr(1)).and(l.moves)
	lastButOne := last.without(second).shr(1).and(l.safe)
	kept := l.moves.without(second.or(lastButOne))

	safe := l.safe.and(l.safe.shr(1))
	kept = kept.without(safe.and(first).and(l.moves.shr(1)).and(kept.shr(2)))
	return kept.without(safe.and(last).and(l.moves.shl(1)).and(kept.shl(2)))
}

// tails finds pairs of cells that are worth exactly one spare move each, and do not overlap.
//
//	  # # #       If a, b and c are safe, the player never needs bc, by the first rule of undominated.
//	# a b c       Without that move ab is a region of its own, in which only he can play.
//	  # # #
func (l lanes) tails() cells {
	safe := l.moves.and(l.safe).and(l.safe.shr(1))
	first, last := l.ends()
	tips := first.and(safe).and(safe.shr(1))
	if tips.empty() {
		tips = last.and(safe).and(safe.shl(1))
	}
	return tips.or(tips.shl(1))
}
