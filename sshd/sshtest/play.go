package sshtest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// Game is a row of the games command.
type Game struct {
	ID               int
	Opponent, Status string
	Records          []string
	Points           [2]int
	YourTurn         bool `json:"your_turn"`
	Rated            bool
}

// Playing reports whether the game goes on.
func (g Game) Playing() bool { return g.Status == "playing" }

// Position is the game's current round.
func (g Game) Position() games.Position {
	p, err := all.Parse(g.Records[len(g.Records)-1])
	if err != nil {
		panic(err)
	}
	return p
}

// Latest waits until the player's newest game meets a condition, and returns it.
func (c *Client) Latest(what string, holds func(Game) bool) (g Game) {
	c.t.Helper()
	Eventually(c.t, what, func() bool {
		list := Query[Game](c, "games")
		if len(list) > 0 {
			g = list[0]
		}
		return len(list) > 0 && holds(g)
	})
	return g
}

// Play types a move at a table's prompt.
func (term *Terminal) Play(move string) { term.Press(":", move, Enter) }

// PlayUntil types a move that was picked from the server's record, and waits until made says that the game has it.
//
// After a quick reply, the "Your move" on a screen may still be the last turn's. The table then refuses the move as
// stale and catches up, so Enter is pressed once more, as a person would.
func (term *Terminal) PlayUntil(move string, made func() bool) {
	term.t.Helper()
	term.Play(move)
	again := sync.OnceFunc(func() { term.Press(Enter) })
	if !poll(func() bool {
		if term.says(lobby.ErrStale.Error()) {
			again()
		}
		return made()
	}) {
		term.t.Fatalf("waited in vain until %s is made:\n%s", move, term.Text())
	}
}

// says reports whether the screen has a sentence, however it is wrapped or capitalised.
func (term *Terminal) says(sentence string) bool {
	return strings.Contains(strings.ToLower(strings.Join(strings.Fields(term.Text()), " ")), sentence)
}

// AnyMove picks a legal move.
func AnyMove(p games.Position, r *rand.Rand) games.Move {
	moves := p.Moves()
	return moves[r.IntN(len(moves))]
}

// Duel is a round between two people in the TUI. It knows only the deal, and what their screens have shown since.
type Duel struct {
	// Shown is the latest position that either screen has shown.
	Shown games.Position
	// Terminals holds the screen of each side.
	Terminals [2]*Terminal
	clients   [2]*Client
	names     [2]string
}

// NewDuel has two players run a command that leads them to one table.
func NewDuel(w Window, command string, a, b *Client) *Duel {
	a.t.Helper()
	d := &Duel{Terminals: [2]*Terminal{a.OpenIn(w, command), b.OpenIn(w, command)}, clients: [2]*Client{a, b}}
	d.sitDown()
	return d
}

// Rematch has both players ask for another game.
func (d *Duel) Rematch() {
	d.Terminals[0].Press("n")
	d.Terminals[1].Press("n")
	d.sitDown()
}

// sitDown finds out who has which side, and waits until both screens show the game.
func (d *Duel) sitDown() {
	g := d.clients[0].Latest("the game is on", Game.Playing)
	d.Shown, d.names = g.Position(), [2]string{d.clients[1].Latest("the game is on", Game.Playing).Opponent, g.Opponent}
	if g.YourTurn != (d.Shown.Turn() == games.First) {
		slices.Reverse(d.Terminals[:])
		slices.Reverse(d.clients[:])
		slices.Reverse(d.names[:])
	}
	for side, term := range d.Terminals {
		term.Await(d.status(games.Side(side), d.Shown))
	}
}

// status is what a side's screen says of a position. It changes with every move.
func (d *Duel) status(side games.Side, p games.Position) string {
	switch o := p.Outcome(); {
	case o.Over && o.Winner == side:
		return Text("result.won")
	case o.Over:
		return Text("result.lost")
	case p.Turn() == side:
		return YourMoveSign
	}
	return Text("table.to-move", "Name", d.names[p.Turn()])
}

// Play makes a move, and reports whether both screens showed it before their sessions ended.
func (d *Duel) Play(m games.Move) (both bool) {
	next := games.MustPlay(d.Shown, m)
	d.Terminals[d.Shown.Turn()].Play(m.String())
	both = true
	for side, term := range d.Terminals {
		status := d.status(games.Side(side), next)
		if term.UntilEnd("it shows "+status, func() bool { return strings.Contains(term.Text(), status) }) {
			d.Shown = next
		} else {
			both = false
		}
	}
	return both
}
