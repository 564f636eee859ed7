package line

import (
	"strings"
	"time"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/viewer"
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
	Clocks        *[2]float64 `json:"clocks,omitempty"`
	ID            db.GameID   `json:"id,omitempty"`
	Opponent      string      `json:"opponent,omitempty"`
	OpponentGuest bool        `json:"opponent_guest,omitempty"`
	OpponentBot   bool        `json:"opponent_bot,omitempty"`
	Rated         bool        `json:"rated"`
	Tournament    string      `json:"tournament,omitempty"`

	position games.Position
	// cause is what led here, if that is news.
	cause             kit.Message
	moved, draw, bell bool
}

// newPosition describes the position of an event. Only the latest can be the player's turn, so that a bot never
// answers one that has passed.
func (t *table) newPosition(e viewer.Event, arriving bool) position {
	g, p := t.told, e.Position
	at := position{
		Event: "position", Record: p.Record(), Side: p.SideName(g.Side(e.Round)), YourTurn: e.Latest && g.YourTurn(), Moves: []string{},
		Points: kit.Points(g.Name, e.Score), ID: g.ID, Opponent: g.Opponent().Handle(), OpponentGuest: g.Opponent().Guest, position: p,
		OpponentBot: g.Opponent().Bot, Rated: g.Rated, Tournament: g.Tournament,
	}
	if at.YourTurn {
		t.unanswered = true
		at.Moves = kit.Names(p.Moves())
	}
	if e.Latest && g.Clock.Timed() {
		left := func(s games.Seat) float64 { return float64(g.TimeLeft(s, time.Now()).Milliseconds()) / 1000 }
		at.Clocks = &[2]float64{left(g.Seat), left(g.Seat.Other())}
	}
	at.draw = !t.Brief && (at.YourTurn || p.Outcome().Over || e.Latest && (arriving || !g.Seated))
	at.moved = e.Kind == viewer.Moved
	at.bell = at.YourTurn && g.BetweenPeople() && t.Session.Me().Settings.Bell

	switch moves := p.History(); {
	case e.Kind == viewer.Undone:
		at.cause = kit.Say("line.undone")
	case e.Kind == viewer.Moved && g.Seated && e.By == g.Seat:
		at.cause = kit.Say("line.you-played", "Move", moves[len(moves)-1])
	case e.Kind == viewer.Moved:
		at.cause = kit.Say("line.played", "Name", g.Players[e.By].Handle(), "Move", moves[len(moves)-1])
	case at.Points != nil && g.Seated:
		at.cause = kit.Say("line.round-side", "Number", e.Round+1, "Side", at.Side)
	case at.Points != nil:
		at.cause = kit.Say("line.round", "Number", e.Round+1)
	}
	return at
}

func (p position) Text(say viewer.Voice) string {
	var lines []string
	if cause := p.cause.Text(say); cause != "" {
		lines = append(lines, cause+p.remark(say))
	}
	if p.draw {
		lines = append(lines, "", p.position.Diagram(), "")
	}
	if p.Clocks != nil && p.YourTurn {
		clock := func(seconds float64) time.Duration { return time.Duration(seconds) * time.Second }
		lines = append(lines, say.T("line.clocks", "Mine", clock(p.Clocks[0]), "Theirs", clock(p.Clocks[1])))
	}
	game := p.position.Game()
	switch hidden := all.TraitsOf(game).Has(games.HiddenMoves); {
	case p.YourTurn && len(p.Moves) == 0:
		lines = append(lines, say.T("line.stuck"))
	case p.YourTurn && hidden && p.moved:
		lines = append(lines, say.T("line.find-a-move"))
	case p.YourTurn && hidden:
		lines = append(lines, say.T(notation(game)), say.T("line.find-a-move"))
	case p.YourTurn:
		lines = append(lines, say.N("line.your-move", len(p.Moves), "Move", p.Moves[0]))
	}
	if p.bell {
		return strings.Join(lines, "\n") + "\a"
	}
	return strings.Join(lines, "\n")
}

// remark is the game's name for what the move has made, as one more sentence. Most games have none.
func (p position) remark(say viewer.Voice) string {
	remarker, ok := p.position.(games.Remarker)
	if !ok || !p.moved || remarker.Remark() == "" {
		return ""
	}
	return " " + say.T(remarker.Remark()) + "."
}

// notation is the id of the message that says how a game's moves are written.
func notation(game games.Name) string { return "game." + string(game) + "-moves" }
