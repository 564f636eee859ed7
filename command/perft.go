package command

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
)

var errSolitaire = fault.New("solitaire", "{1} is a solitaire; this needs a game of two players")

func perftCommand(lang locale.Language) *cobra.Command {
	var depth int
	cmd := &cobra.Command{
		Use:     "perft --depth N RECORD",
		Short:   "Count the move sequences of a length, in Krot or Domineering",
		Example: "  boneyard perft --depth 3 domineering 4x4",
		RunE: func(cmd *cobra.Command, args []string) error {
			return answerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (answer, error) {
				if traits(p).Solo {
					return nil, BadInput(errSolitaire.With(p.Game()))
				}
				n, err := games.Perft(ctx, p, depth)
				return counted{n}, err
			})
		},
	}
	cmd.Flags().Var(between(&depth, 0, 1000), "depth", "length of the sequences, in plies")
	_ = cmd.MarkFlagRequired("depth") // it fails only for a flag that does not exist
	addJSONFlag(cmd)
	return cmd
}

type counted struct {
	Count uint64 `json:"count"`
}

func (c counted) text(*locale.Printer) string { return strconv.FormatUint(c.Count, 10) }
