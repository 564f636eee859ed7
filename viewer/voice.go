package viewer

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
	"boneyard/internal/locale"
	"boneyard/lobby"
)

// Voice says things to one person, in their language. All that it returns is plain text.
type Voice struct {
	*locale.Printer
	// Join is the ssh command that reaches this server. It is empty for local play.
	Join string
	// Web is the address of the server's pages, with no slash at its end. It is empty if they are of no use to this person.
	Web string
	// Buttons is set where a sentence should not tell the person to press a key.
	Buttons bool
	// Fit, if set, cuts a name to the room that there is for one.
	Fit func(string) string
}

// Tone is how a line should look.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	// Quiet is for what needs nothing of the viewer, and Prompting for what does.
	Quiet
	Prompting
	Good
	Warning
	Bad
	// Loud is for a result, and for what must not be missed.
	Loud
)

// Line is a sentence or two, and their tone.
type Line struct {
	Text string
	Tone Tone
}

// Online reports whether there may be other people.
func (v Voice) Online() bool { return v.Join != "" }

// SSHLine is the command that runs words on this server, with a terminal if screen is set.
func (v Voice) SSHLine(screen bool, words string) string {
	join := v.Join
	if screen {
		join = strings.Replace(join, "ssh ", "ssh -t ", 1)
	}
	return join + " " + words
}

// Link is the address of one of the server's pages, or empty if there are none.
func (v Voice) Link(path string) string {
	if v.Web == "" {
		return ""
	}
	return v.Web + path
}

// Linking is the address of the page on which a browser enters a link code, or "" if the server has no site.
func (v Voice) Linking(code string) string { return v.Link("/k/" + code) }

// keyed is the id of a message that names a key, or of its twin for buttons.
func (v Voice) keyed(id string) string {
	if v.Buttons {
		return id + "-button"
	}
	return id
}

// GameTitle names a game.
func (v Voice) GameTitle(game games.Name) string { return v.T("game." + string(game)) }

// LevelName names one of the computer's levels.
func (v Voice) LevelName(l engine.Level) string { return v.T("level." + string(l)) }

// ValueName names a value of one of a game's choices, such as a variant. A value with no name stands for itself.
func (v Voice) ValueName(game games.Name, choice, value string) string {
	if id := string(game) + "." + choice + "." + value; v.Has(id) {
		return v.T(id)
	}
	return value
}

// ValueAbout explains a value of one of a game's choices, or is empty.
func (v Voice) ValueAbout(game games.Name, choice, value string) string {
	if id := "about." + string(game) + "." + choice + "." + value; v.Has(id) {
		return v.T(id)
	}
	return ""
}

// BoardName is the size of the board, or the name of the variant.
func (v Voice) BoardName(game games.Name, o games.Options) string {
	if o.Variant != "" {
		return v.ValueName(game, "variant", o.Variant)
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

// Terms is a game with its board and clock.
func (v Voice) Terms(game games.Name, o games.Options, c db.Clock) string {
	return v.GameTitle(game) + " " + Dotted(v.BoardName(game, o), v.ClockName(c))
}

// OfferTerms is Terms for an offer.
func (v Voice) OfferTerms(o lobby.Offer) string { return v.Terms(o.Game, o.Options, o.Clock) }

// ClockFace shows the time that is left. It rounds up, so that it shows zero only when the time has run out.
func (v Voice) ClockFace(left time.Duration) string {
	switch {
	case left > time.Hour:
		return v.T("clock.hours", "Hours", int(nextFigure(left).Hours())+1)
	case left > 0:
		return Stopwatch(nextFigure(left) + time.Second)
	}
	return Stopwatch(0)
}

// nextFigure is the time left at which a clock's face next changes. It counts hours while there are many.
func nextFigure(left time.Duration) time.Duration {
	if left > time.Hour {
		return (left - 1).Truncate(time.Hour)
	}
	return (left - 1).Truncate(time.Second)
}

// Refusal makes a sentence of an error. A cell's name at its start keeps its small letter.
func (v Voice) Refusal(err error) string {
	text := v.Error(err)
	if first, _, _ := strings.Cut(text, " "); strings.ContainsAny(first, "0123456789") {
		return text + "."
	}
	return Capital(text) + "."
}

// Notice is what to say of an event of the session. It is empty for those that show in another way: a pairing leads
// to its table, and a challenge stays in sight until it is answered.
func (v Voice) Notice(e lobby.Event) Line {
	switch e.Kind {
	case lobby.Declined:
		return Line{v.T("offer.declined", "Name", e.Name), Prompting}
	case lobby.Deferred:
		return Line{v.T("offer.deferred", "Name", e.Name), Prompting}
	case lobby.Withdrawn:
		return Line{v.Refusal(e.Err), Bad}
	case lobby.Announced:
		return Line{v.T("frame.announcement", "Text", e.Text), Loud}
	case lobby.YourTurn:
		return Line{v.T("frame.your-turn", "Name", e.Name), Prompting}
	case lobby.Consulted:
		return Line{v.T("line.event.consulted"), Loud}
	default:
		return Line{}
	}
}

// Stopwatch writes a duration as m:ss, or h:mm:ss.
func Stopwatch(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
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

// Capital begins text with a capital letter.
func Capital(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + text[size:]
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
