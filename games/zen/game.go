// Package zen holds the rules and the notation of Zen (參禪), a solitaire with the 32 Chinese dominoes:
// exchange tiles between groups until every group is valid.
package zen

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/internal/fault"
)

// Name is the game's bare name.
const Name games.Name = "zen"

// Variant sets the shape of the deal, and the goal.
type Variant string

// The variants.
const (
	Ten      Variant = "ten"
	Eight    Variant = "eight"
	Shanghai Variant = "shanghai"
	Dragons  Variant = "dragons"
	Generals Variant = "generals"
)

// Variants lists the variants, the standard one first.
func Variants() []Variant { return []Variant{Ten, Eight, Shanghai, Dragons, Generals} }

// Shape is the number of triplets and of pairs in a deal.
func (v Variant) Shape() (triplets, pairs int) {
	switch v {
	case Eight:
		return 8, 4
	case Shanghai:
		return 10, 0
	default:
		return 10, 1
	}
}

// Rules says which triplets are valid.
type Rules string

// The rule sets. Classic has the two-three-kao, and Mixed the mixed dragon in its place.
const (
	Classic Rules = "classic"
	Mixed   Rules = "mixed"
)

// RuleSets lists the rule sets, the standard one first.
func RuleSets() []Rules { return []Rules{Classic, Mixed} }

// Refusals of a deal.
var (
	ErrVariant   = fault.New("zen-variant", "the variants are ten, eight, shanghai, dragons and generals")
	ErrRules     = fault.New("zen-rules", "the rule sets are classic and mixed")
	ErrGroupSize = fault.New("zen-group-size", "a group is two or three tiles, such as 11,22,66")
	ErrShape     = fault.New("zen-shape", "the variant {1} has triplets: {2}, pairs: {3}; the record has {4} and {5}")
	ErrNotInSet  = fault.New("zen-not-in-set", "tile {1} is not in the set of this variant")
	ErrTooMany   = fault.New("zen-too-many", "tile {1} appears {2} times; the set has {3}")
)

// Game is Zen.
type Game struct{}

// Name implements games.Game.
func (Game) Name() games.Name { return Name }

// Traits implements games.Game.
func (Game) Traits() games.Traits {
	return games.Traits{Solo: true, Features: games.DailyDeal | games.Par, LearnFirst: "guan"}
}

// Complete implements games.Game.
func (Game) Complete(o games.Options) (games.Options, error) {
	o.Variant = cmp.Or(strings.ToLower(o.Variant), string(Ten))
	o.Rules = cmp.Or(strings.ToLower(o.Rules), string(Classic))
	switch {
	case o.Size != games.Size{}:
		return o, games.ErrNoSuchOption.With(Name, "--size")
	case !slices.Contains(Variants(), Variant(o.Variant)):
		return o, games.At(o.Variant, ErrVariant)
	case !slices.Contains(RuleSets(), Rules(o.Rules)):
		return o, games.At(o.Rules, ErrRules)
	}
	return o, nil
}

// Choices implements games.Game. The variant comes first.
func (Game) Choices() []games.Choice {
	return []games.Choice{
		choiceOf("variant", Variants(), func(o *games.Options) *string { return &o.Variant }),
		choiceOf("rules", RuleSets(), func(o *games.Options) *string { return &o.Rules }),
	}
}

func choiceOf[T ~string](name string, values []T, field func(*games.Options) *string) games.Choice {
	c := games.Choice{
		Name: name,
		Get:  func(o games.Options) string { return *field(&o) },
		Set: func(o games.Options, value string) games.Options {
			*field(&o) = value
			return o
		},
	}
	for _, v := range values {
		c.Values = append(c.Values, string(v))
	}
	return c
}

// Deal is a fair shuffle, which may have no solution. Its pairs come last.
func (Game) Deal(o games.Options, _ games.Seat, r *rand.Rand) games.Position {
	v := Variant(o.Variant)
	tiles := v.Tiles()
	r.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	triplets, _ := v.Shape()
	var groups []Group
	for g := range slices.Chunk(tiles[:3*triplets], 3) {
		groups = append(groups, NewGroup(g...))
	}
	for g := range slices.Chunk(tiles[3*triplets:], 2) {
		groups = append(groups, NewGroup(g...))
	}
	return newPosition(v, Rules(o.Rules), groups)
}

// ParseDeal implements games.Game. The rule set may be left out, and then the variant too.
func (g Game) ParseDeal(words []string) (games.Position, []string, error) {
	var o games.Options
	for _, option := range []*string{&o.Variant, &o.Rules} {
		if len(words) > 0 && !strings.ContainsAny(words[0], "0123456789") {
			*option, words = words[0], words[1:]
		}
	}
	o, err := g.Complete(o)
	if err != nil {
		return nil, nil, err
	}
	var groups []Group
	for ; len(words) > 0 && !strings.Contains(words[0], "/"); words = words[1:] {
		tiles, err := games.ParseTiles(words[0])
		if err == nil && (len(tiles) < 2 || len(tiles) > 3) {
			err = ErrGroupSize
		}
		if err != nil {
			return nil, nil, games.At(words[0], err)
		}
		groups = append(groups, NewGroup(tiles...))
	}
	if err := Variant(o.Variant).checkDeal(groups); err != nil {
		return nil, nil, err
	}
	return newPosition(Variant(o.Variant), Rules(o.Rules), groups), words, nil
}

func (v Variant) checkDeal(groups []Group) error {
	var dealt []games.Tile
	var sizes []int
	for _, g := range groups {
		dealt, sizes = append(dealt, g.Tiles()...), append(sizes, g.Len())
	}
	if triplets, pairs := v.Shape(); count(sizes, 3) != triplets || count(sizes, 2) != pairs {
		return ErrShape.With(v, triplets, pairs, count(sizes, 3), count(sizes, 2))
	}
	set := v.Tiles()
	for _, g := range slices.Backward(groups) {
		for _, t := range g.Tiles() {
			switch have, allowed := count(dealt, t), count(set, t); {
			case allowed == 0:
				return games.At(g.String(), ErrNotInSet.With(t))
			case have > allowed:
				return games.At(g.String(), ErrTooMany.With(t, have, allowed))
			}
		}
	}
	return nil
}
