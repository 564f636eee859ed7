package command

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

func (r Remote) profileCommand() *cobra.Command {
	return r.command("profile [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		found, err := r.profile(args)
		if err != nil {
			return err
		}
		return r.output(cmd).print(newProfile(found))
	})
}

type profile struct {
	Name    string   `json:"name"`
	Online  bool     `json:"online"`
	Joined  string   `json:"joined"`
	Streak  int      `json:"streak"`
	Ratings []rating `json:"ratings"`
	Results []tally  `json:"results"`
	Rivals  []tally  `json:"rivals"`
}

type rating struct {
	Game        games.Name `json:"game"`
	Rating      int        `json:"rating"`
	Provisional bool       `json:"provisional"`
	History     []int      `json:"history"`
}

// tally is results against a level, a person or people in general, or in a variant of a solitaire.
type tally struct {
	Game    games.Name `json:"game"`
	Against string     `json:"against"`
	Won     int        `json:"won"`
	Lost    int        `json:"lost"`
}

func newProfile(found lobby.Profile) profile {
	player := found.Player
	p := profile{player.Name, found.Online, player.Created.UTC().Format(time.DateOnly), lobby.Streak(player), []rating{}, []tally{}, []tally{}}
	for _, game := range slices.Sorted(maps.Keys(player.Careers)) {
		career := player.Careers[game]
		if career.Rating.Games > 0 {
			value, provisional := lobby.RatingOf(player, game)
			p.Ratings = append(p.Ratings, rating{game, value, provisional, career.Rating.History})
		}
		for _, against := range slices.Sorted(maps.Keys(career.Tallies)) {
			t := career.Tallies[against]
			p.Results = append(p.Results, tally{game, against, t.Won, t.Lost})
		}
	}
	for _, r := range found.Rivalries {
		p.Rivals = append(p.Rivals, tally{r.Game, r.Name, r.Won, r.Lost})
	}
	return p
}

func (p profile) text(say *locale.Printer) string {
	lines := []string{say.T("command.profile", "Name", p.Name, "Joined", p.Joined, "Streak", p.Streak)}
	if p.Online {
		lines[0] += " " + say.T("command.online")
	}
	for _, r := range p.Ratings {
		id := "command.rating"
		if r.Provisional {
			id = "command.provisional"
		}
		lines = append(lines, say.T(id, "Game", r.Game, "Rating", r.Rating))
	}
	section := func(id string, tallies []tally) {
		if len(tallies) > 0 {
			lines = append(lines, say.T(id))
		}
		for _, t := range tallies {
			if t.Against == db.People && id == "command.results" {
				t.Against = say.T("command.people")
			}
			lines = append(lines, fmt.Sprintf("  %-12s %-16s %d:%d", t.Game, t.Against, t.Won, t.Lost))
		}
	}
	section("command.results", p.Results)
	section("command.rivals", p.Rivals)
	return strings.Join(lines, "\n")
}
