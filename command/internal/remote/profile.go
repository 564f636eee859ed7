package remote

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/viewer"
)

func (r Runner) profileCommand() *cobra.Command {
	return r.command("profile [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		found, err := r.profile(args)
		if err != nil {
			return err
		}
		return r.output(cmd).Print(newProfile(found))
	})
}

type profile struct {
	Name     string   `json:"name"`
	Online   bool     `json:"online"`
	Joined   string   `json:"joined"`
	Streak   int      `json:"streak"`
	Ratings  []rating `json:"ratings"`
	Results  []tally  `json:"results"`
	Rivals   []tally  `json:"rivals"`
	Bot      bool     `json:"bot"`
	Trophies []trophy `json:"trophies"`
}

// trophy is a place on a tournament's podium.
type trophy struct {
	Code    string     `json:"code"`
	Name    string     `json:"name,omitempty"`
	Game    games.Name `json:"game"`
	Place   int        `json:"place"`
	Players int        `json:"players"`
	Day     string     `json:"day"`

	won db.Trophy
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

// newProfile lists games and opponents by the alphabet, and leaves out those never played.
func newProfile(found viewer.Profile) profile {
	p := profile{found.Name, found.Online, found.Joined.UTC().Format(time.DateOnly), found.Streak, []rating{}, []tally{}, []tally{}, found.Bot, []trophy{}}
	for _, t := range found.Trophies {
		p.Trophies = append(p.Trophies, trophy{t.Code, t.Name, t.Game, t.Place, t.Players, t.At.UTC().Format(time.DateOnly), t})
	}
	slices.SortFunc(found.Careers, func(a, b viewer.Career) int { return cmp.Compare(a.Game, b.Game) })
	for _, c := range found.Careers {
		if c.Rated {
			p.Ratings = append(p.Ratings, rating{c.Game, c.Rating, c.Provisional, c.History})
		}
		slices.SortFunc(c.Results, func(a, b viewer.Results) int { return cmp.Compare(a.Against, b.Against) })
		for _, r := range c.Results {
			if r.Won+r.Lost > 0 {
				p.Results = append(p.Results, tally{c.Game, r.Against, r.Won, r.Lost})
			}
		}
	}
	for _, r := range found.Rivals {
		p.Rivals = append(p.Rivals, tally{r.Game, r.Name, r.Won, r.Lost})
	}
	return p
}

func (p profile) Text(say viewer.Voice) string {
	lines := []string{say.T("command.profile", "Name", say.Marked(viewer.Player{Name: p.Name, Bot: p.Bot}), "Joined", p.Joined, "Streak", p.Streak)}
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
	if len(p.Trophies) > 0 {
		lines = append(lines, say.T("command.trophies"))
	}
	for _, t := range p.Trophies {
		lines = append(lines, "  "+say.Trophy(t.won))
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
