// Package line is line mode: a table, a tournament or a puzzle in plain lines, for screen readers, scripts and bots.
package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

var (
	errDeclined = fault.New("challenge-declined", "{1} has declined the challenge")

	// errLeft ends line mode with success: the player has quit, or their input has ended.
	errLeft = errors.New("left")
)

// mostQueued bounds the lines that are read ahead of their turn. The rest wait in the client's pipe.
const mostQueued = 16

// Player is someone in line mode.
type Player struct {
	Session *lobby.Session
	In      io.Reader
	Out     kit.Output
	// Brief leaves out the board, unless it is asked for.
	Brief bool
	// Typing is set if In is a terminal.
	Typing bool
}

// Play asks for a game, waits for an opponent if need be, and plays it.
func (pl Player) Play(ctx context.Context, r lobby.Request) error {
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error { return c.play(ctx, r) })
}

// Visit plays or watches a game that has begun.
func (pl Player) Visit(ctx context.Context, id db.GameID) error {
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error { return c.visit(ctx, id) })
}

// Accept waits for a challenge that args name, as for kit.FindOffer, and plays it. A program may wait for ever.
func (pl Player) Accept(ctx context.Context, args []string) error {
	pl.Session.Listen(pl.Session.Me().Bot)
	defer pl.Session.Listen(false)
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error {
		for told := false; ; told = true {
			if o, ok := kit.FindOffer(c.Session.Pairing().Challenges(), args); ok {
				return c.play(ctx, lobby.Request{Table: o.Code})
			}
			// A challenge that the player had left standing has been taken up.
			if i := slices.IndexFunc(c.news, func(e lobby.Event) bool { return e.Kind == lobby.Paired }); i >= 0 && len(args) == 0 {
				return c.visit(ctx, c.news[i].Game)
			}
			if !told {
				c.emit(notice{Event: "listening", Name: c.Session.Me().Name})
			}
			if err := c.waitAway(ctx); err != nil {
				return err
			}
		}
	})
}

// conversation is a player's conversation with the lobby in plain lines. One goroutine runs it.
type conversation struct {
	Player
	// failed is the first error in writing, which ends the conversation at its next wait.
	failed error

	input <-chan kit.Line // nil once it has ended
	queue []order
	// news is what the lobby has told of the session's offers, and nobody has acted on yet.
	news []lobby.Event

	// tournament is the code of the one that takes the player from game to game, if any.
	tournament string
	// unanswered is set from when the player is told that it is their turn until they act on it.
	unanswered bool
	// leftovers is set after a tournament's game, until a line comes that was not sent together with that game's.
	leftovers bool
}

func (pl Player) converse(ctx context.Context, run func(context.Context, *conversation) error) error {
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	c := &conversation{Player: pl, input: kit.ReadLines(ctx, pl.In)}
	if err := run(ctx, c); !errors.Is(err, errLeft) {
		return cmp.Or(err, c.failed)
	}
	return cmp.Or(c.failed, ctx.Err()) // in a terminal, Ctrl-C ends the input too
}

func (c *conversation) emit(event kit.Answer) {
	if c.failed == nil {
		c.failed = c.Out.Print(event)
	}
}

// tell prints what only people need.
func (c *conversation) tell(id string, pairs ...any) { c.emit(kit.Say(id, pairs...)) }

func (c *conversation) refuse(err error) { c.emit(kit.ErrorEvent(err)) }

// confirm tells people that what has no other answer has worked.
func (c *conversation) confirm(err error) error {
	if err == nil {
		c.tell("command.done")
	}
	return err
}

// report takes a name, and perhaps a reason after it.
func (c *conversation) report(words string) error {
	name, reason, _ := strings.Cut(words, " ")
	return c.confirm(c.Session.Club().Report(name, reason))
}

// exhausted reports whether every line has been dealt with, and no more will come.
func (c *conversation) exhausted() bool { return c.input == nil && len(c.queue) == 0 }

