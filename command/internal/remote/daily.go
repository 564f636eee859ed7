package remote

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/tui"
	"boneyard/viewer"
)

var (
	errNoDaily       = fault.New("no-daily-challenge", "{1} has no daily challenge")
	errThemedMistake = fault.New("themed-mistake", "give --mistakes or --theme, but not both")
)

func (r Runner) dailyCommand() *cobra.Command {
	finish := false
	cmd := kit.WithLineMode(r.command("daily [GAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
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
		case r.onScreen(cmd):
			return r.Terminal(tui.Start{Daily: true, Challenge: g.Name()})
		case g.Traits().Has(games.DailyDeal):
			id, err := r.Session.Study().DailyDeal(cmd.Context(), g.Name())
			if err != nil {
				return err
			}
			return r.sitAt(cmd, id)
		}
		return r.lineMode(cmd).Solve(cmd.Context(), viewer.PuzzleRequest{Game: g.Name(), Source: viewer.DailyPuzzle, FirstMoveOnly: !finish})
	}))
	cmd.Flags().BoolVar(&finish, "finish", false, "")
	return cmd
}

func (r Runner) puzzleCommand() *cobra.Command {
	finish, mistakes, theme := false, false, ""
	cmd := kit.WithLineMode(r.command("puzzle GAME", 1, 1, func(cmd *cobra.Command, args []string) error {
		wish := viewer.PuzzleRequest{Game: games.Name(args[0]), Theme: games.Theme(strings.ToLower(theme)), FirstMoveOnly: !finish}
		if mistakes {
			wish.Source = viewer.OwnMistakes
		}
		if mistakes && theme != "" {
			return kit.BadInput(errThemedMistake)
		}
		known := themeNames(wish.Game)
		if theme != "" && known != nil && !slices.Contains(known, string(wish.Theme)) {
			return kit.NotAmong(theme, known)
		}
		return r.lineMode(cmd).Solve(cmd.Context(), wish)
	}))
	cmd.Flags().Lookup("line").Hidden = true // it has no other mode
	cmd.Flags().BoolVar(&finish, "finish", false, "")
	cmd.Flags().BoolVar(&mistakes, "mistakes", false, "")
	cmd.Flags().StringVar(&theme, "theme", "", "`name`")
	return cmd
}

func themeNames(game games.Name) (names []string) {
	for _, t := range viewer.PuzzleThemes(game) {
		names = append(names, string(t))
	}
	return names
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
