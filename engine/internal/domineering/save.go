package domineering

import (
	"io"
	"slices"

	"boneyard/engine/internal/search"
	"boneyard/games"
	rules "boneyard/games/domineering"
)

var _ search.Saver = (*Thinker)(nil)

// Version implements search.Saver.
func (*Thinker) Version() int { return 1 }

// Save implements search.Saver. It writes the proofs, and then the killers of each depth, which lead the search back
// down the line that it was in. The values of regions are soon worked out again.
func (t *Thinker) Save(w io.Writer) error {
	proofs := newTable(0)
	var line []killers
	if t.table != nil {
		proofs = t.table
		for _, f := range t.workers[0].frames {
			line = append(line, f.killers)
		}
	}
	if err := search.WriteAll(w, proofs.all); err != nil {
		return err
	}
	return search.WriteAll(w, slices.Values(line))
}

// Restore implements search.Saver.
func (t *Thinker) Restore(r io.Reader, p games.Position, q search.Query) error {
	team := t.team(max(1, q.Threads), boardOf(p.(*rules.Position)).grid)
	if err := search.ReadAll(r, t.table.add); err != nil {
		return err
	}
	depth := 0
	return search.ReadAll(r, func(k killers) {
		for _, w := range team {
			w.frame(depth).killers = k
		}
		depth++
	})
}
