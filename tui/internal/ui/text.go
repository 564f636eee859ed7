package ui

import (
	"strings"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// NameWidth is the room for a name in a list. A name of wide characters is cut to it.
const NameWidth = lobby.MaxName

// Short cuts a name to NameWidth.
func Short(name string) string { return canvas.Truncate(name, NameWidth) }

// Pad fills text out to a column's width.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-canvas.Width(text)))
}

// Style is how a tone looks.
func (e *Env) Style(tone viewer.Tone) theme.Style {
	return map[viewer.Tone]theme.Style{
		viewer.Plain: e.Plain, viewer.Quiet: e.Muted, viewer.Prompting: e.Accent.With(theme.Bold),
		viewer.Good: e.Good, viewer.Warning: e.Warn, viewer.Bad: e.Bad, viewer.Loud: e.Banner,
	}[tone]
}

// wrapLine breaks a line that is to be centred on a screen of some width.
func wrapLine(text string, width int) []string {
	if text == "" {
		return nil
	}
	return canvas.Wrap(text, width)
}

// DrawFoot draws a line at the foot of a screen. If it wraps, it covers what is above.
func DrawFoot(e *Env, c canvas.Area, line viewer.Line) (covered canvas.Area) {
	lines := wrapLine(line.Text, c.W)
	covered = c.Sub(0, c.H-len(lines), c.W, len(lines))
	drawLines(e, covered, lines, line.Tone)
	return covered
}

// drawLines centres some lines from the top of an area down, over whatever is there.
func drawLines(e *Env, c canvas.Area, lines []string, tone viewer.Tone) {
	for y, line := range lines {
		c.Row(y).Clear()
		if tone == viewer.Loud {
			c.Row(y).Fill(' ', e.Banner)
		}
		c.Center(y, line, e.Style(tone))
	}
}

// Tagged is a player's name, with their level or the mark of a guest.
func (e *Env) Tagged(p viewer.Player) string {
	p.Rating = 0
	return viewer.Dotted(e.Name(p), e.Badge(p))
}

// Versus is Against, but names an opponent in full.
func (e *Env) Versus(g viewer.Game) string {
	if !g.Traits.Solo {
		return e.Tagged(g.Opponent())
	}
	return e.Against(g)
}

// OfferLine is an offer's terms, and whether it is rated.
func (e *Env) OfferLine(o lobby.Offer) string {
	return viewer.Dotted(e.OfferTerms(o), e.Stakes(o.Rated()))
}
