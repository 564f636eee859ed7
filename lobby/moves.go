package lobby

import (
	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
)

// Limits on a game's length, far above real play. They keep a record short enough to be read back as one line.
const (
	// MaxMoves is the most moves in a round. Only a solitaire can get there.
	MaxMoves = 2000
	// MaxRounds is the most rounds in a match. One that is still not decided then has no result.
	MaxRounds = 200
)

// play makes the mover's move. If that ends a round but not the match, the next round is dealt with it.
func (t *table) play(s *Snapshot, m games.Move) error {
	next, err := s.Position().Play(m)
	if err != nil {
		return err
	}
	if len(next.History()) > MaxMoves {
		return ErrLongGame.With(MaxMoves)
	}
	// Only the side that is proven to win can change the outcome by moving.
	if s.Outlook == engine.Win && s.Turn == 0 || s.Outlook == engine.Loss && s.Turn == 1 {
		s.Outlook = engine.Unknown
	}
	if s.Solo {
		s.advanceSolitaire(next)
	} else {
		t.advanceMatch(s, next)
	}
	if err := t.save(s); err != nil {
		return err
	}
	t.lobby.moves.Add(1)
	return nil
}

// advanceSolitaire lets a solitaire that is stuck go on, since its moves can be undone. What was played may stand
// for several moves, and each of them counts.
func (s *Snapshot) advanceSolitaire(next games.Position) {
	s.settle()
	s.Solitaire.Moves += len(next.History()) - len(s.Position().History())
	s.setMatch(s.Match.With(next))
	if winner, decided := s.Match.Winner(); decided && winner == 0 {
		s.Ending, s.Winner = db.PlayedOut, winner
	}
}

func (t *table) advanceMatch(s *Snapshot, next games.Position) {
	match, before, now := s.Match.With(next), s.clock(), s.uptime()
	winner, decided := match.Winner()
	newRound := false
	switch {
	case decided:
		s.Ending, s.Winner = db.PlayedOut, winner
	case !next.Outcome().Over:
	case len(match.Rounds) >= MaxRounds:
		s.Ending = db.Abandoned
	default:
		match = match.Next(t.game.Deal(s.Options, match.SeatOf(games.First, len(match.Rounds)), t.lobby.rand()))
		newRound = true
	}
	s.setMatch(match)
	after := before.Move(now, s.Turn, s.Begun())
	if newRound {
		after = after.Refill().Pause(now, betweenRounds)
	}
	s.setClock(after)
	s.held = false
}

// lose ends the game against a seat, in one transaction with any other changes. A game that has not begun has no
// result, and counts as that seat's abort. With db.Abandoned there is no result and no abort.
func (t *table) lose(s *Snapshot, loser games.Seat, how db.Ending, also ...change) error {
	if s.Over() {
		return games.ErrOver
	}
	s.settle()
	s.resigned = how == db.Resigned
	switch {
	case how == db.Abandoned:
		s.Ending = db.Abandoned
	case s.Begun():
		s.Ending, s.Winner = how, loser.Other()
	default:
		s.Ending = db.Abandoned
		also = append([]change{func(tx *db.Tx) error { return noteAbort(tx, s.Game, loser) }}, also...)
	}
	s.Seats[loser].Defaulted = s.Ending == db.Abandoned && s.InTournament()
	return t.save(s, also...)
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
	s.settle()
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
