package line

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
)

// table is line mode at a table, in a seat or as a spectator.
type table struct {
	*conversation
	stay *viewer.Stay
	feed viewer.Feed
	// told is the table as the player last heard of it. Their orders are about that.
	told viewer.Table
}

// visit stays at a table until its game is over, or the player leaves.
func (c *conversation) visit(ctx context.Context, id db.GameID) error {
	stay, err := viewer.Sit(c.Session, id)
	if err != nil {
		return err
	}
	defer stay.Leave()
	t := &table{conversation: c, stay: stay, told: stay.Table()}
	t.greet()

	for arriving := true; ; arriving = false {
		t.told = stay.Table()
		for _, e := range t.feed.Next(t.told) {
			t.emit(t.describe(e, arriving))
		}
		switch i := t.due(); {
		case t.told.Over():
			return nil
		case t.told.Broken():
			return t.told.Trouble
		case i >= 0:
			err = t.obey(ctx, i)
		case c.exhausted() && t.mayLeave():
			err = errLeft
		default:
			t.noteWaiting()
			err = c.wait(ctx, t.told.Expires())
		}
		if errors.Is(err, errLeft) {
			t.sayGoodbye()
		}
		if err != nil {
			return err
		}
	}
}

// due is the index of the order to carry out now, or -1.
func (t *table) due() int {
	if len(t.queue) == 0 {
		return -1
	}
	first := t.queue[0]
	when := first.meaning().timing
	if _, err := readMove(t.told.Position(), first.Line); when == onTurn && err != nil {
		when = unlessPiped // no turn will make a move of it
	}
	switch {
	case !t.told.Seated || t.told.YourTurn() || when == atOnce:
		return 0
	case when == unlessPiped && !first.Piped && (t.told.BetweenPeople() || t.told.Trouble != nil):
		return 0
	}
	return slices.IndexFunc(t.queue, func(o order) bool { return o.meaning().timing == atOnce && !o.Piped })
}

// noteWaiting explains the silence after a move that was typed out of turn.
func (t *table) noteWaiting() {
	if len(t.queue) > 0 && !t.queue[0].Piped && !t.queue[0].noted && t.told.BetweenPeople() {
		t.queue[0].noted = true
		t.tell("line.queued")
	}
}

func (t *table) obey(ctx context.Context, i int) error {
	o := t.queue[i]
	t.queue = slices.Delete(t.queue, i, i+1)
	t.unanswered = t.unanswered && o.meaning().timing == atOnce
	switch err := o.meaning().do(t, ctx, o.rest); {
	case errors.Is(err, errLeft):
		return err
	case err != nil && ctx.Err() == nil:
		t.refuse(err)
	}
	return ctx.Err()
}

// mayLeave holds a player whose input has ended until the computer has replied. A spectator needs no input,
// and so leaves only if it was Ctrl-D that ended it.
func (t *table) mayLeave() bool {
	if !t.told.Seated {
		return t.Typing
	}
	return t.told.YourTurn() || t.told.BetweenPeople() || t.told.Trouble != nil
}

func (t *table) sayGoodbye() {
	if t.told.Seated && t.Out.Join != "" && t.tournament == "" {
		way := cmp.Or(lobby.ReturnCode(t.Session.Me()), fmt.Sprint(t.told.ID))
		t.tell("line.saved", "Join", t.Out.Join, "ID", way)
	}
}

func (t *table) greet() {
	g, say := t.told, t.Out.Voice()
	pairs := []any{
		"ID", g.ID, "Game", kit.Title(g.Name, g.Options, g.Clock), "Par", g.Solitaire.Par, "Side", g.Position().SideName(g.Side(g.Round())),
		"Opponent", kit.Players(say, g.Opponent()), "Players", kit.Players(say, g.Players[:]...),
	}
	switch {
	case !g.Seated:
		t.tell("line.watching", pairs...)
	case !g.Traits.Solo:
		t.tell("line.sitting", pairs...)
	case g.Solitaire.Par == 0:
		t.tell("line.solo", pairs...)
	case g.Solitaire.Shortest:
		t.tell("line.solo-par", pairs...)
	default:
		t.tell("line.solo-best-found", pairs...)
	}
	if g.Rated && !g.Over() {
		t.tell("line.rated")
	} else if g.BetweenPeople() && !g.Over() {
		t.tell("line.casual")
	}
	if !g.Over() {
		t.tell("line.how")
	}
	if code := lobby.ReturnCode(t.Session.Me()); code != "" && g.Seated && t.tournament == "" {
		t.emit(guest{"guest", code})
	}
}
