package command

import (
	"strings"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
)

var (
	errNameGame  = fault.New("name-a-game", "name a game, such as: krot 7x8, domineering, or zen eight mixed")
	errExtraWord = fault.New("extra-word", "this word is one too many")
)

// parseGame is readGame with the options completed.
func parseGame(args []string) (games.Game, games.Options, error) {
	g, o, err := readGame(args, games.Options{})
	if err == nil {
		o, err = g.Complete(o)
	}
	if err != nil {
		return nil, o, BadInput(err)
	}
	return g, o, nil
}

// readGame reads a game's name and the options that follow it, as in "krot 7x8" or "zen eight mixed".
// The words fill what o leaves empty.
func readGame(args []string, o games.Options) (games.Game, games.Options, error) {
	words, err := games.Words(strings.Join(args, " "))
	if err != nil {
		return nil, o, err
	}
	if len(words) == 0 {
		return nil, o, errNameGame
	}
	g, err := all.Find(games.Name(words[0]))
	if err != nil {
		return nil, o, err
	}
	for _, word := range words[1:] {
		if o, err = withWord(g, o, word); err != nil {
			return nil, o, games.At(word, err)
		}
	}
	return g, o, nil
}

func withWord(g games.Game, o games.Options, word string) (_ games.Options, err error) {
	standard, _ := g.Complete(games.Options{})
	_, notRules := g.Complete(games.Options{Rules: word})
	switch none := (games.Size{}); {
	case standard.Size != none && o.Size == none:
		o.Size, err = games.ParseSize(word)
	case standard.Variant != "" && o.Variant == "" && notRules != nil:
		o.Variant = word
	case standard.Rules != "" && o.Rules == "":
		o.Rules = word
	default:
		err = errExtraWord
	}
	return o, err
}
