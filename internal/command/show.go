package command

import (
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"boneyard/games"
	"boneyard/games/zen"
)

// textWidth is where lists of moves wrap.
const textWidth = 79

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show RECORD",
		Short:   "Draw a position, with its state and its legal moves",
		Example: "  boneyard show krot 3x6 00,10,22/11,20,21 22@a1a2",
		RunE: func(cmd *cobra.Command, args []string) error {
			return answerRecords(cmd, args, func(_ context.Context, p games.Position) (answer, error) {
				return show(p), nil
			})
		},
	}
	addJSONFlag(cmd)
	return cmd
}

type shown struct {
	Record string     `json:"record"`
	Over   bool       `json:"over"`
	Moves  []string   `json:"moves"`
	Points *int       `json:"points,omitempty"`
	Kinds  []zen.Kind `json:"kinds,omitempty"`
	Solved *bool      `json:"solved,omitempty"`

	position games.Position
}

// layout is a position whose tiles lie in groups.
type layout interface {
	Kinds() []zen.Kind
	Solved() bool
}

func show(p games.Position) shown {
	outcome := p.Outcome()
	s := shown{Record: p.Record(), Over: outcome.Over, Moves: names(p.Moves()), position: p}
	if outcome.Over && traits(p).Target > 0 {
		s.Points = &outcome.Points
	}
	if l, ok := p.(layout); ok {
		s.Kinds, s.Solved = l.Kinds(), new(l.Solved())
	}
	return s
}

func (s shown) text() string {
	return s.Record + "\n\n" + s.position.Diagram() + "\n\n" + s.state() + "\n"
}

func (s shown) state() string {
	p := s.position
	winner, moves := p.SideName(p.Outcome().Winner), ansi.Wordwrap(strings.Join(s.Moves, " "), textWidth, "")
	switch solo := traits(p).Solo; {
	case solo && !s.Over:
		return fmt.Sprintf("Legal moves (%d):\n%s", len(s.Moves), moves)
	case solo && p.Outcome().Winner == games.First:
		return "Solved."
	case solo:
		return "No move is left."
	case !s.Over:
		return fmt.Sprintf("To move: %s. Legal moves (%d):\n%s", p.SideName(p.Turn()), len(s.Moves), moves)
	case s.Points != nil:
		return fmt.Sprintf("Over. Winner: %s. Points: %d.", winner, *s.Points)
	}
	return fmt.Sprintf("Over. Winner: %s.", winner)
}
