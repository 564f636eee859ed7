package ui

import (
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/viewer"
)

// Stage is a board with its lines of text: the header and the status above it, and the prompt below.
type Stage struct {
	Header func(row canvas.Area)
	// Clocked is set where the header must stay in sight. Otherwise a status that is short of room takes its row.
	Clocked        bool
	Status, Prompt viewer.Line
	View           board.View
	// Foot is the least number of rows to keep free below the board.
	Foot int
}

// Draw places the board by the size of the screen alone, so that it stays still between a preview and its move.
func (s Stage) Draw(e *Env, c canvas.Area) {
	above, below := stageRows(c)
	below = max(below, s.Foot)
	s.View.Draw(c.Sub(0, above, c.W, c.H-above-below))
	status, y := wrapLine(s.Status.Text, c.W), 1
	if len(status) >= above && !s.Clocked {
		y = 0
	} else {
		s.Header(c.Row(0).Inset(1, 0))
	}
	drawLines(e, c.Sub(0, y, c.W, len(status)), status, s.Status.Tone)
	DrawFoot(e, c, s.Prompt)
}

// stageRows is the rows kept above and below a board. Text wraps on a narrow screen, and gets what the board can spare.
func stageRows(c canvas.Area) (above, below int) {
	switch spare := c.H - board.MinHeight; {
	case c.W >= wide:
		return 2, 1
	case spare >= 8:
		return 3, 3
	case spare >= 5:
		return 3, 2
	}
	return 2, 2
}

// DrawHeader fills a stage's header: a title and a remark on the left, and a count on the right. The remark is
// shortened to fit, and the title left out if need be.
func DrawHeader(e *Env, row canvas.Area, title, remark, count string) {
	x, end := 0, row.Right(0, count, e.Strong)
	if canvas.Width(title) < end {
		x = row.Text(0, 0, title, e.Title) + 1
	}
	const legible = 6
	if room := end - x - 2; room >= legible {
		row.Text(x, 0, canvas.Truncate(remark, room), e.Muted)
	}
}
