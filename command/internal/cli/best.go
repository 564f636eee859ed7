package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/viewer"
)

func bestCommand(lang locale.Language) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "best --level L RECORD",
		Short:   "Print the move that a level plays",
		Example: "  boneyard best --level expert domineering 8x8 V b1b2",
	}
	turn := engine.Turn{Level: engine.Master, Budget: engine.Thought}
	cmd.Flags().Var(kit.Level(&turn.Level), "level", "normal, hard, expert or master")
	cmd.Flags().Var(kit.Duration(&turn.Budget), "time", "time for a move of Expert or Master")
	cmd.Flags().BoolVar(&turn.NoBook, "no-book", false, "use no result that was computed ahead of time")
	seed := addSeedFlag(cmd)
	kit.AddJSONFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t := tables{mebibytes: playerMemory}
		turn.Rand = engine.NewRand(seed())
		return kit.AnswerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (kit.Answer, error) {
			m := t.fresh(p.Game()).Choose(ctx, p, turn)
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			return chosen{kit.Name(m)}, nil
		})
	}
	return cmd
}

type chosen struct {
	Move string `json:"move,omitempty"`
}

func (c chosen) Text(say viewer.Voice) string { return cmp.Or(c.Move, say.T("command.no-move")) }
