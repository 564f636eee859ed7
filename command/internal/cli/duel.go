package cli

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/study"
	"boneyard/engine"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/viewer"
)

var (
	errDuelLevels = fault.New("duel-levels", "name two levels and a game, such as: hard normal domineering 8x8")
	errSolitaire  = fault.New("solitaire", "{1} is a solitaire; this needs a game of two players")
)

func duelCommand(lang locale.Language) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "duel LEVEL LEVEL GAME [SIZE]",
		Short: "Play two levels against each other",
		Long: "Play two levels against each other, and print the first one's share of wins with its 95% confidence\n" +
			"interval. Games come in pairs with the same opening or deals, and the levels change sides between them.\n" +
			"In a game for points, such as Krot, a game is a whole match.",
		Example: "  boneyard duel hard normal domineering 8x8\n  boneyard duel --games 40 --time 200ms expert hard krot",
	}
	duel := engine.Duel{Budget: engine.Thought}
	count, threads := 100, min(runtime.GOMAXPROCS(0), 4)
	cmd.Flags().Var(kit.Between(&count, 1, math.MaxInt32), "games", "number of games")
	cmd.Flags().Var(kit.Duration(&duel.Budget), "time", "time for a move of Expert or Master")
	cmd.Flags().Var(kit.Between(&threads, 1, study.MostThreads), "threads", "games to play at once")
	cmd.Flags().BoolVar(&duel.NoBook, "no-book", false, "use no result that was computed ahead of time")
	seed := addSeedFlag(cmd)
	addQuietFlag(cmd)
	kit.AddJSONFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := parseDuel(&duel, args); err != nil {
			return err
		}
		duel.Seed = seed()
		var wins [2]atomic.Int64
		shown := showProgress(cmd, 0, func() string {
			first, second := wins[0].Load(), wins[1].Load()
			return fmt.Sprintf("%d of %d games, %d:%d", first+second, count, first, second)
		})
		playDuel(cmd.Context(), duel, count, threads, &wins)
		shown.Stop()
		if err := kit.NewOutput(cmd, lang).Print(newDuelled(duel, int(wins[0].Load()), int(wins[1].Load()))); err != nil {
			return err
		}
		return cmd.Context().Err()
	}
	return cmd
}

// parseDuel finds the levels before or after the game.
func parseDuel(duel *engine.Duel, args []string) (err error) {
	var (
		levels []engine.Level
		game   []string
	)
	for _, arg := range args {
		if l, err := engine.ParseLevel(arg); err == nil {
			levels = append(levels, l)
		} else {
			game = append(game, arg)
		}
	}
	if len(levels) != len(duel.Levels) {
		return kit.BadInput(errDuelLevels)
	}
	duel.Levels = [2]engine.Level(levels)
	duel.Game, duel.Options, err = kit.ParseGame(game)
	if err != nil {
		return err
	}
	if duel.Game.Traits().Solo {
		return kit.BadInput(errSolitaire.With(duel.Game.Name()))
	}
	return nil
}

// playDuel stops early if the context ends. Each game starts with empty tables, whichever thread plays it.
func playDuel(ctx context.Context, duel engine.Duel, count, threads int, wins *[2]atomic.Int64) {
	var (
		wg    sync.WaitGroup
		begun atomic.Int64
	)
	for range min(threads, count) {
		wg.Go(func() {
			first, second, game := tables{mebibytes: playerMemory}, tables{mebibytes: playerMemory}, duel.Game.Name()
			for n := int(begun.Add(1)); n <= count && ctx.Err() == nil; n = int(begun.Add(1)) {
				if winner, err := duel.Play(ctx, n-1, [2]*engine.Engine{first.fresh(game), second.fresh(game)}); err == nil {
					wins[winner].Add(1)
				}
			}
		})
	}
	wg.Wait()
}

type duelled struct {
	Game     string          `json:"game"`
	Levels   [2]engine.Level `json:"levels"`
	Games    int             `json:"games"`
	Wins     [2]int          `json:"wins"`
	Share    float64         `json:"share"`
	Interval [2]float64      `json:"interval"`
	Seed     uint64          `json:"seed"`
}

func newDuelled(duel engine.Duel, won, lost int) duelled {
	low, high := engine.Confidence(won, won+lost)
	return duelled{
		Game: fmt.Sprint(duel.Game.Name(), " ", duel.Options), Levels: duel.Levels, Seed: duel.Seed,
		Games: won + lost, Wins: [2]int{won, lost},
		Share: float64(won) / float64(max(won+lost, 1)), Interval: [2]float64{low, high},
	}
}

func (d duelled) Text(say viewer.Voice) string {
	percent := func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
	return fmt.Sprintf("%s: %s %d, %s %d; ", d.Game, d.Levels[0], d.Wins[0], d.Levels[1], d.Wins[1]) +
		say.T("command.duel", "Level", d.Levels[0], "Share", percent(d.Share),
			"Low", percent(d.Interval[0]), "High", percent(d.Interval[1]), "Seed", d.Seed)
}
