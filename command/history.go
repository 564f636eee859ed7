package command

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

// profile is that of the player whom args name, or else the client's own.
func (r Remote) profile(args []string) (lobby.Profile, error) {
	if len(args) == 0 {
		return r.Session.Profile(r.Session.Me().Name)
	}
	return r.Session.Profile(args[0])
}

func (r Remote) gamesCommand() *cobra.Command {
	var limit int
	cmd := r.command("games [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		profile, err := r.profile(args)
		if err != nil {
			return err
		}
		if limit == 0 {
			limit = math.MaxInt
		}
		return r.listGames(r.output(cmd), profile.Player.ID, limit)
	})
	cmd.Flags().Var(between(&limit, 1, math.MaxInt32), "limit", "")
	return cmd
}

// listGames reads a page at a time, so that a long history takes little memory.
func (r Remote) listGames(out output, player db.PlayerID, limit int) error {
	const pageSize = 100
	for before := db.GameID(0); limit > 0; limit -= pageSize {
		page, err := r.Session.Games(player, before, min(limit, pageSize))
		switch {
		case err != nil, len(page) == 0 && before != 0:
			return err
		case len(page) == 0:
			return out.print(message{id: "command.none"})
		}
		for _, g := range page {
			seat, _ := g.SeatOf(player)
			if err := out.print(newGameRow(g, seat)); err != nil {
				return err
			}
			before = g.ID
		}
	}
	return nil
}

type gameRow struct {
	ID       db.GameID  `json:"id"`
	Game     games.Name `json:"game"`
	Opponent string     `json:"opponent"`
	Status   db.Status  `json:"status"`
	Records  []string   `json:"records"`
	Points   *[2]int    `json:"points,omitempty"`
	YourTurn bool       `json:"your_turn"`
	Ending   db.Ending  `json:"ending,omitempty"`
	Rated    bool       `json:"rated"`
	Aided    bool       `json:"aided"`
	Started  time.Time  `json:"started"`

	title string
}

func newGameRow(g db.Game, seat games.Seat) gameRow {
	row := gameRow{
		ID: g.ID, Game: g.Name, Opponent: seatName(g.Seats[seat.Other()]), Status: g.Status(seat), Records: g.Records,
		YourTurn: !g.Over() && g.Turn == seat, Ending: g.Ending, Rated: g.Rated, Aided: g.Aided(),
		Started: g.Started.UTC().Truncate(time.Second), title: title(g.Name, g.Options, g.Clock),
	}
	if game, err := all.Find(g.Name); err == nil && game.Traits().Target > 0 {
		row.Points = mine(seat, g.Points)
	}
	return row
}

func (g gameRow) text(say *locale.Printer) string {
	status := say.T("command.status." + string(g.Status))
	if g.YourTurn {
		status = say.T("command.status.to-move")
	}
	if g.Points != nil {
		status += fmt.Sprintf(" %d:%d", g.Points[0], g.Points[1])
	}
	return fmt.Sprintf("%5d  %s  %-22s %-16s %s", g.ID, g.Started.Format(time.DateOnly), g.title, g.Opponent, status)
}

// recordCommand prints what show, solve and review read.
func (r Remote) recordCommand() *cobra.Command {
	return r.command("record ID", 1, 1, func(cmd *cobra.Command, args []string) error {
		g, err := r.gameNamed(args[0])
		if err != nil {
			return err
		}
		var rows []dealt
		for _, record := range g.Records {
			rows = append(rows, dealt{Record: record})
		}
		return printList(r.output(cmd), message{}, rows)
	})
}

func (r Remote) topCommand() *cobra.Command {
	const usualRows = 50
	limit, by, against := 0, "", ""
	cmd := r.command("top [GAME|daily]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 && strings.EqualFold(args[0], "daily") {
			return r.topOfTheDay(r.output(cmd), cmp.Or(limit, usualRows))
		}
		board, err := findLeaderboard(args, db.Measure(strings.ToLower(by)))
		if err != nil {
			return err
		}
		divisions, err := findDivisions(board, strings.ToLower(against))
		if err != nil {
			return err
		}
		var rows []rankRow
		for _, division := range divisions {
			standings, err := r.Session.Top(division, cmp.Or(limit, usualRows))
			if err != nil {
				return err
			}
			for i, s := range standings {
				row := rankRow{Rank: s.Rank, Name: s.Player.Name, Score: s.Score, Measure: board.Measure, Against: division.Against, first: i == 0}
				if board.Measure == db.Ratings {
					_, row.Provisional = lobby.RatingOf(s.Player, board.Game)
				}
				rows = append(rows, row)
			}
		}
		if limit > 0 {
			rows = rows[:min(limit, len(rows))]
		}
		return printList(r.output(cmd), message{id: "command.top." + string(board.Measure)}, rows)
	})
	cmd.Flags().Var(between(&limit, 1, 1000), "limit", "")
	cmd.Flags().StringVar(&by, "by", "", "`measure`")
	cmd.Flags().StringVar(&against, "against", "", "`whom`")
	return cmd
}

func findDivisions(board db.Leaderboard, against string) ([]db.Leaderboard, error) {
	divisions := lobby.Divisions(board)
	if against == "" {
		return divisions, nil
	}
	var known []string
	for _, d := range divisions {
		name := cmp.Or(d.Against, db.People)
		if name == against {
			return []db.Leaderboard{d}, nil
		}
		known = append(known, name)
	}
	return nil, notAmong(against, known)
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
	return db.Leaderboard{}, notAmong(string(by), measures)
}

func (r Remote) topOfTheDay(out output, limit int) error {
	solves, err := r.Session.DailyResults(limit)
	if err != nil {
		return err
	}
	var rows []rankRow
	for i, g := range solves {
		s := g.Solitaire
		rows = append(rows, rankRow{
			Rank: i + 1, Name: seatName(g.Seats[0]), Score: s.Moves - s.Par, Measure: "over-par", Seconds: new(wholeSeconds(s.Time).Seconds()),
		})
	}
	return printList(out, message{id: "command.top.over-par"}, rows)
}

type rankRow struct {
	Rank        int        `json:"rank"`
	Name        string     `json:"name"`
	Score       int        `json:"score"`
	Measure     db.Measure `json:"measure"`
	Seconds     *float64   `json:"seconds,omitempty"`
	Against     string     `json:"against,omitempty"`
	Provisional bool       `json:"provisional,omitempty"`

	// first is set for the row that opens a division.
	first bool
}

func (r rankRow) text(say *locale.Printer) string {
	text := fmt.Sprintf("%3d. %-16s %5d", r.Rank, r.Name, r.Score)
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
