package line

import (
	"context"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
)

// Solve sets a puzzle, and takes tries until it is solved or given up.
func (pl Player) Solve(ctx context.Context, puzzle *lobby.Puzzle) error {
	return pl.converse(ctx, func(ctx context.Context, c *conversation) error {
		p := puzzle.Position
		at := position{Event: "position", Record: p.Record(), Side: p.SideName(p.Turn()), Moves: []string{}, position: p, draw: !c.Brief}
		if !puzzle.Done() {
			at.YourTurn, at.Moves = true, kit.Names(p.Moves())
		}
		at.cause = kit.Say("line.puzzle", "Side", at.Side, "Record", at.Record)
		c.emit(at)
		for !puzzle.Done() {
			if err := c.waitUntil(ctx, func() bool { return len(c.queue) > 0 }); err != nil {
				return err
			}
			o := c.queue[0]
			c.queue = c.queue[1:]
			if o.verb == "quit" {
				return errLeft
			}
			if err := c.attempt(puzzle, o); err != nil {
				c.refuse(err)
			}
		}
		return c.endPuzzle(puzzle)
	})
}

func (c *conversation) attempt(puzzle *lobby.Puzzle, o order) error {
	switch o.verb {
	case "resign":
		_, err := puzzle.Reveal()
		return err
	case "board":
		c.emit(notice{Event: "board", Words: puzzle.Position.Diagram()})
	case "moves":
		c.emit(legalMoves{"moves", kit.Names(puzzle.Position.Moves())})
	case "help", "?":
		c.tell("line.puzzle-help")
	default:
		move, err := readMove(puzzle.Position, o.Line)
		if err != nil {
			return err
		}
		wins, err := puzzle.Try(move)
		if err == nil && !wins {
			c.emit(notice{Event: "wrong", Move: move.String()})
		}
		return err
	}
	return nil
}

type puzzleResult struct {
	Event  string    `json:"event"`
	Status db.Status `json:"status"`
	Move   string    `json:"move"`
	Tries  int       `json:"tries"`
	Share  string    `json:"share,omitempty"`
}

func (c *conversation) endPuzzle(puzzle *lobby.Puzzle) error {
	answer, err := puzzle.Reveal()
	if err != nil {
		return err
	}
	r := puzzleResult{Event: "result", Status: db.StatusLost, Move: answer.String(), Tries: puzzle.Attempt.Tries}
	if puzzle.Attempt.Solved {
		r.Status, r.Share = db.StatusWon, c.share(puzzle.Day)
	}
	c.emit(r)
	return nil
}

func (r puzzleResult) Text(say viewer.Voice) string {
	text := say.T("line.puzzle-"+string(r.Status), "Move", r.Move)
	if r.Share != "" {
		text += "\n" + r.Share
	}
	return text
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
