// Package all is the registry of games. It reads a record of any of them.
package all

import (
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/guan"
	"boneyard/games/krot"
	"boneyard/games/zen"
	"boneyard/internal/fault"
)

// Refusals of a record's first word.
var (
	ErrEmpty       = fault.New("empty-record", "the record is empty")
	ErrUnknownGame = fault.New("unknown-game", "no such game; choose from {1}")
)

// Games lists every game.
func Games() []games.Game {
	return []games.Game{krot.Game{}, domineering.Game{}, zen.Game{}, guan.Game{}}
}

// With lists the games that offer any of some features.
func With(f games.Feature) []games.Game {
	return slices.DeleteFunc(Games(), func(g games.Game) bool { return !g.Traits().Has(f) })
}

// TraitsOf describes the game of that name. It is the zero value if there is no such game.
func TraitsOf(name games.Name) games.Traits {
	g, err := Find(name)
	if err != nil {
		return games.Traits{}
	}
	return g.Traits()
}

// Find returns the game of that name, in any letter case.
func Find(name games.Name) (games.Game, error) {
	var names []string
	for _, g := range Games() {
		if strings.EqualFold(string(g.Name()), string(name)) {
			return g, nil
		}
		names = append(names, string(g.Name()))
	}
	return nil, games.At(string(name), ErrUnknownGame.With(strings.Join(names, ", ")))
}

// Parse reads one record and replays its moves. A blank line or a comment gives ErrEmpty.
func Parse(record string) (games.Position, error) {
	words, err := games.Words(record)
	if err != nil {
		return nil, err
	}
	return replay(words)
}

// ParseCanonical is Parse for what Position.Record has written, which may be longer than a line of input.
func ParseCanonical(record string) (games.Position, error) {
	return replay(strings.Fields(strings.ToLower(record)))
}

func replay(words []string) (games.Position, error) {
	if len(words) == 0 {
		return nil, ErrEmpty
	}
	g, err := Find(games.Name(words[0]))
	if err != nil {
		return nil, err
	}
	p, moves, err := g.ParseDeal(words[1:])
	if err != nil {
		return nil, err
	}
	for _, word := range moves {
		m, err := p.ParseMove(word)
		if err == nil {
			p, err = p.Play(m)
		}
		if err != nil {
			return nil, games.At(word, err)
		}
	}
	return p, nil
}
