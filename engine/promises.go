package engine

import (
	"sync"

	"boneyard/games"
)

// maxPromises bounds each half of the promises.
const maxPromises = 1 << 11

// promises remembers the latest moves that Master has proven to win, by the record after each. It serves callers
// that carry no Promise of their own, as hints don't. It is safe for concurrent use.
type promises struct {
	mu           sync.Mutex
	newer, older map[string]bool
}

func (ps *promises) add(after games.Position) {
	record := after.Record()
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.newer == nil || len(ps.newer) >= maxPromises {
		ps.newer, ps.older = map[string]bool{}, ps.newer
	}
	ps.newer[record] = true
}

// cover reports whether the last move of the player to move was such a one.
func (ps *promises) cover(p games.Position) bool {
	plies := len(p.History())
	if plies < 2 {
		return false
	}
	record := games.Rewind(p, plies-1).Record()
	ps.mu.Lock()
	defer ps.mu.Unlock()
	return ps.newer[record] || ps.older[record]
}
