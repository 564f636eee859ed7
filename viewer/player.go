package viewer

import (
	"cmp"
	"strings"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/lobby"
)

// Player is a person, the computer, or the empty seat of someone who has gone for good.
type Player struct {
	// ID is 0 and Name is empty for all but a person who still exists.
	ID         db.PlayerID
	Name       string
	Guest, Bot bool
	Level      engine.Level
	// Rating is the one that matters here, or 0.
	Rating      int
	Provisional bool
}

// RivalOf is the opponent in a head-to-head score.
func RivalOf(r db.Rivalry) Player {
	return Player{ID: r.Opponent, Name: r.Name, Guest: r.Guest, Bot: r.Bot}
}

// PlayerOf is a person, with no rating.
func PlayerOf(p db.Player) Player { return Player{ID: p.ID, Name: p.Name, Guest: p.Guest, Bot: p.Bot} }

func playerFrom(p lobby.Person) Player {
	return Player{ID: p.ID, Name: p.Name, Guest: p.Guest, Bot: p.Bot}
}

func playerIn(s db.Seat) Player {
	return Player{ID: s.Player, Name: s.Name, Guest: s.Guest, Bot: s.Bot, Level: engine.Level(s.Level), Rating: s.Rating, Provisional: s.Provisional}
}

// Handle is what scripts call a player, in any language: a name, a level, "guest", or nothing.
func (p Player) Handle() string {
	if p.Guest {
		return cmp.Or(p.Name, "guest")
	}
	return cmp.Or(p.Name, string(p.Level))
}

// RatingText is the player's rating as it is shown, or empty.
func (p Player) RatingText() string { return RatingText(p.Rating, p.Provisional) }

// Name is what a sentence calls a player.
func (v Voice) Name(p Player) string {
	switch {
	case p.Name != "" && v.Fit != nil:
		return v.Fit(p.Name)
	case p.Name != "":
		return p.Name
	case p.Level != "":
		return v.T("seat.computer")
	case p.Guest:
		return v.T("seat.guest")
	}
	return v.T("seat.deleted")
}

// Badge is what stands beside a player's name wherever players are listed or seated: the computer's level, the mark
// of a guest or a program, or a rating.
func (v Voice) Badge(p Player) string {
	switch {
	case p.Level != "":
		return v.LevelName(p.Level)
	case p.Guest && p.Name != "":
		return v.T("seat.guest-mark")
	case p.Bot:
		return strings.TrimSpace(v.T("seat.bot-mark") + " " + p.RatingText())
	}
	return p.RatingText()
}

// Marked is a name with the mark of a guest or a program in brackets, for where there is no room for a Badge.
func (v Voice) Marked(p Player) string {
	p.Rating = 0
	if mark := v.Badge(p); mark != "" && p.Level == "" {
		return v.Name(p) + " (" + mark + ")"
	}
	return v.Name(p)
}
