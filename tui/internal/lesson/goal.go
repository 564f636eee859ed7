package lesson

import (
	"slices"

	"boneyard/games"
)

// Verdict is how a step stands after the player's move or answer.
type Verdict uint8

// The verdicts.
const (
	Going Verdict = iota
	Passed
	Failed
)

// Goal judges the position after each of the player's moves. The positions of lessons are so small
// that plain searches answer at once.
type Goal struct {
	Judge func(start, now games.Position) Verdict
	// Miss is the id of the message for a failure.
	Miss string
	// reply, if there is one, is the opponent's answer to a move that has not passed the task.
	Reply func(games.Position) games.Move
}

// PassIf is Passed or Failed.
func PassIf(ok bool) Verdict {
	if ok {
		return Passed
	}
	return Failed
}

// The goals that suit any game of two players.
var (
	AnyMove = Goal{Judge: func(_, _ games.Position) Verdict { return Passed }}

	WinAtOnce = Goal{Miss: "lesson.miss.at-once", Reply: bestReply, Judge: func(_, now games.Position) Verdict {
		return PassIf(now.Outcome().Over)
	}}

	Win = Goal{Miss: "lesson.miss.win", Reply: bestReply, Judge: func(_, now games.Position) Verdict {
		if winningMove(now) != nil {
			return Failed
		}
		if now.Outcome().Over {
			return Passed
		}
		return Going
	}}
)

// winningMove is nil if the player to move loses a game of two players.
func winningMove(p games.Position) games.Move {
	for _, m := range p.Moves() {
		if winningMove(games.MustPlay(p, m)) == nil {
			return m
		}
	}
	return nil
}

// bestReply wins if it can, and otherwise leaves the player as few moves as it can.
func bestReply(p games.Position) games.Move {
	if m := winningMove(p); m != nil {
		return m
	}
	return slices.MinFunc(p.Moves(), func(a, b games.Move) int {
		return len(games.MustPlay(p, a).Moves()) - len(games.MustPlay(p, b).Moves())
	})
}

// GoodMove is a move that does not fail the goal.
func (g Goal) GoodMove(start, now games.Position) games.Move {
	for _, m := range now.Moves() {
		if g.Judge(start, games.MustPlay(now, m)) != Failed {
			return m
		}
	}
	return nil
}
