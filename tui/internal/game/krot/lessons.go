package krot

import (
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/lesson"
)

// isItLegal asks about a move, and takes the answer from the rules.
func isItLegal(id, record, move string) *lesson.Question {
	p := board.Example(record)
	m, err := p.ParseMove(move)
	if err != nil {
		panic("lesson: " + move + ": " + err.Error())
	}
	_, err = p.Play(m)
	return lesson.AboutPosition(id, err == nil, p, m)
}

func touchSteps() []lesson.Step {
	const (
		first  = "krot 7x8 21,52,62,65/30,43,61,64 62@d4e4"
		second = first + " 61@c4b4"
	)
	return []lesson.Step{
		lesson.NewTask("touch.lay", first, lesson.AnyMove),
		isItLegal("touch.diagonal", first, "61@c3b3"),
		isItLegal("touch.equal", first, "61@b4c4"),
		isItLegal("touch.attached", second, "65@c3c2"),
		isItLegal("touch.older", second, "52@g4f4"),
		lesson.NewTask("touch.starve", "krot 7x8 00,11,43,65/20,42,53,64", lesson.WinAtOnce),
	}
}

func cornerSteps() []lesson.Step {
	return []lesson.Step{
		lesson.NewTask("corner.shut", "krot 7x8 20,51,53,65/10,11,52,55,61 53@f6f7 52@g6h6", lesson.WinAtOnce),
		lesson.NewTask("corner.lure", "krot 7x8 10,42,44,61/21,33,53,60,62 10@f6f7 21@g5f5", lesson.Win),
	}
}

const teachingDeal = "krot 3x6 00,10,22/11,20,21"

func teachingDealSteps() []lesson.Step {
	return []lesson.Step{
		lesson.NewTask("teaching-deal.starve", teachingDeal+" 10@a1b1", lesson.WinAtOnce),
		lesson.NewTask("teaching-deal.wall", teachingDeal+" 22@b1b2", lesson.WinAtOnce),
		lesson.NewTask("teaching-deal.slip", teachingDeal+" 22@a1a2 20@b1b2", lesson.WinAtOnce),
		lesson.NewTask("teaching-deal.open", teachingDeal, lesson.Win),
	}
}
