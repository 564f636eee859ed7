package command

import (
	"context"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"boneyard/games"
	"boneyard/games/zen"
	"boneyard/internal/locale"
)

// textWidth is where lists of moves wrap.
const textWidth = 79

func showCommand(lang locale.Language) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show RECORD",
		Short:   "Draw a position, with its state and its legal moves",
		Example: "  boneyard show krot 3x6 00,10,22/11,20,21 22@a1a2",
		RunE: func(cmd *cobra.Command, args []string) error {
			return answerRecords(cmd, args, lang, func(_ context.Context, p games.Position) (answer, error) {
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

func (s shown) text(say *locale.Printer) string {
	return s.Record + "\n\n" + s.position.Diagram() + "\n\n" + s.state(say) + "\n"
}

func (s shown) state(say *locale.Printer) string {
	p := s.position
	winner := p.SideName(p.Outcome().Winner)
	switch solo := traits(p).Solo; {
	case solo && !s.Over:
		return listMoves(say, s.Moves)
	case solo && p.Outcome().Winner == games.First:
		return say.T("command.solved")
	case solo:
		return say.T("command.stuck")
	case !s.Over:
		return say.T("command.to-move", "Side", p.SideName(p.Turn())) + " " + listMoves(say, s.Moves)
	case s.Points != nil:
		return say.T("command.over-points", "Side", winner, "Points", *s.Points)
	}
	return say.T("command.over", "Side", winner)
}

func listMoves(say *locale.Printer, moves []string) string {
	return say.N("command.legal-moves", len(moves)) + "\n" + ansi.Wordwrap(strings.Join(moves, " "), textWidth, "")
}
