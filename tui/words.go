package tui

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

// nameWidth is the room for a name in a list. A name of wide characters is cut to it.
const nameWidth = lobby.MaxName

// solo reports whether a game is a solitaire.
func solo(game games.Name) bool {
	g, err := all.Find(game)
	return err == nil && g.Traits().Solo
}

func short(name string) string { return canvas.Truncate(name, nameWidth) }

// pad fills text out to a column's width.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-canvas.Width(text)))
}

func capital(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(r)) + text[size:]
}

// sentence makes a sentence of an error's text. A cell's name at its start keeps its small letter.
func sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, "0123456789") {
		return text + "."
	}
	return capital(text) + "."
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	var b strings.Builder
	for _, p := range parts {
		if p != "" && b.Len() > 0 {
			b.WriteString(" · ")
		}
		b.WriteString(p)
	}
	return b.String()
}

func (a *app) gameTitle(game games.Name) string { return a.T("game." + string(game)) }

func (a *app) levelName(l engine.Level) string { return a.T("level." + string(l)) }

func (a *app) variantName(game games.Name, variant string) string {
	return a.T(string(game) + ".variant." + variant)
}

// boardName is the size of the board, or the name of the variant.
func (a *app) boardName(game games.Name, o games.Options) string {
	if solo(game) {
		return a.variantName(game, o.Variant)
	}
	return o.Size.String()
}

func (a *app) clockName(c db.Clock) string {
	switch {
	case !c.Timed():
		return a.T("clock.untimed")
	case c.Correspondence:
		return a.T("clock.correspondence")
	}
	return lobby.ClockName(c)
}

func (a *app) offerTerms(o lobby.Offer) string {
	return a.gameTitle(o.Game) + " " + dotted(a.boardName(o.Game, o.Options), a.clockName(o.Clock))
}

// seatName names whoever has a seat, or had it.
func (a *app) seatName(s db.Seat) string {
	switch {
	case s.Name != "":
		return short(s.Name)
	case s.Level != "":
		return a.T("seat.computer")
	case s.Guest:
		return a.T("seat.guest")
	}
	return a.T("seat.deleted")
}

// against says whom a seat plays, or in a solitaire what.
func (a *app) against(g db.Game, seat games.Seat) string {
	switch other := g.Seats[seat.Other()]; {
	case g.Solitaire.Day != "":
		return string(g.Solitaire.Day)
	case solo(g.Name):
		return a.boardName(g.Name, g.Options)
	case other.Level != "":
		return a.levelName(engine.Level(other.Level))
	default:
		return a.seatName(other)
	}
}

// ratingText marks a provisional rating with a question mark. It is empty for none.
func ratingText(rating int, provisional bool) string {
	switch {
	case rating == 0:
		return ""
	case provisional:
		return strconv.Itoa(rating) + "?"
	}
	return strconv.Itoa(rating)
}

// stopwatch writes a duration as m:ss, or h:mm:ss.
func stopwatch(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// sshLine is the command that runs words on this server, with a terminal if screen is set.
func (a *app) sshLine(screen bool, words string) string {
	join := a.cfg.Join
	if screen {
		join = strings.Replace(join, "ssh ", "ssh -t ", 1)
	}
	return join + " " + words
}
