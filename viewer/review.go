package viewer

import (
	"slices"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// RoundReview is the verdicts on the moves of a round, as far as they have come.
type RoundReview struct {
	Round games.Position
	// Remarks has one for each move. One that is not yet judged has no mark.
	Remarks []engine.Remark
}

// NewReview returns a review with no move judged.
func NewReview(round games.Position) RoundReview {
	return RoundReview{round, make([]engine.Remark, len(round.History()))}
}

// Grade is how a move shows in a review: its engine.Mark, or Wasted. It is empty until the move is judged.
type Grade string

// Wasted is the grade of a winning move that does not shorten the way.
const Wasted Grade = "wasted"

// Remark is the verdict on the move that leads to a ply.
func (r RoundReview) Remark(ply int) engine.Remark {
	if ply < 1 || ply > len(r.Remarks) {
		return engine.Remark{}
	}
	return r.Remarks[ply-1]
}

// Grade is that of the move that leads to a ply.
func (r RoundReview) Grade(ply int) Grade {
	if r.Remark(ply).Wasted {
		return Wasted
	}
	return Grade(r.Remark(ply).Mark)
}

// Judged reports whether every move has its verdict.
func (r RoundReview) Judged() bool {
	return !slices.ContainsFunc(r.Remarks, func(m engine.Remark) bool { return m.Mark == "" })
}

// Legend lists the grades that the review has given.
func (r RoundReview) Legend() []Grade {
	given := map[Grade]bool{}
	for i := range r.Remarks {
		given[r.Grade(i+1)] = true
	}
	grades := []Grade{Grade(engine.MarkWinning), Wasted, Grade(engine.MarkBlunder), Grade(engine.MarkLost), Grade(engine.MarkUnknown)}
	return slices.DeleteFunc(grades, func(g Grade) bool { return !given[g] })
}

// GradeName is a grade in a word or two, for a legend.
func (v Voice) GradeName(g Grade) string { return v.T("review.grade." + string(g)) }

// Turning says in one sentence where a round turned. It is empty until every move is judged. Names are by side.
func (v Voice) Turning(r RoundReview, names [2]string) string {
	if len(r.Remarks) == 0 || !r.Judged() {
		return ""
	}
	if all.TraitsOf(r.Round.Game()).Solo {
		return v.soloTurning(r)
	}
	// From the move after ply on, every move is proven to have changed nothing.
	ply := len(r.Remarks)
	for r.Remark(ply).Mark == engine.MarkWinning || r.Remark(ply).Mark == engine.MarkLost {
		ply--
	}
	if r.Remark(ply).Mark == engine.MarkBlunder {
		return v.T("review.turned", "Move", ply, "Name", names[games.Rewind(r.Round, ply-1).Turn()])
	}
	if ply == len(r.Remarks) {
		return v.T("review.unproven")
	}
	ahead := games.Rewind(r.Round, ply).Turn()
	if r.Remark(ply+1).Mark == engine.MarkLost {
		ahead = ahead.Other()
	}
	if ply == 0 {
		return v.T("review.never-turned", "Name", names[ahead])
	}
	return v.T("review.decided-by", "Move", ply+1, "Name", names[ahead])
}

func (v Voice) soloTurning(r RoundReview) string {
	first := func(g Grade) int {
		for i := range r.Remarks {
			if r.Grade(i+1) == g {
				return i + 1
			}
		}
		return 0
	}
	wasted := len(slices.DeleteFunc(slices.Clone(r.Remarks), func(m engine.Remark) bool { return !m.Wasted }))
	switch blunder, lost := first(Grade(engine.MarkBlunder)), first(Grade(engine.MarkLost)); {
	case blunder > 0:
		return v.T("review.solo-lost", "Move", blunder)
	case lost > 0:
		return v.T("review.solo-lost-before", "Move", lost)
	case wasted > 0:
		return v.T("review.wasted", "Wasted", wasted, "Moves", len(r.Remarks), "Move", first(Wasted))
	case r.Remark(len(r.Remarks)).Mark == engine.MarkUnknown:
		return v.T("review.unproven")
	}
	return v.T("review.solo-sound")
}
