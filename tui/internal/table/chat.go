package table

import (
	"boneyard/lobby"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// chatWidth is the room for the chat beside a board, on a screen that is wide enough.
const chatWidth = 30

// longestChat bounds the field. The lobby holds the server's own limit.
const longestChat = 1000

func (t *table) chatBeside() bool {
	return t.now.Can(viewer.Chat) && t.Width >= board.MinWidth+chatWidth
}

func (t *table) chatTitle() string {
	if t.now.Seated {
		return t.T("table.chat")
	}
	return t.T("table.gallery")
}

func (t *table) openChat() {
	f := ui.Field{Label: t.chatTitle(), Limit: longestChat, Submit: func(text string) {
		t.Do(func(*lobby.Session) error { return t.stay.Say(text) })
	}}
	if !t.chatBeside() {
		f.Above = func(width int) []string { return t.chatLines(width, 4) }
	}
	t.Prompt.Input(f)
}

// chatLines is the end of the chat, wrapped.
func (t *table) chatLines(width, rows int) []string {
	var lines []string
	for _, line := range t.now.Chat[max(0, len(t.now.Chat)-rows):] {
		lines = append(lines, canvas.Wrap(line.Name+": "+line.Text, width)...)
	}
	return lines[max(0, len(lines)-rows):]
}

func (t *table) drawChat(c canvas.Area) {
	inner := c.Panel(t.chatTitle())
	for y, line := range t.chatLines(inner.W, inner.H) {
		inner.Text(0, y, line, t.Plain)
	}
	t.Stack.OnTap(c, t.openChat)
}
