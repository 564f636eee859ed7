package remote

import (
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/viewer"
)

// profile is that of the player whom args name, or else the client's own.
func (r Runner) profile(args []string) (viewer.Profile, error) {
	if len(args) == 0 {
		return viewer.ProfileOf(r.Session, r.Session.Me().Name)
	}
	return viewer.ProfileOf(r.Session, args[0])
}

func (r Runner) gamesCommand() *cobra.Command {
	var limit int
	cmd := r.command("games [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		profile, err := r.profile(args)
		if err != nil {
			return err
		}
		if limit == 0 {
			limit = math.MaxInt
		}
		return r.listGames(r.output(cmd), profile.ID, limit)
	})
	cmd.Flags().Var(kit.Between(&limit, 1, math.MaxInt32), "limit", "")
	return cmd
}

// listGames reads a page at a time, so that a long history takes little memory.
func (r Runner) listGames(out kit.Output, player db.PlayerID, limit int) error {
	const pageSize = 100
	for before := db.GameID(0); limit > 0; limit -= pageSize {
		page, err := viewer.Games(r.Session, player, before, min(limit, pageSize))
		switch {
		case err != nil, len(page) == 0 && before != 0:
			return err
		case len(page) == 0:
			return out.Print(kit.Say("command.none"))
		}
		for _, g := range page {
			if err := out.Print(newGameRow(g)); err != nil {
				return err
			}
			before = g.ID
		}
	}
	return nil
}

type gameRow struct {
	ID            db.GameID  `json:"id"`
	Game          games.Name `json:"game"`
	Opponent      string     `json:"opponent"`
	Status        db.Status  `json:"status"`
	Records       []string   `json:"records"`
	Points        *[2]int    `json:"points,omitempty"`
	YourTurn      bool       `json:"your_turn"`
	Ending        db.Ending  `json:"ending,omitempty"`
	Rated         bool       `json:"rated"`
	Aided         bool       `json:"aided"`
	Started       time.Time  `json:"started"`
	OpponentGuest bool       `json:"opponent_guest,omitempty"`
	OpponentBot   bool       `json:"opponent_bot,omitempty"`
	Tournament    string     `json:"tournament,omitempty"`
	Default       db.Status  `json:"default,omitempty"`

	game viewer.Game
}

func newGameRow(g viewer.Game) gameRow {
	return gameRow{
		ID: g.ID, Game: g.Name, Opponent: g.Opponent().Handle(), OpponentGuest: g.Opponent().Guest, Status: g.Status,
		Records: g.Records, Points: kit.Points(g.Name, g.Score()), YourTurn: g.YourTurn(), Ending: g.Ending,
		Rated: g.Rated, Aided: g.Aided, Started: g.Started.UTC().Truncate(time.Second), game: g,
		OpponentBot: g.Opponent().Bot, Tournament: g.Tournament, Default: g.Default,
	}
}

func (g gameRow) Text(say viewer.Voice) string {
	status := say.T("command.status." + string(g.Status))
	if g.YourTurn {
		status = say.T("command.status.to-move")
	}
	if g.Default != "" {
		status = say.T("command.status."+string(g.Default)) + " " + say.T("tournament.by-default")
	} else if g.Points != nil {
		status += fmt.Sprintf(" %d:%d", g.Points[0], g.Points[1])
	}
	title, opponent := kit.Title(g.Game, g.game.Options, g.game.Clock), kit.Players(say, g.game.Opponent())
	return fmt.Sprintf("%5d  %s  %-22s %-16s %s", g.ID, g.Started.Format(time.DateOnly), title, opponent, status)
}

// recordCommand prints what show, solve and review read.
func (r Runner) recordCommand() *cobra.Command {
	return r.command("record ID", 1, 1, func(cmd *cobra.Command, args []string) error {
		g, err := r.gameNamed(args[0])
		if err != nil {
			return err
		}
		var rows []recordRow
		for _, record := range g.Records {
			rows = append(rows, recordRow{record})
		}
		return kit.PrintList(r.output(cmd), kit.Message{}, rows)
	})
}

type recordRow struct {
	Record string `json:"record"`
}

func (r recordRow) Text(viewer.Voice) string { return r.Record }
