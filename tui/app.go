package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
)

// screen is one page of the program.
type screen interface {
	// refresh reads what the screen shows. It is called when the screen comes to the top, after each action,
	// and whenever the session signals a change. It may go to another screen.
	refresh()
	// draw fills all but the footer. The last line is the prompt's, and a notice may cover it.
	draw(canvas.Area)
	// key takes a key before the actions do, and reports whether it was the screen's.
	key(keys.Key) bool
	// help is the footer's entries for the keys that key takes.
	help() []keys.Help
	// actions is what else can be done now.
	actions() []action
}

// What some screens do besides.
type (
	// closer releases something when its screen is taken off the stack.
	closer interface{ close() }
	// clicker takes the clicks that hit no zone of the app's.
	clicker interface{ click(canvas.Point) }
	// timed says when its screen changes by itself, or gives the zero time.
	timed interface{ wakeAt() time.Time }
	// browser marks a screen that shows the lobby's overview.
	browser interface{ browses() }
	// leaver decides what going back does.
	leaver interface{ leave() }
)

// action is something that a key, a click on the footer or a menu does.
type action struct {
	key   keys.Key
	label string
	run   func()
	// pinned keeps it in a footer that is short of room, and quiet keeps it out.
	pinned, quiet bool
}

// app is the tea.Model. Its fields belong to the program's goroutine.
type app struct {
	*canvas.Look
	ctx     context.Context
	cfg     Config
	session *lobby.Session

	width, height int
	profile       colorprofile.Profile
	stack         []screen
	dialog        *dialog
	field         *field
	notice        notice
	zones         canvas.Zones[func()]

	offers, challenges []lobby.Offer
	stale              bool // the top screen is due a refresh
	cmds               []tea.Cmd
	stopTask           context.CancelFunc
	stopTimer          context.CancelFunc
	timerAt            time.Time
}

// changed tells that the session has signalled.
type changed struct{}

// later is work to do on the program's goroutine.
type later func()

func (a *app) Init() tea.Cmd {
	a.open()
	a.cmds = append(a.cmds, a.listen)
	return a.settle()
}

func (a *app) listen() tea.Msg {
	select {
	case <-a.session.Changed():
		return changed{}
	case <-a.session.Done():
		return tea.QuitMsg{}
	case <-a.ctx.Done():
		return nil
	}
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		a.press(msg)
	case tea.PasteMsg:
		a.paste(msg.Content)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft && !a.cramped() {
			a.click(canvas.Point{X: msg.X, Y: msg.Y})
		}
	case tea.MouseWheelMsg:
		a.wheel(msg.Button)
	case changed:
		a.stale = true
		a.hear()
		a.cmds = append(a.cmds, a.listen)
	case later:
		a.do(msg)
	}
	return a, a.settle()
}

// do runs something that may change what the screen shows.
func (a *app) do(f func()) {
	a.stale = true
	f()
}

// settle brings the top screen up to date, and returns the commands that have piled up.
func (a *app) settle() tea.Cmd {
	for a.stale {
		a.stale = false
		a.dress()
		a.offers, a.challenges = a.session.Offers(), a.session.Challenges()
		_, browsing := a.top().(browser)
		a.session.Browse(browsing)
		a.top().refresh()
	}
	a.setTimer()
	cmd := tea.Batch(a.cmds...)
	a.cmds = nil
	return cmd
}

func (a *app) press(msg tea.KeyPressMsg) {
	switch k := keys.Of(msg); {
	case k == "ctrl+c" || k == "ctrl+с" || a.cramped() && k == "q": // the second is Cyrillic
		a.quit()
	case a.cramped():
	case a.field != nil:
		a.notice = notice{}
		a.field.press(msg)
	default:
		a.key(k)
	}
}

func (a *app) key(k keys.Key) {
	a.notice = notice{}
	switch {
	case a.field != nil:
		a.field.key(k)
	case a.dialog != nil:
		a.dialog.key(k)
	case a.top().key(k):
	default:
		if k == keys.Esc && len(a.stack) > 1 {
			k = "q"
		}
		for _, act := range a.actions() {
			if act.key == k {
				a.do(act.run)
				return
			}
		}
	}
}

// actions adds to the screen's own those that apply everywhere.
func (a *app) actions() []action {
	actions := a.top().actions()
	if len(a.challenges) > 0 {
		answer := action{key: "a", label: a.T("key.answer"), run: func() { a.answer(a.challenges[0]) }, quiet: true}
		actions = append(actions, answer)
	}
	if len(a.stack) == 1 {
		return append(actions, action{key: "q", label: a.T("key.quit"), run: a.quit, pinned: true})
	}
	back := action{key: "q", label: a.T("key.back"), run: a.pop, pinned: true}
	if l, ok := a.top().(leaver); ok {
		back.run = l.leave
	}
	return append(actions, back)
}

func (a *app) click(p canvas.Point) {
	a.notice = notice{}
	run, hit := a.zones.At(p)
	c, clicks := a.top().(clicker)
	switch {
	case hit:
		a.do(run)
	case a.dialog != nil:
		a.dialog = nil
	case clicks && a.field == nil:
		c.click(p)
	}
}

func (a *app) wheel(button tea.MouseButton) {
	if k, ok := map[tea.MouseButton]keys.Key{tea.MouseWheelUp: keys.Up, tea.MouseWheelDown: keys.Down}[button]; ok && !a.cramped() {
		a.key(k)
	}
}

func (a *app) quit() { a.cmds = append(a.cmds, tea.Quit) }

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) push(s screen) {
	a.stack = append(a.stack, s)
	a.moved()
}

func (a *app) pop() {
	if c, ok := a.top().(closer); ok {
		c.close()
	}
	a.stack[len(a.stack)-1] = nil
	a.stack = a.stack[:len(a.stack)-1]
	a.moved()
}

// goHome closes every screen above the home screen.
func (a *app) goHome() {
	for len(a.stack) > 1 {
		a.pop()
	}
}

// moved ends whatever belonged to the screen before.
func (a *app) moved() {
	a.stopTask()
	a.dialog, a.field, a.stale = nil, nil, true
}

func (a *app) online() bool { return a.cfg.Join != "" }
