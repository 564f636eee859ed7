package krot

import (
	"slices"
	"strings"
	"testing"

	"boneyard/tui/internal/board"
	"boneyard/tui/internal/boardtest"
	"boneyard/tui/internal/lesson"
)

func tasks() map[string]*lesson.Task {
	return boardtest.Tasks(touchSteps(), cornerSteps(), teachingDealSteps())
}

func TestWhatTheTextsName(t *testing.T) {
	boardtest.CheckMoves(t, tasks(), map[string]string{
		"corner.shut":          "20@h7g7 51@g7h7 65@h7g7",
		"corner.lure":          "42@h4h5",
		"teaching-deal.starve": "11@a2b2 11@a2a3",
		"teaching-deal.wall":   "20@a2a1 21@a2a1",
		"teaching-deal.slip":   "00@c1c2 00@c2d2 00@c2c3 00@a3b3 00@b3c3 10@a3b3",
		"teaching-deal.open":   "00@c2d2",
	})
	boardtest.CheckAnswers(t, touchSteps(), "no no yes no")
	starve := tasks()["touch.starve"]
	if slices.ContainsFunc(boardtest.GoodMoves(starve), func(m string) bool { return !strings.HasPrefix(m, "11@") }) {
		t.Error("a tile other than 1-1 wins at once")
	}
	if points := board.Example(starve.Start.Record() + " 11@a1a2").Outcome().Points; points != 4 {
		t.Errorf("1-1 scores %d points, but the text says 4", points)
	}
}
