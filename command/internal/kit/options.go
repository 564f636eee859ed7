package kit

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

// ErrNameGame refuses a command that lacks its game.
var ErrNameGame = fault.New("name-a-game", "name a game, such as: krot 7x8, domineering, or zen eight mixed")

var errExtraWord = fault.New("extra-word", "this word is one too many")

// ParseGame is ReadGame with the options completed.
func ParseGame(args []string) (games.Game, games.Options, error) {
	g, o, err := ReadGame(args, games.Options{})
	if err == nil {
		o, err = g.Complete(o)
	}
	if err != nil {
		return nil, o, BadInput(err)
	}
	return g, o, nil
}

// ReadGame reads a game's name and the options that follow it, as in "krot 7x8" or "zen eight mixed".
// The words fill what o leaves empty.
func ReadGame(args []string, o games.Options) (games.Game, games.Options, error) {
	words, err := games.Words(strings.Join(args, " "))
	if err != nil {
		return nil, o, err
	}
	if len(words) == 0 {
		return nil, o, ErrNameGame
	}
	g, err := all.Find(games.Name(words[0]))
	if err != nil {
		return nil, o, err
	}
	for _, word := range words[1:] {
		o, err = withWord(g, o, word)
		if err != nil {
			return nil, o, games.At(word, err)
		}
	}
	return g, o, nil
}

func withWord(g games.Game, o games.Options, word string) (_ games.Options, err error) {
	standard, _ := g.Complete(games.Options{})
	switch none := (games.Size{}); {
	case standard.Size != none && o.Size == none:
		o.Size, err = games.ParseSize(word)
	case standard.Variant != "" && o.Variant == "" && !slices.Contains(ChoiceValues(g, "rules"), word):
		o.Variant = word
	case standard.Rules != "" && o.Rules == "":
		o.Rules = word
	default:
		err = errExtraWord
	}
	return o, err
}

// GameNames lists the names of the games.
func GameNames() (names []string) {
	for _, g := range all.Games() {
		names = append(names, string(g.Name()))
	}
	return names
}

// ChoiceValues lists the values of one of a game's choices. There are none if it has no such choice.
func ChoiceValues(g games.Game, choice string) (values []string) {
	if choice == "difficulty" && g.Traits().Has(games.Par) {
		for _, grade := range engine.Difficulties()[1:] {
			values = append(values, string(grade))
		}
	}
	for _, c := range g.Choices() {
		if c.Name == choice {
			return c.Values
		}
	}
	return values
}

// ChoiceHelp has a line for each game that has a choice, with its values. It is the same in any language.
func ChoiceHelp(choice string) string {
	var rows []string
	for _, g := range all.Games() {
		if values := ChoiceValues(g, choice); len(values) > 0 {
			rows = append(rows, string(g.Name())+": "+strings.Join(values, ", "))
		}
	}
	return strings.Join(rows, "\n")
}

// AddGameFlags adds the flags that say what to play, alone or against the computer.
func AddGameFlags(cmd *cobra.Command, r *lobby.Request) {
	flags, anyWord := cmd.Flags(), func(word string) (string, error) { return word, nil }
	flags.Var(Level(&r.Level), "level", "the computer's level: normal, hard, expert or master (default normal)")
	flags.Var(Flag(&r.Options.Size, "RxC", games.ParseSize), "size", "the board, as rows x columns")
	flags.Var(Flag(&r.Options.Variant, "variant", anyWord), "variant", ChoiceHelp("variant"))
	flags.Var(Flag(&r.Options.Rules, "rules", anyWord), "rules", ChoiceHelp("rules"))
	flags.Var(Difficulty(&r.Difficulty), "difficulty", ChoiceHelp("difficulty"))
}

// ReadRequest adds a game and its options, or else a record to play on from, to what the flags ask for.
// It returns nil if nothing at all is asked for.
func ReadRequest(r lobby.Request, args []string) (*lobby.Request, error) {
	if len(args) == 0 && r == (lobby.Request{}) {
		return nil, nil
	}
	if len(args) > 0 || r.Table == "" {
		g, options, err := ReadGame(args, r.Options)
		switch {
		case err == nil:
			r.Game, r.Options = g.Name(), options
		case errors.Is(err, errExtraWord) && r.Options == games.Options{}:
			r.From, err = all.Parse(strings.Join(args, " "))
		}
		if err != nil {
			return nil, BadInput(err)
		}
	}
	if err := r.Check(); err != nil {
		return nil, BadInput(err)
	}
	return &r, nil
}
