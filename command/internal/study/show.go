// Package study has the commands about a record that run both on the command line and over SSH: show, solve,
// analyse and review. Each place gives them its own engine.
package study

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/viewer"
)

// Show is the show command.
func Show(lang locale.Language) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show RECORD",
		Short:   "Draw a position, with its state and its legal moves",
		Example: "  boneyard show krot 3x6 00,10,22/11,20,21 22@a1a2",
		RunE: func(cmd *cobra.Command, args []string) error {
			return kit.AnswerRecords(cmd, args, lang, func(_ context.Context, p games.Position) (kit.Answer, error) {
				return show(p), nil
			})
		},
	}
	kit.AddJSONFlag(cmd)
	return cmd
}

type shown struct {
	Record string   `json:"record"`
	Over   bool     `json:"over"`
	Moves  []string `json:"moves"`
	Points *int     `json:"points,omitempty"`

	position games.Position
}

func show(p games.Position) shown {
	outcome := p.Outcome()
	s := shown{Record: p.Record(), Over: outcome.Over, Moves: kit.Names(p.Moves()), position: p}
	if outcome.Over && all.TraitsOf(p.Game()).Target > 0 {
		s.Points = &outcome.Points
	}
	return s
}

// MarshalJSON adds the position's own fields, if it has any.
func (s shown) MarshalJSON() ([]byte, error) {
	type common shown
	object, err := json.Marshal(common(s))
	p, detailed := s.position.(games.Detailer)
	if err != nil || !detailed {
		return object, err
	}
	own, err := json.Marshal(p.Details())
	if err != nil || string(own) == "{}" {
		return object, err
	}
	return slices.Concat(object[:len(object)-1], []byte(","), own[1:]), nil
}

func (s shown) Text(say viewer.Voice) string {
	return s.Record + "\n\n" + s.position.Diagram() + "\n\n" + s.state(say) + "\n"
}

func (s shown) state(say viewer.Voice) string {
	p := s.position
	winner := p.SideName(p.Outcome().Winner)
	switch solo := all.TraitsOf(p.Game()).Solo; {
	case solo && !s.Over:
		return kit.ListMoves(say, s.Moves)
	case solo && p.Outcome().Winner == games.First:
		return say.T("command.solved")
	case solo:
		return say.T("command.stuck")
	case !s.Over:
		return say.T("command.to-move", "Side", p.SideName(p.Turn())) + " " + kit.ListMoves(say, s.Moves)
	case s.Points != nil:
		return say.T("command.over-points", "Side", winner, "Points", *s.Points)
	}
	return say.T("command.over", "Side", winner)
}
