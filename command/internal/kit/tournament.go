package kit

import (
	"fmt"
	"strings"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// Tournament describes a tournament, less its standings. Its text is a few lines.
type Tournament struct {
	Code    string     `json:"code"`
	Name    string     `json:"name"`
	State   db.Stage   `json:"state"`
	URL     string     `json:"url,omitempty"`
	Game    games.Name `json:"game"`
	Options string     `json:"options"`
	Clock   string     `json:"clock"`
	Format  db.Format  `json:"format"`
	Players int        `json:"players"`
	At      time.Time  `json:"at,omitzero"`
	Weekly  bool       `json:"weekly,omitempty"`
	Next    string     `json:"next,omitempty"`

	// Terms is what is played, and When is its time or its progress.
	Terms, When string `json:"-"`
}

// Tournament describes a tournament in the language and the zone of the output.
func (o Output) Tournament(t viewer.Tournament) Tournament {
	say := o.Voice()
	return Tournament{
		Code: t.Code, Name: say.TournamentTitle(t.Name, t.Game, t.Format), State: t.Stage, URL: say.TournamentInvitation(t.Code).Link,
		Game: t.Game, Options: t.Options.String(), Clock: lobby.ClockName(t.Clock), Format: t.Format, Players: len(t.Standings),
		At: t.At.UTC().Truncate(time.Second), Weekly: t.Weekly, Next: t.Next,
		Terms: say.TournamentTerms(t.Plan), When: say.TournamentTime(t, time.Now(), o.Zone),
	}
}

// Text implements Answer.
func (t Tournament) Text(say viewer.Voice) string {
	lines := []string{t.Name + " (" + t.Code + ")", t.Terms, say.TournamentRules(t.Format), t.When}
	if t.Next != "" {
		lines = append(lines, say.T("command.next-week", "Code", t.Next))
	}
	return strings.Join(lines, "\n")
}

// Standing is an entrant's line of a tournament's standings.
type Standing struct {
	Rank   int         `json:"rank"`
	Name   string      `json:"name"`
	Points int         `json:"points"`
	Games  int         `json:"games"`
	Wins   int         `json:"wins"`
	State  viewer.Part `json:"state"`
	You    bool        `json:"you,omitempty"`
	Guest  bool        `json:"guest,omitempty"`
	Bot    bool        `json:"bot,omitempty"`

	player viewer.Player
}

// Standings has the leader first. It is never nil.
func Standings(t viewer.Tournament) []Standing {
	rows := make([]Standing, len(t.Standings))
	for i, s := range t.Standings {
		p := s.Player
		rows[i] = Standing{s.Rank, p.Handle(), s.Points, s.Games, s.Wins, s.Part, s.You, p.Guest, p.Bot, p}
	}
	return rows
}

// Text implements Answer. It names each figure, so that a screen reader needs no heading.
func (s Standing) Text(say viewer.Voice) string {
	text := fmt.Sprintf("%3d. %-24s %s", s.Rank, say.Marked(s.player), say.T("command.standing", "Points", s.Points, "Games", s.Games, "Wins", s.Wins))
	if s.State == viewer.Playing || s.State == viewer.Paused || s.State == viewer.Withdrawn {
		text += "; " + say.T("command.part."+string(s.State))
	}
	return text
}

// Words is text that is ready as it is. Like a Message, it has no JSON.
func Words(text string) Message { return Say("command.words", "Text", text) }
