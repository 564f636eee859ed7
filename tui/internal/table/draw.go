package table

import (
	"fmt"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

func (t *table) Draw(c canvas.Area) {
	if t.chatBeside() {
		t.drawChat(c.Sub(c.W-chatWidth, 0, chatWidth, c.H-1))
		c = c.Sub(0, 0, c.W-chatWidth, c.H)
	}
	if header := c.Row(0).Inset(1, 0); t.now.Traits.Solo {
		t.drawSoloHeader(header)
	} else {
		t.drawHeader(header)
	}
	status := t.Status(t.now, t.round)
	if status.Tone == viewer.Loud {
		c.Row(1).Fill(' ', t.Banner)
	}
	c.Center(1, status.Text, t.Style(status.Tone))
	t.view.Draw(ui.BoardArea(c))
	prompt := t.prompt()
	c.Center(c.H-1, canvas.Truncate(prompt.Text, c.W), t.Style(prompt.Tone))
}

// drawHeader has the viewer on the left, the opponent on the right, and between them as much of the game as fits.
func (t *table) drawHeader(row canvas.Area) {
	s := t.now
	left := t.drawPlayer(row, s.Seat, false)
	right := t.drawPlayer(row, s.Seat.Other(), true)
	room := row.W - 2*max(left, right) - 2
	score := t.Tally(s.Game)
	title := t.GameTitle(s.Name)
	for _, text := range []string{
		viewer.Dotted(title+" "+s.Options.String(), score, t.Remarks(s)), viewer.Dotted(title, score, t.Remarks(s)), viewer.Dotted(title, score), score,
	} {
		if canvas.Width(text) <= room {
			row.Center(0, text, t.Strong)
			return
		}
	}
	row.Center(0, fmt.Sprintf("%d–%d", s.Points[s.Seat], s.Points[s.Seat.Other()]), t.Strong)
}

// drawPlayer draws a name with its rating and clock at one end of the row, and returns the width that it took.
func (t *table) drawPlayer(row canvas.Area, seat games.Seat, right bool) int {
	s := t.now
	p, moving := s.Players[seat], !s.Over() && !t.behind() && s.Turn == seat
	x := 0
	put := func(text string, style theme.Style) {
		w := canvas.Width(text)
		if right {
			row.Text(row.W-x-w, 0, text, style)
		} else {
			row.Text(x, 0, text, style)
		}
		x += w + min(w, 1)
	}
	if s.Clock.Timed() {
		style := t.Muted
		if moving {
			style = t.Selected
		}
		put(" "+t.ClockFace(s.TimeLeft(seat, time.Now()))+" ", style)
	}
	put(t.Name(p), t.Strong)
	put(t.Badge(p), t.Muted)
	marker := map[bool]string{false: "◂", true: "▸"}[right]
	if !moving {
		marker = " "
	}
	put(marker, t.Accent)
	return x
}

func (t *table) drawSoloHeader(row canvas.Area) {
	s := t.now
	end := row.Right(0, t.Tally(s.Game), t.Strong)
	x := row.Text(0, 0, t.GameTitle(s.Name), t.Title) + 1
	about := viewer.Dotted(t.Against(s.Game), t.Remarks(s))
	game, _ := all.Find(s.Name) // a table is always of a known game
	for _, c := range game.Choices() {
		if value := c.Get(s.Options); value != s.Options.Variant {
			about = viewer.Dotted(about, t.ValueName(s.Name, c.Name, value))
		}
	}
	row.Text(x, 0, canvas.Truncate(about, end-x-2), t.Muted)
}

// prompt is the line under the board: what to do next, or the latest word of the chat.
func (t *table) prompt() viewer.Line {
	if chat := t.now.Chat; len(chat) > 0 && !t.chatBeside() && chat[len(chat)-1].Number > t.heard {
		last := chat[len(chat)-1]
		return viewer.Line{Text: ui.Short(last.Name) + ": " + last.Text, Tone: viewer.Prompting}
	}
	if note := t.RematchNote(t.now); note.Text != "" {
		return note
	}
	if text := t.view.Prompt(t.Look); text != "" || len(t.Offers) == 0 {
		return viewer.Line{Text: text}
	}
	return viewer.Line{Text: t.T("table.in-queue"), Tone: viewer.Quiet}
}
