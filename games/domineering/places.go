package domineering

import "boneyard/games"

// Places is the most dominoes that a player could still place if the opponent never moved.
func (p *Position) Places(a Axis) int { return len(p.pack(a, p.board.Free)) }

// SafePlaces lists places that the opponent can never touch, as many as fit without overlapping.
func (p *Position) SafePlaces(a Axis) []Move {
	across := a.Other()
	return p.pack(a, func(c games.Cell) bool {
		return p.board.Free(c) && !p.board.Free(across.step(c, -1)) && !p.board.Free(across.step(c, 1))
	})
}

// pack lays dominoes on usable cells. Starting each run of cells at its top or left end fits the most.
func (p *Position) pack(a Axis, usable func(games.Cell) bool) []Move {
	var places []Move
	size := p.board.Size()
	unused := games.NewBoard(size)
	for i := range size.Area() {
		if m := MoveAt(size.Cell(i), a); unused.Free(m.A) && usable(m.A) && usable(m.B) {
			unused = unused.Take(m.A, m.B)
			places = append(places, m)
		}
	}
	return places
}

// Counted applies the counting rule, and returns the side that it proves to win with best play.
// Safe places are moves in reserve: the player to move outlasts the opponent with more of them than
// the opponent has places, and the waiting player with just as many.
func (p *Position) Counted() (winner games.Side, proven bool) {
	mover := p.Mover()
	if len(p.SafePlaces(mover)) > p.Places(mover.Other()) {
		return p.Turn(), true
	}
	return p.Turn().Other(), len(p.SafePlaces(mover.Other())) >= p.Places(mover)
}
