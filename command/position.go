package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

// position is the event of sitting down, and of every change. A spectator's is from the first player's side.
type position struct {
	Event    string   `json:"event"`
	Record   string   `json:"record"`
	Side     string   `json:"side"`
	YourTurn bool     `json:"your_turn"`
	Moves    []string `json:"moves"`
	Points   *[2]int  `json:"points,omitempty"`
	// Clocks is in seconds.
	Clocks   *[2]float64 `json:"clocks,omitempty"`
	ID       db.GameID   `json:"id,omitempty"`
	Opponent string      `json:"opponent,omitempty"`

	position games.Position
	// cause is what led here, if that is news.
	cause      message
	draw, bell bool
}

// newPosition describes a round after some of its moves. Only the latest position can be the player's turn,
// so that a bot never answers one that has passed.
func (t *table) newPosition(snap *lobby.Snapshot, round, ply int, before *lobby.Snapshot) position {
	seat, seated := t.visit.Seat()
	whole := snap.Match.Rounds[round]
	p, latest := games.Rewind(whole, ply), round == len(snap.Match.Rounds)-1 && ply == len(whole.History())
	at := position{
		Event: "position", Record: p.Record(), Side: p.SideName(snap.Match.SideOf(seat, round)), Moves: []string{},
		YourTurn: latest && t.visit.MyTurn(snap), ID: snap.ID, Opponent: seatName(snap.Seats[seat.Other()]), position: p,
	}
	if at.YourTurn {
		at.Moves = names(p.Moves())
	}
	if traits(p).Target > 0 {
		sofar := snap.Match
		sofar.Rounds = sofar.Rounds[:round+1]
		at.Points = mine(seat, sofar.With(p).Points())
	}
	if latest && snap.Clock.Timed() {
		left := func(s games.Seat) float64 { return float64(snap.TimeLeft(s, time.Now()).Milliseconds()) / 1000 }
		at.Clocks = mine(seat, [2]float64{left(0), left(1)})
	}
	at.draw = !t.brief && (at.YourTurn || p.Outcome().Over || latest && (before == nil || !seated))
	at.bell = at.YourTurn && snap.BetweenPeople() && t.Session.Me().Settings.Bell

	switch undone := before != nil && len(before.Match.Rounds) == round+1 && ply <= len(before.Position().History()); {
	case undone:
		at.cause = message{id: "line.undone"}
	case ply > 0:
		mover := snap.Match.SeatOf(games.Rewind(whole, ply-1).Turn(), round)
		at.cause = message{"line.played", []any{"Name", seatName(snap.Seats[mover]), "Move", p.History()[ply-1]}}
		if seated && mover == seat {
			at.cause.id = "line.you-played"
		}
	case at.Points != nil && seated:
		at.cause = message{"line.round-side", []any{"Number", round + 1, "Side", at.Side}}
	case at.Points != nil:
		at.cause = message{"line.round", []any{"Number", round + 1}}
	}
	return at
}

func (p position) text(say *locale.Printer) string {
	var lines []string
	if p.cause.id != "" {
		lines = append(lines, p.cause.text(say))
	}
	if p.draw {
		lines = append(lines, "", p.position.Diagram(), "")
	}
	if p.Clocks != nil && p.YourTurn {
		clock := func(seconds float64) time.Duration { return time.Duration(seconds) * time.Second }
		lines = append(lines, say.T("line.clocks", "Mine", clock(p.Clocks[0]), "Theirs", clock(p.Clocks[1])))
	}
	switch {
	case p.YourTurn && len(p.Moves) == 0:
		lines = append(lines, say.T("line.stuck"))
	case p.YourTurn:
		lines = append(lines, say.N("line.your-move", len(p.Moves), "Move", p.Moves[0]))
	}
	if p.bell {
		return strings.Join(lines, "\n") + "\a"
	}
	return strings.Join(lines, "\n")
}

// seatName is a person's name, or the computer's level. It is empty for nobody, and for a deleted account.
func seatName(s db.Seat) string {
	if s.Guest {
		return cmp.Or(s.Name, "guest")
	}
	return cmp.Or(s.Name, s.Level)
}

// title is a game with its options, as play takes them.
func title(game games.Name, o games.Options, clock db.Clock) string {
	if clock.Timed() {
		return fmt.Sprint(game, " ", o, ", ", lobby.ClockName(clock))
	}
	return fmt.Sprint(game, " ", o)
}

func (t *table) greet(snap *lobby.Snapshot) {
	seat, seated := t.visit.Seat()
	pairs := []any{
		"ID", snap.ID, "Game", title(snap.Name, snap.Options, snap.Clock), "Par", snap.Solitaire.Par,
		"Side", snap.Position().SideName(snap.Side(seat)), "Opponent", seatName(snap.Seats[seat.Other()]),
		"Players", strings.Join(players(snap.Game), " - "),
	}
	switch {
	case !seated:
		t.tell("line.watching", pairs...)
	case !snap.Solo:
		t.tell("line.sitting", pairs...)
	case snap.Solitaire.Par == 0:
		t.tell("line.solo", pairs...)
	case snap.Solitaire.Shortest:
		t.tell("line.solo-par", pairs...)
	default:
		t.tell("line.solo-best-found", pairs...)
	}
	if !snap.Over() {
		t.tell("line.how")
	}
	if seated && t.Session.Me().Guest {
		t.tell("command.guest")
	}
}

func players(g db.Game) []string {
	return slices.DeleteFunc([]string{seatName(g.Seats[0]), seatName(g.Seats[1])}, func(name string) bool { return name == "" })
}
