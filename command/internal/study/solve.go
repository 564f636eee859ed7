package study

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/viewer"
)

// MostThreads bounds --threads.
const MostThreads = 1024

// Search is a way to run the solver: on an engine of the command's own, or in a server's pool.
type Search func(context.Context, games.Position, engine.Query) engine.Solution

// Solver holds the flags that solve and analyse have everywhere.
type Solver struct {
	Query engine.Query
	limit time.Duration
}

// Command is the solve command, with no RunE.
func (s *Solver) Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve RECORD",
		Short: "Prove the result for the player to move",
		Example: "  boneyard solve domineering 7x7 V\n" +
			"  boneyard deal --count 10 --raw zen | boneyard solve --shortest --json -",
	}
	s.addFlags(cmd)
	return cmd
}

func (s *Solver) addFlags(cmd *cobra.Command) {
	s.Query.Threads = runtime.GOMAXPROCS(0)
	flags := cmd.Flags()
	flags.Var(kit.Duration(&s.limit), "time", "give up on a record after this long (default no limit)")
	flags.Var(kit.Between(&s.Query.Threads, 1, MostThreads), "threads", "threads to search on")
	flags.BoolVar(&s.Query.NoBook, "no-book", false, "use no result that was computed ahead of time")
	flags.BoolVar(&s.Query.Points, "points", false, "in a game for points, also prove the winner's points")
	flags.BoolVar(&s.Query.Shortest, "shortest", false, "in a solitaire, look for the shortest solution")
	kit.AddJSONFlag(cmd)
}

// Limited bounds a search by --time.
func (s *Solver) Limited(ctx context.Context) (context.Context, context.CancelFunc) {
	if s.limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, s.limit)
}

// Solve answers one record, as the flags ask.
func (s *Solver) Solve(ctx context.Context, p games.Position, run Search) kit.Answer {
	ctx, cancel := s.Limited(ctx)
	defer cancel()
	q, start := s.Question(p), time.Now()
	found := run(ctx, p, q)
	return NewSolved(p, q, found, time.Since(start))
}

// Question is the query of the flags, less what has no meaning in the game of p.
func (s *Solver) Question(p games.Position) engine.Query {
	q, game := s.Query, all.TraitsOf(p.Game())
	q.Points, q.Shortest = q.Points && game.Target > 0, q.Shortest && game.Solo
	return q
}

// NewSolved is the answer to a query, as solve prints it.
func NewSolved(p games.Position, q engine.Query, found engine.Solution, took time.Duration) Solved {
	a := Solved{Result: found.Verdict, Move: kit.Name(found.Move), Nodes: found.Nodes}
	a.Seconds = float64(took.Microseconds()) / 1e6
	if q.Points && found.Scored {
		a.Points = &found.Points
	}
	if all.TraitsOf(p.Game()).Solo {
		a.Line = kit.Names(found.Line)
	}
	if q.Shortest {
		a.Optimal = &found.Optimal
	}
	return a
}

// Solved is the answer of solve.
type Solved struct {
	Result  engine.Verdict `json:"result"`
	Move    string         `json:"move,omitempty"`
	Points  *int           `json:"points,omitempty"`
	Line    []string       `json:"line,omitzero"`
	Optimal *bool          `json:"optimal,omitempty"`
	Nodes   uint64         `json:"nodes"`
	Seconds float64        `json:"seconds"`
	// Progress is how far the search in an unfinished checkpoint has come.
	Progress engine.Headway `json:"progress,omitzero"`
}

// Text implements kit.Answer.
func (s Solved) Text(say viewer.Voice) string {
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
