package ui

import (
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// Router leads to the screens of other areas, so that no area imports another. Package tui wires it up.
type Router interface {
	// Play starts a game and goes to its table, or goes to wait for an opponent.
	Play(lobby.Request)
	// Setup is the form for a new game, against people or not.
	Setup(g games.Game, people bool)
	Wait(lobby.Offer)
	Answer(challenge lobby.Offer)
	Paired(lobby.Event)
	Hall()
	Profile(name string)
	// Player offers what can be done about a player.
	Player(viewer.Player)
	Friends()
	ChallengeFriend(games.Name)
	News()
	Reports()
	Leaderboards()

	Tournaments()
	Tournament(code string)
	// Enter enters the player in a tournament, and goes to it.
	Enter(code string)

	Table(db.GameID)
	// Game goes to a game's table, or replays it if it is over.
	Game(db.GameID)
	Channel()

	Replay(Replay)
	// Positions offers the ways to the analysis board, and Analyse opens it.
	Positions()
	Analyse(Analysis)
	Lessons(games.Name)
	Rules(games.Name)
	Daily()
	Share()

	Settings()
	Account()
}

// Replay is a match to step through.
type Replay struct {
	Match games.Match
	Names [2]string
	// Seat is the one that the board is seen from.
	Seat games.Seat
	// Picked is set if the channel chose it. Then it plays by itself, and going back leaves the channel too.
	Picked bool
}

// Analysis is a round to open on the analysis board.
type Analysis struct {
	Round games.Position
	// Ply is the number of its moves to show at first.
	Ply int
	// Names is by side, and may be left empty.
	Names [2]string
}
