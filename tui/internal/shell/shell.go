// Package shell is the Bubble Tea model that hosts the screens. It has their stack, the dialog, the text field, the
// notice, the footer and the timer, and it runs their jobs. It knows no screen.
//
// The shell takes one event at a time, and sees it through before the next: the jobs that it starts, then the top
// screen's Load and its jobs, then Refresh. While a job is out, Update holds all events but a resize, the timer and
// Ctrl-C, and View keeps to the screen that was last refreshed.
package shell

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
)

// Config is what the shell needs to know of a connection.
type Config struct {
	Session *lobby.Session
	// Env is the client's TERM and locale variables, and Profile the colours that the program was started with.
	Env     []string
	Profile colorprofile.Profile
	// Open pushes the first screens, itself or from a job.
	Open func()
}

// Shell is the tea.Model. Its fields belong to the program's goroutine.
type Shell struct {
	*ui.Env
	ctx context.Context
	cfg Config

	profile  colorprofile.Profile
	zoneName string // the setting that Env.Zone was worked out from
	stack    []ui.Screen
	dialog   *dialog
	field    *field
	// agendaOf is what Env.Agenda was read at.
	agendaOf agendaKey
	notice   notice

	shown    ui.Screen // the screen last refreshed, which is the top one unless a job is out
	frame    canvas.Frame
	outdated bool // the frame must be painted again, even if a job is out
	zones    canvas.Zones[func()]

	stale   bool // the top screen is due a Load and a Refresh
	loading bool // it has had its Load, and is due the Refresh
	resized bool // it is due a Refresh, which needs no Load
	busy    bool // a job is out
	jobs    []ui.Job
	held    backlog
	posts   chan func()
	cmds    []tea.Cmd

	stopTask, stopTimer func()
	timerAt             time.Time
	// deafUntil is when keys and taps count again.
	deafUntil time.Time
}

// The shell's own messages.
type (
	// changed tells that the session has signalled.
	changed struct{}
	// finished is what the job that was out has left to do.
	finished func()
	// posted is what a task or a stream has left to do.
	posted func()
	// tick tells that the timer has run out.
	tick struct{}
)

// New returns a shell that serves the screens of env. It fills in all of env but the router and the server's address.
func New(ctx context.Context, env *ui.Env, cfg Config) *Shell {
	s := &Shell{Env: env, ctx: ctx, cfg: cfg, profile: cfg.Profile, posts: make(chan func()), stopTask: func() {}, stopTimer: func() {}}
	env.Session, env.Stack, env.Prompt, env.Work = cfg.Session, s, s, s
	s.dress()
	return s
}

// Init implements tea.Model.
func (s *Shell) Init() tea.Cmd {
	s.cfg.Open()
	s.cmds = append(s.cmds, s.listen)
	return s.settle()
}

func (s *Shell) listen() tea.Msg {
	select {
	case <-s.cfg.Session.Changed():
		return changed{}
	case then := <-s.posts:
		return posted(then)
	case <-s.cfg.Session.Done():
		return tea.QuitMsg{}
	case <-s.ctx.Done():
		return nil
	}
}

// Update implements tea.Model.
func (s *Shell) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.Width, s.Height, s.outdated, s.resized = msg.Width, msg.Height, true, true
	case tick:
		s.timerAt, s.stale, s.outdated = time.Time{}, true, true
		s.expireNotice()
	case finished:
		s.finish(msg)
	case changed, posted:
		s.cmds = append(s.cmds, s.listen)
		s.take(msg)
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		s.input(msg)
	}
	return s, s.settle()
}

// take handles an event, or holds it while a job is out.
func (s *Shell) take(msg tea.Msg) {
	if s.busy {
		s.held.add(msg)
		return
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.PasteMsg:
		s.paste(msg.Content)
	case tea.MouseClickMsg:
		s.click(msg)
	case tea.MouseWheelMsg:
		s.wheel(msg.Button)
	case changed:
		s.do(s.hear)
	case posted:
		s.do(msg)
	}
}

// do runs something that may change what the screen shows.
func (s *Shell) do(f func()) {
	s.stale = true
	f()
}

// settle goes on until a job is out or nothing is left to do, and returns the commands that have piled up.
func (s *Shell) settle() tea.Cmd {
	for !s.busy {
		switch {
		case len(s.jobs) > 0:
			s.startJob()
		case s.field != nil && s.field.accepted:
			s.field = nil
		case s.stale:
			s.load()
		case s.loading, s.resized:
			s.refresh()
		case len(s.held.events) > 0:
			s.paint() // a click, and some keys, go by where things were last drawn
			s.take(s.held.next())
		default:
			return s.flush()
		}
	}
	return s.flush()
}

func (s *Shell) flush() tea.Cmd {
	s.setTimer()
	cmd := tea.Batch(s.cmds...)
	s.cmds = nil
	return cmd
}

func (s *Shell) load() {
	s.stale, s.loading = false, true
	_, browsing := s.top().(ui.Browser)
	s.cfg.Session.Pairing().Browse(browsing)
	s.loadAgenda()
	if l, ok := s.top().(ui.Loader); ok {
		l.Load()
	}
}

func (s *Shell) refresh() {
	s.loading, s.resized = false, false
	s.dress()
	s.Offers = s.cfg.Session.Pairing().Offers()
	s.announce(s.cfg.Session.Pairing().Challenges())
	top := s.top()
	seat, atTable := top.(ui.Seater)
	if !atTable {
		s.Needs = s.needs()
	}
	top.Refresh()
	if atTable { // a table has its latest move only now
		before := s.Needs
		s.Needs = s.needs()
		s.tellOfEndings(before, seat.Table())
	}
	if top == s.top() {
		s.shown = top
	}
}

// Busy reports whether a job is out.
func (s *Shell) Busy() bool { return s.busy }

func (s *Shell) quit() { s.cmds = append(s.cmds, tea.Quit) }
