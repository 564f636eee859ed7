package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/viewer"
)

var errUncounted = fault.New("uncounted", "perft does not count the moves of {1}")

func perftCommand(lang locale.Language) *cobra.Command {
	var depth int
	cmd := &cobra.Command{
		Use:     "perft --depth N RECORD",
		Short:   "Count the move sequences of a length",
		Example: "  boneyard perft --depth 3 domineering 4x4",
		RunE: func(cmd *cobra.Command, args []string) error {
			return kit.AnswerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (kit.Answer, error) {
				if !all.TraitsOf(p.Game()).Has(games.Countable) {
					return nil, kit.BadInput(errUncounted.With(p.Game()))
				}
				n, err := games.Perft(ctx, p, depth)
				if err != nil {
					return nil, err
				}
				return counted{n}, nil
			})
		},
	}
	cmd.Flags().Var(kit.Between(&depth, 0, 1000), "depth", "length of the sequences, in plies")
	_ = cmd.MarkFlagRequired("depth") // it fails only for a flag that does not exist
	kit.AddJSONFlag(cmd)
	return cmd
}

type counted struct {
	Count uint64 `json:"count"`
}

func (c counted) Text(viewer.Voice) string { return strconv.FormatUint(c.Count, 10) }
