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
		stage.Draw(r.Env, c)
		return
	}
	stage.Foot = 2
	stage.Draw(r.Env, c)
	r.drawLegend(c.Row(-2))
	r.drawStrip(c.Row(-1))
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

// drawStrip has the number and the grade of each move.
func (r *replay) drawStrip(row canvas.Area) {
	strip := ui.Strip{Back: func() { r.Press(keys.Left) }, On: func() { r.Press(keys.Right) }}
	for ply := 1; ply <= len(r.moves()); ply++ {
		sign, tone := signOf(r.review().Grade(ply))
		strip.Chips = append(strip.Chips, ui.Chip{
			Text: strconv.Itoa(ply) + sign, Tone: tone, Current: ply == r.ply, Run: func() { r.takeOver(r.round, ply) },
		})
	}
	strip.Draw(r.Env, row)
}

func (r *replay) drawLegend(row canvas.Area) {
	var entries []ui.LegendEntry
	for _, grade := range r.review().Legend() {
		sign, tone := signOf(grade)
		entries = append(entries, ui.LegendEntry{Sign: sign, Tone: tone, Text: r.GradeName(grade)})
	}
	ui.DrawLegend(r.Env, row, entries)
}

func signOf(g viewer.Grade) (string, viewer.Tone) {
	switch g {
	case viewer.Grade(engine.MarkWinning):
		return "✓", viewer.Good
	case viewer.Wasted:
		return "~", viewer.Warning
	case viewer.Grade(engine.MarkBlunder):
		return "✗", viewer.Bad
	case viewer.Grade(engine.MarkLost):
		return "–", viewer.Quiet
	case viewer.Grade(engine.MarkUnknown):
		return "?", viewer.Quiet
	}
	return "·", viewer.Quiet
}

// status is the verdict on the move on show. At either end of the round, it says where the game turned.
func (r *replay) status() viewer.Line {
	turning := r.Turning(r.review(), r.sideNames())
	switch {
	case r.seeking:
		return viewer.Line{Text: viewer.Capital(r.T("replay.judging")), Tone: viewer.Prompting}
	case turning != "" && !r.better && (r.ply == 0 || r.ply == len(r.moves())):
		return viewer.Line{Text: turning, Tone: viewer.Prompting}
	case r.ply == 0:
		return viewer.Line{Text: r.T("replay.start"), Tone: viewer.Quiet}
	}
	mover := r.shown.Turn()
	if !r.better && !all.TraitsOf(r.shown.Game()).Solo {
		mover = mover.Other()
	}
	text := strconv.Itoa(r.ply) + ". " + r.names[r.match.SeatOf(mover, r.round)] + " " + r.moves()[r.ply-1].String()
	remark := r.review().Remark(r.ply)
	_, tone := signOf(r.review().Grade(r.ply))
	switch {
	case !r.next.IsZero():
		return viewer.Line{Text: text}
	case remark.Mark == "":
		return viewer.Line{Text: text + " — " + r.T("replay.judging"), Tone: tone}
	case remark.Wasted:
		return viewer.Line{Text: text + " — " + r.T("review.wasted-move") + ".", Tone: tone}
	}
	return viewer.Line{Text: text + " — " + r.T("mark."+string(remark.Mark), "Better", remark.Better), Tone: tone}
}
