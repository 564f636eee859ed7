package engine

import (
	"strings"
	"time"

	"boneyard/engine/internal/checkpoint"
	"boneyard/games"
)

// header is what a checkpoint's file says besides the thinker's own bytes.
type header struct {
	Record   string   `json:"record"`
	Question question `json:"question"`
	// Solver is the Version of the thinker, or 0 if it can't save.
	Solver int `json:"solver"`
	// Searched is set if the thinker's search follows. A new or finished checkpoint has none.
	Searched bool          `json:"searched"`
	Nodes    uint64        `json:"nodes"`
	Elapsed  time.Duration `json:"nanoseconds"`
	Headway  Headway       `json:"progress,omitzero"`
	Answer   answer        `json:"answer"`
}

// question is the part of a Query that bears on its answer.
type question struct {
	NoBook   bool `json:"no_book,omitempty"`
	Points   bool `json:"points,omitempty"`
	Shortest bool `json:"shortest,omitempty"`
}

// String is the command that asks the question.
func (q question) String() string {
	words := []string{"solve"}
	if q.NoBook {
		words = append(words, "--no-book")
	}
	if q.Points {
		words = append(words, "--points")
	}
	if q.Shortest {
		words = append(words, "--shortest")
	}
	return strings.Join(words, " ")
}

// answer is a Solution in the notation.
type answer struct {
	Verdict Verdict  `json:"result"`
	Move    string   `json:"move,omitempty"`
	Points  int      `json:"points,omitempty"`
	Scored  bool     `json:"scored,omitempty"`
	Line    []string `json:"line,omitempty"`
	Optimal bool     `json:"optimal,omitempty"`
}

func (c *Checkpoint) header() header {
	h := header{
		Record:   c.position.Record(),
		Question: question{c.query.NoBook, c.query.Points, c.query.Shortest},
		Nodes:    c.best.Nodes,
		Elapsed:  c.elapsed,
		Headway:  c.query.Gauge.Read(),
		Answer:   answerOf(c.best),
	}
	if c.saver != nil {
		h.Solver = c.saver.Version()
	}
	return h
}

// adopt goes on from the header of an earlier run, if that asked the same solver the same question.
func (c *Checkpoint) adopt(h header) error {
	switch own := c.header(); {
	case h.Record != own.Record:
		return errOtherPosition.With(strings.Map(printable, h.Record))
	case h.Question != own.Question:
		return errOtherQuestion.With(h.Question)
	case h.Solver != own.Solver, h.Searched && c.saver == nil:
		return checkpoint.ErrVersion
	}
	best, err := h.Answer.solution(c.position)
	if err != nil {
		return checkpoint.ErrDamaged
	}
	best.Nodes = h.Nodes
	c.resumed, c.best, c.elapsed = true, best, h.Elapsed
	c.query.Gauge.Set(h.Headway)
	if c.query.Progress != nil {
		c.query.Progress.Add(h.Nodes)
	}
	return nil
}

// printable keeps a file's text from controlling a terminal. The notation is plain ASCII.
func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

func answerOf(s Solution) answer {
	a := answer{Verdict: s.Verdict, Points: s.Points, Scored: s.Scored, Optimal: s.Optimal}
	if s.Move != nil {
		a.Move = s.Move.String()
	}
	for _, m := range s.Line {
		a.Line = append(a.Line, m.String())
	}
	return a
}

// solution reads the answer back. Its moves must be legal from p.
func (a answer) solution(p games.Position) (s Solution, err error) {
	s = Solution{Verdict: a.Verdict, Points: a.Points, Scored: a.Scored, Optimal: a.Optimal}
	if a.Move != "" {
		s.Move, _, err = playWord(p, a.Move)
	}
	for i := 0; i < len(a.Line) && err == nil; i++ {
		var m games.Move
		m, p, err = playWord(p, a.Line[i])
		s.Line = append(s.Line, m)
	}
	return s, err
}

func playWord(p games.Position, word string) (m games.Move, after games.Position, err error) {
	m, err = games.ReadMove(p, word)
	if err == nil {
		after, err = p.Play(m)
	}
	return m, after, err
}
