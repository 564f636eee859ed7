package zen

import (
	"fmt"
	"slices"
	"strings"

	"boneyard/games"
	"boneyard/games/internal/history"
	"boneyard/internal/fault"
)

// Refusals of a move.
var (
	ErrNoGroup    = fault.New("zen-no-group", "there is no group {1}")
	ErrSameGroup  = fault.New("zen-same-group", "an exchange needs two different groups")
	ErrNotInGroup = fault.New("zen-not-in-group", "group {1} does not hold {2}")
	ErrNoChange   = fault.New("zen-no-change", "that exchange changes nothing")
	ErrInvalid    = fault.New("zen-invalid", "group {1} would become {2}, which is not valid")
)

// Position is a layout of Zen, and the way to it. It implements games.Position.
type Position struct {
	variant       Variant
	rules         Rules
	dealt, groups []Group
	history       history.Moves
}

func newPosition(v Variant, r Rules, groups []Group) *Position {
	return &Position{variant: v, rules: r, dealt: groups, groups: groups}
}

// Game implements games.Position.
func (*Position) Game() games.Name { return Name }

// Options implements games.Position.
func (p *Position) Options() games.Options {
	return games.Options{Variant: string(p.variant), Rules: string(p.rules)}
}

// Variant is the variant being played.
func (p *Position) Variant() Variant { return p.variant }

// Rules is the rule set being played.
func (p *Position) Rules() Rules { return p.rules }

// Groups is the layout, in the record's order. The caller must not change it.
func (p *Position) Groups() []Group { return p.groups }

// Kinds is the kind of each group.
func (p *Position) Kinds() []Kind {
	kinds := make([]Kind, len(p.groups))
	for i, g := range p.groups {
		kinds[i] = g.Kind(p.rules)
	}
	return kinds
}

// Start implements games.Position.
func (p *Position) Start() games.Position { return newPosition(p.variant, p.rules, p.dealt) }

// History implements games.Position.
func (p *Position) History() []games.Move { return p.history.All() }

// Rewind implements games.Rewinder. It gives the tiles back, from the last move to the first that is undone.
func (p *Position) Rewind(n int) games.Position {
	back := *p
	back.groups, back.history = slices.Clone(p.groups), p.history.First(n)
	for _, move := range slices.Backward(p.History()[n:]) {
		m := move.(Move)
		back.groups[m.A.From], _ = back.groups[m.A.From].Exchange(m.B.Tiles, m.A.Tiles)
		back.groups[m.B.From], _ = back.groups[m.B.From].Exchange(m.A.Tiles, m.B.Tiles)
	}
	return &back
}

// Turn is always games.First.
func (*Position) Turn() games.Side { return games.First }

// SideName is "solo".
func (*Position) SideName(games.Side) string { return "solo" }

// Moves lists one move for each outcome, where two groups that only trade places are the same outcome.
func (p *Position) Moves() []games.Move {
	if p.Solved() {
		return nil
	}
	var moves []games.Move
	for i := range p.groups {
		for j := i + 1; j < len(p.groups); j++ {
			moves = p.appendExchanges(moves, i, j)
		}
	}
	return moves
}

// appendExchanges tries single tiles first, so that two tiles are listed only where one cannot do the same.
func (p *Position) appendExchanges(moves []games.Move, i, j int) []games.Move {
	x, y := p.groups[i], p.groups[j]
	seen := []Group{x, y}
	for n := 1; n <= 2; n++ {
		for _, give := range x.subsets(n) {
			for _, get := range y.subsets(n) {
				a, _ := x.Exchange(give, get)
				if slices.Contains(seen, a) || a.Kind(p.rules) == Invalid {
					continue
				}
				if b, _ := y.Exchange(get, give); b.Kind(p.rules) != Invalid {
					seen = append(seen, a, b)
					moves = append(moves, Move{Gift{i, give}, Gift{j, get}})
				}
			}
		}
	}
	return moves
}

// subsets lists the ways to take one tile or two.
func (g Group) subsets(n int) []Group {
	var subsets []Group
	for i, a := range g.Tiles() {
		if n == 1 {
			subsets = append(subsets, NewGroup(a))
			continue
		}
		for _, b := range g.Tiles()[i+1:] {
			subsets = append(subsets, NewGroup(a, b))
		}
	}
	return subsets
}

// Play implements games.Position.
func (p *Position) Play(move games.Move) (games.Position, error) {
	m, ok := move.(Move)
	if !ok {
		return nil, games.ErrWrongGame
	}
	if p.Solved() {
		return nil, games.ErrOver
	}
	groups, err := p.exchange(m)
	if err != nil {
		return nil, err
	}
	next := *p
	next.groups = groups
	next.history = p.history.With(NewMove(m.A, m.B))
	return &next, nil
}

func (p *Position) exchange(m Move) ([]Group, error) {
	switch n := m.A.Tiles.Len(); {
	case m.A.From == m.B.From:
		return nil, ErrSameGroup
	case n != m.B.Tiles.Len() || n < 1 || n > 2:
		return nil, ErrUneven
	}
	groups, gifts := slices.Clone(p.groups), [2]Gift{m.A, m.B}
	for k, gift := range gifts {
		if gift.From < 0 || gift.From >= len(groups) {
			return nil, ErrNoGroup.With(gift.From + 1)
		}
		after, holds := groups[gift.From].Exchange(gift.Tiles, gifts[1-k].Tiles)
		if !holds {
			return nil, ErrNotInGroup.With(gift.From+1, gift.Tiles)
		}
		groups[gift.From] = after
	}
	if a := groups[m.A.From]; a == p.groups[m.A.From] || a == p.groups[m.B.From] {
		return nil, ErrNoChange
	}
	for _, gift := range gifts {
		if g := groups[gift.From]; g.Kind(p.rules) == Invalid {
			return nil, ErrInvalid.With(gift.From+1, g)
		}
	}
	return groups, nil
}

// Outcome is a win for games.First once the layout is solved, and for games.Second when no move is left.
func (p *Position) Outcome() games.Outcome {
	switch {
	case p.Solved():
		return games.Outcome{Over: true, Winner: games.First}
	case len(p.Moves()) == 0:
		return games.Outcome{Over: true, Winner: games.Second}
	}
	return games.Outcome{}
}

// Record implements games.Position.
func (p *Position) Record() string {
	words := []string{string(Name), string(p.variant), string(p.rules)}
	for _, g := range p.dealt {
		words = append(words, g.String())
	}
	return games.FormatRecord(strings.Join(words, " "), p.History())
}

// Diagram lists each group with its number and kind.
func (p *Position) Diagram() string {
	lines := make([]string, len(p.groups))
	for i, g := range p.groups {
		lines[i] = fmt.Sprintf("%2d  %-8s  %s", i+1, g, g.Kind(p.rules))
	}
	return strings.Join(lines, "\n")
}
