package command

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

func (r Remote) whoCommand() *cobra.Command {
	return r.command("who", 0, 0, func(cmd *cobra.Command, _ []string) error {
		overview := r.Session.Overview()
		var rows []presenceRow
		for _, p := range overview.Players {
			rows = append(rows, presenceRow{p.Player.Name, p.Player.Guest, p.Playing})
		}
		return printList(r.output(cmd), message{"command.who", []any{"Online", overview.Online}}, rows)
	})
}

type presenceRow struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Playing bool   `json:"playing"`
}

func (p presenceRow) text(say *locale.Printer) string {
	if p.Playing {
		return say.T("command.playing", "Name", p.Name)
	}
	return p.Name
}

func (r Remote) tablesCommand() *cobra.Command {
	return r.command("tables", 0, 0, func(cmd *cobra.Command, _ []string) error {
		var rows []tableRow
		add := func(state string, offers []lobby.Offer) {
			for _, o := range offers {
				rows = append(rows, tableRow{
					State: state, Game: o.Game, Options: o.Options.String(), Clock: lobby.ClockName(o.Clock), Table: o.Code,
					Players: slices.DeleteFunc([]string{o.Name, o.Challenged}, func(name string) bool { return name == "" }),
					title:   title(o.Game, o.Options, o.Clock),
				})
			}
		}
		overview, me := r.Session.Overview(), r.Session.Me().ID
		add("challenge", r.Session.Challenges())
		add("yours", r.Session.Pairing().AllOffers())
		add("open", slices.DeleteFunc(slices.Clone(overview.Offers), func(o lobby.Offer) bool { return !o.Public || o.Maker == me }))
		for _, t := range overview.Live {
			rows = append(rows, tableRow{
				State: "live", Game: t.Name, Options: t.Options.String(), Clock: lobby.ClockName(t.Clock), ID: t.ID,
				Players: players(t.Game), title: title(t.Name, t.Options, t.Clock),
			})
		}
		return printList(r.output(cmd), message{}, rows)
	})
}

type tableRow struct {
	State   string     `json:"state"`
	Game    games.Name `json:"game"`
	Options string     `json:"options"`
	Clock   string     `json:"clock"`
	Players []string   `json:"players"`
	Table   string     `json:"table,omitempty"`
	ID      db.GameID  `json:"id,omitempty"`

	title string
}

func (t tableRow) text(say *locale.Printer) string {
	return say.T("command.table."+t.State, "Game", t.title, "Players", strings.Join(t.Players, " - "), "Code", t.Table, "ID", t.ID)
}
