package table

import (
	"fmt"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

func (t *table) Draw(c canvas.Area) {
	if t.chatBeside() {
		t.drawChat(c.Sub(c.W-chatWidth, 0, chatWidth, c.H-1))
		c = c.Sub(0, 0, c.W-chatWidth, c.H)
	}
	if header := c.Row(0).Inset(1, 0); t.snap.Solo {
		t.drawSoloHeader(header)
	} else {
		t.drawHeader(header)
	}
	text, style := t.status()
	if style == t.Banner {
		c.Row(1).Fill(' ', style)
	}
	c.Center(1, text, style)
	t.view.Draw(ui.BoardArea(c))
	text, style = t.prompt()
	c.Center(c.H-1, canvas.Truncate(text, c.W), style)
}

// drawHeader has the viewer on the left, the opponent on the right, and between them as much of the game as fits.
func (t *table) drawHeader(row canvas.Area) {
	s := t.snap
	left := t.drawPlayer(row, t.seat, false)
	right := t.drawPlayer(row, t.seat.Other(), true)
	room := row.W - 2*max(left, right) - 2
	var score string
	if s.Match.Target > 0 {
		score = t.T("table.score", "Mine", s.Points[t.seat], "Theirs", s.Points[t.seat.Other()], "Target", s.Match.Target)
	}
	title := t.GameTitle(s.Name)
	for _, text := range []string{
		words.Dotted(title+" "+s.Options.String(), score, t.remarks()), words.Dotted(title, score, t.remarks()), words.Dotted(title, score), score,
	} {
		if canvas.Width(text) <= room {
			row.Center(0, text, t.Strong)
			return
		}
	}
	row.Center(0, fmt.Sprintf("%d–%d", s.Points[t.seat], s.Points[t.seat.Other()]), t.Strong)
}

// drawPlayer draws a name with its rating and clock at one end of the row, and returns the width that it took.
func (t *table) drawPlayer(row canvas.Area, seat games.Seat, right bool) int {
	s := t.snap
	p, moving := s.Seats[seat], !s.Over() && !t.behind() && s.Turn == seat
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
		put(" "+t.clockFace(s.TimeLeft(seat, time.Now()))+" ", style)
	}
	put(t.SeatName(p), t.Strong)
	put(words.RatingText(p.Rating, p.Provisional), t.Muted)
	if p.Level != "" {
		put(t.LevelName(engine.Level(p.Level)), t.Muted)
	}
	marker := map[bool]string{false: "◂", true: "▸"}[right]
	if !moving {
		marker = " "
	}
	put(marker, t.Accent)
	return x
}

// nextFigure is the time left at which a clock's face next changes. It counts hours while there are many.
func nextFigure(left time.Duration) time.Duration {
	if left > time.Hour {
		return (left - 1).Truncate(time.Hour)
	}
	return (left - 1).Truncate(time.Second)
}

// clockFace rounds up, so that a clock shows zero only when it has run out.
func (t *table) clockFace(left time.Duration) string {
	switch {
	case left > time.Hour:
		return t.T("clock.hours", "Hours", int(nextFigure(left).Hours())+1)
	case left > 0:
		return words.Stopwatch(nextFigure(left) + time.Second)
	}
	return words.Stopwatch(0)
}

func (t *table) drawSoloHeader(row canvas.Area) {
	s := t.snap
	counts := t.N("table.moves", s.Solitaire.Moves)
	switch {
	case s.Solitaire.Shortest:
		counts = words.Dotted(counts, t.T("table.par", "Par", s.Solitaire.Par))
	case s.Solitaire.Par > 0:
		counts = words.Dotted(counts, t.T("table.best-found", "Par", s.Solitaire.Par))
	}
	end := row.Right(0, counts, t.Strong)
	x := row.Text(0, 0, t.GameTitle(s.Name), t.Title) + 1
	about := words.Dotted(t.Against(s.Game, 0), t.remarks(), t.T(string(s.Name)+".rules."+s.Options.Rules))
	row.Text(x, 0, canvas.Truncate(about, end-x-2), t.Muted)
}
