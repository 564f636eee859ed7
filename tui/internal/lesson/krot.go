package lesson

import (
	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
)

// watch is a picture of a position, in which a move may be pointed out.
func watch(p games.Position, m games.Move) func(canvas.Area) {
	view := board.For(p.Game()).NewView()
	return func(a canvas.Area) {
		view.Show(named(board.Scene{Position: p, Side: p.Turn(), Hint: m}, a.Look))
		view.Draw(a)
	}
}

// isItLegal asks about a move, and takes the answer from the rules.
func isItLegal(id, record, move string) *question {
	p := board.Example(record)
	m, err := p.ParseMove(move)
	if err != nil {
		panic("lesson: " + move + ": " + err.Error())
	}
	_, err = p.Play(m)
	return newYesOrNo(id, err == nil, watch(p, m))
}

func touchSteps() []step {
	const (
		first  = "krot 7x8 21,52,62,65/30,43,61,64 62@d4e4"
		second = first + " 61@c4b4"
	)
	return []step{
		newTask("touch.lay", first, anyMove),
		isItLegal("touch.diagonal", first, "61@c3b3"),
		isItLegal("touch.equal", first, "61@b4c4"),
		isItLegal("touch.attached", second, "65@c3c2"),
		isItLegal("touch.older", second, "52@g4f4"),
		newTask("touch.starve", "krot 7x8 00,11,43,65/20,42,53,64", winAtOnce),
	}
}

func cornerSteps() []step {
	return []step{
		newTask("corner.shut", "krot 7x8 20,51,53,65/10,11,52,55,61 53@f6f7 52@g6h6", winAtOnce),
		newTask("corner.lure", "krot 7x8 10,42,44,61/21,33,53,60,62 10@f6f7 21@g5f5", win),
	}
}

const teachingDeal = "krot 3x6 00,10,22/11,20,21"

func teachingDealSteps() []step {
	return []step{
		newTask("teaching-deal.starve", teachingDeal+" 10@a1b1", winAtOnce),
		newTask("teaching-deal.wall", teachingDeal+" 22@b1b2", winAtOnce),
		newTask("teaching-deal.slip", teachingDeal+" 22@a1a2 20@b1b2", winAtOnce),
		newTask("teaching-deal.open", teachingDeal, win),
	}
}
