package zen

import (
	"fmt"

	"boneyard/games/zen"
	"boneyard/tui/internal/canvas"
)

// drawNotes draws the goals and what makes a group valid, and returns the lines that they take.
func (v *view) drawNotes(a canvas.Area) int {
	runs := "123456, 112233, 445566, 223366"
	if v.position.Rules() == zen.Mixed {
		runs = "123456, 112233, 445566, 233445"
	}
	return a.Paragraph(v.drawChecklist(a), a.T("zen.valid", "Runs", runs), a.Muted)
}

// drawChecklist sets the goals side by side as far as they fit, and returns the lines that they take.
func (v *view) drawChecklist(a canvas.Area) int {
	const gap = 2
	x, y := 0, 0
	for _, g := range v.goals {
		box, style := "[ ] ", a.Plain
		if g.Met() {
			box, style = "[✓] ", a.Good
		}
		item := fmt.Sprintf("%s%s: %d/%d", box, a.T("zen.aim."+string(g.Aim)), min(g.Have, g.Need), g.Need)
		for _, line := range canvas.Wrap(item, a.W) {
			if x > 0 && x+canvas.Width(line) > a.W {
				x, y = 0, y+1
			}
			x = a.Text(x, y, line, style) + gap
		}
	}
	return y + 1
}
