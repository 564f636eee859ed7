package lobby

import "boneyard/games"

// MayTakeBack reports whether the players may agree to take a move back: the game is between people, unrated and
// of no tournament.
func (s *Snapshot) MayTakeBack() bool {
	return s.BetweenPeople() && !s.Over() && !s.Rated && !s.InTournament()
}

// HasMoved reports whether a seat has a move of this round to take back.
func (s *Snapshot) HasMoved(seat games.Seat) bool { return s.beforeLastMove(seat) >= s.Given }

// AskTakeBack asks the opponent to take back the visitor's last move, and any reply to it. A player may ask once
// in each position.
func (v *Visit) AskTakeBack() error {
	return v.asPlayer(func(s *Snapshot) error {
		switch {
		case s.Over():
			return games.ErrOver
		case !s.MayTakeBack():
			return ErrNoTakeBack
		case !s.HasMoved(v.seat):
			return ErrNoUndo
		case s.TakeBack[v.seat] == Refused:
			return ErrAskedAlready
		}
		s.TakeBack[v.seat] = Asked
		return nil
	})
}

// AnswerTakeBack grants or refuses what the opponent has asked for.
func (v *Visit) AnswerTakeBack(grant bool) error {
	return v.asPlayer(func(s *Snapshot) error {
		asker := v.seat.Other()
		switch {
		case s.TakeBack[asker] != Asked || s.late():
			return ErrNoUndo
		case !grant:
			s.TakeBack[asker] = Refused
			return nil
		}
		s.settle()
		s.TakeBacks++
		s.setMatch(s.Match.With(games.Rewind(s.Position(), s.beforeLastMove(asker))))
		s.Counted = s.uptime()
		return v.table.save(s)
	})
}

// Plea is how a request to take a move back stands. Any move ends it.
type Plea uint8

// The states of a plea.
const (
	NotAsked Plea = iota
	Asked
	Refused
)
