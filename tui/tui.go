// Package tui is the screens of Boneyard: a Bubble Tea model for one connection, and a client of the lobby.
//
// Screens lie on a stack, and the top one has the keys unless a dialog or a text field is open. A screen keeps no
// game state of its own: whenever the session signals a change, it reads the lobby's snapshots afresh.
package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/db"
	"boneyard/lobby"
)

// Start says which screen comes first. The zero value is the home screen, or a live game that the player is part of.
type Start struct {
	// Play goes straight to that table.
	Play *lobby.Request
	// Game goes to that game, to play, watch or replay it.
	Game db.GameID
	// Watch shows the best live game, or replays a recent one.
	Watch bool
	// Daily shows the daily challenges.
	Daily bool
}

// Config is what the screens need to know of a connection.
type Config struct {
	Session *lobby.Session
	Start   Start
	// Env is the client's TERM and locale variables, as KEY=value.
	Env []string
	// Profile is the colours that the program was started with.
	Profile colorprofile.Profile
	// Join is the ssh command that reaches this server. It is empty for local play, where there are no other people.
	Join string
}

// computerPace keeps the computer's reply from landing in the same instant as the player's move.
const computerPace = 350 * time.Millisecond

// New returns the model of one connection. The context must end when the program does.
// The model quits by itself when the lobby ends the session.
func New(ctx context.Context, cfg Config) tea.Model {
	cfg.Session.SetPace(computerPace)
	a := &app{ctx: ctx, cfg: cfg, session: cfg.Session, profile: cfg.Profile, stopTask: func() {}, stopTimer: func() {}}
	a.dress()
	return a
}

// open shows the first screen, over the home screen.
func (a *app) open() {
	a.push(newHome(a))
	switch start := a.cfg.Start; {
	case start.Play != nil:
		a.play(*start.Play)
	case start.Game != 0:
		a.openGame(start.Game)
	case start.Watch:
		a.push(&channel{app: a})
	case start.Daily:
		a.push(newDaily(a))
	default:
		a.returnToSeat()
	}
}

// returnToSeat takes a player who has reconnected back to the game in which someone may be waiting for them.
func (a *app) returnToSeat() {
	const recent = time.Hour
	unfinished, _ := a.session.Unfinished() // the home screen reports a failure
	for _, g := range unfinished {
		if g.Seats[1].Player != 0 && !g.Clock.Correspondence && (g.Clock.Timed() || time.Since(g.Changed) < recent) {
			a.visit(g.ID)
			return
		}
	}
}
