package tui

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/shell"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

const web = "https://club.test"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// nobodyHome is a way to call players that reaches none.
type nobodyHome struct{}

func (nobodyHome) Call(lobby.Call) {}

func (nobodyHome) Address(topic string) string { return "https://ntfy.test/" + topic }

func newLobby(t *testing.T, grace time.Duration) *lobby.Lobby {
	t.Helper()
	return lobbyOver(t, grace, func(s lobby.Store) lobby.Store { return s })
}

func lobbyOver(t *testing.T, grace time.Duration, wrap func(lobby.Store) lobby.Store) *lobby.Lobby {
	t.Helper()
	store, err := db.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	l, err := lobby.New(lobby.Config{Store: wrap(store), Pool: engine.NewPool(1, 24<<20), Seed: 1, Thought: 10 * time.Millisecond, Grace: grace, Caller: nobodyHome{}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.Close()
		_ = store.Close()
	})
	return l
}

// user drives the model as Bubble Tea would, and fails the test if any frame has text cut off or missing.
type user struct {
	*shell.Shell
	session *lobby.Session
	t       *testing.T
	ctx     context.Context
	msgs    chan tea.Msg
	sent    []tea.Msg // what the model has told the program
	// touring has every screen that a key or a tap leads to drawn at each of the sizes.
	touring bool
}

// connect brings in a player, or with no name a guest.
func connect(t *testing.T, l *lobby.Lobby, name, lang string, start Start) *user {
	t.Helper()
	return connectFrom(t, l, name, "LANG="+lang, start)
}

func connectFrom(t *testing.T, l *lobby.Lobby, name, env string, start Start) *user {
	t.Helper()
	return connectAs(t, l, lobby.Identity{Key: db.Fingerprint(name), User: name}, env, start)
}

func connectAs(t *testing.T, l *lobby.Lobby, who lobby.Identity, env string, start Start) *user {
	t.Helper()
	session, err := l.Connect(who)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	cfg := Config{Session: session, Start: start, Env: []string{env}, Profile: colorprofile.ANSI256, Join: "ssh -p 2222 localhost", Web: web}
	u := &user{Shell: New(t.Context(), cfg).(*shell.Shell), session: session, t: t, ctx: t.Context(), msgs: make(chan tea.Msg)}
	session.SetPace(0)
	u.run(u.Init())
	u.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return u
}

func (u *user) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		select {
		case u.msgs <- cmd():
		case <-u.ctx.Done():
		}
	}()
}

// send gives the model a message, and waits for the jobs that it starts.
func (u *user) send(msg tea.Msg) {
	u.t.Helper()
	u.deliver(msg)
	u.until("the jobs", func() bool { return true })
}

func (u *user) deliver(msg tea.Msg) {
	u.t.Helper()
	switch msg := msg.(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			u.run(cmd)
		}
	case tea.QuitMsg, tea.RawMsg:
		u.sent = append(u.sent, msg)
	default:
		_, cmd := u.Update(msg)
		u.run(cmd)
	}
	frame := u.Frame()
	if len(frame.Clipped) > 0 {
		u.t.Errorf("cut off: %q\n%s", frame.Clipped, u.text())
	}
	if id := messageID.FindString(ansi.Strip(frame.Content)); id != "" {
		u.t.Errorf("no message for %q\n%s", id, u.text())
	}
}

func (u *user) text() string { return ansi.Strip(u.Frame().Content) }

// until takes messages until no job is out and a condition holds.
func (u *user) until(what string, holds func() bool) {
	u.t.Helper()
	for timeout := time.After(30 * time.Second); u.Busy() || !holds(); {
		select {
		case msg := <-u.msgs:
			u.deliver(msg)
		case <-timeout:
			u.t.Fatalf("waited in vain for %s\n%s", what, u.text())
		}
	}
}

func (u *user) seeText(text string) {
	u.t.Helper()
	u.until(text, func() bool { return strings.Contains(u.text(), text) })
}

// see waits for the start of a message, in the user's language.
func (u *user) see(id string, pairs ...any) {
	u.t.Helper()
	u.seeText(canvas.Wrap(u.T(id, pairs...), 30)[0])
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "end": tea.KeyEnd, "home": tea.KeyHome, "pgup": tea.KeyPgUp,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "backspace": tea.KeyBackspace,
}

func (u *user) hit(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.send(keyPress(name))
		u.tryEachSize("")
	}
}

func keyPress(name string) tea.KeyPressMsg {
	if code, named := namedKeys[name]; named {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

func (u *user) enter(text string) {
	u.t.Helper()
	u.send(tea.PasteMsg{Content: text})
	u.hit("enter")
}

// tap clicks on the last place where a text shows.
func (u *user) tap(text string) {
	u.t.Helper()
	u.seeText(text)
	screen := u.text()
	before := screen[:strings.LastIndex(screen, text)]
	x := canvas.Width(before[strings.LastIndex(before, "\n")+1:])
	u.send(tea.MouseClickMsg{X: x, Y: strings.Count(before, "\n"), Button: tea.MouseLeft})
	u.tryEachSize("")
}

func (u *user) choose(id string) {
	u.t.Helper()
	u.tap(u.T(id))
}

// shows reports whether a message is on the screen now.
func (u *user) shows(id string) bool { return strings.Contains(u.text(), u.T(id)) }

// atTable is what the tests ask of a table's screen.
type atTable interface {
	ui.Timed
	ui.Engager
	Table() viewer.Table
}

func (u *user) table() atTable {
	u.t.Helper()
	return at[atTable](u)
}

// betweenRounds reports whether the table shows a finished round, and waits for Enter.
func (u *user) betweenRounds() bool {
	return strings.Contains(u.text(), "Enter "+u.T("key.go-on"))
}

// at waits for a screen of that type.
func at[T any](u *user) (s T) {
	u.t.Helper()
	u.until("another screen", func() (ok bool) {
		s, ok = ui.Top[T](u.Stack)
		return ok
	})
	return s
}

func (u *user) typeMove(m games.Move) {
	u.t.Helper()
	u.hit(":")
	u.enter(m.String())
	if u.shows("table.type") {
		u.t.Fatalf("%s was refused\n%s", m, u.text())
	}
}

// playOut presses Enter at a table against the computer, which plays the move on show, until a condition holds.
func (u *user) playOut(done func(viewer.Table) bool) {
	u.t.Helper()
	t := u.table()
	for {
		u.until("a turn", func() bool { return done(t.Table()) || u.betweenRounds() || t.Table().Turn == 0 })
		if done(t.Table()) {
			return
		}
		u.hit("enter")
	}
}

func over(s viewer.Table) bool { return s.Over() }
