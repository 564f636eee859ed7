package command

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"boneyard/engine"
	"boneyard/games"
	"boneyard/internal/locale"
)

// search is a way to run the solver: on an engine of the command's own, or in a server's pool.
type search func(context.Context, games.Position, engine.Query) engine.Solution

// solver holds the flags that solve has everywhere.
type solver struct {
	query engine.Query
	limit time.Duration
}

func (s *solver) command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve RECORD",
		Short: "Prove the result for the player to move",
		Example: "  boneyard solve domineering 7x7 V\n" +
			"  boneyard deal --count 10 --raw zen | boneyard solve --shortest --json -",
	}
	s.query.Threads = runtime.GOMAXPROCS(0)
	flags := cmd.Flags()
	flags.Var(duration(&s.limit), "time", "give up on a record after this long (default no limit)")
	flags.Var(between(&s.query.Threads, 1, mostThreads), "threads", "threads to search on")
	flags.BoolVar(&s.query.NoBook, "no-book", false, "use no result that was computed ahead of time")
	flags.BoolVar(&s.query.Points, "points", false, "Krot: also prove the winner's points")
	flags.BoolVar(&s.query.Shortest, "shortest", false, "Zen: look for the shortest solution")
	addJSONFlag(cmd)
	return cmd
}

func localSolveCommand(lang locale.Language) *cobra.Command {
	var (
		s   solver
		t   tables
		cmd = s.command()
	)
	cmd.Flags().Var(between(&t.mebibytes, 1, mostMemory), "memory",
		fmt.Sprintf("MiB for the tables (default %d on one thread, %d on more)", oneThreadMemory, manyThreadsMemory))
	showProgress := addProgressFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if t.mebibytes == 0 {
			if t.mebibytes = oneThreadMemory; s.query.Threads > 1 {
				t.mebibytes = manyThreadsMemory
			}
		}
		return answerRecords(cmd, args, lang, func(ctx context.Context, p games.Position) (answer, error) {
			var nodes atomic.Uint64
			s.query.Progress = &nodes
			defer showProgress(func() string { return fmt.Sprintf("%.1f million nodes", float64(nodes.Load())/1e6) })()
			return s.solve(ctx, p, t.fresh(p.Game()).Solve), nil
		})
	}
	return cmd
}

func (s *solver) solve(ctx context.Context, p games.Position, run search) solved {
	if s.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.limit)
		defer cancel()
	}
	q, game := s.query, traits(p)
	q.Points, q.Shortest = q.Points && game.Target > 0, q.Shortest && game.Solo

	start := time.Now()
	found := run(ctx, p, q)
	a := solved{Result: found.Verdict, Move: name(found.Move), Nodes: found.Nodes}
	a.Seconds = float64(time.Since(start).Microseconds()) / 1e6
	if q.Points && found.Scored {
		a.Points = &found.Points
	}
	if game.Solo {
		a.Line = names(found.Line)
	}
	if q.Shortest {
		a.Optimal = &found.Optimal
	}
	return a
}

type solved struct {
	Result  engine.Verdict `json:"result"`
	Move    string         `json:"move,omitempty"`
	Points  *int           `json:"points,omitempty"`
	Line    []string       `json:"line,omitzero"`
	Optimal *bool          `json:"optimal,omitempty"`
	Nodes   uint64         `json:"nodes"`
	Seconds float64        `json:"seconds"`
}

func (s solved) text(say *locale.Printer) string {
	parts, line := []string{say.T("command.result." + string(s.Result))}, strings.Join(s.Line, " ")
	switch {
	case line != "" && s.Optimal != nil && *s.Optimal:
		parts = append(parts, say.T("command.shortest-line", "Length", len(s.Line), "Line", line))
	case line != "":
		parts = append(parts, say.T("command.line", "Length", len(s.Line), "Line", line))
	case s.Move != "":
		parts = append(parts, say.T("command.move", "Move", s.Move))
	}
	if s.Points != nil {
		parts = append(parts, say.T("command.points", "Points", *s.Points))
	}
	parts = append(parts, say.T("command.effort", "Nodes", s.Nodes, "Seconds", fmt.Sprintf("%.3f", s.Seconds)))
	return strings.Join(parts, "; ")
}
