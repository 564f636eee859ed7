package board

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"
)

// Markup builds HTML and SVG. Boards are drawn on every tap, which html/template is too slow for.
type Markup struct{ out strings.Builder }

// Add appends markup in the manner of fmt.Printf. The format is trusted, and every string among the values is escaped.
func (m *Markup) Add(format string, values ...any) {
	escaped := make([]any, len(values))
	for i, v := range values {
		escaped[i] = v
		if text, ok := v.(string); ok {
			escaped[i] = html.EscapeString(text)
		}
	}
	fmt.Fprintf(&m.out, format, escaped...)
}

// HTML is what has been added.
func (m *Markup) HTML() template.HTML { return template.HTML(m.out.String()) }

// OpenBoard starts the element that holds a whole board. The caller closes it with </div>.
func (m *Markup) OpenBoard(s Scene) {
	m.Add(`<div class="%s">`, Classes("board", string(s.Position.Game()), If(s.Fresh, "fresh")))
}

// OpenGroup starts a group of picks, with a key that no other group of the board has. The caller closes it with </div>.
// The picks of a group that is not live can still be focused and read, which keeps a player's place between turns.
func (m *Markup) OpenGroup(class, key, name string, live bool) {
	m.Add(`<div class="%s" data-group="%s" role="group" aria-label="%s"`, class, key, name)
	if !live {
		m.Add(` aria-disabled="true"`)
	}
	m.Add(`>`)
}

// Pick is something that can be tapped.
type Pick struct {
	Token string
	// Name is what a screen reader calls it.
	Name  string
	Class string
	// Entry is set on the one pick of a group at which Tab stops.
	Entry bool
	// Follow asks the page to scroll the pick into sight after a move.
	Follow bool
}

// OpenPick starts a pick. The caller closes it with </button>.
func (m *Markup) OpenPick(p Pick) {
	m.Add(`<button data-pick="%s" aria-label="%s"`, p.Token, p.Name)
	if p.Class != "" {
		m.Add(` class="%s"`, p.Class)
	}
	if p.Follow {
		m.Add(` data-follow=""`)
	}
	if !p.Entry {
		m.Add(` tabindex="-1"`)
	}
	m.Add(`>`)
}

// Badge is a small round sign on a tile or a cell.
type Badge struct{ Text, Class string }

// The badges of a move that waits to be confirmed, and of a hint.
var (
	ConfirmBadge = Badge{"✓", "confirm"}
	HintBadge    = Badge{"★", "hint"}
)

// Badge adds a badge to the corner of a pick. The zero Badge adds nothing.
func (m *Markup) Badge(b Badge) {
	if b != (Badge{}) {
		m.Add(`<b class="seal %s" aria-hidden="true">%s</b>`, b.Class, b.Text)
	}
}

// Rule is one picture of a game's rules.
type Rule struct {
	Figure  Figure
	Caption string
}

// Rules lays out the pictures of a game's rules.
func Rules(rules ...Rule) template.HTML {
	var m Markup
	m.Add(`<ol class="board-rules">`)
	for _, r := range rules {
		m.Add(`<li>%s<p>%s</p></li>`, r.Figure.SVG(), r.Caption)
	}
	m.Add(`</ol>`)
	return m.HTML()
}

// If returns the text if the condition holds, and otherwise nothing.
func If(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Classes joins class names, leaving out empty ones.
func Classes(names ...string) string { return join(names, " ") }

// Phrases joins the parts of a pick's name, leaving out empty ones.
func Phrases(parts ...string) string { return join(parts, ", ") }

func join(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
