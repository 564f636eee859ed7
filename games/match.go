package games

import "slices"

// Seat is a player's place at a table, 0 or 1. Unlike a Side, it stays the same from round to round.
type Seat uint8

// Other is the opponent's seat.
func (s Seat) Other() Seat { return s ^ 1 }

// Match is a series of rounds which the seats take turns to start. Its methods never change it.
type Match struct {
	// Target is the points that win. With none, the first round decides.
	Target int
	// Starter starts the first round.
	Starter Seat
	// Rounds is never empty, and all but the last are over.
	Rounds []Position
}

// Current is the round being played, or the last one.
func (m Match) Current() Position { return m.Rounds[len(m.Rounds)-1] }

// SeatOf is the seat that plays a side in a round, counted from 0.
func (m Match) SeatOf(side Side, round int) Seat {
	return m.Starter ^ Seat(round&1) ^ Seat(side)
}

// SideOf is the side that a seat plays in a round, counted from 0.
func (m Match) SideOf(seat Seat, round int) Side {
	return Side(m.SeatOf(First, round) ^ seat)
}

// Turn is the seat to move.
func (m Match) Turn() Seat { return m.SeatOf(m.Current().Turn(), len(m.Rounds)-1) }

// Points is what each seat has scored.
func (m Match) Points() (points [2]int) {
	for i, round := range m.Rounds {
		if o := round.Outcome(); o.Over {
			points[m.SeatOf(o.Winner, i)] += o.Points
		}
	}
	return points
}

// Winner is the seat that has won the match, if one has.
func (m Match) Winner() (Seat, bool) {
	o := m.Current().Outcome()
	if !o.Over {
		return 0, false
	}
	seat := m.SeatOf(o.Winner, len(m.Rounds)-1)
	return seat, m.Points()[seat] >= m.Target
}

// With returns the match with its current round replaced.
func (m Match) With(round Position) Match {
	m.Rounds = slices.Clone(m.Rounds)
	m.Rounds[len(m.Rounds)-1] = round
	return m
}

// Next returns the match with a further round.
func (m Match) Next(round Position) Match {
	m.Rounds = append(slices.Clip(m.Rounds), round)
	return m
}

// Records is the record of each round.
func (m Match) Records() []string {
	records := make([]string, len(m.Rounds))
	for i, round := range m.Rounds {
		records[i] = round.Record()
	}
	return records
}

// Reached is the number of moves that both seats have made, in all rounds.
func (m Match) Reached() int {
	var moves [2]int
	for i, round := range m.Rounds {
		n := len(round.History())
		moves[m.SeatOf(First, i)] += (n + 1) / 2
		moves[m.SeatOf(Second, i)] += n / 2
	}
	return min(moves[0], moves[1])
}
