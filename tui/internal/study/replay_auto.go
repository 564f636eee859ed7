package study

import (
	"time"

	"boneyard/lobby"
	"boneyard/viewer"
)

// replayStep is how long a replay that plays by itself shows each move.
const replayStep = 1200 * time.Millisecond

func (r *replay) WakeAt() time.Time { return r.next }

// Load has a replay that plays by itself make its next move when that is due, unless there is a live game to give way to.
func (r *replay) Load() {
	if r.next.IsZero() || time.Now().Before(r.next) {
		return
	}
	r.Work.Run(func(s *lobby.Session) func() {
		_, live, _ := s.Tables().Featured() // with no answer, the replay goes on
		if live {
			return r.Stack.Pop
		}
		return r.advance
	})
}

// advance makes the next move, or at the end gives way to the channel.
func (r *replay) advance() {
	r.next = time.Now().Add(replayStep)
	switch {
	case r.ply < len(r.moves()):
		r.goTo(r.round, r.ply+1)
		if r.ply == len(r.moves()) {
			r.next = time.Now().Add(viewer.LingerFor)
		}
	case r.round < len(r.match.Rounds)-1:
		r.goTo(r.round+1, 0)
	default:
		r.Stack.Pop()
	}
}

// Leave takes the channel along, if this replay is its pick, or it would only pick another.
func (r *replay) Leave() {
	r.Stack.Pop()
	if r.picked {
		r.Stack.Pop()
	}
}
