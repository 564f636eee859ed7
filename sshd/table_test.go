package sshd

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"boneyard/engine"
	"boneyard/sshd/sshtest"
	"boneyard/tui"
)

func TestAfterAHundredMovesTheScreenEqualsAFreshPaint(t *testing.T) {
	f, r := start(t), engine.NewRand(1)
	wide, marked := f.player("龍王と猫"), f.player("q\u0301uz\u0323\u0308a")
	w, moves := sshtest.Standard(), 100
	w.Width = 120
	if testing.Short() {
		moves = 10
	}
	d := sshtest.NewDuel(w, "play domineering --size 11x11 --table t", wide, marked)
	for moves > 0 {
		if d.Shown.Outcome().Over {
			d.Rematch()
		}
		if moves%25 == 10 {
			d.Terminals[0].Press("c", strings.Repeat("全龍 x\u0301", 1+moves/10), sshtest.Enter)
			d.Terminals[1].Await("全龍")
		}
		playOn(t, d, 1, r)
		moves--
	}
	for _, term := range d.Terminals {
		drawn, sent := term.Picture(), len(term.Raw())
		term.Resize(w.Width, w.Height)
		term.Until("it is painted afresh", func() bool { return strings.Contains(term.Raw()[sent:], "\x1b[2J") })
		term.Until("the fresh paint equals\n"+drawn+"\n", func() bool { return term.Picture() == drawn })
	}
}

// cell finds a cell of a Domineering board by the labels of its column and row.
func cell(t *testing.T, term *sshtest.Terminal, column, row string) (x, y int) {
	t.Helper()
	columns, label := regexp.MustCompile(`a +b +c`), regexp.MustCompile(` `+row+` +·`)
	for i, line := range strings.Split(term.Text(), "\n") {
		if columns.MatchString(line) {
			x = utf8.RuneCountInString(line[:strings.Index(line, " "+column+" ")+1])
		} else if label.MatchString(line) && x > 0 {
			return x, i
		}
	}
	t.Fatalf("no %s%s in:\n%s", column, row, term.Text())
	return 0, 0
}

func TestATapIsOneClickAndStrayKeysCannotResign(t *testing.T) {
	c := start(t).player("ann")
	term := c.Open("play domineering")
	term.Await(sshtest.YourMoveSign)
	moves := func() int { return len(c.Latest("the game is on", sshtest.Game.Playing).Position().History()) }

	tap := sshtest.Click(cell(t, term, "g", "7"))
	term.Press(tap, "r")
	term.Await(sshtest.Text("table.resign"))
	term.Press(sshtest.Enter, tap[:6])
	term.Await("g7")
	if n := moves(); n != 0 {
		t.Fatalf("one tap, which only previews, made %d moves", n)
	}
	term.Press(tap[6:])
	g := c.Latest("the computer has replied", func(g sshtest.Game) bool { return len(g.Position().History()) >= 2 })
	if history := g.Position().History(); len(history) != 2 || !strings.Contains(history[0].String(), "g7") || !g.Playing() {
		t.Errorf("after a second tap, which came in two parts, the game is %+v", g)
	}
}

func TestEscHasASecondBackKey(t *testing.T) {
	term := atHome(start(t).player("ann"))
	for _, back := range []string{sshtest.Esc, "q"} {
		term.Press("s")
		term.Await(sshtest.Text("history.title"))
		term.Press(back)
		term.Await(sshtest.HomeSign)
	}
}

func TestControlCharactersReachNoScreenAndNoLog(t *testing.T) {
	const (
		printable = "\u009b31m\u202e\u2066"
		controls  = "\x1b]0;title\x07\x1b[5m" + printable
	)
	f := start(t)
	config := sshtest.Player("eve" + controls)
	config.ClientVersion = "SSH-2.0-client" + printable
	eve, ann := sshtest.Dial(t, f.addr, config), f.player("ann")
	d := sshtest.NewDuel(sshtest.Standard(), "play domineering --table t", eve, ann)
	for _, term := range d.Terminals {
		term.Press("c\x1b[200~hello"+controls+"\x1b[201~", sshtest.Enter)
	}
	seen := map[string]string{}
	for i, term := range d.Terminals {
		term.Await(": hello")
		seen[string(rune('1'+i))+". player's screen"] = term.Raw()
	}
	refusal := eve.Run(controls+" "+controls, "")
	seen["refusal"] = refusal.Out + refusal.Err
	for _, command := range []string{"admin list", "who"} {
		seen[command] = f.player("root").Run(command, "").Out
		if !strings.Contains(seen[command], "eve") {
			t.Errorf("%s gave %q", command, seen[command])
		}
	}
	link := sshtest.DialLink(t, f.addr)
	_, _ = io.WriteString(link, "SSH-2.0-"+controls+"\r\n"+controls)
	closedByServer(t, link)
	f.stop()
	// Undoing JSON's escapes shows what a viewer of the log would print.
	seen["log"] = strings.NewReplacer(`\\`, `\\`, `\u001b`, "\x1b", `\u0007`, "\x07").Replace(f.log.String())
	if !strings.Contains(seen["log"], "SSH-2.0-client") {
		t.Error("the client's version is not in the log")
	}
	for where, text := range seen {
		for _, control := range []string{"\x1b]0", "\x07", "\x1b[5m", "\u009b", "\u202e", "\u2066"} {
			if strings.Contains(text, control) {
				t.Errorf("%q reached the %s", control, where)
			}
		}
	}
}

// verbose is a model that starts by writing more than fits in an SSH channel's window.
type verbose struct{ tea.Model }

func (v verbose) Init() tea.Cmd {
	return tea.Batch(v.Model.Init(), tea.Raw(strings.Repeat(" ", 3<<20)))
}

func TestATablePlaysOnBesideASpectatorWhoStopsReading(t *testing.T) {
	f := startWith(t, func(l *Limits) { l.Stall = time.Hour }, func(s *Server) {
		s.newModel = func(ctx context.Context, c tui.Config) tea.Model {
			if c.Start.Watch {
				return verbose{tui.New(ctx, c)}
			}
			return tui.New(ctx, c)
		}
	})
	d := sshtest.NewDuel(sshtest.Standard(), "play domineering --table t", f.player("ann"), f.player("bob"))
	spectator := f.player("cat").Session()
	_, err := spectator.StdoutPipe()
	err = errors.Join(err, spectator.RequestPty("xterm", 24, 80, nil), spectator.Start("watch"))
	if err != nil {
		t.Fatal(err)
	}
	watching := sshtest.Text("table.watching", "Count", 1)
	d.Terminals[0].Await(watching)
	playOn(t, d, 16, engine.NewRand(1))
	d.Terminals[0].Await(watching)
}
