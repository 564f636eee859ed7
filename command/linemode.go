package command

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

var (
	errNotYours = fault.New("not-your-game", "that game is not yours; you can watch it")
	errDeclined = fault.New("challenge-declined", "{1} has declined the challenge")

	// errLeft ends line mode with success: the player has quit, or their input has ended.
	errLeft = errors.New("left")
)

// mostQueued bounds the lines that are read ahead of their turn. The rest wait in the client's pipe.
const mostQueued = 16

// withLineMode marks a command that leads to the screens or to line mode.
func withLineMode(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Bool("line", false, "use line mode even in a terminal")
	cmd.Flags().Bool("brief", false, "line mode that draws the board only on request, for screen readers")
	return cmd
}

func hasLineMode(cmd *cobra.Command) bool { return cmd.Flags().Lookup("line") != nil }

func (r Remote) onScreen(cmd *cobra.Command) bool {
	return r.Terminal != nil && !wantsJSON(cmd) && !isSet(cmd, "line") && !isSet(cmd, "brief")
}

// lineMode is a player's conversation with the lobby in plain lines. One goroutine runs it.
type lineMode struct {
	Remote
	out   output
	brief bool
	// failed is the first error in writing, which ends the conversation at its next wait.
	failed error

	input <-chan line // nil once it has ended
	queue []order
	// news is what the lobby has told of the session's offers, and nobody has acted on yet.
	news []lobby.Event
}

func (r Remote) lineMode(cmd *cobra.Command, run func(context.Context, *lineMode) error) error {
	ctx, stopReading := context.WithCancel(cmd.Context())
	defer stopReading()
	m := &lineMode{Remote: r, out: r.output(cmd), brief: isSet(cmd, "brief"), input: readLines(ctx, cmd.InOrStdin())}
	if err := run(ctx, m); !errors.Is(err, errLeft) {
		return cmp.Or(err, m.failed)
	}
	return cmp.Or(m.failed, ctx.Err()) // in a terminal, Ctrl-C ends the input too
}

func (m *lineMode) emit(event answer) {
	if m.failed == nil {
		m.failed = m.out.print(event)
	}
}

// tell prints what only people need.
func (m *lineMode) tell(id string, pairs ...any) { m.emit(message{id, pairs}) }

func (m *lineMode) refuse(err error) {
	m.emit(refusal{Event: "error", Message: err.Error(), cause: err})
}

// exhausted reports whether every line has been dealt with, and no more will come.
func (m *lineMode) exhausted() bool { return m.input == nil && len(m.queue) == 0 }

// wait returns when a line has come, when something may have changed in the lobby, or at the alarm.
func (m *lineMode) wait(ctx context.Context, alarm <-chan time.Time) error {
	if m.failed != nil {
		return m.failed
	}
	input := m.input
	if len(m.queue) >= mostQueued {
		input = nil
	}
	select {
	case l, more := <-input:
		switch {
		case !more:
			m.input = nil
		case l.err != nil && !errors.Is(l.err, games.ErrTooLong):
			return l.err
		default:
			m.enqueue(l)
		}
	case <-m.Session.Changed():
		m.readNews()
	case <-alarm:
	case <-m.Session.Done():
		return cmp.Or(m.Session.Err(), context.Canceled)
	case <-ctx.Done():
		return ctx.Err()
	}
	return nil
}

func (m *lineMode) enqueue(l line) {
	if o, ok := readOrder(l); ok {
		o.piped = o.piped || len(m.queue) > 0 && o.meaning().timing != atOnce
		m.queue = append(m.queue, o)
	}
}

func (m *lineMode) readNews() {
	for _, e := range m.Session.Events() {
		switch e.Kind {
		case lobby.Announced:
			m.emit(notice{Event: "announcement", Text: e.Text})
		case lobby.Challenged:
			m.emit(notice{Event: "challenge", Name: e.Name})
		case lobby.YourTurn:
			m.emit(notice{Event: "elsewhere", Name: e.Name, ID: e.Game})
		case lobby.Consulted:
			m.emit(notice{Event: "consulted", ID: e.Game})
		case lobby.Paired, lobby.Declined, lobby.Withdrawn:
			m.news = append(m.news[max(0, len(m.news)-mostQueued):], e)
		}
	}
}

// waitUntil waits away from any table. Lines are kept for the game to come, but with none to keep, quit and the
// end of input leave.
func (m *lineMode) waitUntil(ctx context.Context, ready func() bool) error {
	for !ready() {
		quits := func(o order) bool { return o.verb == "quit" && !o.piped }
		if m.exhausted() || slices.ContainsFunc(m.queue, quits) {
			return errLeft
		}
		if err := m.wait(ctx, nil); err != nil {
			return err
		}
	}
	return nil
}

func (m *lineMode) play(ctx context.Context, r lobby.Request) error {
	standing := m.Session.Offers()
	id, err := m.Session.Play(ctx, r)
	if err == nil && id == 0 {
		id, err = m.awaitOpponent(ctx, r, standing)
	}
	if err != nil {
		return err
	}
	return m.visit(ctx, id)
}

// awaitOpponent waits until the offer that is not among the older ones has become a game.
func (m *lineMode) awaitOpponent(ctx context.Context, r lobby.Request, older []lobby.Offer) (db.GameID, error) {
	newOffer := func() (lobby.Offer, bool) {
		return findOffer(slices.DeleteFunc(m.Session.Offers(), func(o lobby.Offer) bool {
			return slices.ContainsFunc(older, func(old lobby.Offer) bool { return old.Code == o.Code })
		}), nil)
	}
	if o, stands := newOffer(); stands {
		m.emit(waiting{"waiting", cmp.Or(r.Table, o.Code), o, m.join()})
	}
	err := m.waitUntil(ctx, func() bool {
		if _, stands := newOffer(); stands {
			m.news = nil // it was of an older offer
		}
		return len(m.news) > 0
	})
	if err != nil {
		return 0, err
	}
	e := m.news[len(m.news)-1]
	if e.Kind == lobby.Declined {
		return 0, errDeclined.With(e.Name)
	}
	return e.Game, e.Err
}
