package tui

import (
	"errors"
	"slices"
	"time"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// channel shows one game after another. It lies under the game on show, and picks the next when that one ends.
type channel struct {
	*app
	err error
}

func (*channel) browses() {}

func (c *channel) refresh() {
	id, live, err := c.session.Featured()
	if c.err = err; err != nil {
		return
	}
	if live {
		if t := c.visit(id); t != nil {
			t.channel = true
		}
		return
	}
	if g, err := c.session.Game(id); !c.failed(err) {
		if r := c.replayGame(g); r != nil {
			r.goTo(0, 0)
			r.next = time.Now().Add(replayStep)
		}
	}
}

func (c *channel) draw(area canvas.Area) {
	body := c.drawTitle(area, c.T("watch.title"))
	text := c.T("watch.none")
	if c.err != nil && !errors.Is(c.err, lobby.ErrNoShow) {
		text = sentence(c.Error(c.err))
	}
	body.Paragraph(1, text, c.Plain)
}

func (*channel) key(keys.Key) bool { return false }

func (*channel) help() []keys.Help { return nil }

func (*channel) actions() []action { return nil }

const replayStep = 1200 * time.Millisecond

func (r *replay) wakeAt() time.Time { return r.next }

// autoplay makes the next move when it is due. It gives way to the channel at the end, or for a live game.
func (r *replay) autoplay() {
	if time.Now().Before(r.next) {
		return
	}
	r.next = time.Now().Add(replayStep)
	_, live, _ := r.session.Featured() // with no answer, the replay goes on
	switch {
	case live || r.ply == len(r.moves()) && r.round == len(r.match.Rounds)-1:
		r.pop()
	case r.ply == len(r.moves()):
		r.goTo(r.round+1, 0)
	default:
		if r.goTo(r.round, r.ply+1); r.ply == len(r.moves()) {
			r.next = time.Now().Add(lingerFor)
		}
	}
}

// leave takes the channel along, if this replay is its pick, or it would only pick another.
func (r *replay) leave() { r.popWithChannel() }

func (a *app) popWithChannel() {
	a.pop()
	if _, picked := a.top().(*channel); picked {
		a.pop()
	}
}

// onStack reports whether a screen of that type is open.
func onStack[T screen](a *app) (found T, ok bool) {
	for _, s := range slices.Backward(a.stack) {
		if found, ok = s.(T); ok {
			break
		}
	}
	return found, ok
}
