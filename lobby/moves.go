package lobby

import (
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// play makes the mover's move. If that ends a round but not the match, the next round is dealt with it.
func (t *table) play(s *Snapshot, m games.Move) error {
	next, err := s.Position().Play(m)
	if err != nil {
		return err
	}
	now, mover := time.Now(), s.Turn
	s.punch(now)
	// Only the side that is proven to win can change the outcome by moving.
	if s.Outlook == engine.Win && mover == 0 || s.Outlook == engine.Loss && mover == 1 {
		s.Outlook = engine.Unknown
	}
	if s.Solo {
		s.Solitaire.Moves++
	}

	match := s.Match.With(next)
	switch winner, decided := match.Winner(); {
	case s.Solo && (!decided || winner != 0):
		// A solitaire that is stuck goes on, since its moves can be undone.
	case decided:
		s.Ending, s.Winner = db.PlayedOut, winner
	case next.Outcome().Over:
		match = match.Next(t.game.Deal(s.Options, match.SeatOf(games.First, len(match.Rounds)), t.lobby.rand()))
		s.Left, s.Since = [2]time.Duration{s.Clock.Base, s.Clock.Base}, now.Add(betweenRounds)
	}
	s.setMatch(match)
	if err := t.save(s); err != nil {
		return err
	}
	t.lobby.moves.Add(1)
	return nil
}

// lose ends the game against a seat, or with no result if it has not begun.
func (t *table) lose(s *Snapshot, loser games.Seat, how db.Ending) error {
	if s.Over() {
		return games.ErrOver
	}
	s.charge(time.Now())
	if s.Ending = db.Abandoned; s.Begun() && how != db.Abandoned {
		s.Ending, s.Winner = how, loser.Other()
	}
	return t.save(s)
}

// rewind takes the current round back to its first n moves.
func (t *table) rewind(s *Snapshot, n int) error {
	made := len(s.Position().History())
	switch {
	case s.BetweenPeople():
		return ErrNoHelp
	case s.Over():
		return games.ErrOver
	case n < s.Given || n >= made:
		return ErrNoUndo
	case s.Solo:
		s.Solitaire.Undos += made - n
	default:
		s.TakeBacks++
	}
	s.charge(time.Now())
	s.setMatch(s.Match.With(games.Rewind(s.Position(), n)))
	s.Outlook = engine.Unknown
	return t.save(s)
}

// beforeLastMove is the number of moves made before a seat's last one in this round, or -1.
func (s *Snapshot) beforeLastMove(seat games.Seat) int {
	n := len(s.Position().History()) - 1
	if !s.Solo && s.Turn == seat {
		n--
	}
	return n
}
