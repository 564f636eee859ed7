package lesson

import (
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
)

// textWidth keeps lines readable on a wide screen.
const textWidth = 100

// Page shows a step under the teacher's text, which scrolls if the step leaves it too few lines.
type Page struct {
	scroll board.Scroll
	said   string
}

// Draw draws a step. Its text starts with a counter.
func (p *Page) Draw(a canvas.Area, s Step, counter string) {
	const tall = 26
	gap := 0
	if a.H >= tall {
		a, gap = a.Sub(0, 1, a.W, a.H-1), 1
	}
	top := a.Middle(min(a.W-2, textWidth), a.H)
	lines := 2
	for verdict, text := range s.texts(a.Look) {
		lines = max(lines, drawText(top.Hidden(), counter, text, verdict))
	}
	lines = min(lines, a.H-gap-s.least())

	text, verdict := s.text(a.Look)
	if text != p.said {
		p.scroll, p.said = board.Scroll{}, text
	}
	p.scroll.Draw(top.Sub(0, 0, top.W, lines), func(a canvas.Area) int { return drawText(a, counter, text, verdict) })
	s.draw(a.Sub(0, lines+gap, a.W, a.H-lines-gap))
}

// drawText draws the counter, the verdict and the text as one paragraph, and returns its height.
func drawText(a canvas.Area, counter, text string, v Verdict) int {
	lead, style := "", a.Plain
	switch v {
	case Passed:
		lead, style = "✓ "+a.T("lesson.right")+" ", a.Good
	case Failed:
		lead, style = "✗ "+a.T("lesson.wrong")+" ", a.Bad
	case Going:
	}
	height := a.Paragraph(0, counter+"  "+lead+text, a.Plain)
	x := a.Text(0, 0, counter, a.Accent) + 2
	if x+canvas.Width(lead) <= a.W {
		a.Text(x, 0, lead, style.With(theme.Bold))
	}
	return height
}

// Key takes the keys that scroll the text.
func (p *Page) Key(k keys.Key) bool { return p.scroll.Page(k) }

// Click takes a tap on the text's arrows.
func (p *Page) Click(at canvas.Point) bool { return p.scroll.Click(at) }

// Keys is the help for Key.
func (p *Page) Keys(look *canvas.Look) []keys.Help { return p.scroll.PageKeys(look) }
