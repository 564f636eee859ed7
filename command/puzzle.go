package command

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui"
)

func (r Remote) dailyCommand() *cobra.Command {
	return withLineMode(r.command("daily [GAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			if r.onScreen(cmd) {
				return r.Terminal(tui.Start{Daily: true})
			}
			return r.listDailies(r.output(cmd))
		}
		g, err := all.Find(games.Name(args[0]))
		switch {
		case err != nil:
			return err
		case g.Traits().Solo:
			id, err := r.Session.DailyDeal(cmd.Context(), g.Name())
			if err != nil {
				return err
			}
			return r.sitAt(cmd, id)
		case r.onScreen(cmd):
			return r.Terminal(tui.Start{Daily: true})
		}
		return r.solvePuzzle(cmd, g.Name(), r.Session.DailyPuzzle)
	}))
}

func (r Remote) puzzleCommand() *cobra.Command {
	cmd := withLineMode(r.command("puzzle GAME", 1, 1, func(cmd *cobra.Command, args []string) error {
		return r.solvePuzzle(cmd, games.Name(args[0]), r.Session.Puzzle)
	}))
	cmd.Flags().Lookup("line").Hidden = true // it has no other mode
	return cmd
}

type dailyRow struct {
	Day    db.Day     `json:"day"`
	Game   games.Name `json:"game"`
	Solved bool       `json:"solved"`
	Streak int        `json:"streak"`
}

func (d dailyRow) text(say *locale.Printer) string {
	if d.Solved {
		return say.T("command.daily-solved", "Game", d.Game)
	}
	return say.T("command.daily-open", "Game", d.Game)
}

func (r Remote) listDailies(out output) error {
	me, today := r.Session.Me(), lobby.Today()
	var rows []dailyRow
	for _, g := range all.Games() {
		rows = append(rows, dailyRow{today, g.Name(), lobby.AttemptOf(me, g.Name()).Solved, lobby.Streak(me)})
	}
	return printList(out, message{"command.daily", []any{"Day", today, "Streak", lobby.Streak(me), "Join", r.join()}}, rows)
}

func (r Remote) solvePuzzle(cmd *cobra.Command, game games.Name, find func(context.Context, games.Name) (*lobby.Puzzle, error)) error {
	puzzle, err := find(cmd.Context(), game)
	if err != nil {
		return err
	}
	return r.lineMode(cmd, func(ctx context.Context, m *lineMode) error {
		p := puzzle.Position
		at := position{Event: "position", Record: p.Record(), Side: p.SideName(p.Turn()), Moves: []string{}, position: p, draw: !m.brief}
		if !puzzle.Done() {
			at.YourTurn, at.Moves = true, names(p.Moves())
		}
		at.cause = message{"line.puzzle", []any{"Side", at.Side, "Record", at.Record}}
		m.emit(at)
		for !puzzle.Done() {
			if err := m.waitUntil(ctx, func() bool { return len(m.queue) > 0 }); err != nil {
				return err
			}
			o := m.queue[0]
			if m.queue = m.queue[1:]; o.verb == "quit" {
				return errLeft
			}
			if err := m.attempt(puzzle, o); err != nil {
				m.refuse(err)
			}
		}
		return m.endPuzzle(puzzle)
	})
}

func (m *lineMode) attempt(puzzle *lobby.Puzzle, o order) error {
	switch o.verb {
	case "resign":
		_, err := puzzle.Reveal()
		return err
	case "board":
		m.emit(notice{Event: "board", Text: puzzle.Position.Diagram()})
	case "moves":
		m.emit(legalMoves{"moves", names(puzzle.Position.Moves())})
	case "help", "?":
		m.tell("line.puzzle-help")
	default:
		move, err := readMove(puzzle.Position, o.line)
		if err != nil {
			return err
		}
		wins, err := puzzle.Try(move)
		if err == nil && !wins {
			m.emit(notice{Event: "wrong", Move: move.String()})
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

func (m *lineMode) endPuzzle(puzzle *lobby.Puzzle) error {
	answer, err := puzzle.Reveal()
	if err != nil {
		return err
	}
	r := puzzleResult{Event: "result", Status: db.StatusLost, Move: answer.String(), Tries: puzzle.Attempt.Tries}
	if puzzle.Attempt.Solved {
		r.Status = db.StatusWon
	}
	if puzzle.Attempt.Solved && puzzle.Day != "" {
		r.Share = m.share(puzzle.Day, puzzle.Position.Game(), message{"line.share-puzzle", []any{"Tries", r.Tries}})
	}
	m.emit(r)
	return nil
}

func (r puzzleResult) text(say *locale.Printer) string {
	text := say.T("line.puzzle-"+string(r.Status), "Move", r.Move)
	if r.Share != "" {
		text += "\n" + r.Share
	}
	return text
}

// share is a daily result that gives nothing away.
func (m *lineMode) share(day db.Day, game games.Name, how message) string {
	say := m.out.printer()
	return say.T("line.share", "Day", day, "Game", game, "How", how.text(say), "Streak", lobby.Streak(m.Session.Me()))
}

func wholeSeconds(d time.Duration) time.Duration { return d.Round(time.Second) }
