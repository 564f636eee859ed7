// Package krot holds the rules and the notation of Krot ("Mole"): two players with open hands extend a trail
// of dominoes, each of which must touch the last, and whoever cannot move loses the round.
package krot

import (
	"math/rand/v2"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Name is the game's bare name.
const Name games.Name = "krot"

// MatchPoints is the score that wins a match.
const MatchPoints = 15

// Refusals of a deal.
var (
	ErrBoard      = fault.New("krot-board", "Krot is played on {1}")
	ErrLargeBoard = fault.New("krot-large-board", "a Krot board has at most 128 cells and 26 columns")
	ErrHands      = fault.New("krot-hands", "give both hands with a slash between, such as 00,10,22/11,20,21")
)

var teachingBoard = games.Size{Rows: 3, Cols: 6}

// Boards lists the boards that tables offer, the standard one first.
func Boards() []games.Size {
	return []games.Size{
		{Rows: 7, Cols: 8}, teachingBoard,
		{Rows: 14, Cols: 4}, {Rows: 28, Cols: 2}, {Rows: 56, Cols: 1},
		{Rows: 14, Cols: 8}, {Rows: 7, Cols: 16},
	}
}

// Game is Krot.
type Game struct{}

// Name implements games.Game.
func (Game) Name() games.Name { return Name }

// Traits implements games.Game.
func (Game) Traits() games.Traits {
	return games.Traits{Target: MatchPoints, ByLot: true, Features: games.Puzzles | games.Countable}
}

// Complete implements games.Game.
func (Game) Complete(o games.Options) (games.Options, error) {
	o, err := o.SizeOnly(Name, Boards()[0])
	if err != nil || slices.Contains(Boards(), o.Size) {
		return o, err
	}
	return o, games.At(o.Size.String(), ErrBoard.With(strings.Join(boardNames(), ", ")))
}

func boardNames() (names []string) {
	for _, size := range Boards() {
		names = append(names, size.String())
	}
	return names
}

// Choices implements games.Game.
func (Game) Choices() []games.Choice {
	return []games.Choice{{
		Name: "board", Values: boardNames(),
		Get: func(o games.Options) string { return o.Size.String() },
		Set: func(o games.Options, name string) games.Options {
			o.Size = Boards()[slices.Index(boardNames(), name)]
			return o
		},
	}}
}

// Deal shares out one set, or gives a set to each player where the board has room for two.
// The teaching board takes only the tiles 0-0 to 2-2.
func (Game) Deal(o games.Options, _ games.Seat, r *rand.Rand) games.Position {
	set := Full.Tiles()
	switch {
	case o.Size == teachingBoard:
		set = set[:6]
	case o.Size.Area() > 2*len(set):
		return newPosition(o.Size, [2]Hand{Full, Full})
	}
	var hands [2]Hand
	for i, k := range r.Perm(len(set)) {
		hands[i%2] = hands[i%2].with(set[k])
	}
	return newPosition(o.Size, hands)
}

// ParseDeal implements games.Game.
func (Game) ParseDeal(words []string) (games.Position, []string, error) {
	if len(words) == 0 {
		return nil, nil, games.ErrSize
	}
	size, err := games.ParseSize(words[0])
	if err == nil && !size.Allowed() {
		err = ErrLargeBoard
	}
	if err != nil {
		return nil, nil, games.At(words[0], err)
	}
	if len(words) == 1 {
		return nil, nil, ErrHands
	}
	lists := strings.Split(words[1], "/")
	if len(lists) != 2 {
		return nil, nil, games.At(words[1], ErrHands)
	}
	var hands [2]Hand
	for i, list := range lists {
		hands[i], err = parseHand(list)
		if err != nil {
			return nil, nil, games.At(list, err)
		}
	}
	return newPosition(size, hands), words[2:], nil
}
