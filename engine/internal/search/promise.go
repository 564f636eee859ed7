package search

// Promise carries a win that Master has proven from one of its moves to the next, whichever thinker makes them.
// Once it is made, Master proves each further move of that side and round, however long that takes. Those proofs are
// parts of the first one, and so seldom long.
type Promise bool

// Made reports whether the player to move is already proven to win. A nil Promise is never made.
func (p *Promise) Made() bool { return p != nil && bool(*p) }

// Make notes that the chosen move is proven to win.
func (p *Promise) Make() {
	if p != nil {
		*p = true
	}
}
