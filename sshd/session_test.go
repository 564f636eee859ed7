package sshd

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"boneyard/sshd/sshtest"
	"boneyard/tui"
)

// gauge stands in for the TUI. It fills its window, says its size and what was typed, and panics on "!".
type gauge struct {
	tea.WindowSizeMsg
	typed string
}

func withGauge(s *Server) {
	s.newModel = func(context.Context, tui.Config) tea.Model { return gauge{} }
}

func (g gauge) Init() tea.Cmd { return nil }

func (g gauge) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		g.WindowSizeMsg = msg
	case tea.KeyPressMsg:
		g.typed += msg.Text
		if msg.Text == "!" {
			panic("boom\x1b[2J")
		}
	}
	return g, nil
}

func (g gauge) View() tea.View {
	view := tea.NewView(fmt.Sprintf("%dx%d [%s]", g.Width, g.Height, g.typed))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func TestTheWindowIsClamped(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Width, l.Height = 120, 40 }, withGauge)
	// Large enough to tell, and small enough to do no harm if the clamp is lost.
	term := f.player("ann").OpenIn(sshtest.Window{Term: "xterm", Width: 1000, Height: 500}, "")
	term.Await("120x40 []")
	term.Resize(0, 0)
	term.Await("80x24 []")
	term.Press("\x1b[8;500;1000ta")
	term.Await("80x24 [a]")
	for width := range 200 {
		term.Resize(100+width, 30)
	}
	term.Resize(90, 1000)
	term.Await("90x40 [a]")
}

// scroller fills its window with lines, which each key moves up by one and left by one.
type scroller struct{ gauge }

func (s scroller) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	g, _ := s.gauge.Update(msg)
	return scroller{g.(gauge)}, nil
}

func (s scroller) View() tea.View {
	view := s.gauge.View()
	view.Content = s.text()
	return view
}

func (s scroller) text() string {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	down := strings.Count(s.typed, "j") - strings.Count(s.typed, "k")
	right := strings.Count(s.typed, "l") - strings.Count(s.typed, "h")
	lines := make([]string, s.Height)
	for y := range lines {
		lines[y] = strings.Repeat(fmt.Sprint(y+down, alphabet), 4)[right:][:s.Width]
	}
	return strings.Join(lines, "\n")
}

func TestAClampedScreenScrollsInsideALargerWindow(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Width, l.Height = 80, 24 }, func(s *Server) {
		s.newModel = func(context.Context, tui.Config) tea.Model { return scroller{} }
	})
	term := f.player("ann").OpenIn(sshtest.Window{Term: "xterm-256color", Width: 100, Height: 30}, "")
	want := scroller{gauge{WindowSizeMsg: tea.WindowSizeMsg{Width: 80, Height: 24}}}
	for _, key := range "-jjkllhj" {
		term.Press(string(key))
		want.typed += string(key)
		term.Until("it shows the lines after "+want.typed, func() bool { return strings.TrimSpace(term.Text()) == want.text() })
	}
}

func TestAWindowOfNoSizeGetsAFrame(t *testing.T) {
	start(t).player("ann").OpenIn(sshtest.Window{Term: "xterm"}, "").Await(sshtest.HomeSign)
}

func TestALateReplyTypesNothing(t *testing.T) {
	term := start(t, withGauge).player("ann").Open("")
	term.Press("a\x1b]11;rgb:ff")
	term.Await("[a]")
	term.Press("ff/ffff/ffff\x1b\\\x1b[?62;22cb")
	term.Await("[ab]")
}

func TestTheTerminalIsNeverAskedAnything(t *testing.T) {
	term := atHome(start(t).player("ann"))
	term.Press(sshtest.Enter, sshtest.CtrlC)
	term.Wait()
	query := regexp.MustCompile(`\x1b\[[>?]?\d*(c|n|\$p|q)|\x1b\[\?u|\x1b\]\d+;\?|\x1bP`)
	if found := query.FindString(term.Raw()); found != "" {
		t.Errorf("the server sent %q", found)
	}
}

func TestEachClientGetsItsOwnColours(t *testing.T) {
	f := start(t)
	rich := atHome(f.player("ann"))
	plain := f.player("bob").OpenIn(sshtest.Window{Term: "vt100", Width: 80, Height: 24}, "")
	plain.Await(sshtest.HomeSign)
	if raw := rich.Raw(); !strings.Contains(raw, "8;5;") || strings.Contains(raw, "38;2;") {
		t.Errorf("a 256-colour terminal got %q", raw)
	}
	colour := regexp.MustCompile(`\x1b\[(\d+;)*([349]\d|10\d)(;\d+)*m`)
	if raw := plain.Raw(); colour.MatchString(raw) || strings.ContainsFunc(raw, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("a vt100 got %q", raw)
	}
}

