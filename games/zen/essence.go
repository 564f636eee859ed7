package zen

import (
	"slices"
	"strings"

	"boneyard/games"
)

// Essence implements games.Essential. It is the groups, in any order.
func (p *Position) Essence() games.Essence {
	words := make([]string, len(p.groups))
	for i, g := range p.groups {
		words[i] = g.String()
	}
	slices.Sort(words)
	return games.Essence{Key: strings.Join(words, " "), Rare: true}
}
