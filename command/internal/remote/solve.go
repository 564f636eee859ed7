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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return kit.AnswerRecords(cmd, args, r.language(), func(ctx context.Context, p games.Position) (kit.Answer, error) {
			ctx, done := r.limited(ctx, cmd)
			defer done()
			return s.Solve(ctx, p, r.Session.Study().Solve), nil
		})
	}
	return cmd
}

func (r Runner) reviewCommand() *cobra.Command {
	cmd := study.ReviewCommand()
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return kit.AnswerRecords(cmd, args, r.language(), func(ctx context.Context, p games.Position) (kit.Answer, error) {
			ctx, done := r.limited(ctx, cmd)
			defer done()
			return study.Reviewed(p, r.Session.Study().Review(ctx, p)), nil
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
