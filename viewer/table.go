package viewer

import (
	"errors"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
)

// LingerFor is how long a finished round stays on show where nobody can be waited for: on a clock, or for spectators.
const LingerFor = 5 * time.Second

// Table is a game as one visitor sees it at one moment.
type Table struct {
	Game
	// Revision grows with each move, take-back and ending. A move names the one that it was chosen at.
	Revision int
	Match    games.Match
	// Begun is set once every player has moved. A game that is left before that has no result.
	Begun bool
	// Outlook is what is proven of the viewer's game against the computer. In a solitaire it is Loss once the layout
	// is proven lost, and Back is then the number of moves after which it was last solvable, or -1.
	Outlook engine.Verdict
	Back    int
	Absence Absence
	// Deserted is set while no person is in their seat.
	Deserted   bool
	Spectators int
	Chat       []lobby.Line
	// Actions is what the viewer may do now.
	Actions []Action
	// Next is the game that follows this one, once there is one. The viewer should go there.
	Next db.GameID
	// Trouble is set while the game can't go on. See Broken.
	Trouble error

	snap  *lobby.Snapshot
	grace time.Duration
	// nextAbsence is when Absence will change by itself, if ever.
	nextAbsence time.Time
}

// Absence is how far the opponent's being away from a live game has gone.
type Absence uint8

// The stages of an absence.
const (
	Present Absence = iota
	Away
	Claimable
)

// noticeable is how long an opponent is away before that is news. It covers sitting down, and reloading a page.
const noticeable = time.Second

func absence(visit *lobby.Visit, snap *lobby.Snapshot, now time.Time) (stage Absence, next time.Time) {
	if !visit.Deserted(snap) {
		return Present, time.Time{}
	}
	seat, _ := visit.Seat()
	noticed := snap.Away[seat.Other()].Add(min(noticeable, visit.Grace()))
	switch claimAt, theirTurn := visit.ClaimAt(snap); {
	case now.Before(noticed):
		return Present, noticed
	case !theirTurn:
		return Away, time.Time{}
	case now.Before(claimAt):
		return Away, claimAt
	}
	return Claimable, time.Time{}
}

// Broken reports whether the table has failed for good. Its game is safe, and can be opened again.
func (t Table) Broken() bool { return errors.Is(t.Trouble, lobby.ErrBroken) }

// Engaged reports whether another person is playing against the viewer now.
func (t Table) Engaged() bool {
	return t.Seated && t.BetweenPeople() && !t.Over() && !t.Clock.Correspondence
}

// Position is the round being played, or the last one.
func (t Table) Position() games.Position { return t.Match.Current() }

// Round is the number of that round, counted from 0.
func (t Table) Round() int { return len(t.Match.Rounds) - 1 }

// Side is the viewer's side in a round.
func (t Table) Side(round int) games.Side { return t.Match.SideOf(t.Seat, round) }

// TimeLeft is what a seat's clock shows.
func (t Table) TimeLeft(seat games.Seat, now time.Time) time.Duration {
	return t.snap.TimeLeft(seat, now)
}

// TicksFrom is when the mover's clock started to run, or will start. It is zero while no clock is due to.
func (t Table) TicksFrom() time.Time {
	if !t.snap.Ticking() {
		return time.Time{}
	}
	return t.snap.Since
}

// NextFigure is when the mover's Voice.ClockFace changes, or zero.
func (t Table) NextFigure(now time.Time) time.Time {
	left := t.TimeLeft(t.Turn, now)
	if !t.snap.Ticking() || left == 0 {
		return time.Time{}
	}
	return t.snap.Since.Add(t.snap.Left[t.Turn] - nextFigure(left))
}

// Expires is when to look at the table again though the session has not signalled, or zero. It leaves out the clocks.
func (t Table) Expires() time.Time { return t.nextAbsence }

// Names is the players' names in a round, by side.
func (v Voice) Names(g Game, m games.Match, round int) (names [2]string) {
	for seat, p := range g.Players {
		names[m.SideOf(games.Seat(seat), round)] = v.Name(p)
	}
	return names
}

