package guan

import (
	"slices"

	"boneyard/games"
	"boneyard/games/guan"
	"boneyard/tui/internal/lesson"
)

// gatesSteps has one thing to find in each position but the last.
func gatesSteps() []lesson.Step {
	task := func(id, record string) lesson.Step { return lesson.NewTask("gates."+id, "guan adjacent "+record, find) }
	return []lesson.Step{
		task("take", "51,42,11,54,65,66 22,51,32,64,63 31,33,31,65,62 52,44,55,53,61 41,33,66,55,43 21,44,64,61,22 11"),
		task("equal", "31,11,31,61,66,32 51,33,62,51,65 41,55,53,43,66 54,42,44,44,11 64,64,65,52,33 21,61,22,55,22 63"),
		task("ends", "55,21,65,31,64,22 44,43,22,65,33 52,61,55,33,66 64,54,63,41,32 11,62,66,42,51 44,51,11,61,31 53"),
		task("deal", "66,44,51,43,11,33 42,21,63,66,64 22,61,22,53,65 61,44,62,55,55 52,32,11,65,51 41,31,54,64,31 33 4:3,4,5"),
		task("capture", "51,41,65,55,42,66 33,11,54,21,66 51,53,44,65,32 63,43,62,61,64 31,52,31,22,22 55,11,64,61,44 33 5:2,3,4"),
		lesson.NewTask("gates.double", "guan adjacent 44,33,64,52,66,61 51,51,11,62,22 53,64,65,31,21 55,43,55,42,22 32,63,54,44,33 11,41,66,31,61 65 "+
			"2:1,2,5 5:1,2,3 5:R 3:3,4,5 4:2,3,4 4:R deal 1:4,5,6 deal 1:1,2,4 deal 1:L 2:1,4,5 3:1,4,5 3:L deal deal", win),
	}
}

// find is the goal of making a take or a capture, with no deal that passes one by.
var find = lesson.Goal{Miss: "lesson.miss.gates", Judge: func(start, now games.Position) lesson.Verdict {
	moves := now.History()
	switch {
	case moves[len(moves)-1] != guan.Deal{}:
		return lesson.Passed
	case start.(*guan.Position).HasFind() || !now.(*guan.Position).HasFind():
		return lesson.Failed
	}
	return lesson.Going
}}

// win is the goal of a take that leaves the last capture, and then of that capture.
var win = lesson.Goal{Miss: "lesson.miss.last-gate", Judge: func(_, now games.Position) lesson.Verdict {
	wins := func(m games.Move) bool { return games.MustPlay(now, m).(*guan.Position).Solved() }
	switch {
	case now.(*guan.Position).Solved():
		return lesson.Passed
	case slices.ContainsFunc(now.Moves(), wins):
		return lesson.Going
	}
	return lesson.Failed
}}
