package lesson

import (
	"slices"

	"boneyard/games"
	"boneyard/games/domineering"
	"boneyard/games/zen"
)

// verdict is how a step stands after the player's move or answer.
type verdict uint8

const (
	going verdict = iota
	passed
	failed
)

// goal judges the position after each of the player's moves. The positions of lessons are so small
// that plain searches answer at once.
type goal struct {
	judge func(start, now games.Position) verdict
	// miss is the id of the message for a failure.
	miss string
	// reply, if there is one, is the opponent's answer to a move that has not passed the task.
	reply func(games.Position) games.Move
}

func passIf(ok bool) verdict {
	if ok {
		return passed
	}
	return failed
}

var (
	anyMove = goal{judge: func(_, _ games.Position) verdict { return passed }}

	winAtOnce = goal{miss: "lesson.miss.at-once", reply: bestReply, judge: func(_, now games.Position) verdict {
		return passIf(now.Outcome().Over)
	}}

	win = goal{miss: "lesson.miss.win", reply: bestReply, judge: func(_, now games.Position) verdict {
		if winningMove(now) != nil {
			return failed
		}
		if now.Outcome().Over {
			return passed
		}
		return going
	}}

	takeTwoPlaces = goal{miss: "lesson.miss.places", judge: func(start, now games.Position) verdict {
		before, after := start.(*domineering.Position), now.(*domineering.Position)
		return passIf(before.Places(after.Mover())-after.Places(after.Mover()) == 2)
	}}

	makeSafePlace = goal{miss: "lesson.miss.safe", judge: func(start, now games.Position) verdict {
		before, after := start.(*domineering.Position), now.(*domineering.Position)
		return passIf(len(after.SafePlaces(before.Mover())) > len(before.SafePlaces(before.Mover())))
	}}
)

// solveIn is the goal of solving a layout of Zen in that many moves.
func solveIn(moves int) goal {
	return goal{miss: "lesson.miss.solve", judge: func(start, now games.Position) verdict {
		if now.(*zen.Position).Solved() {
			return passed
		}
		if solvable(now, moves-len(now.History())+len(start.History())) {
			return going
		}
		return failed
	}}
}

func solvable(p games.Position, moves int) bool {
	return p.(*zen.Position).Solved() || moves > 0 && slices.ContainsFunc(p.Moves(), func(m games.Move) bool {
		return solvable(games.MustPlay(p, m), moves-1)
	})
}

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

// goodMove is a move that does not fail the goal.
func (g goal) goodMove(start, now games.Position) games.Move {
	for _, m := range now.Moves() {
		if g.judge(start, games.MustPlay(now, m)) != failed {
			return m
		}
	}
	return nil
}
