package viewer

import (
	"errors"
	"slices"
	"testing"
	"time"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/lobby"
)

// hears checks the kinds of the events that are new to a visitor, and returns the events.
func (v *visitor) hears(want ...EventKind) []Event {
	v.Helper()
	events := v.feed.Next(v.Table())
	var got []EventKind
	for _, e := range events {
		got = append(got, e.Kind)
	}
	if !slices.Equal(got, want) {
		v.Fatalf("heard the kinds %v, want %v", got, want)
	}
	return events
}

func TestAFeedTellsEachThingOnce(t *testing.T) {
	inClub(t, func(c club) {
		first, second := c.pair("domineering", games.Size{})
		first.hears(Dealt)
		first.move()
		second.move()
		c.must(second.Say("hello"))
		events := first.hears(Moved, Moved, Said)
		if seat := first.Table().Seat; events[0].By != seat || events[0].Latest || events[1].By != seat.Other() || !events[1].Latest {
			t.Errorf("the moves are told as %+v", events[:2])
		}
		first.hears()

		late := c.sit(c.connect("cat"), first.Table().ID)
		if at := late.hears(Moved)[0]; len(at.Position.History()) != 2 {
			t.Errorf("a latecomer begins at %s", at.Position.Record())
		}
		second.do(Resign)
		first.hears(Finished)
		c.must(second.Say("thanks"))
		first.hears(Said)
		c.sit(c.connect("dan"), first.Table().ID).hears(Dealt, Moved, Moved, Finished)
	})
}

func TestAFeedThatFallsBehindStillTellsAWholeMatch(t *testing.T) {
	inClub(t, func(c club) {
		first, second := c.pair("krot", games.Size{Rows: 3, Cols: 6})
		events := first.feed.Next(first.Table())
		for !first.Table().Over() {
			if first.Table().YourTurn() {
				first.move()
			} else {
				second.move()
			}
			events = append(events, first.feed.Next(first.Table())...)
		}
		table, score, rounds := first.Table(), [2]int{}, 0
		for _, e := range events {
			if e.Kind == RoundOver {
				score[map[bool]int{true: 0, false: 1}[e.By == table.Seat]] += e.Position.Outcome().Points
				if e.Score != score || e.Round != rounds {
					t.Errorf("round %d is told as %+v, at %v", rounds, e, score)
				}
				rounds++
			}
		}
		if score != table.Score() || rounds != table.Round()+1 {
			t.Errorf("%d rounds add up to %v, but the match ended at %v", rounds, score, table.Score())
		}
		same := func(a, b Event) bool {
			return a.Kind == b.Kind && a.By == b.By && a.Score == b.Score && a.Round == b.Round
		}
		if atOnce := new(Feed).Next(table); !slices.EqualFunc(events, atOnce, same) {
			t.Errorf("%d events one by one differ from the %d at once", len(events), len(atOnce))
		}
	})
}

func TestAFeedTellsATakeBackThoughAnotherMoveHasFollowed(t *testing.T) {
	inClub(t, func(c club) {
		v := c.alone(layout)
		v.hears(Dealt)
		v.move()
		v.hears(Moved)
		v.do(Undo)
		v.hears(Undone)
		v.move()
		v.hears(Moved)
		v.do(Undo)
		c.must(v.Play(v.Table().Revision, v.Table().Position().Moves()[1]))
		v.hears(Undone, Moved)
	})
}

func TestAnOutlookIsNewsOnce(t *testing.T) {
	inClub(t, func(c club) {
		table, feed := c.alone("domineering 8x8 V").Table(), Feed{}
		for i, step := range []struct {
			outlook engine.Verdict
			news    bool
		}{{engine.Unknown, false}, {engine.Win, true}, {engine.Unknown, false}, {engine.Win, false}, {engine.Loss, true}} {
			table.Outlook = step.outlook
			if told := slices.ContainsFunc(feed.Next(table), func(e Event) bool { return e.Kind == Proven }); told != step.news {
				t.Errorf("step %d, %s: told is %v", i, step.outlook, told)
			}
		}
	})
}

func TestAbsence(t *testing.T) {
	inClub(t, func(c club) {
		first, second := c.pair("domineering", games.Size{})
		first.move()
		second.move()
		first.hears(Moved)

		second.Leave()
		first.hears()
		pass(time.Until(first.Table().Expires()))
		first.hears(Left)
		first.sees("Your move. "+second.Table().Me().Name+" is away.", Warning)
		if !first.Table().Expires().IsZero() {
			t.Error("the grace runs on the turn of the player who is there")
		}

		first.move()
		if wait := time.Until(first.Table().Expires()); wait != lobby.DefaultGrace {
			t.Errorf("the grace is %v", wait)
		}
		pass(lobby.DefaultGrace - time.Millisecond)
		first.hears(Moved)
		first.may(Chat, Resign)
		pass(time.Millisecond)
		first.hears(MayClaim)
		first.may(Chat, Claim, Resign)

		c.sit(second.session, first.Table().ID)
		first.hears(Returned)
		if err := first.Do(c.Context(), Claim); !errors.Is(err, lobby.ErrNoClaim) {
			t.Errorf("a claim after the return gives %v", err)
		}
	})
}
