package games

import (
	"strings"

	"boneyard/internal/fault"
)

// Options chooses among the boards and variants of a game. A game leaves empty what it has no use for.
type Options struct {
	Size    Size   `json:"size,omitzero"`
	Variant string `json:"variant,omitempty"`
	Rules   string `json:"rules,omitempty"`
}

// ErrNoSuchOption refuses an option that belongs to another game.
var ErrNoSuchOption = fault.New("no-such-option", "{1} has no option {2}")

// String is the options as they stand in a record, such as "7x8" or "ten classic".
func (o Options) String() string {
	if o.Size != (Size{}) {
		return o.Size.String()
	}
	return strings.TrimSpace(o.Variant + " " + o.Rules)
}

// SizeOnly completes the options of a game whose only choice is the size of its board.
func (o Options) SizeOnly(game Name, standard Size) (Options, error) {
	switch {
	case o.Variant != "":
		return o, ErrNoSuchOption.With(game, "--variant")
	case o.Rules != "":
		return o, ErrNoSuchOption.With(game, "--rules")
	case o.Size == Size{}:
		o.Size = standard
	}
	return o, nil
}

// Choice is one thing that can be chosen about a table, such as the number of rows.
type Choice struct {
	Name   string
	Values []string
	// Get reads the choice from completed options, and Set returns them with one of the Values chosen.
	Get func(Options) string
	Set func(Options, string) Options
}
