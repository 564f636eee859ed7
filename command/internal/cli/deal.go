package cli

import (
	"math"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/viewer"
)

func dealCommand(lang locale.Language) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deal GAME [OPTIONS]",
		Short:   "Print new records; a solitaire's are proven solvable",
		Example: "  boneyard deal krot 7x8\n  boneyard deal --seed 7 --count 3 zen eight mixed",
	}
	count, grade := 1, engine.AnyDeal
	cmd.Flags().Var(kit.Between(&count, 0, math.MaxInt32), "count", "number of deals")
	cmd.Flags().Var(kit.Difficulty(&grade), "difficulty", kit.ChoiceHelp("difficulty"))
	raw := cmd.Flags().Bool("raw", false, "in a solitaire, plain shuffles, which may have no solution")
	cmd.MarkFlagsMutuallyExclusive("raw", "difficulty")
	seed := addSeedFlag(cmd)
	kit.AddJSONFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, options, err := kit.ParseGame(args)
		if err != nil {
			return err
		}
		if grade != engine.AnyDeal && !g.Traits().Has(games.Par) {
			return kit.BadInput(games.ErrNoSuchOption.With(g.Name(), "--difficulty"))
		}
		ctx, out, e, r := cmd.Context(), kit.NewOutput(cmd, lang), engine.New(playerMemory<<20), engine.NewRand(seed())
		for n := 0; n < count && ctx.Err() == nil; n++ {
			var deal engine.Deal
			if *raw {
				deal.Position = g.Deal(options, 0, r)
			} else {
				deal, err = e.Deal(ctx, g, options, grade, r)
			}
			if err != nil {
				return err
			}
			if err := out.Print(newDealt(deal)); err != nil {
				return err
			}
		}
		return ctx.Err()
	}
	return cmd
}

type dealt struct {
	Record     string            `json:"record"`
	Par        int               `json:"par,omitempty"`
	Optimal    *bool             `json:"optimal,omitempty"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
}

func newDealt(deal engine.Deal) dealt {
	d := dealt{Record: deal.Position.Record(), Par: deal.Par, Difficulty: deal.Difficulty}
	if deal.Par > 0 {
		d.Optimal = &deal.Shortest
	}
	return d
}

func (d dealt) Text(viewer.Voice) string { return d.Record }