// Remarks is what else there is to know of a table: its Caveat, and who is watching.
func (v Voice) Remarks(t Table) string {
	if t.Spectators == 0 {
		return v.Caveat(t.Game)
	}
	return Dotted(v.Caveat(t.Game), v.T("table.watching", "Count", t.Spectators))
}

// Status says how the game stands, to someone who is looking at a round. That may be one that has just ended.
func (v Voice) Status(t Table, round int) Line {
	opponent := v.Name(t.Opponent())
	switch {
	case t.Over():
		return Line{v.Result(t.Game), Loud}
	case round < t.Round():
		return Line{v.RoundResult(t, round), Loud}
	case t.Trouble != nil:
		return Line{v.T("table.not-saved"), Bad}
	case !t.Seated:
		return Line{v.T("table.to-move", "Name", v.Name(t.Players[t.Turn])), Plain}
	case t.Traits.Solo:
		return v.soloStatus(t)
	case t.Can(Grant):
		return Line{v.T("table.take-back-asked", "Name", opponent), Loud}
	case t.snap.TakeBack[t.Seat] == lobby.Asked:
		return Line{v.T("table.take-back-waiting"), Quiet}
	case t.Absence == Claimable:
		return Line{v.T(v.keyed("table.claim"), "Name", opponent), Loud}
	case t.Absence == Away && t.YourTurn():
		return Line{v.T("table.your-move") + " " + v.T("table.away-now", "Name", opponent), Warning}
	case t.Absence == Away && t.Tournament != "":
		return Line{v.T("table.away-forfeits", "Name", opponent, "Seconds", int(t.grace.Seconds())), Warning}
	case t.Absence == Away:
		return Line{v.T("table.away", "Name", opponent, "Seconds", int(t.grace.Seconds())), Warning}
	}
	line := Line{v.T("table.thinking"), Quiet}
	if t.YourTurn() {
		line = Line{v.T("table.your-move"), Prompting}
	} else if t.BetweenPeople() {
		line.Text = v.T("table.to-move", "Name", opponent)
	}
	if t.snap.TakeBack[t.Seat] == lobby.Refused {
		line.Text = v.T("table.take-back-refused") + " " + line.Text
	}
	switch t.Outlook {
	case engine.Win:
		return Line{line.Text + " " + v.T("table.outlook-win"), Good}
	case engine.Loss:
		return Line{line.Text + " " + v.T("table.outlook-loss"), Warning}
	default:
		return line
	}
}

func (v Voice) soloStatus(t Table) Line {
	switch {
	case t.Position().Outcome().Over:
		return Line{v.T(v.keyed("table.stuck")), Loud}
	case t.Can(GoBack):
		return Line{v.T(v.keyed("table.dead-end")), Loud}
	case t.Outlook == engine.Loss:
		return Line{v.T("table.dead"), Loud}
	}
	return Line{}
}

// RoundResult says who has won a round of a match.
func (v Voice) RoundResult(t Table, round int) string {
	o := t.Match.Rounds[round].Outcome()
	winner, points := t.Match.SeatOf(o.Winner, round), v.N("table.points", o.Points)
	if t.Seated && winner == t.Seat {
		return v.T("table.round-won", "Points", points)
	}
	return v.T("table.round-to", "Name", v.Name(t.Players[winner]), "Points", points)
}

// RematchNote says who has asked for a rematch, or is empty.
func (v Voice) RematchNote(t Table) Line {
	other := t.Seat.Other()
	switch {
	case !t.Seated:
		return Line{}
	case t.snap.Rematch[other]:
		return Line{v.T(v.keyed("table.rematch-asked"), "Name", v.Name(t.Opponent())), Good}
	case t.snap.Rematch[t.Seat] && t.snap.Away[other].IsZero():
		return Line{v.T("table.rematch-waiting"), Quiet}
	case t.snap.Rematch[t.Seat]:
		return Line{v.T("table.left", "Name", v.Name(t.Opponent())), Quiet}
	}
	return Line{}
}
