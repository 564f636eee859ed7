package line

import (
	"context"
	"slices"
	"strings"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

// Solve sets a puzzle, and takes tries until it is solved or given up.
func (pl Player) Solve(ctx context.Context, r viewer.PuzzleRequest) error {
	puzzle, err := viewer.OpenPuzzle(ctx, pl.Session, r)
	if err != nil {
		return err
	}
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error {
		return (&solving{c, puzzle}).run(ctx)
	})
}

// solving is a conversation about a puzzle.
type solving struct {
	*conversation
	puzzle viewer.Puzzle
}

func (s *solving) run(ctx context.Context) error {
	work := s.puzzle.Work()
	side, record := work.Position.SideName(s.puzzle.Side()), work.Position.Record()
	task := kit.Say("line.puzzle", "Side", side, "Record", record)
	if m := work.Mistake; m.Game != 0 {
		task = kit.Say("line.mistake", "Side", side, "Record", record, "ID", m.Game, "Move", m.Played)
	}
	s.ask(task)
	for !s.puzzle.Over() {
		if err := s.waitUntil(ctx, func() bool { return len(s.queue) > 0 }); err != nil {
			return err
		}
		o := s.queue[0]
		s.queue = s.queue[1:]
		if o.verb == "quit" {
			return errLeft
		}
		if err := s.obey(ctx, o); err != nil {
			s.refuse(err)
		}
	}
	s.emit(s.result())
	return nil
}

// ask tells of the position that the player has to solve.
func (s *solving) ask(cause kit.Message) {
	work := s.puzzle.Work()
	p := work.Now
	at := position{Event: "position", Record: p.Record(), Side: p.SideName(p.Turn()), Moves: []string{}, ID: work.Mistake.Game}
	at.position, at.cause, at.draw = p, cause, !s.Brief
	if !s.puzzle.Over() {
		at.YourTurn, at.Moves = true, kit.Names(p.Moves())
	}
	s.emit(at)
}

func (s *solving) obey(ctx context.Context, o order) (err error) {
	switch now := s.puzzle.Work().Now; o.verb {
	case "resign":
		s.puzzle, err = s.puzzle.GiveUp(ctx)
	case "board":
		s.emit(notice{Event: "board", Words: now.Diagram()})
	case "moves":
		s.emit(legalMoves{"moves", kit.Names(now.Moves())})
	case "help", "?":
		s.tell("line.puzzle-help")
	default:
		err = s.try(ctx, o.Line)
	}
	return err
}

func (s *solving) try(ctx context.Context, l kit.Line) error {
	move, err := readMove(s.puzzle.Work().Now, l)
	if err != nil {
		return err
	}
	s.puzzle, err = s.puzzle.Play(ctx, move)
	if err != nil {
		return err
	}
	switch line := s.puzzle.Line(); s.puzzle.Stage {
	case viewer.Refuted:
		s.emit(wrongMove{"wrong", move.String(), kit.Names(line[1:]), s.lesson()})
	case viewer.Finishing:
		s.emit(notice{Event: "right", Move: move.String()})
		s.ask(kit.Say("line.defence", "Move", line[1]))
	default:
	}
	return nil
}

// lesson is what a puzzle teaches, as far as the player has come.
type lesson struct {
	Theme  games.Theme `json:"theme,omitempty"`
	Rating int         `json:"rating,omitempty"`
	// Why is why a side has lost at the end of the line, in the player's language.
	Why string `json:"why,omitempty"`

	puzzle viewer.Puzzle
}

func (s *solving) lesson() lesson {
	work := s.puzzle.Work()
	return lesson{work.Theme, work.Rating, s.Out.Voice().PuzzleReason(s.puzzle), s.puzzle}
}

type wrongMove struct {
	Event string `json:"event"`
	Move  string `json:"move"`
	// Line refutes the move, and begins with the opponent's reply.
	Line []string `json:"line"`
	lesson
}

func (w wrongMove) Text(say viewer.Voice) string {
	refutation := say.T("line.refutation", "Move", w.Move, "Line", strings.Join(w.Line, " "))
	return paragraph(refutation, w.Why, say.PuzzleLesson(w.puzzle), say.T("line.try-again"))
}

type puzzleResult struct {
	Event  string    `json:"event"`
	Status db.Status `json:"status"`
	Move   string    `json:"move"`
	Tries  int       `json:"tries"`
	// Line is the win from its first move on, if it was played out.
	Line []string `json:"line,omitempty"`
	lesson
	YourRating int    `json:"your_rating,omitempty"`
	Share      string `json:"share,omitempty"`

	me db.Player
}

func (s *solving) result() puzzleResult {
	work, end := s.puzzle.Work(), s.puzzle.End()
	r := puzzleResult{Event: "result", Status: db.StatusLost, Move: s.puzzle.Answer().String(), Tries: work.Attempt.Tries}
	r.lesson, r.me = s.lesson(), s.Session.Me()
	if end.Outcome().Over {
		r.Line = kit.Names(end.History()[len(work.Position.History()):])
	} else {
		r.Why = ""
	}
	if work.Rated {
		r.YourRating, _ = lobby.PuzzleRatingOf(r.me, end.Game())
	}
	if work.Attempt.Solved && s.puzzle.Stage == viewer.Solved {
		r.Status, r.Share = db.StatusWon, s.share(work.Day)
	}
	return r
}

func (r puzzleResult) Text(say viewer.Voice) string {
	line, standing := "", ""
	if r.Line != nil {
		line = say.T("line.solution", "Line", strings.Join(r.Line, " "))
	}
	if r.YourRating != 0 {
		standing = viewer.Dotted(say.PuzzleLevel(r.puzzle), say.PuzzleStanding(r.puzzle, r.me))
	}
	return paragraph(say.T("line.puzzle-"+string(r.Status), "Move", r.Move), line, r.Why, say.PuzzleLesson(r.puzzle), standing, r.Share)
}

// paragraph joins the lines that are not empty.
func paragraph(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(l string) bool { return l == "" }), "\n")
}

// share is the player's results in today's challenges, as a line to paste to friends. It is empty for any other day,
// and if the store can't be read.
func (c *conversation) share(day db.Day) string {
	if day != lobby.Today() {
		return ""
	}
	daily, err := viewer.DailyOf(c.Session)
	if err != nil {
		return ""
	}
	return viewer.Dotted(c.Out.Voice().Share(daily)...)
}
