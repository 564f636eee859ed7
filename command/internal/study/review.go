package study

import (
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/viewer"
)

// ReviewCommand is the review command, with no RunE.
func ReviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "review RECORD",
		Short:   "Judge each move: winning, blunder, lost or unknown",
		Example: "  boneyard review krot 3x6 00,10,22/11,20,21 22@a1a2 20@b1b2 10@a3b3",
	}
	kit.AddJSONFlag(cmd)
	return cmd
}

type reviewed struct {
	Record string   `json:"record"`
	Moves  []remark `json:"moves"`
}

type remark struct {
	Move    string      `json:"move"`
	Verdict engine.Mark `json:"verdict"`
	Better  string      `json:"better,omitempty"`
	Wasted  bool        `json:"wasted,omitempty"`
}

// Reviewed is the answer of review.
func Reviewed(p games.Position, remarks iter.Seq2[int, engine.Remark]) kit.Answer {
	r := reviewed{p.Record(), make([]remark, len(p.History()))}
	for i, found := range remarks {
		r.Moves[i] = remark{kit.Name(found.Move), found.Mark, kit.Name(found.Better), found.Wasted}
	}
	return r
}

func (r reviewed) Text(say viewer.Voice) string {
	lines := []string{r.Record}
	for i, m := range r.Moves {
		verdict := say.T("command.verdict."+string(m.Verdict), "Better", m.Better)
		if m.Wasted {
			verdict += "; " + say.T("command.wasted")
		}
		lines = append(lines, fmt.Sprintf("%3d. %-10s %s", i+1, m.Move, verdict))
	}
	return strings.Join(lines, "\n")
}
