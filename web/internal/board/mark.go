package board

import (
	"cmp"
	"strings"

	"boneyard/games"
	"boneyard/internal/locale"
)

// Verdict is what a move leads to with best play, for the player who makes it. A greater verdict is better.
type Verdict int8

// The verdicts.
const (
	Loss Verdict = iota - 1
	Unknown
	Win
)

// Mark is what an analysis says of one move.
type Mark struct {
	Verdict Verdict
	// Label is up to three characters, such as the points that the move wins. It may be empty.
	Label string
	// Rank orders the moves that have the same verdict. The least is the best.
	Rank int
}

// BestMark returns the best of the marks that some moves have, and whether any of them has one.
func BestMark[M games.Move](marks map[games.Move]Mark, moves ...M) (best Mark, found bool) {
	for _, m := range moves {
		mark, ok := marks[m]
		if ok && (!found || mark.compare(best) > 0) {
			best, found = mark, true
		}
	}
	return best, found
}

// compare is above zero if m is the better mark.
func (m Mark) compare(other Mark) int {
	return cmp.Or(cmp.Compare(m.Verdict, other.Verdict), cmp.Compare(other.Rank, m.Rank))
}

func (m Mark) name() string { return [...]string{"loss", "unknown", "win"}[m.Verdict-Loss] }

// Badge shows the mark. Its sign tells the verdict, so that the colour need not.
func (m Mark) Badge() Badge {
	return Badge{Text: [...]string{"−", "?", "+"}[m.Verdict-Loss] + m.Label, Class: m.name()}
}

// Words says the mark to a screen reader.
func (m Mark) Words(say *locale.Printer) string {
	return strings.TrimSpace(say.T("web-board.verdict."+m.name()) + " " + m.Label)
}
