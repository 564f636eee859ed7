// Package games is the contract that all of Boneyard's games share, and the pieces of notation that they
// have in common. It and the packages below it are pure: no clock, no I/O and no global randomness.
package games

import (
	"math/rand/v2"

	"boneyard/internal/fault"
)

// Name is a game's bare name, which is also the first word of its records.
type Name string

// Game deals and reads the positions of one game.
type Game interface {
	Name() Name
	Traits() Traits
	// Complete fills in the defaults, and refuses options that no table of this game offers.
	// The zero Options completes to the standard ones.
	Complete(Options) (Options, error)
	// Choices lists what a form for a new game can change.
	Choices() []Choice
	// Deal returns a new round with no moves, for completed options. Only a game whose sides differ
	// needs to know which seat starts.
	Deal(o Options, starter Seat, r *rand.Rand) Position
	// ParseDeal reads the words of a record that follow the game's name, up to the first move.
	// It returns the words that it did not use.
	ParseDeal(words []string) (start Position, moves []string, err error)
}

// Traits is what a game declares of itself. Code outside the game's own folders goes by these, never by its name.
type Traits struct {
	// Solo is set for a game of one player.
	Solo bool
	// Target is the points that win a match. It is 0 where one round decides.
	Target int
	// ByLot is set where a lot picks who starts a match. Otherwise players take turns from match to match.
	ByLot bool
	// Features is what else the game offers.
	Features Feature
	// LearnFirst is the game to recommend to a newcomer before this one, if there is one.
	LearnFirst Name
	// ToLearnOn is the options that a newcomer is given, where those are not the standard ones.
	ToLearnOn Options
}

// Feature is something that a game may offer, or a set of such things.
type Feature uint8

// The features.
const (
	// Puzzles are positions with exactly one winning move. A game that has them has one of the day, too.
	Puzzles Feature = 1 << iota
	// DailyDeal is a deal of the day, whose solves are ranked.
	DailyDeal
	// Par means that a deal comes with the length of its shortest solution, and can be chosen by difficulty.
	Par
	// Countable means that counts of move sequences, as Perft makes them, can be compared with other programs'.
	Countable
	// HiddenMoves means that to find a legal move is the game itself, so none is shown unless the player asks.
	HiddenMoves
)

// Has reports whether the game offers any of some features.
func (t Traits) Has(f Feature) bool { return t.Features&f != 0 }

// Position is a deal and the moves made since. It never changes, so it may be shared freely.
type Position interface {
	Game() Name
	// Options is the board or the variant. A record may have one that no table offers.
	Options() Options
	// Record is the position in canonical notation.
	Record() string
	// Start is the position before the first move.
	Start() Position
	// History is the moves made so far. The caller must not change it.
	History() []Move
	// Turn is the side to move.
	Turn() Side
	// SideName is what the game calls a side.
	SideName(Side) string
	// Moves lists the legal moves. There are none once the round is over.
	Moves() []Move
	// ParseMove reads one word as a move, legal or not.
	ParseMove(word string) (Move, error)
	// Play returns the position after a move, or an error that says why the move is illegal.
	Play(Move) (Position, error)
	Outcome() Outcome
	// Diagram draws the position in plain ASCII lines.
	Diagram() string
}

// Move is a move of some game. Moves are canonical values, so == compares them.
type Move interface{ String() string }

// Side tells the players of a round apart by who moved first.
type Side uint8

// The sides of a round. The player of a solitaire is First.
const (
	First Side = iota
	Second
)

// Other is the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Outcome says how a round stands. Winner and Points have a meaning only once it is Over.
// In a solitaire that is stuck, the Winner is Second.
type Outcome struct {
	Over   bool
	Winner Side
	Points int
}

// Refusals that every game may give.
var (
	ErrOver      = fault.New("game-over", "the game is over")
	ErrWrongGame = fault.New("wrong-game", "that is not a move of this game")
)

// Remarker is a position that may have a name for what its last move has made.
type Remarker interface {
	// Remark is the id of that name in the message catalogs, or is empty.
	Remark() string
}

// Detailer is a position that has more to tell scripts than its record and its moves.
type Detailer interface {
	// Details is a struct with JSON tags. The show command adds its fields to its own.
	Details() any
}

// Rewinder is a position that can undo its moves. In a game that may grow long, that beats replaying them.
type Rewinder interface{ Rewind(n int) Position }

// Rewind returns p as it stood after its first n moves.
func Rewind(p Position, n int) Position {
	if n == len(p.History()) {
		return p
	}
	if r, ok := p.(Rewinder); ok {
		return r.Rewind(n)
	}
	at := p.Start()
	for _, m := range p.History()[:n] {
		at = MustPlay(at, m)
	}
	return at
}

// MustPlay is Play for a move that is known to be legal. It panics if the move is not.
func MustPlay(p Position, m Move) Position {
	next, err := p.Play(m)
	if err != nil {
		panic("games: " + p.Record() + " " + m.String() + ": " + err.Error())
	}
	return next
}
