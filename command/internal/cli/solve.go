package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/study"
	"boneyard/games"
	"boneyard/internal/locale"
)

func solveCommand(lang locale.Language) *cobra.Command {
	s, path := &searcher{lang: lang}, ""
	cmd := s.Command()
	cmd.Example += "\n  boneyard solve --checkpoint big.ckpt --time 1h domineering 11x11"
	addCheckpointFlag(cmd, &path)
	translateHelp(cmd, lang)
	return s.run(cmd, func(ctx context.Context, p games.Position) (kit.Answer, error) {
		if path != "" {
			return s.solveKept(ctx, p, path)
		}
		defer showProgress(cmd, 0, watch(&s.Query, lang).String).Stop()
		return s.Solve(ctx, p, s.tables.fresh(p.Game()).Solve), nil
	})
}

func analyseCommand(lang locale.Language) *cobra.Command {
	s := &searcher{lang: lang}
	cmd := s.AnalyseCommand()
	return s.run(cmd, func(ctx context.Context, p games.Position) (kit.Answer, error) {
		m := watch(&s.Query, lang)
		s.Query.Gauge = nil // it would tell of one move's search after another
		defer showProgress(cmd, 0, m.String).Stop()
		return s.Analyse(ctx, p, s.tables.fresh(p.Game()).Analyse), nil
	})
}

// searcher is a command that runs on an engine of its own.
type searcher struct {
	study.Solver
	cmd    *cobra.Command
	lang   locale.Language
	tables tables
}

// run adds the flags of a local search to a command, and makes it answer each of its records.
func (s *searcher) run(cmd *cobra.Command, answer kit.Question) *cobra.Command {
	s.cmd = cmd
	cmd.Flags().Var(kit.Between(&s.tables.mebibytes, 1, mostMemory), "memory",
		fmt.Sprintf("MiB for the tables (default %d on one thread, %d on more)", oneThreadMemory, manyThreadsMemory))
	addQuietFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if s.tables.mebibytes == 0 {
			s.tables.mebibytes = oneThreadMemory
			if s.Query.Threads > 1 {
				s.tables.mebibytes = manyThreadsMemory
			}
		}
		return kit.AnswerRecords(cmd, args, s.lang, answer)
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
