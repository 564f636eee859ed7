package table

import (
	"fmt"

	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// The panels beside a board take sideWidth. The chat shows from chatFrom columns, and the list of moves too in a
// window of largeWidth by largeHeight.
const (
	sideWidth               = 30
	chatFrom                = 110
	largeWidth, largeHeight = 120, 40
)

func (t *table) chatBeside() bool {
	return t.now.Can(viewer.Chat) && t.Width >= chatFrom
}

func (t *table) movesBeside() bool { return t.Width >= largeWidth && t.Height >= largeHeight }

func (t *table) chatTitle() string {
	if t.now.Seated {
		return t.T("table.chat")
	}
	return t.T("table.gallery")
}

func (t *table) openChat() {
	f := ui.Field{Label: t.chatTitle(), Limit: ui.LongestChat, Stays: true, Submit: func(text string) {
		t.Do(func(*lobby.Session) error { return t.stay.Say(text) })
	}}
	if !t.chatBeside() {
		f.Above = func(width int) []string {
			lines := t.ChatLines(t.now.Chat, width)
			return lines[max(0, len(lines)-max(4, t.Height/4)):]
		}
	}
	t.Prompt.Input(f)
}

// markHeard gives the prompt's line back from the latest word of the chat.
func (t *table) markHeard() {
	if n := len(t.now.Chat); n > 0 {
		t.heard = t.now.Chat[n-1].Number
	}
}

// moveLines lists the moves of the round on show, each with its player.
func (t *table) moveLines(width int) (lines []string) {
	round := t.now.Match.Rounds[t.round]
	names, side := t.Names(t.now.Game, t.now.Match, t.round), games.Rewind(round, 0).Turn()
	for i, m := range round.History() {
		line := fmt.Sprintf("%3d. %s", i+1, m)
		if !t.now.Traits.Solo {
			line += "  "
			line += canvas.Truncate(names[side], width-canvas.Width(line))
		}
		lines, side = append(lines, canvas.Wrap(line, width)...), side.Other()
	}
	return lines
}

// drawSide draws the panels that the window has room for, and returns the room that is left.
func (t *table) drawSide(c canvas.Area) (rest canvas.Area) {
	if !t.chatBeside() && !t.movesBeside() {
		return c
	}
	side := c.Sub(c.W-sideWidth, 0, sideWidth, c.H-1)
	if t.movesBeside() {
		moves := side
		if t.chatBeside() {
			moves, side = side.Sub(0, 0, side.W, side.H/2), side.Sub(0, side.H/2, side.W, side.H-side.H/2)
		}
		inner := moves.Panel(t.T("table.move-list"))
		t.moveLog.Draw(t.Env, inner, t.moveLines(inner.W))
	}
	if t.chatBeside() {
		t.Stack.OnTap(side, t.openChat)
		inner := side.Panel(t.chatTitle())
		t.chatLog.Draw(t.Env, inner, t.ChatLines(t.now.Chat, inner.W))
	}
	return c.Sub(0, 0, c.W-sideWidth, c.H)
}

func (t *table) scrollLogs(k keys.Key) bool {
	pages, turns := map[keys.Key]int{"pgup": -1, "pgdown": 1}[k]
	t.moveLog.Turn(pages)
	t.chatLog.Turn(pages)
	return turns
}
