package table

import (
	"fmt"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
)

func (t *table) remarks() string {
	s, remarks := t.snap, ""
	switch {
	case s.Unscored:
		remarks = t.T("table.unscored")
	case s.Aided():
		remarks = t.T("table.aided")
	}
	if s.Spectators > 0 {
		remarks = words.Dotted(remarks, t.T("table.watching", "Count", s.Spectators))
	}
	return remarks
}

// status is the line above the board: how the game stands.
func (t *table) status() (string, theme.Style) {
	s := t.snap
	at, claimable := t.stay.ClaimAt(s)
	opponent := t.SeatName(s.Seats[t.seat.Other()])
	switch {
	case s.Over():
		return result(t.Env, s.Game, t.seat, t.seated), t.Banner
	case t.behind():
		return t.roundResult(), t.Banner
	case s.Trouble != nil:
		return t.T("table.not-saved"), t.Bad
	case s.Solo:
		return t.soloStatus()
	case !t.seated:
		return t.T("table.to-move", "Name", t.SeatName(s.Seats[s.Turn])), t.Plain
	case claimable && time.Now().Before(at):
		return t.T("table.away", "Name", opponent, "Seconds", t.stay.Grace().Seconds()), t.Warn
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
	case t.Session.Me().Settings.NoOutlook:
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
		return t.T("table.to-move", "Name", t.SeatName(s.Seats[0])), t.Plain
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
	return t.T("table.round-to", "Name", t.SeatName(s.Seats[winner]), "Points", points)
}

// result says how a game ended, to the player in a seat or to anyone.
func result(e *ui.Env, g db.Game, seat games.Seat, seated bool) string {
	switch s := g.Solitaire; {
	case g.Ending == db.Abandoned:
		return e.T("result.abandoned")
	case words.Solo(g.Name) && g.Winner == 0:
		return e.T("result.solved", "Moves", e.N("table.moves", s.Moves), "Undos", s.Undos, "Time", words.Stopwatch(s.Time))
	case words.Solo(g.Name):
		return e.T("result.given-up")
	}
	text := e.T("result.winner", "Name", e.SeatName(g.Seats[g.Winner]))
	if seated {
		text = e.T("result." + string(g.Status(seat)))
	}
	if g.Ending != db.PlayedOut {
		text += " " + e.T("result."+string(g.Ending), "Name", e.SeatName(g.Seats[g.Winner.Other()]))
	}
	if mine := g.Seats[seat]; g.Rated && seated {
		text += " " + e.T("result.rating", "Gain", fmt.Sprintf("%+d", mine.Gain))
	}
	return text
}

// prompt is the line under the board: what to do next, or the latest word of the chat.
func (t *table) prompt() (string, theme.Style) {
	s, other := t.snap, t.seat.Other()
	switch n := len(t.chat); {
	case n > 0 && !t.chatBeside() && t.chat[n-1].Number > t.heard:
		return words.Short(t.chat[n-1].Name) + ": " + t.chat[n-1].Text, t.Accent
	case t.seated && s.Rematch[other]:
		return t.T("table.rematch-asked", "Name", t.SeatName(s.Seats[other])), t.Good
	case t.seated && s.Rematch[t.seat] && s.Away[other].IsZero():
		return t.T("table.rematch-waiting"), t.Muted
	case t.seated && s.Rematch[t.seat]:
		return t.T("table.left", "Name", t.SeatName(s.Seats[other])), t.Muted
	}
	if text := t.view.Prompt(t.Look); text != "" || len(t.Offers) == 0 {
		return text, t.Plain
	}
	return t.T("table.in-queue"), t.Muted
}
