package remote

import (
	"context"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/viewer"
)

var errNoDaily = fault.New("no-daily-challenge", "{1} has no daily challenge")

func (r Runner) dailyCommand() *cobra.Command {
	return kit.WithLineMode(r.command("daily [GAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			if r.onScreen(cmd) {
				return r.Terminal(tui.Start{Daily: true})
			}
			return r.listDailies(r.output(cmd))
		}
		g, err := all.Find(games.Name(args[0]))
		switch {
		case err != nil:
			return err
		case !g.Traits().Has(games.DailyDeal | games.Puzzles):
			return kit.BadInput(errNoDaily.With(g.Name()))
		case g.Traits().Has(games.DailyDeal):
			id, err := r.Session.Study().DailyDeal(cmd.Context(), g.Name())
			if err != nil {
				return err
			}
			return r.sitAt(cmd, id)
		case r.onScreen(cmd):
			return r.Terminal(tui.Start{Daily: true})
		}
		return r.solvePuzzle(cmd, g.Name(), r.Session.Study().DailyPuzzle)
	}))
}

func (r Runner) puzzleCommand() *cobra.Command {
	cmd := kit.WithLineMode(r.command("puzzle GAME", 1, 1, func(cmd *cobra.Command, args []string) error {
		return r.solvePuzzle(cmd, games.Name(args[0]), r.Session.Study().Puzzle)
	}))
	cmd.Flags().Lookup("line").Hidden = true // it has no other mode
	return cmd
}

type dailyRow struct {
	Day    db.Day     `json:"day"`
	Game   games.Name `json:"game"`
	Solved bool       `json:"solved"`
	Streak int        `json:"streak"`
}

func (d dailyRow) Text(say viewer.Voice) string {
	if d.Solved {
		return say.T("command.daily-solved", "Game", d.Game)
	}
	return say.T("command.daily-open", "Game", d.Game)
}

func (r Runner) listDailies(out kit.Output) error {
	daily, err := viewer.DailyOf(r.Session)
	if err != nil {
		return err
	}
	var rows []dailyRow
	for _, c := range daily.Challenges {
		rows = append(rows, dailyRow{daily.Day, c.Game, c.Attempt.Solved, daily.Streak})
	}
	return kit.PrintList(out, kit.Say("command.daily", "Day", daily.Day, "Streak", daily.Streak, "Join", r.Join), rows)
}

func (r Runner) solvePuzzle(cmd *cobra.Command, game games.Name, find func(context.Context, games.Name) (*lobby.Puzzle, error)) error {
	puzzle, err := find(cmd.Context(), game)
	if err != nil {
		return err
	}
	return r.lineMode(cmd).Solve(cmd.Context(), puzzle)
}
