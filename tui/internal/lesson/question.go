package lesson

import (
	"strconv"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
)

// option is an answer to choose from, as the ids of its name and of a note beside it, if any.
type option struct{ name, note string }

var yesOrNo = []option{{name: "lesson.yes"}, {name: "lesson.no"}}

// question is a step with a picture and one try at the answer.
type question struct {
	// ask is the id of the question.
	ask     string
	explain func(*canvas.Look) string
	picture func(a canvas.Area, answered bool)
	// height is that of the picture, or 0 if it takes all the room.
	height  int
	options []option
	right   int

	cursor   int
	answered bool
	zones    canvas.Zones[int]
}

// newYesOrNo has the messages lesson.<id>.ask and lesson.<id>.done.
func newYesOrNo(id string, yes bool, picture func(canvas.Area)) *question {
	q := &question{
		ask:     "lesson." + id + ".ask",
		explain: func(look *canvas.Look) string { return look.T("lesson." + id + ".done") },
		picture: func(a canvas.Area, _ bool) { picture(a) },
		options: yesOrNo,
	}
	if !yes {
		q.right = 1
	}
	return q
}

func (q *question) finished() bool { return q.answered }

func (q *question) listed() bool { return len(q.options) > len(yesOrNo) }

func (q *question) room() int {
	if q.listed() {
		return 2
	}
	return 4
}

func (q *question) text(look *canvas.Look) (string, verdict) {
	if !q.answered {
		return look.T(q.ask), going
	}
	return q.explain(look), passIf(q.cursor == q.right)
}

// The widths of an option as a button, and as a row of a list.
const buttonWidth, rowWidth = 14, 68

func (q *question) draw(a canvas.Area) {
	q.zones.Reset()
	if q.listed() {
		a = a.Middle(rowWidth, q.height+1+len(q.options))
		q.picture(a.Sub(0, 0, a.W, q.height), q.answered)
		for i := range q.options {
			q.drawOption(a.Row(q.height+1+i), i)
		}
		return
	}
	if q.height > 0 {
		a = a.Middle(a.W, q.height+2)
	}
	q.picture(a.Sub(0, 0, a.W, a.H-2), q.answered)
	for i := range q.options {
		q.drawOption(a.Sub(a.W/2-buttonWidth-1+i*(buttonWidth+2), a.H-1, buttonWidth, 1), i)
	}
}

func (q *question) drawOption(a canvas.Area, i int) {
	sign, key, name, note := ' ', a.Key, a.Strong, a.Muted
	switch {
	case q.answered && i == q.right:
		sign, name, note = '✓', a.Good.With(theme.Bold), a.Good
	case q.answered && i == q.cursor:
		sign, name, note = '✗', a.Bad, a.Bad
	case q.answered:
		key, name = a.Muted, a.Muted
	case i == q.cursor:
		sign, key, name, note = '▸', a.Selected, a.Selected, a.Selected
		a.Fill(' ', a.Selected)
	}
	a.Put(1, 0, sign, name)
	a.Text(3, 0, strconv.Itoa((i+1)%10), key)
	a.Text(6, 0, a.T(q.options[i].name), name)
	if id := q.options[i].note; id != "" {
		a.Text(25, 0, a.T(id), note)
	}
	q.zones.Add(a, i)
}

func (q *question) key(k keys.Key) bool {
	if q.answered {
		return false
	}
	if dx, dy, ok := k.Direction(); ok {
		q.cursor = (q.cursor + dx + dy + len(q.options)) % len(q.options)
		return true
	}
	if n, ok := k.Digit(); ok && (n+9)%10 < len(q.options) {
		q.cursor, q.answered = (n+9)%10, true
	}
	q.answered = q.answered || confirms(k)
	return q.answered
}

func (q *question) click(p canvas.Point) bool {
	i, ok := q.zones.At(p)
	if ok {
		q.cursor, q.answered = i, true
	}
	return ok
}

func (q *question) keys(look *canvas.Look) []keys.Help {
	return append([]keys.Help{{Label: keys.Arrows, Does: look.T("lesson.choose")}}, enter(look.T("lesson.answer"))...)
}
