package study

import (
	"slices"
	"strconv"

	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// From panelFrom columns on, the words and the list of moves stand in a panel beside the board.
const panelFrom, panelWidth = 116, 34

// Draw places the board by the size of the screen alone, so that it stays still while proofs arrive.
//
//	First to move wins        c4c5 +3     the verdict, and the mark of the move under the cursor
//	The number 5 runs out: …              the reason
//	            the board
//	+ wins  − loses  ? not known
//	[◂]   3) b1b2 4) e2f2 ×2      [▸]     the line on show, with a fork of two moves
func (a *analysis) Draw(c canvas.Area) {
	a.drawLine(c.Row(-1))
	a.drawLegend(c.Row(-2))
	body := c.Sub(0, 0, c.W, c.H-2)
	if c.W >= panelFrom {
		a.drawPanel(body.Sub(body.W-panelWidth-1, 1, panelWidth, body.H-2))
		body = body.Sub(0, 0, body.W-panelWidth-2, body.H)
		a.drawVerdict(body.Row(0).Inset(1, 0))
		a.view.Draw(body.Sub(0, 1, body.W, body.H-1))
		return
	}
	longestReason := 150
	if all.TraitsOf(a.tree.Position().Game()).Solo {
		longestReason = board.PromptWidth
	}
	rows := max(1, min(body.H-1-board.MinHeight, board.CeilDiv(longestReason, c.W)))
	a.drawVerdict(body.Row(0).Inset(1, 0))
	a.drawText(body.Sub(1, 1, body.W-2, rows), a.remark())
	a.view.Draw(body.Sub(0, 1+rows, body.W, body.H-1-rows))
}

// remark is the reason. Where the view draws no marks, it starts with the moves and their marks.
func (a *analysis) remark() string {
	if _, marks := a.view.(board.Holder); marks {
		return a.findings.Reason
	}
	var parts []string
	options, _ := a.findings.Leading()
	for _, o := range options {
		parts = append(parts, o.Badge()+o.Move.String())
	}
	return viewer.Dotted(append(parts, a.findings.Reason)...)
}

func (a *analysis) drawVerdict(row canvas.Area) {
	end := row.W + 1
	if o, ok := a.held(); ok {
		end = row.Right(0, o.Move.String()+" "+o.Badge(), a.Style(toneOf(o.Verdict)))
	}
	verdict := a.findings.Verdict
	row.Text(0, 0, canvas.Truncate(verdict.Text, end-1), a.Style(verdict.Tone))
}

// held is the move under the board's cursor.
func (a *analysis) held() (viewer.Option, bool) {
	holder, ok := a.view.(board.Holder)
	if !ok {
		return viewer.Option{}, false
	}
	move := holder.Held()
	i := slices.IndexFunc(a.findings.Options, func(o viewer.Option) bool { return o.Move == move })
	if i < 0 {
		return viewer.Option{}, false
	}
	return a.findings.Options[i], true
}

func toneOf(v engine.Verdict) viewer.Tone {
	return map[engine.Verdict]viewer.Tone{engine.Win: viewer.Good, engine.Loss: viewer.Bad, engine.Unknown: viewer.Quiet}[v]
}

// drawText cuts short a text that has too little room. A tap then shows all of it.
func (a *analysis) drawText(c canvas.Area, text string) {
	a.Stack.OnTap(c, a.explain)
	ui.DrawCut(c, text, a.Plain)
}

func (a *analysis) drawLegend(row canvas.Area) {
	var entries []ui.LegendEntry
	for _, v := range viewer.Verdicts() {
		entries = append(entries, ui.LegendEntry{Sign: viewer.Sign(v), Tone: toneOf(v), Text: a.VerdictName(a.tree.Position().Game(), v)})
	}
	if a.findings.Figure != "" {
		entries = append(entries, ui.LegendEntry{Text: "(" + a.findings.Figure + ")"})
	}
	ui.DrawLegend(a.Env, row, entries)
}

func (a *analysis) drawPanel(c canvas.Area) {
	const reasonRows, bestRows = 5, 4
	a.drawText(c.Sub(0, 0, c.W, reasonRows), a.findings.Reason)
	if best := c.Sub(0, reasonRows, c.W, bestRows); a.findings.Best != "" {
		ui.DrawCut(best, a.T("analysis.best-is", "Line", a.findings.Best), a.Muted)
		a.Stack.OnTap(best, a.followBest)
	}
	list := c.Sub(0, reasonRows+bestRows+1, c.W, c.H-reasonRows-bestRows-1)
	options := a.findings.Options
	if len(options) > list.H {
		options = options[:max(list.H-1, 0)]
		list.Text(0, list.H-1, "o "+a.T("analysis.options"), a.Key)
		a.Stack.OnTap(list.Row(-1), a.listOptions)
	}
	for y, o := range options {
		list.Text(0, y, o.Badge(), a.Style(toneOf(o.Verdict)))
		list.Text(4, y, o.Move.String(), a.Plain)
		list.Right(y, a.VerdictName(a.tree.Position().Game(), o.Verdict), a.Muted)
		a.Stack.OnTap(list.Row(y), func() { a.play(o.Move) })
	}
}

func (a *analysis) drawLine(row canvas.Area) {
	strip := ui.Strip{Back: a.step(-1), On: a.step(1), Empty: a.T("analysis.no-line")}
	for _, s := range a.tree.Steps() {
		chip := ui.Chip{Text: strconv.Itoa(s.Ply) + ") " + s.Move.String(), Current: s.Current, Run: func() { a.tree.GoTo(s.Ply) }}
		if len(s.Others) > 0 {
			chip.Text += " ×" + strconv.Itoa(len(s.Others)+1)
		}
		if len(s.Others) > 0 && s.Current {
			chip.Run = a.tree.Switch
		}
		strip.Chips = append(strip.Chips, chip)
	}
	strip.Draw(a.Env, row)
}
