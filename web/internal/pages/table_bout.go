package pages

import (
	"time"

	"boneyard/viewer"
)

// resultFor is how long the result of a tournament's game stays on show. It leaves a player half of their rest to
// look at the standings.
const resultFor = 4 * time.Second

// leavesAt is when the page gives way to its tournament's, or zero. That is only for someone who has seen the game go
// on, and has not asked for its review.
func (p *table) leavesAt(t viewer.Table) time.Time {
	switch {
	case t.Tournament == "" || p.Replay:
		p.InBout, p.leave = false, time.Time{}
	case !t.Over():
		p.InBout = true
	case p.InBout && p.leave.IsZero():
		p.leave = time.Now().Add(resultFor)
	}
	return p.leave
}
