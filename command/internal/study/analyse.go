package study

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/viewer"
)

// Analyser is a way to judge moves: on an engine of the command's own, or in a server's pool.
type Analyser func(context.Context, games.Position, engine.Query) iter.Seq[engine.Analysis]

// AnalyseCommand is the analyse command, with no RunE.
func (s *Solver) AnalyseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyse RECORD",
		Aliases: []string{"analyze"},
		Short:   "Judge every legal move of a position, the best first",
		Example: "  boneyard analyse krot 3x6 00,10,22/11,20,21 22@a1a2",
	}
	s.addFlags(cmd)
	return cmd
}

// Analyse answers one record with what is proven when the analysis ends.
func (s *Solver) Analyse(ctx context.Context, p games.Position, run Analyser) kit.Answer {
	ctx, cancel := s.Limited(ctx)
	defer cancel()
	var last engine.Analysis
	for a := range run(ctx, p, s.Query) {
		last = a
	}
	answer := analysed{Record: p.Record(), Result: last.Verdict, Moves: []judged{}, position: p, reason: last.Reason}
	if len(last.Line) > 0 {
		answer.Line = kit.Names(last.Line)
	}
	for _, j := range last.Moves {
		m := judged{Move: j.Move.String(), Result: j.Verdict}
		if j.Scored {
			m.Points = &j.Points
		}
		if j.Fewest {
			m.Left = &j.Left
		}
		answer.Moves = append(answer.Moves, m)
	}
	return answer
}

type analysed struct {
	Record string         `json:"record"`
	Result engine.Verdict `json:"result"`
	Moves  []judged       `json:"moves"`
	Line   []string       `json:"line,omitempty"`

	position games.Position
	reason   games.Reason
}

type judged struct {
	Move   string         `json:"move"`
	Result engine.Verdict `json:"result"`
	Points *int           `json:"points,omitempty"`
	Left   *int           `json:"left,omitempty"`
}

func (a analysed) Text(say viewer.Voice) string {
	lines := []string{a.Record}
	for _, m := range a.Moves {
		line := fmt.Sprintf("  %-15s %s", m.Move, say.T("command.result."+string(m.Result)))
		if m.Points != nil {
			line += "; " + say.T("command.points", "Points", *m.Points)
		}
		if m.Left != nil {
			line += "; " + say.T("command.left", "Left", *m.Left)
		}
		lines = append(lines, line)
	}
	if len(a.Moves) == 0 {
		lines = append(lines, show(a.position).state(say))
	}
	if a.Line != nil {
		lines = append(lines, say.T("command.best-line", "Line", strings.Join(a.Line, " ")))
	}
	for _, phrase := range a.reason {
		lines = append(lines, phrase.Text(say, [2]string{a.position.SideName(games.First), a.position.SideName(games.Second)}))
	}
	return strings.Join(lines, "\n")
}
