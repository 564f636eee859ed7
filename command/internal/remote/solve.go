package remote

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/study"
	"boneyard/games"
	"boneyard/lobby"
)

// solveCommand takes --threads and ignores it, so that a script can run here as it does locally.
func (r Runner) solveCommand() *cobra.Command {
	var s study.Solver
	cmd := s.Command()
	cmd.Flags().Lookup("threads").Hidden = true
	return r.searching(cmd, func(ctx context.Context, p games.Position) kit.Answer {
		return s.Solve(ctx, p, r.Session.Study().Solve)
	})
}

func (r Runner) analyseCommand() *cobra.Command {
	var s study.Solver
	cmd := s.AnalyseCommand()
	cmd.Flags().Lookup("threads").Hidden = true
	return r.searching(cmd, func(ctx context.Context, p games.Position) kit.Answer {
		return s.Analyse(ctx, p, r.Session.Study().Analyse)
	})
}

func (r Runner) reviewCommand() *cobra.Command {
	return r.searching(study.ReviewCommand(), func(ctx context.Context, p games.Position) kit.Answer {
		return study.Reviewed(p, r.Session.Study().Review(ctx, p))
	})
}

// searching makes a command answer each of its records within the server's limit.
func (r Runner) searching(cmd *cobra.Command, answer func(context.Context, games.Position) kit.Answer) *cobra.Command {
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return kit.AnswerRecords(cmd, args, r.language(), func(ctx context.Context, p games.Position) (kit.Answer, error) {
			ctx, done := r.limited(ctx, cmd)
			defer done()
			return answer(ctx, p), nil
		})
	}
	return cmd
}

// limited bounds a search by the server's limit, and says so afterwards if that is what ended it, or if the search
// was about the player's own game.
func (r Runner) limited(ctx context.Context, cmd *cobra.Command) (_ context.Context, done func()) {
	ctx, cancel := context.WithTimeout(ctx, r.SolveLimit)
	return ctx, func() {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			fmt.Fprintln(cmd.ErrOrStderr(), r.voice().T("command.server-limit", "Limit", r.SolveLimit))
		}
		cancel()
		if slices.ContainsFunc(r.Session.Events(), func(e lobby.Event) bool { return e.Kind == lobby.Consulted }) {
			fmt.Fprintln(cmd.ErrOrStderr(), r.voice().T("line.event.consulted"))
		}
	}
}
