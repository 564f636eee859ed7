package krot

import (
	"fmt"

	"boneyard/games"
)

// Essence implements games.Essential. It is the deal, whoever starts: no two rounds have the same one by chance,
// except where each player has a whole set.
func (p *Position) Essence() games.Essence {
	a, b := min(p.dealt[0], p.dealt[1]), max(p.dealt[0], p.dealt[1])
	if a == b {
		return games.Essence{Key: p.Record()}
	}
	return games.Essence{Key: fmt.Sprint(uint32(a), uint32(b)), Rare: true}
}
