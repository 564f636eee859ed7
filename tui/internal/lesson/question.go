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
	// Height is the most that the picture needs, or 0 if it takes all the room. It may get as little as one line.
	Height  int
	Options []Option
	Right   int

	cursor   int
	Answered bool
	// leastPicture is the fewest lines that a picture with no Height needs.
	leastPicture int
	list         board.Scroll
	// tops is the line of the list on which each option starts, and then its height.
	tops  []int
	zones canvas.Zones[int]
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

// leastList is the fewest lines that a list of options scrolls in.
const leastList = 8

func (q *Question) least() int {
	if q.listed() {
		return 2 + leastList
	}
	return max(q.leastPicture, 2) + 1
}

func (q *Question) texts(look *canvas.Look) map[Verdict]string {
	return map[Verdict]string{Going: look.T(q.Ask), Failed: q.Explain(look)}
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
		q.drawList(a)
		return
	}
	if q.Height > 0 {
		a = a.Middle(a.W, q.Height+2)
	}
	gap := min(a.H-q.least(), 1)
	q.Picture(a.Sub(0, 0, a.W, a.H-1-gap), q.Answered)
	for i := range q.Options {
		q.drawOption(a.Sub(a.W/2-buttonWidth-1+i*(buttonWidth+2), a.H-1, buttonWidth, 1), i)
	}
}

// drawList gives the options their room first, and the picture what is left.
func (q *Question) drawList(a canvas.Area) {
	a = a.Middle(rowWidth, a.H)
	options := func(a canvas.Area) int {
		y := 0
		q.tops = q.tops[:0]
		for i := range q.Options {
			q.tops = append(q.tops, y)
			lines := q.optionHeight(a, i)
			q.drawOption(a.Sub(0, y, a.W, lines), i)
			y += lines
		}
		q.tops = append(q.tops, y)
		return y
	}
	list := options(a.Hidden())
	picture := max(1, min(q.Height, a.H-list-1))
	a = a.Middle(a.W, picture+1+list)
	q.Picture(a.Sub(0, 0, a.W, picture), q.Answered)
	q.list.Draw(a.Sub(0, picture+1, a.W, a.H-picture-1), options)
}

// The columns of an option's name and of its note, which goes under the name if it does not fit there.
const nameX, noteX = 6, 25

// note is an option's note, as the lines that it takes from column x on.
func (q *Question) note(a canvas.Area, i int) (lines []string, x, y int) {
	id := q.Options[i].Note
	switch {
	case id == "":
		return nil, 0, 1
	case noteX+canvas.Width(a.T(id)) <= a.W:
		return []string{a.T(id)}, noteX, 0
	}
	return canvas.Wrap(a.T(id), a.W-nameX), nameX, 1
}

func (q *Question) optionHeight(a canvas.Area, i int) int {
	lines, _, y := q.note(a, i)
	return y + len(lines)
}

// reveal scrolls the list to the cursor, or to the right answer once one has been given.
func (q *Question) reveal() {
	i := q.cursor
	if q.Answered {
		i = q.Right
	}
	if i+1 < len(q.tops) {
		q.list.Reveal(q.tops[i], q.tops[i+1]-q.tops[i])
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
	a.Text(nameX, 0, a.T(q.Options[i].Name), name)
	lines, x, y := q.note(a, i)
	for n, line := range lines {
		a.Text(x, y+n, line, note)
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
		q.reveal()
		return true
	}
	if n, ok := k.Digit(); ok && (n+9)%10 < len(q.Options) {
		q.cursor, q.Answered = (n+9)%10, true
	}
	q.Answered = q.Answered || Confirms(k)
	if q.Answered {
		q.reveal()
	}
	return q.Answered
}

// Click answers.
func (q *Question) Click(p canvas.Point) bool {
	i, ok := q.zones.At(p)
	if !ok {
		return q.list.Click(p)
	}
	q.cursor, q.Answered = i, true
	q.reveal()
	return true
}

// Keys lists the keys that answer.
func (q *Question) Keys(look *canvas.Look) []keys.Help {
	return append([]keys.Help{{Label: keys.Arrows, Does: look.T("lesson.choose")}}, Enter(look.T("lesson.answer"))...)
}

// AboutPosition asks for a yes or a no about a position, in which a move may be pointed out.
func AboutPosition(id string, yes bool, p games.Position, m games.Move) *Question {
	game := board.For(p.Game())
	view := game.NewView()
	q := NewYesOrNo(id, yes, func(a canvas.Area) {
		view.Show(named(board.Scene{Position: p, Side: p.Turn(), Hint: m}, a.Look))
		view.Draw(a)
	})
	q.leastPicture = game.LessonHeight
	return q
}
