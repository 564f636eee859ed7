package cli

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/study"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
)

func solveCommand(lang locale.Language) *cobra.Command {
	var s study.Solver
	return withTables(s.Command(), &s, lang, func(ctx context.Context, p games.Position, e *engine.Engine) kit.Answer {
		return s.Solve(ctx, p, e.Solve)
	})
}

func analyseCommand(lang locale.Language) *cobra.Command {
	var s study.Solver
	return withTables(s.AnalyseCommand(), &s, lang, func(ctx context.Context, p games.Position, e *engine.Engine) kit.Answer {
		return s.Analyse(ctx, p, e.Analyse)
	})
}

// search answers a record with an engine whose tables are empty.
type search func(context.Context, games.Position, *engine.Engine) kit.Answer

// withTables makes a command run on an engine of its own, and show its progress.
func withTables(cmd *cobra.Command, s *study.Solver, lang locale.Language, answer search) *cobra.Command {
	var t tables
	cmd.Flags().Var(kit.Between(&t.mebibytes, 1, mostMemory), "memory",
		fmt.Sprintf("MiB for the tables (default %d on one thread, %d on more)", oneThreadMemory, manyThreadsMemory))
	showProgress := addProgressFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if t.mebibytes == 0 {
			t.mebibytes = oneThreadMemory
			if s.Query.Threads > 1 {
				t.mebibytes = manyThreadsMemory
			}
		}
		return kit.AnswerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (kit.Answer, error) {
			var nodes atomic.Uint64
			s.Query.Progress = &nodes
			defer showProgress(func() string { return fmt.Sprintf("%.1f million nodes", float64(nodes.Load())/1e6) })()
			return answer(ctx, p, t.fresh(p.Game())), nil
		})
	}
	return cmd
}

func reviewCommand(lang locale.Language) *cobra.Command {
	cmd, each := study.ReviewCommand(), 3*time.Second
	cmd.Flags().Var(kit.Duration(&each), "time", "give up on a position after this long; 0 is no limit")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if each == 0 {
			each = forever
		}
		t := tables{mebibytes: oneThreadMemory}
		return kit.AnswerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (kit.Answer, error) {
			return study.Reviewed(p, t.fresh(p.Game()).Review(ctx, p, each)), nil
		})
	}
	return cmd
}

const forever = 100 * 365 * 24 * time.Hour
