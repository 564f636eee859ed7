package lobby

import (
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby/internal/clock"
)

// Snapshot is a table at one moment. It never changes, and a new one is a new pointer.
// The game in it is on disk.
type Snapshot struct {
	db.Game
	Match games.Match
	Solo  bool
	// Version is the game's Revision. A move names it; see Visit.PlayAt.
	Version int
	// Since is when the mover's clock started, or will start. See Ticking.
	Since time.Time
	// Away is when each seat's player left the table. It is zero while they are there, and for the computer.
	Away       [2]time.Time
	Spectators int

	// Outlook is what is proven of a game against the computer, for the person, with best play.
	// In a solitaire it is Loss once the layout is proven lost, and Back is then the number of moves after
	// which it was last proven solvable, or -1.
	Outlook engine.Verdict
	Back    int

	// Rematch tells which seats have asked for one, and Next is that game once it has begun.
	Rematch [2]bool
	Next    db.GameID

	// TakeBack tells which seats have asked to take a move back.
	TakeBack [2]Plea

	// Trouble is set while the game can't go on: ErrNotSaved for as long as the store fails, and ErrBroken for good.
	Trouble error

	meter     clock.Meter
	turnBegan time.Time // when the mover could first have moved
	held      bool      // the clock waits for the mover to return after a restart
	resigned  bool      // the loser gave up, and so was there
	grace     time.Duration
	stuck     bool      // the computer's move or the fall of a flag has failed to be stored
	chat      [2][]Line // by audience
}

// Position is the round being played, or the last one.
func (s *Snapshot) Position() games.Position { return s.Match.Current() }

// Side is the side that a seat plays in the current round.
func (s *Snapshot) Side(seat games.Seat) games.Side {
	return s.Match.SideOf(seat, len(s.Match.Rounds)-1)
}

// Level is the computer's level, or empty if it isn't playing. The computer always has seat 1.
func (s *Snapshot) Level() engine.Level { return engine.Level(s.Seats[1].Level) }

// BetweenPeople reports whether both seats are people's.
func (s *Snapshot) BetweenPeople() bool { return !s.Solo && s.Level() == "" }

// Begun reports whether every player has moved. A game that is left before that is not scored.
func (s *Snapshot) Begun() bool {
	if s.Solo {
		return s.Solitaire.Moves > 0
	}
	return s.Reached > 0
}

// setMatch replaces the match, and all that follows from it.
func (s *Snapshot) setMatch(m games.Match) {
	s.Match, s.Records, s.Turn, s.Points = m, m.Records(), m.Turn(), m.Points()
	if !s.Solo {
		s.Reached = max(s.Reached, m.Reached())
	}
	if len(m.Current().History()) < s.ProvenAt { // the move is taken back, or its round is over
		s.ProvenAt = 0
	}
}
