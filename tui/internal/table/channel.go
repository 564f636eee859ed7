package table

import (
	"errors"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
)

// channel shows one game after another. It lies under the game on show, and picks the next when that one ends.
type channel struct {
	*ui.Env
	err error
}

// Channel opens the channel.
func Channel(e *ui.Env) { e.Stack.Push(&channel{Env: e}) }

func (*channel) Browses() {}

func (c *channel) Load() {
	c.Work.Run(func(s *lobby.Session) func() {
		id, live, err := s.Tables().Featured()
		return func() {
			c.err = err
			switch {
			case err != nil:
			case live:
				visit(c.Env, id, true)
			default:
				ui.Fetch(c.Env, func(s *lobby.Session) (db.Game, error) { return s.Tables().Game(id) }, func(g db.Game) { replay(c.Env, g, true) })
			}
		}
	})
}

func (*channel) Refresh() {}

func (c *channel) Draw(area canvas.Area) {
	body := ui.DrawTitle(c.Env, area, c.T("watch.title"))
	text := c.T("watch.none")
	if c.err != nil && !errors.Is(c.err, lobby.ErrNoShow) {
		text = c.Refusal(c.err)
	}
	body.Paragraph(1, text, c.Plain)
}

func (*channel) Press(keys.Key) bool { return false }

func (*channel) Help() []keys.Help { return nil }

func (*channel) Actions() []ui.Action { return nil }
