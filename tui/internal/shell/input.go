package shell

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
)

// The keys that mean the same on every screen.
const (
	backKey   keys.Key = "q"
	menuKey   keys.Key = "m"
	answerKey keys.Key = "a"
)

// input takes what the player does. Quitting waits for nothing, and a window that is too small takes nothing else,
// unless a field is open.
func (s *Shell) input(msg tea.Msg) {
	var k keys.Key
	if press, ok := msg.(tea.KeyPressMsg); ok {
		k = keys.Of(press)
	}
	shut := s.cramped() && s.field == nil
	switch {
	case k == "ctrl+c" || k == "ctrl+с" || shut && k == backKey: // the second is Cyrillic
		s.quit()
	case !shut && !time.Now().Before(s.deafUntil):
		s.take(msg)
	}
}

// reaction is how long someone goes on pressing keys for a screen that has just been taken away.
const reaction = 700 * time.Millisecond

// guardAgainstStrayKeys is for a player who passes the time in a game of their own, and is about to be taken to an
// opponent. An Enter that was meant for the one table would make their first move at the other.
func (s *Shell) guardAgainstStrayKeys() {
	if seat, atTable := s.top().(ui.Seater); atTable {
		if t := seat.Table(); t.Seated && !t.BetweenPeople() && !t.Over() {
			s.deafUntil = time.Now().Add(reaction)
		}
	}
}

func (s *Shell) press(msg tea.KeyPressMsg) {
	if s.field != nil {
		s.notice = notice{}
		s.field.press(msg)
	} else {
		s.key(keys.Of(msg))
	}
}

func (s *Shell) key(k keys.Key) {
	s.notice = notice{}
	switch {
	case s.field != nil:
		s.field.key(k)
	case s.dialog != nil:
		s.dialog.key(k)
	default:
		s.screenKey(k)
	}
}

func (s *Shell) screenKey(k keys.Key) {
	taken := s.top().Press(k)
	if taken {
		return
	}
	if k == keys.Esc && len(s.stack) > 1 {
		k = backKey
	}
	for _, act := range s.actions() {
		if act.Key == k {
			s.do(act.Run)
			return
		}
	}
	if k == menuKey {
		s.openMenu()
	}
}

// actions adds to the screen's own those that apply everywhere.
func (s *Shell) actions() []ui.Action {
	actions := s.shown.Actions()
	if i := slices.IndexFunc(s.Challenges, func(o lobby.Offer) bool { return !o.Deferred }); i >= 0 {
		actions = append(actions, ui.Action{Key: answerKey, Label: s.T("key.answer"), Run: func() { s.Go.Answer(s.Challenges[i]) }})
	}
	if s.shown == s.stack[0] {
		return append(actions, ui.Action{Key: backKey, Label: s.T("key.quit"), Run: s.quit})
	}
	back := ui.Action{Key: backKey, Label: s.T("key.back"), Run: s.Pop}
	if l, ok := s.shown.(ui.Leaver); ok {
		back.Run = l.Leave
	}
	return append(actions, back)
}

// OnTap implements ui.Stack.
func (s *Shell) OnTap(place canvas.Area, run func()) { s.zones.Add(place, run) }

func (s *Shell) click(msg tea.MouseClickMsg) {
	if msg.Button != tea.MouseLeft {
		return
	}
	s.notice = notice{}
	p := canvas.Point{X: msg.X, Y: msg.Y}
	run, hit := s.zones.At(p)
	c, clicks := s.top().(ui.Clicker)
	switch {
	case hit:
		s.do(run)
	case s.dialog != nil:
		s.dialog.dismiss()
	case clicks && s.field == nil:
		c.Click(p)
	}
}

func (s *Shell) wheel(button tea.MouseButton) {
	if k, ok := map[tea.MouseButton]keys.Key{tea.MouseWheelUp: keys.Up, tea.MouseWheelDown: keys.Down}[button]; ok {
		s.key(k)
	}
}

// backlog is the events that wait for a job, oldest first.
type backlog struct {
	events []tea.Msg
	// size is about the bytes of input that have come since the backlog was last empty.
	size int
}

// A backlog takes some 16,000 keys. Then it drops all input until it is empty, so that no key lands after a gap.
const eventSize, backlogSize = 64, 1 << 20

func (b *backlog) add(msg tea.Msg) {
	switch msg.(type) {
	case posted:
	case changed:
		if slices.Contains(b.events, msg) {
			return
		}
	default:
		if b.size >= backlogSize {
			return
		}
		paste, _ := msg.(tea.PasteMsg)
		b.size += eventSize + len(paste.Content)
	}
	b.events = append(b.events, msg)
}

func (b *backlog) next() tea.Msg {
	msg := b.events[0]
	b.events = b.events[1:]
	if len(b.events) == 0 {
		*b = backlog{}
	}
	return msg
}
