package study

import (
	"strconv"
	"strings"

	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

func (r *replay) Draw(c canvas.Area) {
	stage := ui.Stage{Header: r.drawHeader, Status: r.status(), View: r.view}
	if !r.next.IsZero() {
		stage.Prompt = viewer.Line{Text: r.T("watch.replaying"), Tone: viewer.Quiet}
	}
	stage.Draw(r.Env, c)
	if r.next.IsZero() {
		r.drawStrip(c.Row(-1))
	}
}

func (r *replay) drawHeader(row canvas.Area) {
	game := r.shown.Game()
	where := r.T("replay.move", "Move", r.ply, "Moves", len(r.moves()))
	if len(r.match.Rounds) > 1 {
		where = viewer.Dotted(r.T("replay.round", "Round", r.round+1, "Rounds", len(r.match.Rounds)), where)
	}
	who := strings.Join(r.names[:], " – ")
	if all.TraitsOf(game).Solo {
		who = r.names[0]
	}
	ui.DrawHeader(r.Env, row, r.GameTitle(game), who, where)
}

// drawStrip has the marks between two arrows, which step back and on.
func (r *replay) drawStrip(row canvas.Area) {
	const arrowWidth = 5
	arrow := func(x int, label string, k keys.Key) {
		place := row.Sub(x, 0, arrowWidth, 1)
		place.Center(0, label, r.Key)
		r.Stack.OnTap(place, func() { r.Press(k) })
	}
	arrow(0, "[◂]", keys.Left)
	arrow(row.W-arrowWidth, "[▸]", keys.Right)
	r.drawMarks(row.Inset(arrowWidth, 0))
}

func markOf(m engine.Mark) (rune, viewer.Tone) {
	switch m {
	case engine.MarkWinning:
		return '✓', viewer.Good
	case engine.MarkBlunder:
		return '✗', viewer.Bad
	case engine.MarkLost:
		return '–', viewer.Quiet
	case engine.MarkUnknown:
		return '?', viewer.Quiet
	}
	return '·', viewer.Quiet
}

func (r *replay) status() viewer.Line {
	if r.seeking {
		return viewer.Line{Text: viewer.Capital(r.T("replay.judging")), Tone: viewer.Prompting}
	}
	if r.ply == 0 {
		return viewer.Line{Text: r.T("replay.start"), Tone: viewer.Quiet}
	}
	mover := r.shown.Turn()
	if !r.better && !all.TraitsOf(r.shown.Game()).Solo {
		mover = mover.Other()
	}
	text := strconv.Itoa(r.ply) + ". " + r.names[r.match.SeatOf(mover, r.round)] + " " + r.moves()[r.ply-1].String()
	remark := r.remark(r.ply)
	_, tone := markOf(remark.Mark)
	switch {
	case !r.next.IsZero():
		return viewer.Line{Text: text}
	case remark.Mark == "":
		return viewer.Line{Text: text + " — " + r.T("replay.judging"), Tone: tone}
	}
	return viewer.Line{Text: text + " — " + r.T("mark."+string(remark.Mark), "Better", remark.Better), Tone: tone}
}

// drawMarks is a strip with the verdict of each move. It scrolls if the round is long.
func (r *replay) drawMarks(row canvas.Area) {
	n := len(r.moves())
	step := max(1, min(3, row.W/max(n, 1)))
	shown := min(n, row.W)
	first := max(0, min(r.ply-shown/2, n-shown))
	for i := range shown {
		ply, cell := first+i+1, row.Sub((row.W-shown*step)/2+i*step, 0, step, 1)
		mark, tone := markOf(r.remark(ply).Mark)
		style := r.Style(tone)
		if ply == r.ply {
			style = r.Selected
			cell.Fill(' ', style)
		}
		cell.Put((step-1)/2, 0, mark, style)
		r.Stack.OnTap(cell, func() { r.takeOver(r.round, ply) })
	}
}
