package lobby

import (
	"time"

	"boneyard/db"
	"boneyard/games"
)

// modelGame is what the lobby should make of a game, kept in the plainest way. It takes the lobby's word only for
// chance: lots, deals and the computer's moves.
type modelGame struct {
	id db.GameID
	// players has the people's numbers in the simulation, or nobody in the second seat.
	players [2]int
	against string
	// guest is set if either player came with no key.
	guest bool
	match games.Match
	moves [2]int
	aided bool

	clock db.Clock
	left  [2]time.Duration
	// pause is the time to go before the mover's clock runs, and held is set if the mover's return ends it.
	pause time.Duration
	held  bool
	// waited is the time that the mover has had, and spent is a solitaire's time.
	waited, spent time.Duration

	visits [2]*Visit
	// away is how long each seat has been empty, and turn how long the mover has been able to move.
	away   [2]time.Duration
	turn   time.Duration
	ending db.Ending
	winner games.Seat
}

const nobody = -1

func (g *modelGame) name() games.Name { return g.match.Current().Game() }

func (g *modelGame) solo() bool { return g.against == db.Alone }

func (g *modelGame) begun() bool { return g.moves[0] > 0 && (g.moves[1] > 0 || g.solo()) }

func (g *modelGame) standard() bool { return g.solo() || g.match.Current().Options() == board(8, 8) }

func (g *modelGame) scored() bool { return g.ending != db.Unfinished && g.ending != db.Abandoned }

func (g *modelGame) rated() bool {
	return g.scored() && g.against == db.People && g.standard() && !g.guest && !g.aided
}

func (g *modelGame) earned() bool {
	pastOpening := !g.solo() && min(g.moves[0], g.moves[1]) >= 3
	return g.scored() && g.standard() && !g.guest && !g.aided && (g.ending == db.PlayedOut || pastOpening)
}

func (g *modelGame) end(loser games.Seat, how db.Ending) {
	g.ending = db.Abandoned
	if g.begun() && how != db.Abandoned {
		g.ending, g.winner = how, loser.Other()
	}
}

// play makes a move. The deal is that of the next round, should there be one.
func (g *modelGame) play(m games.Move, deal games.Position) {
	seat := g.match.Turn()
	if g.begun() {
		g.left[seat] += g.clock.Increment
	}
	g.match = g.match.With(games.MustPlay(g.match.Current(), m))
	g.moves[seat]++
	g.pause, g.held, g.waited, g.turn = 0, false, 0, 0
	switch winner, over := g.match.Winner(); {
	case g.solo() && (!over || winner != 0):
	case over:
		g.ending, g.winner = db.PlayedOut, winner
	case g.match.Current().Outcome().Over:
		g.match = g.match.Next(deal)
		g.left, g.pause = [2]time.Duration{g.clock.Base, g.clock.Base}, 5*time.Second
	}
}

// pass lets time go by in which moves can be made.
func (g *modelGame) pass(d time.Duration) {
	mover := g.match.Turn()
	counted := max(0, d-g.pause)
	g.away[0], g.away[1], g.turn = g.away[0]+d, g.away[1]+d, g.turn+d
	g.pause, g.waited = max(0, g.pause-d), g.waited+counted
	if g.solo() && g.visits[0] != nil {
		g.spent += d
	}
	switch absent := g.visits[mover] == nil && min(g.waited, g.away[mover]) >= time.Minute; {
	case !g.clock.Timed():
	case !g.begun() && (absent || g.waited >= 5*time.Minute):
		g.ending = db.Abandoned
	case g.begun():
		g.left[mover] = max(0, g.left[mover]-counted)
		if g.left[mover] == 0 {
			g.end(mover, db.OutOfTime)
		}
	}
}