// wait returns when a line has come, when something may have changed in the lobby, or at a time, unless that is zero.
func (c *conversation) wait(ctx context.Context, until time.Time) error {
	if c.failed != nil {
		return c.failed
	}
	var alarm <-chan time.Time
	if !until.IsZero() {
		alarm = time.After(time.Until(until))
	}
	input := c.input
	if len(c.queue) >= mostQueued {
		input = nil
	}
	select {
	case l, more := <-input:
		switch {
		case !more:
			c.input = nil
		case l.Err != nil && !errors.Is(l.Err, games.ErrTooLong):
			return l.Err
		default:
			c.enqueue(l)
		}
	case <-c.Session.Changed():
		c.readNews()
	case <-alarm:
	case <-c.Session.Done():
		return cmp.Or(c.Session.Err(), context.Canceled)
	case <-ctx.Done():
		return ctx.Err()
	}
	return nil
}

func (c *conversation) enqueue(l kit.Line) {
	c.leftovers = c.leftovers && l.Piped
	if o, ok := readOrder(l); ok && (!c.leftovers || !o.needsTable()) {
		o.Piped = o.Piped || len(c.queue) > 0 && o.meaning().timing != atOnce
		c.queue = append(c.queue, o)
	}
}

func (c *conversation) readNews() {
	for _, e := range c.Session.Events() {
		switch e.Kind {
		case lobby.Announced:
			c.emit(notice{Event: "announcement", Words: e.Text})
		case lobby.Challenged:
			o, _ := kit.FindOffer(c.Session.Pairing().Challenges(), []string{e.Name}) // it may be gone already
			c.emit(notice{Event: "challenge", Name: e.Name, Bot: o.Bot})
		case lobby.YourTurn:
			c.emit(notice{Event: "elsewhere", Name: e.Name, ID: e.Game})
		case lobby.Deferred:
			c.emit(notice{Event: "deferred", Name: e.Name})
			c.tell("line.challenge-stands", "Name", e.Name)
		case lobby.Consulted:
			c.emit(notice{Event: "consulted", ID: e.Game})
		case lobby.Paired, lobby.Declined, lobby.Withdrawn:
			c.news = append(c.news[max(0, len(c.news)-mostQueued):], e)
		}
	}
}

// waitAway is wait, away from any table. Lines are kept for the game to come, but with none to keep, quit and the
// end of input leave.
func (c *conversation) waitAway(ctx context.Context) error {
	quits := func(o order) bool { return o.verb == "quit" && !o.Piped }
	if c.exhausted() || slices.ContainsFunc(c.queue, quits) {
		return errLeft
	}
	return c.wait(ctx, time.Time{})
}

func (c *conversation) waitUntil(ctx context.Context, ready func() bool) error {
	for !ready() {
		if err := c.waitAway(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (c *conversation) play(ctx context.Context, r lobby.Request) error {
	standing := c.Session.Pairing().Offers()
	id, err := c.Session.Pairing().Play(ctx, r)
	if err == nil && id == 0 {
		id, err = c.awaitOpponent(ctx, r, standing)
	}
	if err != nil {
		return err
	}
	return c.visit(ctx, id)
}

// awaitOpponent waits until the offer that is not among the older ones has become a game.
func (c *conversation) awaitOpponent(ctx context.Context, r lobby.Request, older []lobby.Offer) (db.GameID, error) {
	newOffer := func() (lobby.Offer, bool) {
		return kit.FindOffer(slices.DeleteFunc(c.Session.Pairing().Offers(), func(o lobby.Offer) bool {
			return slices.ContainsFunc(older, func(old lobby.Offer) bool { return old.Code == o.Code })
		}), nil)
	}
	if o, stands := newOffer(); stands {
		if r.Table != "" && o.Challenged != "" {
			c.tell("line.turned-round", "Name", o.Challenged)
		}
		c.emit(waiting{"waiting", cmp.Or(r.Table, o.Code), c.Out.Voice().Invitation(o).Link, o.Rated(), o.Stands, o})
	}
	err := c.waitUntil(ctx, func() bool {
		if _, stands := newOffer(); stands {
			c.news = nil // it was of an older offer
		}
		return len(c.news) > 0
	})
	if err != nil {
		return 0, err
	}
	e := c.news[len(c.news)-1]
	if e.Kind == lobby.Declined {
		return 0, errDeclined.With(e.Name)
	}
	return e.Game, e.Err
}
