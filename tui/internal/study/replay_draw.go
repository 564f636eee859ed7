package study

import (
	"strconv"
	"strings"

	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

func (r *replay) Draw(c canvas.Area) {
	header, p := c.Row(0).Inset(1, 0), r.shown
	where := r.T("replay.move", "Move", r.ply, "Moves", len(r.moves()))
	if len(r.match.Rounds) > 1 {
		where = viewer.Dotted(r.T("replay.round", "Round", r.round+1, "Rounds", len(r.match.Rounds)), where)
	}
	end := header.Right(0, where, r.Strong)
	who := strings.Join(r.names[:], " – ")
	if all.TraitsOf(p.Game()).Solo {
		who = r.names[0]
	}
	x := header.Text(0, 0, r.GameTitle(p.Game()), r.Title) + 1
	header.Text(x, 0, canvas.Truncate(who, end-x-2), r.Muted)
	text, style := r.status()
	c.Center(1, text, style)
	r.view.Draw(ui.BoardArea(c))
	if r.next.IsZero() {
		r.drawMarks(c.Row(-1).Inset(1, 0))
	} else {
		c.Center(c.H-1, r.T("watch.replaying"), r.Muted)
	}
}

func (r *replay) markStyle(m engine.Mark) (rune, theme.Style) {
	switch m {
	case engine.MarkWinning:
		return '✓', r.Good
	case engine.MarkBlunder:
		return '✗', r.Bad
	case engine.MarkLost:
		return '–', r.Muted
	case engine.MarkUnknown:
		return '?', r.Muted
	}
	return '·', r.Muted
}

func (r *replay) status() (string, theme.Style) {
	if r.seeking {
		return viewer.Capital(r.T("replay.judging")), r.Accent
	}
	if r.ply == 0 {
		return r.T("replay.start"), r.Muted
	}
	mover := r.shown.Turn()
	if !r.better && !all.TraitsOf(r.shown.Game()).Solo {
		mover = mover.Other()
	}
	text := strconv.Itoa(r.ply) + ". " + r.names[r.match.SeatOf(mover, r.round)] + " " + r.moves()[r.ply-1].String()
	remark := r.remark(r.ply)
	_, style := r.markStyle(remark.Mark)
	switch {
	case !r.next.IsZero():
		return text, r.Plain
	case remark.Mark == "":
		return text + " — " + r.T("replay.judging"), style
	}
	return text + " — " + r.T("mark."+string(remark.Mark), "Better", remark.Better), style
}

// drawMarks is a strip with the verdict of each move. It scrolls if the round is long.
func (r *replay) drawMarks(row canvas.Area) {
	n := len(r.moves())
	step := max(1, min(3, row.W/max(n, 1)))
	shown := min(n, row.W)
	first := max(0, min(r.ply-shown/2, n-shown))
	for i := range shown {
		ply, cell := first+i+1, row.Sub((row.W-shown*step)/2+i*step, 0, step, 1)
		mark, style := r.markStyle(r.remark(ply).Mark)
		if ply == r.ply {
			style = r.Selected
			cell.Fill(' ', style)
		}
		cell.Put((step-1)/2, 0, mark, style)
		r.Stack.OnTap(cell, func() { r.takeOver(r.round, ply) })
	}
}
