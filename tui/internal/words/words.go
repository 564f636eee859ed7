// Package words names games, players, clocks and the like the same way on every screen.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
)

// Voice says things to one player, in their language.
type Voice struct {
	*canvas.Look
	// Join is the ssh command that reaches this server. It is empty for local play.
	Join string
}

// Online reports whether there may be other people.
func (v Voice) Online() bool { return v.Join != "" }

// NameWidth is the room for a name in a list. A name of wide characters is cut to it.
const NameWidth = lobby.MaxName

// Solo reports whether a game is a solitaire.
func Solo(game games.Name) bool {
	g, err := all.Find(game)
	return err == nil && g.Traits().Solo
}

// Short cuts a name to NameWidth.
func Short(name string) string { return canvas.Truncate(name, NameWidth) }

// Pad fills text out to a column's width.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-canvas.Width(text)))
}

// Capital begins text with a capital letter.
func Capital(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(r)) + text[size:]
}

// Sentence makes a sentence of an error's text. A cell's name at its start keeps its small letter.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, "0123456789") {
		return text + "."
	}
	return Capital(text) + "."
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string {
	var b strings.Builder
	for _, p := range parts {
		if p != "" && b.Len() > 0 {
			b.WriteString(" · ")
		}
		b.WriteString(p)
	}
	return b.String()
}

// GameTitle names a game.
func (v Voice) GameTitle(game games.Name) string { return v.T("game." + string(game)) }

// LevelName names one of the computer's levels.
func (v Voice) LevelName(l engine.Level) string { return v.T("level." + string(l)) }

// VariantName names a variant of a solitaire.
func (v Voice) VariantName(game games.Name, variant string) string {
	return v.T(string(game) + ".variant." + variant)
}

// BoardName is the size of the board, or the name of the variant.
func (v Voice) BoardName(game games.Name, o games.Options) string {
	if Solo(game) {
		return v.VariantName(game, o.Variant)
	}
	return o.Size.String()
}

// ClockName names a time control.
func (v Voice) ClockName(c db.Clock) string {
	switch {
	case !c.Timed():
		return v.T("clock.untimed")
	case c.Correspondence:
		return v.T("clock.correspondence")
	}
	return lobby.ClockName(c)
}

// OfferTerms is an offer's game, board and clock.
func (v Voice) OfferTerms(o lobby.Offer) string {
	return v.GameTitle(o.Game) + " " + Dotted(v.BoardName(o.Game, o.Options), v.ClockName(o.Clock))
}

// SeatName names whoever has a seat, or had it.
func (v Voice) SeatName(s db.Seat) string {
	switch {
	case s.Name != "":
		return Short(s.Name)
	case s.Level != "":
		return v.T("seat.computer")
	case s.Guest:
		return v.T("seat.guest")
	}
	return v.T("seat.deleted")
}

// Against says whom a seat plays, or in a solitaire what.
func (v Voice) Against(g db.Game, seat games.Seat) string {
	switch other := g.Seats[seat.Other()]; {
	case g.Solitaire.Day != "":
		return string(g.Solitaire.Day)
	case Solo(g.Name):
		return v.BoardName(g.Name, g.Options)
	case other.Level != "":
		return v.LevelName(engine.Level(other.Level))
	default:
		return v.SeatName(other)
	}
}

// RatingText marks a provisional rating with a question mark. It is empty for none.
func RatingText(rating int, provisional bool) string {
	switch {
	case rating == 0:
		return ""
	case provisional:
		return strconv.Itoa(rating) + "?"
	}
	return strconv.Itoa(rating)
}

// Stopwatch writes a duration as m:ss, or h:mm:ss.
func Stopwatch(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// SSHLine is the command that runs words on this server, with a terminal if screen is set.
func (v Voice) SSHLine(screen bool, words string) string {
	join := v.Join
	if screen {
		join = strings.Replace(join, "ssh ", "ssh -t ", 1)
	}
	return join + " " + words
}
