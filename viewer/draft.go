package viewer

import (
	"slices"

	"boneyard/games"
	"boneyard/games/all"
)

// Draft is a position that is being set up by hand.
type Draft struct {
	game    games.Game
	options games.Options
	// Text is the game's own note of the work so far. A pick replaces it with the piece's Next, and "" clears the table.
	Text string
}

// NewDraft starts from a position. It reports false if its game can't be set up by hand.
func NewDraft(p games.Position) (Draft, bool) {
	g, _ := all.Find(p.Game()) // every position is of a game
	arranger, ok := g.(games.Arranger)
	if !ok {
		return Draft{}, false
	}
	return Draft{g, p.Options(), arranger.DraftOf(p)}, true
}

// Game is the game that is being set up.
func (d Draft) Game() games.Name { return d.game.Name() }

// Arrangement is what there is to pick, and the position so far.
func (d Draft) Arrangement() games.Arrangement {
	return d.game.(games.Arranger).Arrange(d.options, d.Text)
}

// DraftChoice is one of a draft's options, such as its rows.
type DraftChoice struct {
	Name, Value string
	Values      []string
}

// Choices lists the draft's options.
func (d Draft) Choices() (choices []DraftChoice) {
	for _, c := range d.game.Choices() {
		choices = append(choices, DraftChoice{c.Name, c.Get(d.options), c.Values})
	}
	return choices
}

// Choose changes an option. It ignores a name or a value that the game does not offer.
func (d *Draft) Choose(name, value string) {
	for _, c := range d.game.Choices() {
		if c.Name == name && slices.Contains(c.Values, value) {
			d.options = c.Set(d.options, value)
		}
	}
}
