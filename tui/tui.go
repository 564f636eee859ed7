// Package tui is the screens of Boneyard: a Bubble Tea model for one connection, and a client of the lobby.
//
// It only wires together the packages in its internal folder. The areas (home, club, table, study and account) have
// the screens, ui has what they are made of, and shell hosts them.
package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/account"
	"boneyard/tui/internal/home"
	"boneyard/tui/internal/shell"
	"boneyard/tui/internal/ui"
	"boneyard/tui/internal/words"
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

// Themes lists the values of db.Settings.Theme, besides the empty one.
func Themes() []string { return account.Themes() }

// Colours lists the values of db.Settings.Colours, besides the empty one.
func Colours() []string { return account.Colours() }

// computerPace keeps the computer's reply from landing in the same instant as the player's move.
const computerPace = 350 * time.Millisecond

// New returns the model of one connection. The context must end when the program does.
// The model quits by itself when the lobby ends the session.
func New(ctx context.Context, cfg Config) tea.Model {
	cfg.Session.SetPace(computerPace)
	e := &ui.Env{Voice: words.Voice{Join: cfg.Join}}
	e.Go = router{e}
	return shell.New(ctx, e, shell.Config{Session: cfg.Session, Env: cfg.Env, Profile: cfg.Profile, Open: func() {
		e.Work.Run(func(s *lobby.Session) func() {
			unfinished, _ := s.Unfinished() // the home screen reports a failure
			return func() { open(e, cfg.Start, unfinished) }
		})
	}})
}

// open shows the first screen, over the home screen.
func open(e *ui.Env, start Start, unfinished []db.Game) {
	e.Stack.Push(home.New(e, unfinished))
	switch live := slices.IndexFunc(unfinished, awaited); {
	case start.Play != nil:
		e.Go.Play(*start.Play)
	case start.Game != 0:
		e.Go.Game(start.Game)
	case start.Watch:
		e.Go.Channel()
	case start.Daily:
		e.Go.Daily()
	case live >= 0:
		e.Go.Table(unfinished[live].ID)
	}
}

// awaited reports whether someone may be waiting in a game for a player who has reconnected.
func awaited(g db.Game) bool {
	const recent = time.Hour
	return g.Seats[1].Player != 0 && !g.Clock.Correspondence && (g.Clock.Timed() || time.Since(g.Changed) < recent)
}
