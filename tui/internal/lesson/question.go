package lesson

import (
	"strconv"

	"boneyard/games"
	"boneyard/tui/internal/board"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
)

// Option is an answer to choose from, as the ids of its name and of a note beside it, if any.
type Option struct{ Name, Note string }

var yesOrNo = []Option{{Name: "lesson.yes"}, {Name: "lesson.no"}}

// Question is a step with a picture and one try at the answer.
type Question struct {
	// Ask is the id of the question.
	Ask     string
	Explain func(*canvas.Look) string
	Picture func(a canvas.Area, answered bool)
	// Height is that of the picture, or 0 if it takes all the room.
	Height  int
	Options []Option
	Right   int

	cursor   int
	Answered bool
	zones    canvas.Zones[int]
}

// NewYesOrNo has the messages lesson.<id>.ask and lesson.<id>.done.
func NewYesOrNo(id string, yes bool, picture func(canvas.Area)) *Question {
	q := &Question{
		Ask:     "lesson." + id + ".ask",
		Explain: func(look *canvas.Look) string { return look.T("lesson." + id + ".done") },
		Picture: func(a canvas.Area, _ bool) { picture(a) },
		Options: yesOrNo,
	}
	if !yes {
		q.Right = 1
	}
	return q
}

// Correct reports whether the answer given is the right one.
func (q *Question) Correct() bool { return q.cursor == q.Right }

func (q *Question) finished() bool { return q.Answered }

func (q *Question) listed() bool { return len(q.Options) > len(yesOrNo) }

func (q *Question) room() int {
	if q.listed() {
		return 2
	}
	return 4
}

func (q *Question) text(look *canvas.Look) (string, Verdict) {
	if !q.Answered {
		return look.T(q.Ask), Going
	}
	return q.Explain(look), PassIf(q.Correct())
}

// The widths of an option as a button, and as a row of a list.
const buttonWidth, rowWidth = 14, 68

func (q *Question) draw(a canvas.Area) {
	q.zones.Reset()
	if q.listed() {
		a = a.Middle(rowWidth, q.Height+1+len(q.Options))
		q.Picture(a.Sub(0, 0, a.W, q.Height), q.Answered)
		for i := range q.Options {
			q.drawOption(a.Row(q.Height+1+i), i)
		}
		return
	}
	if q.Height > 0 {
		a = a.Middle(a.W, q.Height+2)
	}
	q.Picture(a.Sub(0, 0, a.W, a.H-2), q.Answered)
	for i := range q.Options {
		q.drawOption(a.Sub(a.W/2-buttonWidth-1+i*(buttonWidth+2), a.H-1, buttonWidth, 1), i)
	}
}

func (q *Question) drawOption(a canvas.Area, i int) {
	sign, key, name, note := ' ', a.Key, a.Strong, a.Muted
	switch {
	case q.Answered && i == q.Right:
		sign, name, note = '✓', a.Good.With(theme.Bold), a.Good
	case q.Answered && i == q.cursor:
		sign, name, note = '✗', a.Bad, a.Bad
	case q.Answered:
		key, name = a.Muted, a.Muted
	case i == q.cursor:
		sign, key, name, note = '▸', a.Selected, a.Selected, a.Selected
		a.Fill(' ', a.Selected)
	}
	a.Put(1, 0, sign, name)
	a.Text(3, 0, strconv.Itoa((i+1)%10), key)
	a.Text(6, 0, a.T(q.Options[i].Name), name)
	if id := q.Options[i].Note; id != "" {
		a.Text(25, 0, a.T(id), note)
	}
	q.zones.Add(a, i)
}

// Key moves the cursor or answers.
func (q *Question) Key(k keys.Key) bool {
	if q.Answered {
		return false
	}
	if dx, dy, ok := k.Direction(); ok {
		q.cursor = (q.cursor + dx + dy + len(q.Options)) % len(q.Options)
		return true
	}
	if n, ok := k.Digit(); ok && (n+9)%10 < len(q.Options) {
		q.cursor, q.Answered = (n+9)%10, true
	}
	q.Answered = q.Answered || Confirms(k)
	return q.Answered
}

// Click answers.
func (q *Question) Click(p canvas.Point) bool {
	i, ok := q.zones.At(p)
	if ok {
		q.cursor, q.Answered = i, true
	}
	return ok
}

// Keys lists the keys that answer.
func (q *Question) Keys(look *canvas.Look) []keys.Help {
	return append([]keys.Help{{Label: keys.Arrows, Does: look.T("lesson.choose")}}, Enter(look.T("lesson.answer"))...)
}

// Watch is a picture of a position, in which a move may be pointed out.
func Watch(p games.Position, m games.Move) func(canvas.Area) {
	view := board.For(p.Game()).NewView()
	return func(a canvas.Area) {
		view.Show(named(board.Scene{Position: p, Side: p.Turn(), Hint: m}, a.Look))
		view.Draw(a)
	}
}
