package lobby

import (
	"cmp"
	"regexp"
	"strings"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// Request asks for a game. At most one of Level, Quick, Table, Friend and Challenge says against whom;
// with none, it is Normal, or a solitaire.
type Request struct {
	Game games.Name
	// Options may be incomplete. A quick match with no options and no clock takes any live game of its name.
	Options games.Options
	Clock   db.Clock
	// Difficulty chooses among the deals of a solitaire.
	Difficulty engine.Difficulty

	Level engine.Level
	// Quick meets the next person who wants the same game.
	Quick bool
	// Table joins the table of that code, on its maker's terms, or else makes it. With no Game it only joins.
	Table string
	// Friend makes a table with a new code.
	Friend bool
	// Challenge invites the player of that name.
	Challenge string

	// Casual asks for a game between people that is not rated.
	Casual bool

	// From plays on from a position, alone or against the computer, for one round that is not scored.
	// It stands for Game and Options.
	From games.Position
}

// ways counts the ways to a human opponent that the request names.
func (r Request) ways() int {
	n := 0
	for _, named := range []bool{r.Quick, r.Table != "", r.Friend, r.Challenge != ""} {
		if named {
			n++
		}
	}
	return n
}

var codePattern = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

// Check says what is wrong with a request in itself, so that a client can refuse it before it opens a screen.
func (r Request) Check() error {
	_, _, err := r.resolve()
	return err
}

// resolve returns the request's game and its completed options. The game is nil if the request only joins a table.
func (r Request) resolve() (games.Game, games.Options, error) {
	if r.From != nil {
		r.Game = r.From.Game()
	}
	people := r.ways() > 0
	switch {
	case r.ways() > 1 || people && (r.Level != "" || r.From != nil):
		return nil, r.Options, ErrOneOpponent
	case r.Table != "" && !codePattern.MatchString(strings.ToLower(r.Table)):
		return nil, r.Options, ErrCode
	case r.Table != "" && r.Game == "":
		return nil, r.Options, nil
	}
	game, err := all.Find(r.Game)
	if err != nil {
		return nil, r.Options, err
	}
	_, levelErr := engine.ParseLevel(string(cmp.Or(r.Level, engine.Normal)))
	_, difficultyErr := engine.ParseDifficulty(string(r.Difficulty))
	switch solo := game.Traits().Solo; {
	case solo && (people || r.Level != ""):
		err = ErrSolo.With(game.Name())
	case !game.Traits().Has(games.Par) && r.Difficulty != engine.AnyDeal:
		err = games.ErrNoSuchOption.With(game.Name(), "--difficulty")
	case r.Clock.Timed() && !people:
		err = ErrNeedsPeople
	case r.From != nil && r.From.Outcome().Over:
		err = games.ErrOver
	case r.From != nil && len(r.From.History()) >= MaxMoves:
		err = ErrLongGame.With(MaxMoves)
	default:
		err = cmp.Or(levelErr, difficultyErr)
	}
	if err != nil {
		return nil, r.Options, err
	}
	if r.From != nil {
		return game, r.From.Options(), nil
	}
	options, err := game.Complete(r.Options)
	return game, options, err
}
