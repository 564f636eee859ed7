package remote

import (
	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

func (r Runner) whoCommand() *cobra.Command {
	return r.command("who", 0, 0, func(cmd *cobra.Command, _ []string) error {
		hall := viewer.HallOf(r.Session)
		var rows []presenceRow
		for _, p := range hall.Players {
			rows = append(rows, presenceRow{p.Name, p.Guest, p.Playing, p.Bot, p.Friend})
		}
		return kit.PrintList(r.output(cmd), kit.Say("command.who", "Online", hall.Online), rows)
	})
}

type presenceRow struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Playing bool   `json:"playing"`
	Bot     bool   `json:"bot"`
	Friend  bool   `json:"friend,omitempty"`
}

func (p presenceRow) Text(say viewer.Voice) string {
	name := kit.Players(say, viewer.Player{Name: p.Name, Guest: p.Guest, Bot: p.Bot})
	if p.Friend {
		name = say.T("command.friend", "Name", name)
	}
	if p.Playing {
		return say.T("command.playing", "Name", name)
	}
	return name
}

func (r Runner) tablesCommand() *cobra.Command {
	return r.command("tables", 0, 0, func(cmd *cobra.Command, _ []string) error {
		hall := viewer.HallOf(r.Session)
		var rows []tableRow
		for _, o := range hall.Offers {
			if o.State != viewer.Private {
				row := newTableRow(o.Game, o.Options, o.Clock, viewer.MakerOf(o.Offer), viewer.Player{Name: o.Challenged})
				row.State, row.Table, row.Rated = string(o.State), o.Code, o.Rated()
				rows = append(rows, row)
			}
		}
		for _, g := range hall.Live {
			row := newTableRow(g.Name, g.Options, g.Clock, g.Players[:]...)
			row.State, row.ID, row.Rated = "live", g.ID, g.Rated
			rows = append(rows, row)
		}
		return kit.PrintList(r.output(cmd), kit.Message{}, rows)
	})
}

type tableRow struct {
	State   string     `json:"state"`
	Game    games.Name `json:"game"`
	Options string     `json:"options"`
	Clock   string     `json:"clock"`
	Players []string   `json:"players"`
	Guests  []string   `json:"guests,omitempty"`
	Table   string     `json:"table,omitempty"`
	ID      db.GameID  `json:"id,omitempty"`
	Rated   bool       `json:"rated"`
	Bots    []string   `json:"bots,omitempty"`

	title   string
	players []viewer.Player
}

func newTableRow(game games.Name, o games.Options, clock db.Clock, players ...viewer.Player) tableRow {
	row := tableRow{Game: game, Options: o.String(), Clock: lobby.ClockName(clock), Players: []string{}, title: kit.Title(game, o, clock), players: players}
	for _, p := range players {
		if p.Handle() != "" {
			row.Players = append(row.Players, p.Handle())
		}
		if p.Bot {
			row.Bots = append(row.Bots, p.Handle())
		}
		if p.Guest {
			row.Guests = append(row.Guests, p.Handle())
		}
	}
	return row
}

func (t tableRow) Text(say viewer.Voice) string {
	return say.T("command.table."+t.State, "Game", t.title, "Players", kit.Players(say, t.players...)+"; "+say.Stakes(t.Rated), "Code", t.Table, "ID", t.ID)
}
