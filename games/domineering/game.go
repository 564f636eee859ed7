// Package domineering holds the rules and the notation of Domineering: one player places upright dominoes,
// the other flat ones, and whoever cannot place one loses.
package domineering

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Name is the game's bare name.
const Name games.Name = "domineering"

// The shortest and the longest side of a table's board. A record may have any board that the notation can name.
const (
	MinSide = 2
	MaxSide = 11
)

// ErrBoard refuses a board that no table offers, or that no record can have.
var ErrBoard = fault.New("domineering-board", "Domineering is played on boards from 2x2 to 11x11, and a record's board has at most 128 cells and 26 columns")

// Game is Domineering.
type Game struct{}

// Name implements games.Game.
func (Game) Name() games.Name { return Name }

// Traits implements games.Game.
func (Game) Traits() games.Traits { return games.Traits{Features: games.Puzzles | games.Countable} }

// Complete implements games.Game. The standard board is 8x8.
func (Game) Complete(o games.Options) (games.Options, error) {
	o, err := o.SizeOnly(Name, games.Size{Rows: 8, Cols: 8})
	if err != nil {
		return o, err
	}
	if min(o.Size.Rows, o.Size.Cols) < MinSide || max(o.Size.Rows, o.Size.Cols) > MaxSide {
		return o, games.At(o.Size.String(), ErrBoard)
	}
	return o, nil
}

// Choices implements games.Game.
func (Game) Choices() []games.Choice {
	var lengths []string
	for n := MinSide; n <= MaxSide; n++ {
		lengths = append(lengths, strconv.Itoa(n))
	}
	side := func(name string, of func(*games.Size) *int) games.Choice {
		return games.Choice{
			Name: name, Values: lengths,
			Get: func(o games.Options) string { return strconv.Itoa(*of(&o.Size)) },
			Set: func(o games.Options, length string) games.Options {
				*of(&o.Size) = MinSide + slices.Index(lengths, length)
				if !o.Size.Allowed() { // the other side is that of a record's long board
					o.Size = games.Size{Rows: min(o.Size.Rows, MaxSide), Cols: min(o.Size.Cols, MaxSide)}
				}
				return o
			},
		}
	}
	return []games.Choice{
		side("rows", func(s *games.Size) *int { return &s.Rows }),
		side("columns", func(s *games.Size) *int { return &s.Cols }),
	}
}

// Deal implements games.Game. Seat 0 always plays upright.
func (Game) Deal(o games.Options, starter games.Seat, _ *rand.Rand) games.Position {
	return newPosition(games.NewBoard(o.Size), Axis(starter))
}

// ParseDeal implements games.Game.
func (Game) ParseDeal(words []string) (games.Position, []string, error) {
	if len(words) == 0 {
		return nil, nil, games.ErrSize
	}
	size, err := games.ParseSize(words[0])
	if err != nil {
		return nil, nil, games.At(words[0], err)
	}
	if !size.Allowed() {
		return nil, nil, games.At(size.String(), ErrBoard)
	}
	words = words[1:]

	first := Upright
	if len(words) > 0 && (words[0] == "v" || words[0] == "h") {
		if words[0] == "h" {
			first = Flat
		}
		words = words[1:]
	}
	board := games.NewBoard(size)
	if len(words) > 0 && strings.HasPrefix(words[0], holesPrefix) {
		board, err = parseHoles(board, strings.TrimPrefix(words[0], holesPrefix))
		if err != nil {
			return nil, nil, err
		}
		words = words[1:]
	}
	return newPosition(board, first), words, nil
}

const holesPrefix = "holes="

func parseHoles(board games.Board, list string) (games.Board, error) {
	for word := range strings.SplitSeq(list, ",") {
		c, err := games.ParseCell(word)
		switch {
		case err != nil:
			return board, games.At(word, err)
		case !board.Size().Contains(c):
			return board, games.At(word, games.ErrOffBoard.With(c, board.Size()))
		case !board.Free(c):
			return board, games.At(word, games.ErrTaken.With(c))
		}
		board = board.Take(c)
	}
	return board, nil
}