func TestQuitRestoresTheTerminal(t *testing.T) {
	f := start(t)
	term := atHome(f.player("ann"))
	if len(term.Leftovers()) < 3 {
		t.Fatalf("the TUI changed only %q, so there is little to restore", term.Leftovers())
	}
	term.Press(sshtest.CtrlC)
	parted(t, term, 0, "Come back with: ssh club.example")

	ukrainian := sshtest.Standard()
	ukrainian.Env = []string{"LANG=uk_UA.UTF-8"}
	term = f.player("bob").OpenIn(ukrainian, "")
	term.Press(sshtest.CtrlC)
	parted(t, term, 0, "дякуємо за гру")
}

func TestAKickAndABanSayWhy(t *testing.T) {
	f := start(t)
	root := f.player("root")
	for _, c := range []struct{ command, why string }{{"kick", "an admin has disconnected you"}, {"ban", "banned"}} {
		term := atHome(f.player("ann"))
		if r := root.Run("admin "+c.command+" ann", ""); r.Status != 0 {
			t.Fatalf("%+v", r)
		}
		parted(t, term, 1, c.why)
	}
	parted(t, f.player("ann").Open(""), 1, "banned")
}

func TestShutdownTellsEveryoneAndWaitsForNoOne(t *testing.T) {
	f := start(t)
	term := atHome(f.player("ann"))
	lines := f.player("bob").Session()
	var said logBuffer
	lines.Stderr = &said
	if _, err := lines.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	if err := lines.Start("play krot --quick"); err != nil {
		t.Fatal(err)
	}
	if !testing.Short() {
		ghost := f.player("cat")
		atHome(ghost)
		ghost.Freeze()
	}
	silent := sshtest.DialLink(t, f.addr)
	sshtest.Eventually(t, "line mode waits", func() bool { return f.config.Lobby.Stats().Offers == 1 })

	f.stop()
	parted(t, term, 1, "shutting down")
	if err := lines.Wait(); err == nil || strings.Count(said.String(), "shutting down") != 1 {
		t.Errorf("line mode ended with %v and %q", err, said.String())
	}
	closedByServer(t, silent)
}

func TestAPanicEndsOneSession(t *testing.T) {
	f := start(t, func(s *Server) {
		s.newModel = func(_ context.Context, c tui.Config) tea.Model {
			if c.Session.Me().Name == "cat" {
				panic("outside the program")
			}
			return gauge{}
		}
	})
	bystander, term := f.player("ann").Open(""), f.player("bob").Open("")
	term.Await("80x24")
	term.Press("!")
	parted(t, term, 1, "this session has failed")
	parted(t, f.player("cat").Open(""), 1, "this session has failed")
	bystander.Press("on")
	bystander.Await("[on]")
	if log := f.log.String(); f.Stats().Panics != 2 || !strings.Contains(log, "gauge.Update") || strings.Contains(log, `\u001b`) {
		t.Errorf("%d panics are counted, and the log is:\n%s", f.Stats().Panics, log)
	}
}

func TestQuickVisitsAllEnd(t *testing.T) {
	f := start(t)
	visits := 100
	if testing.Short() {
		visits = 12
	}
	for i := range visits {
		c := f.player("ann")
		term := c.Open("")
		switch i % 4 {
		case 0: // gone before the program runs
		case 1:
			term.Press(sshtest.CtrlC, "pending at exit")
			parted(t, term, 0, "thanks for playing")
		default:
			term.Press(sshtest.CtrlC)
			parted(t, term, 0, "thanks for playing")
		}
		_ = c.Close()
	}
	f.awaitConnections(0)
	sshtest.Eventually(t, "no session is left", func() bool { return f.Stats().Sessions+f.config.Lobby.Stats().Sessions == 0 })
}

func TestClosingTheChannelEndsTheSessionThoughTheConnectionStays(t *testing.T) {
	f := start(t)
	c := f.player("ann")
	atHome(c).HangUp()
	sshtest.Eventually(t, "the session is over", func() bool { return f.Stats().Sessions == 0 })
	who(c)
}

func TestResizesDoNotBlockACommand(t *testing.T) {
	term := start(t).player("ann").Open("show -")
	for width := range 100 {
		term.Resize(80+width, 24)
	}
	term.Press("domineering 2x2\n")
	term.Await("a1a2")
}

func TestPipedInputIsAllReadAndSetsTheStatus(t *testing.T) {
	c := start(t).player("ann")
	r := c.Run("play domineering --size 2x2 --json", "z9z9\na1a2\n")
	if r.Status != 0 || !strings.Contains(r.Out, `"error"`) || !strings.Contains(r.Out, `"status":"won"`) {
		t.Errorf("line mode gave %+v", r)
	}
	r = c.Run("show --json -", strings.Repeat("domineering 2x2\n", 999)+"chess")
	if r.Status != 2 || strings.Count(r.Out, "\n") != 1000 {
		t.Errorf("a batch gave status %d and %d lines", r.Status, strings.Count(r.Out, "\n"))
	}
}
