// Package tui is the screens of Boneyard: a Bubble Tea model for one connection, and a client of the lobby.
//
// It only wires together the packages in its internal folder. The areas (home, club, tournament, table, study and
// account) have the screens, ui has what they are made of, and shell hosts them.
package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/home"
	"boneyard/tui/internal/shell"
	"boneyard/tui/internal/study"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// Start says which screen comes first. The zero value is the home screen, or a live game that the player is part of.
type Start struct {
	// Play goes straight to that table.
	Play *lobby.Request
	// Game goes to that game, to play, watch or replay it.
	Game db.GameID
	// Watch shows the best live game, or replays a recent one.
	Watch bool
	// Daily shows the daily challenges, and over them the Challenge of one game, if that is set.
	Daily     bool
	Challenge games.Name
	// Tournament shows the tournament of that code.
	Tournament string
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
	// Web is the address of the server's pages, with no slash at its end. It is empty if they are of no use to this player.
	Web string
}

// Themes lists the values of db.Settings.Theme, besides the empty one.
func Themes() []string { return viewer.Themes() }

// Colours lists the values of db.Settings.Colours, besides the empty one.
func Colours() []string { return viewer.Colours() }

// computerPace keeps the computer's reply from landing in the same instant as the player's move.
const computerPace = 350 * time.Millisecond

// New returns the model of one connection. The context must end when the program does.
// The model quits by itself when the lobby ends the session.
func New(ctx context.Context, cfg Config) tea.Model {
	cfg.Session.Tables().SetPace(computerPace)
	e := &ui.Env{Voice: viewer.Voice{Join: cfg.Join, Web: cfg.Web, Fit: ui.Short}}
	_, notAdmin := cfg.Session.Admin()
	e.Go, e.Admin = router{e}, notAdmin == nil
	if e.Online() {
		cfg.Session.Tournaments().Attend("")
	}
	return shell.New(ctx, e, shell.Config{Session: cfg.Session, Env: cfg.Env, Profile: cfg.Profile, Open: func() {
		voice := e.Voice
		e.Work.Run(func(s *lobby.Session) func() {
			agenda, _ := viewer.AgendaOf(s) // the home screen reports a failure
			namesake, running := voice.Namesake(s), viewer.RunningTournament(s)
			return func() { open(e, agenda, namesake, func() { begin(e, cfg.Start, agenda.Awaited, running) }) }
		})
	}})
}

// open shows the first screen, over the home screen. A player who may have come with the wrong key is told so first.
func open(e *ui.Env, agenda viewer.Agenda, namesake string, proceed func()) {
	e.Stack.Push(home.New(e, agenda))
	if namesake == "" {
		proceed()
		return
	}
	e.Prompt.Ask(ui.Sheet{Title: e.T("account.new-key"), Text: namesake, Dismissed: proceed, Items: []ui.Item{{Label: e.T("frame.go-on"), Run: proceed}}})
}

// begin goes where the player has asked to go. Otherwise it goes back to the live game in which they are awaited, or
// else to their running tournament.
func begin(e *ui.Env, start Start, awaited db.GameID, running string) {
	switch {
	case start.Play != nil:
		e.Go.Play(*start.Play)
	case start.Game != 0:
		e.Go.Game(start.Game)
	case start.Watch:
		e.Go.Channel()
	case start.Daily:
		e.Go.Daily()
		if start.Challenge != "" {
			study.Challenge(e, start.Challenge)
		}
	case start.Tournament != "":
		e.Go.Enter(start.Tournament)
	case awaited != 0:
		e.Go.Table(awaited)
	case running != "":
		e.Go.Tournament(running)
	}
}
