package remote

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/viewer"
)

func (r Runner) topCommand() *cobra.Command {
	const usualRows = 50
	limit, by, against := 0, "", ""
	cmd := r.command("top [daily] [GAME]", 0, 2, func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 0 && strings.EqualFold(args[0], "daily") && kit.IsSet(cmd, "bots"):
			return kit.BadInput(games.ErrNoSuchOption.With("top daily", "--bots"))
		case len(args) > 0 && strings.EqualFold(args[0], "daily"):
			return r.topOfTheDay(r.output(cmd), args[1:], cmp.Or(limit, usualRows))
		case len(args) > 1:
			return kit.BadInput(errUsage.With(cmd.UseLine()))
		}
		board, err := findLeaderboard(args, db.Measure(strings.ToLower(by)))
		if err != nil {
			return err
		}
		board.Bots = kit.IsSet(cmd, "bots")
		rows, err := r.ranks(board, strings.ToLower(against), cmp.Or(limit, usualRows))
		if err != nil {
			return err
		}
		if limit > 0 {
			rows = rows[:min(limit, len(rows))]
		}
		return kit.PrintList(r.output(cmd), kit.Say("command.top."+string(board.Measure)), rows)
	})
	cmd.Flags().Var(kit.Between(&limit, 1, 1000), "limit", "")
	cmd.Flags().Bool("bots", false, "")
	cmd.Flags().StringVar(&by, "by", "", "`measure`")
	cmd.Flags().StringVar(&against, "against", "", "`whom`")
	return cmd
}

// ranks reads up to limit rows of each division of a leaderboard, or of the one that against names.
func (r Runner) ranks(board db.Leaderboard, against string, limit int) (rows []rankRow, err error) {
	var known []string
	for _, d := range lobby.Divisions(board) {
		known = append(known, cmp.Or(d.Against, db.People))
	}
	if against != "" && !slices.Contains(known, against) {
		return nil, kit.NotAmong(against, known)
	}
	divisions, err := viewer.Top(r.Session, board, limit)
	for _, d := range divisions {
		if against != "" && against != cmp.Or(d.Board.Against, db.People) {
			continue
		}
		for i, row := range d.Rows {
			rows = append(rows, rankRow{
				Rank: row.Rank, Name: row.Player.Name, Score: row.Score, Measure: board.Measure,
				Against: d.Board.Against, Provisional: row.Player.Provisional, Bot: row.Player.Bot, first: i == 0,
			})
		}
	}
	return rows, err
}

func findLeaderboard(args []string, by db.Measure) (db.Leaderboard, error) {
	boards := []db.Leaderboard{{Measure: db.Wins}}
	if len(args) > 0 {
		g, err := all.Find(games.Name(args[0]))
		if err != nil {
			return db.Leaderboard{}, err
		}
		boards = lobby.Leaderboards(g)
	}
	var measures []string
	for _, b := range boards {
		if by == "" || by == b.Measure {
			return b, nil
		}
		measures = append(measures, string(b.Measure))
	}
	return db.Leaderboard{}, kit.NotAmong(string(by), measures)
}

// topOfTheDay ranks today's challenge of the game that args name, or else the first daily deal.
func (r Runner) topOfTheDay(out kit.Output, args []string, limit int) error {
	var known []string
	for _, g := range all.With(games.DailyDeal | games.Puzzles) {
		known = append(known, string(g.Name()))
	}
	game := all.With(games.DailyDeal)[0].Name()
	if len(args) > 0 {
		game = games.Name(strings.ToLower(args[0]))
	}
	if !slices.Contains(known, string(game)) {
		return kit.NotAmong(string(game), known)
	}
	solves, err := viewer.DailyRanking(r.Session, game, limit)
	if err != nil {
		return err
	}
	measure := db.Measure("tries")
	if all.TraitsOf(game).Has(games.DailyDeal) {
		measure = "over-par"
	}
	var rows []rankRow
	for _, s := range solves {
		rows = append(rows, rankRow{
			Rank: s.Rank, Name: s.Player.Handle(), Score: s.Score, Measure: measure, Seconds: new(s.Time.Round(time.Second).Seconds()),
			Bot: s.Player.Bot,
		})
	}
	return kit.PrintList(out, kit.Say("command.top."+string(measure), "Game", out.Voice().GameTitle(game)), rows)
}

type rankRow struct {
	Rank        int        `json:"rank"`
	Name        string     `json:"name"`
	Score       int        `json:"score"`
	Measure     db.Measure `json:"measure"`
	Seconds     *float64   `json:"seconds,omitempty"`
	Against     string     `json:"against,omitempty"`
	Provisional bool       `json:"provisional,omitempty"`
	Bot         bool       `json:"bot"`

	// first is set for the row that opens a division.
	first bool
}

func (r rankRow) name(say viewer.Voice) string {
	return kit.Players(say, viewer.Player{Name: r.Name, Bot: r.Bot})
}

func (r rankRow) Text(say viewer.Voice) string {
	text := fmt.Sprintf("%3d. %-16s %5d", r.Rank, r.name(say), r.Score)
	if r.Provisional {
		text += "?"
	}
	if r.first && r.Against != "" {
		text = say.T("top.against-"+r.Against) + "\n" + text
	}
	if r.Seconds != nil {
		text += fmt.Sprintf("  %v", time.Duration(*r.Seconds)*time.Second)
	}
	return text
}
