package screen

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"go.uber.org/goleak"

	"boneyard/internal/locale"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var limits = Limits{Window: Size{200, 60}, Backlog: 4096, KeyRate: 10}

// probe is a model that does what a test says.
type probe struct {
	init   tea.Cmd
	update func(tea.Msg) tea.Cmd
	view   func() string
}

func (p probe) Init() tea.Cmd { return p.init }

func (p probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if p.update == nil {
		return p, nil
	}
	return p, p.update(msg)
}

func (p probe) View() tea.View {
	if p.view == nil {
		return tea.NewView("probe")
	}
	return tea.NewView(p.view())
}

func typing(input string) Terminal { return Terminal{In: strings.NewReader(input), Out: io.Discard} }

func TestEverySizeIsClamped(t *testing.T) {
	for asked, want := range map[Size]Size{
		{100, 30}: {100, 30}, {2000, 1000}: {200, 60}, {90, 1000}: {90, 60}, {0, 0}: {80, 24}, {100, 0}: {80, 24}, {-1, -1}: {80, 24},
	} {
		resizes := make(chan Size, 1)
		resizes <- asked
		term := typing("\x1b[8;500;1000t")
		term.Size, term.Resizes = asked, resizes
		var got []Size
		err := Run(t.Context(), probe{update: func(msg tea.Msg) tea.Cmd {
			if size, ok := msg.(tea.WindowSizeMsg); ok {
				if got = append(got, Size(size)); len(got) == 2 {
					return tea.Quit
				}
			}
			return nil
		}}, term, limits)
		if err != nil || len(got) != 2 || got[0] != want || got[1] != want {
			t.Errorf("%v at the start and in a resize gave %v, %v; want %v", asked, got, err, want)
		}
	}
}

func TestProfileComesFromTheClientAlone(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor")
	t.Setenv("NO_COLOR", "1")
	for env, want := range map[string]colorprofile.Profile{
		"TERM=xterm-256color":                     colorprofile.ANSI256,
		"TERM=xterm-256color COLORTERM=truecolor": colorprofile.TrueColor,
		"TERM=xterm-256color NO_COLOR=yes":        colorprofile.ASCII,
		"TERM=tmux-256color TMUX=/tmp/socket":     colorprofile.ANSI256,
		"TERM=xterm":                              colorprofile.ANSI,
		"TERM=vt100":                              colorprofile.ASCII,
		"TERM=dumb":                               colorprofile.ASCII,
	} {
		if got := Profile(strings.Fields(env)); got != want {
			t.Errorf("%s gives %v, want %v", env, got, want)
		}
	}
}

func TestAProgramStoppedBeforeItStartsEnds(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	gone := errors.New("gone")
	cancel(gone)
	if err := Run(ctx, probe{}, typing("pending"), limits); !errors.Is(err, gone) {
		t.Errorf("got %v", err)
	}
}

func TestInputPendingAtExitLeaksNothing(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	quitter := probe{update: func(msg tea.Msg) tea.Cmd {
		if _, ok := msg.(tea.KeyPressMsg); ok {
			return tea.Quit
		}
		return nil
	}}
	if err := Run(t.Context(), quitter, typing(strings.Repeat("q", 4000)), limits); err != nil {
		t.Fatal(err)
	}
}

func TestEveryPanicIsReturned(t *testing.T) {
	boom := func() tea.Msg { panic("boom") }
	for where, model := range map[string]probe{
		"Update":    {update: func(tea.Msg) tea.Cmd { panic("boom") }},
		"View":      {view: func() string { panic("boom") }},
		"a command": {init: boom},
		"a batch":   {init: tea.Batch(boom, func() tea.Msg { return nil })},
	} {
		p, ok := errors.AsType[*PanicError](Run(t.Context(), model, typing(""), limits))
		if !ok || p.Value != "boom" || !strings.Contains(string(p.Stack), "TestEveryPanicIsReturned") {
			t.Errorf("a panic in %s gave %v", where, p)
		}
	}
}

func TestAFloodIsRefused(t *testing.T) {
	for _, start := range []string{"", "\x1b[200~", "\x1b]11;", "\x1b["} {
		if err := Run(t.Context(), probe{}, typing(start+strings.Repeat("1", 2*limits.Backlog)), limits); !errors.Is(err, ErrFlood) {
			t.Errorf("a flood after %q gave %v", start, err)
		}
	}
}

func TestKeysBeyondTheBurstAreSlowedAndNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		const beyond = 50
		start, left := time.Now(), limits.KeyRate*burstSeconds+beyond
		err := forwardInput(ctx, strings.NewReader(strings.Repeat("k", left-1)+"\x1b"), locale.Charset{}, limits, func(tea.Msg) {
			if left--; left == 0 {
				cancel()
			}
		})
		if took := time.Since(start).Round(time.Second); err != nil || took != beyond*time.Second/time.Duration(limits.KeyRate) {
			t.Errorf("took %v on the fake clock, and gave %v", took, err)
		}
	})
}
