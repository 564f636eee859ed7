package tui

import (
	"fmt"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

func (t *table) draw(c canvas.Area) {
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
	t.view.Draw(boardArea(c))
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
	title := t.gameTitle(s.Name)
	for _, text := range []string{
		dotted(title+" "+s.Options.String(), score, t.remarks()), dotted(title, score, t.remarks()), dotted(title, score), score,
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
	put(t.seatName(p), t.Strong)
	put(ratingText(p.Rating, p.Provisional), t.Muted)
	if p.Level != "" {
		put(t.levelName(engine.Level(p.Level)), t.Muted)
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
		return stopwatch(nextFigure(left) + time.Second)
	}
	return stopwatch(0)
}

func (t *table) remarks() string {
	s, remarks := t.snap, ""
	switch {
	case s.Unscored:
		remarks = t.T("table.unscored")
	case s.Aided():
		remarks = t.T("table.aided")
	}
	if s.Spectators > 0 {
		remarks = dotted(remarks, t.T("table.watching", "Count", s.Spectators))
	}
	return remarks
}

func (t *table) drawSoloHeader(row canvas.Area) {
	s := t.snap
	counts := t.N("table.moves", s.Solitaire.Moves)
	switch {
	case s.Solitaire.Shortest:
		counts = dotted(counts, t.T("table.par", "Par", s.Solitaire.Par))
	case s.Solitaire.Par > 0:
		counts = dotted(counts, t.T("table.best-found", "Par", s.Solitaire.Par))
	}
	end := row.Right(0, counts, t.Strong)
	x := row.Text(0, 0, t.gameTitle(s.Name), t.Title) + 1
	about := dotted(t.against(s.Game, 0), t.remarks(), t.T(string(s.Name)+".rules."+s.Options.Rules))
	row.Text(x, 0, canvas.Truncate(about, end-x-2), t.Muted)
}

// status is the line above the board: how the game stands.
func (t *table) status() (string, theme.Style) {
	s := t.snap
	at, claimable := t.stay.ClaimAt(s)
	opponent := t.seatName(s.Seats[t.seat.Other()])
	switch {
	case s.Over():
		return t.result(s.Game, t.seat, t.seated), t.Banner
	case t.behind():
		return t.roundResult(), t.Banner
	case s.Trouble != nil:
		return t.T("table.not-saved"), t.Bad
	case s.Solo:
		return t.soloStatus()
	case !t.seated:
		return t.T("table.to-move", "Name", t.seatName(s.Seats[s.Turn])), t.Plain
	case claimable && time.Now().Before(at):
		return t.T("table.away", "Name", opponent, "Seconds", int(at.Sub(s.Away[t.seat.Other()]).Seconds())), t.Warn
	case claimable:
		return t.T("table.claim", "Name", opponent), t.Banner
	}
	turn, style := t.T("table.your-move"), t.Accent.With(theme.Bold)
	switch {
	case s.Turn == t.seat:
	case s.BetweenPeople():
		turn, style = t.T("table.to-move", "Name", opponent), t.Muted
	default:
		turn, style = t.T("table.thinking"), t.Muted
	}
	switch outlook := s.Outlook; {
	case t.session.Me().Settings.NoOutlook:
	case outlook == engine.Win:
		return turn + " " + t.T("table.outlook-win"), t.Good
	case outlook == engine.Loss:
		return turn + " " + t.T("table.outlook-loss"), t.Warn
	}
	return turn, style
}

func (t *table) soloStatus() (string, theme.Style) {
	s := t.snap
	switch {
	case !t.seated:
		return t.T("table.to-move", "Name", t.seatName(s.Seats[0])), t.Plain
	case s.Position().Outcome().Over:
		return t.T("table.stuck"), t.Banner
	case s.Outlook == engine.Loss && s.Back >= 0:
		return t.T("table.dead-end"), t.Banner
	case s.Outlook == engine.Loss:
		return t.T("table.dead"), t.Banner
	}
	return "", t.Plain
}

func (t *table) roundResult() string {
	s := t.snap
	o := s.Match.Rounds[t.round].Outcome()
	winner, points := s.Match.SeatOf(o.Winner, t.round), t.N("table.points", o.Points)
	if t.seated && winner == t.seat {
		return t.T("table.round-won", "Points", points)
	}
	return t.T("table.round-to", "Name", t.seatName(s.Seats[winner]), "Points", points)
}

// result says how a game ended, to the player in a seat or to anyone.
func (a *app) result(g db.Game, seat games.Seat, seated bool) string {
	switch s := g.Solitaire; {
	case g.Ending == db.Abandoned:
		return a.T("result.abandoned")
	case solo(g.Name) && g.Winner == 0:
		return a.T("result.solved", "Moves", a.N("table.moves", s.Moves), "Undos", s.Undos, "Time", stopwatch(s.Time))
	case solo(g.Name):
		return a.T("result.given-up")
	}
	text := a.T("result.winner", "Name", a.seatName(g.Seats[g.Winner]))
	if seated {
		text = a.T("result." + string(g.Status(seat)))
	}
	if g.Ending != db.PlayedOut {
		text += " " + a.T("result."+string(g.Ending), "Name", a.seatName(g.Seats[g.Winner.Other()]))
	}
	if mine := g.Seats[seat]; g.Rated && seated {
		text += " " + a.T("result.rating", "Gain", fmt.Sprintf("%+d", mine.Gain))
	}
	return text
}

// prompt is the line under the board: what to do next, or the latest word of the chat.
func (t *table) prompt() (string, theme.Style) {
	s, other := t.snap, t.seat.Other()
	switch n := len(t.chat); {
	case n > 0 && !t.chatBeside() && t.chat[n-1].Number > t.heard:
		return short(t.chat[n-1].Name) + ": " + t.chat[n-1].Text, t.Accent
	case t.seated && s.Rematch[other]:
		return t.T("table.rematch-asked", "Name", t.seatName(s.Seats[other])), t.Good
	case t.seated && s.Rematch[t.seat] && s.Away[other].IsZero():
		return t.T("table.rematch-waiting"), t.Muted
	case t.seated && s.Rematch[t.seat]:
		return t.T("table.left", "Name", t.seatName(s.Seats[other])), t.Muted
	}
	if text := t.view.Prompt(t.Look); text != "" || len(t.offers) == 0 {
		return text, t.Plain
	}
	return t.T("table.in-queue"), t.Muted
}
