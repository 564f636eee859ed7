package command

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "review RECORD",
		Short:   "Judge each move: winning, blunder, lost or unknown",
		Example: "  boneyard review krot 3x6 00,10,22/11,20,21 22@a1a2 20@b1b2 10@a3b3",
	}
	addJSONFlag(cmd)
	return cmd
}

func localReviewCommand(lang locale.Language) *cobra.Command {
	cmd, each := reviewCommand(), 3*time.Second
	cmd.Flags().Var(duration(&each), "time", "give up on a position after this long; 0 is no limit")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if each == 0 {
			each = forever
		}
		t := tables{mebibytes: oneThreadMemory}
		return answerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (answer, error) {
			return newReviewed(p, t.fresh(p.Game()).Review(ctx, p, each)), nil
		})
	}
	return cmd
}

const forever = 100 * 365 * 24 * time.Hour

type reviewed struct {
	Record string   `json:"record"`
	Moves  []remark `json:"moves"`
}

type remark struct {
	Move    string      `json:"move"`
	Verdict engine.Mark `json:"verdict"`
	Better  string      `json:"better,omitempty"`
}

func newReviewed(p games.Position, remarks iter.Seq2[int, engine.Remark]) reviewed {
	r := reviewed{p.Record(), make([]remark, len(p.History()))}
	for i, found := range remarks {
		r.Moves[i] = remark{name(found.Move), found.Mark, name(found.Better)}
	}
	return r
}

func (r reviewed) text(say *locale.Printer) string {
	lines := []string{r.Record}
	for i, m := range r.Moves {
		verdict := say.T("command.verdict."+string(m.Verdict), "Better", m.Better)
		lines = append(lines, fmt.Sprintf("%3d. %-10s %s", i+1, m.Move, verdict))
	}
	return strings.Join(lines, "\n")
}
