package viewer

import (
	"errors"
	"slices"
	"testing"

	"boneyard/games"
	"boneyard/lobby"
)

const layout = "zen ten mixed 11,21,66 22,33,64 11,41,65 51,61,61 54,55,62 44,53,66 22,42,63 51,52,65 32,44,55 31,33,43 31,64"

func (v *visitor) may(want ...Action) {
	v.Helper()
	if got := v.Table().Actions; !slices.Equal(got, want) {
		v.Errorf("the actions are %v, want %v", got, want)
	}
}

func (v *visitor) sees(text string, tone Tone) {
	v.Helper()
	t := v.Table()
	if got := english.Status(t, t.Round()); got != (Line{text, tone}) {
		v.Errorf("the status is %+v, want %q in tone %d", got, text, tone)
	}
}

// asked checks the message that is asked before an action. With no id, nothing should be.
func (v *visitor) asked(a Action, id string) {
	v.Helper()
	if q, ask := english.Question(v.Table(), a); ask != (id != "") || ask && q.Text != english.T(id) {
		v.Errorf("before %s the question is %q, want %q", a, q.Text, id)
	}
}

func TestBetweenPeople(t *testing.T) {
	inClub(t, func(c club) {
		first, second := c.pair("domineering", games.Size{})
		spectator, name := c.sit(c.connect("cat"), first.Table().ID), first.Table().Me().Name
		first.may(Chat, Resign)
		spectator.may(Chat)
		first.sees("Your move.", Prompting)
		second.sees(english.T("table.to-move", "Name", name), Quiet)
		spectator.sees(english.T("table.to-move", "Name", name), Plain)
		first.asked(Resign, "table.abort-about")

		first.move()
		second.move()
		first.asked(Resign, "table.resign-about")
		second.do(Resign)
		first.may(Rematch, Review, Chat)
		spectator.may(Review, Chat)
		resigned := english.T("result.resigned", "Name", second.Table().Me().Name)
		spectator.sees(english.T("result.winner", "Name", name)+" "+resigned, Loud)
		first.sees(english.T("result.won")+" "+resigned+" "+english.T("result.rating", "Gain", "+162"), Loud)
	})
}

func TestAgainstTheComputer(t *testing.T) {
	inClub(t, func(c club) {
		v := c.start(lobby.Request{Game: "domineering", Options: games.Options{Size: games.Size{Rows: 5, Cols: 5}}})
		v.may(Undo, Hint, ChangeLevel, Resign)
		v.asked(Hint, "table.aid-about")
		v.asked(Undo, "")
		v.move()
		v.asked(Undo, "table.aid-about")
		v.do(Undo)
		v.asked(Hint, "")
		v.do(Resign)
		v.may(Rematch, Review, ChangeLevel)
	})
}

func TestASolitaire(t *testing.T) {
	inClub(t, func(c club) {
		v := c.alone(layout)
		v.may(Undo, Hint, Restart, NewDeal, Resign)
		v.sees("", Plain)
		v.asked(NewDeal, "")
		v.move()
		v.asked(NewDeal, "table.new-deal-about")
		v.asked(Restart, "table.restart-about")
		v.do(Resign)
		v.may(NewDeal, Review)
		v.sees("The deal was given up.", Loud)
	})
}

func TestAMoveForAnOlderRevisionIsRefused(t *testing.T) {
	inClub(t, func(c club) {
		first, second := c.pair("domineering", games.Size{})
		seen := first.Table()
		first.move()
		second.move()
		if err := first.Play(seen.Revision, first.Table().Position().Moves()[0]); !errors.Is(err, lobby.ErrStale) {
			t.Errorf("the late move gives %v", err)
		}
	})
}
