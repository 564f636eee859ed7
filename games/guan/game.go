// Package guan holds the rules and the notation of Guo Wu Guan (過五關, "passing five gates"), a solitaire with the
// 32 Chinese dominoes: take triplets out of five rows, until the rows are short enough to capture the six generals.
//
// What is taken is dealt again, so a game may go round for ever. Like a game with no move, it is then never won.
package guan

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/chinese"
	"boneyard/internal/fault"
)

// Name is the game's bare name.
const Name games.Name = "guan"

// The shape of a deal. Its queue is the one tile that is left.
const (
	Generals = 6
	Rows     = 5
	rowTiles = 5
)

// Variant says which tiles of a row may be taken together.
type Variant string

// The variants.
const (
	// Adjacent is the standard game, in which a take is of three neighbours.
	Adjacent Variant = "adjacent"
	// Any is the game to learn on, in which any three tiles of a row will do.
	Any Variant = "any"
)

// Refusals of a deal.
var (
	ErrVariant  = fault.New("guan-variant", "the variants are adjacent and any")
	ErrShape    = fault.New("guan-shape", "a deal is six generals, five rows of five tiles and a queue of one, with spaces between them")
	ErrNotInSet = fault.New("guan-not-in-set", "tile {1} is not in the Chinese set")
	ErrTooMany  = fault.New("guan-too-many", "tile {1} appears more often than in the Chinese set")
)

// Game is Guo Wu Guan.
type Game struct{}

// Name implements games.Game.
func (Game) Name() games.Name { return Name }

// Traits implements games.Game.
func (Game) Traits() games.Traits {
	return games.Traits{Solo: true, Features: games.Countable | games.HiddenMoves, ToLearnOn: games.Options{Variant: string(Any)}}
}

// Complete implements games.Game.
func (Game) Complete(o games.Options) (games.Options, error) {
	o.Variant = cmp.Or(strings.ToLower(o.Variant), string(Adjacent))
	switch v := Variant(o.Variant); {
	case o.Size != games.Size{}:
		return o, games.ErrNoSuchOption.With(Name, "--size")
	case o.Rules != "":
		return o, games.ErrNoSuchOption.With(Name, "--rules")
	case v != Adjacent && v != Any:
		return o, games.At(o.Variant, ErrVariant)
	}
	return o, nil
}

// Choices implements games.Game.
func (Game) Choices() []games.Choice {
	return []games.Choice{{
		Name:   "variant",
		Values: []string{string(Adjacent), string(Any)},
		Get:    func(o games.Options) string { return o.Variant },
		Set: func(o games.Options, value string) games.Options {
			o.Variant = value
			return o
		},
	}}
}

// Deal is a fair shuffle, which may have no solution.
func (Game) Deal(o games.Options, _ games.Seat, r *rand.Rand) games.Position {
	tiles := chinese.Tiles()
	r.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return newPosition(Variant(o.Variant), tiles)
}

// ParseDeal implements games.Game. The variant may be left out.
func (g Game) ParseDeal(words []string) (games.Position, []string, error) {
	var o games.Options
	if len(words) > 0 && !strings.ContainsAny(words[0], "0123456789") {
		o.Variant, words = words[0], words[1:]
	}
	o, err := g.Complete(o)
	if err != nil {
		return nil, nil, err
	}
	var dealt []games.Tile
	for _, size := range []int{Generals, rowTiles, rowTiles, rowTiles, rowTiles, rowTiles, 1} {
		if len(words) == 0 {
			return nil, nil, ErrShape
		}
		dealt, err = appendLine(dealt, words[0], size)
		if err != nil {
			return nil, nil, games.At(words[0], err)
		}
		words = words[1:]
	}
	return newPosition(Variant(o.Variant), dealt), words, nil
}

// appendLine reads a word of so many tiles, which the set must still hold beside those already dealt.
func appendLine(dealt []games.Tile, word string, size int) ([]games.Tile, error) {
	tiles, err := games.ParseTiles(word)
	if err != nil {
		return nil, err
	}
	if len(tiles) != size {
		return nil, ErrShape
	}
	set := chinese.Tiles()
	for _, t := range tiles {
		switch {
		case !slices.Contains(set, t):
			return nil, ErrNotInSet.With(t)
		case count(dealt, t) == count(set, t):
			return nil, ErrTooMany.With(t)
		}
		dealt = append(dealt, t)
	}
	return dealt, nil
}

func count(tiles []games.Tile, tile games.Tile) int {
	n := 0
	for _, t := range tiles {
		if t == tile {
			n++
		}
	}
	return n
}
