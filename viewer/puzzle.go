package viewer

import (
	"context"
	"time"

	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
)

// puzzlePace is the time for which each move of a line is shown, when it plays by itself.
const puzzlePace = 800 * time.Millisecond

// PuzzleSource is where a puzzle comes from.
type PuzzleSource string

// The sources.
const (
	// NewPuzzles fit the player's rating.
	NewPuzzles  PuzzleSource = ""
	DailyPuzzle PuzzleSource = "daily"
	OwnMistakes PuzzleSource = "mistakes"
)

// PuzzleRequest asks for a puzzle.
type PuzzleRequest struct {
	Game   games.Name
	Source PuzzleSource
	// Theme narrows NewPuzzles to one theme.
	Theme games.Theme
	// FirstMoveOnly ends the puzzle with the first move that is right.
	FirstMoveOnly bool
}

// PuzzleThemes lists the themes of a game's puzzles.
func PuzzleThemes(game games.Name) []games.Theme {
	g, _ := all.Find(game)
	teacher, teaches := g.(games.Teacher)
	if !teaches {
		return nil
	}
	return teacher.Themes()
}

// PuzzleStage is how far the work on a puzzle has come.
type PuzzleStage uint8

// The stages.
const (
	// Seeking is before the first move is found, and Finishing is after.
	Seeking PuzzleStage = iota
	Finishing
	// Refuted shows how a wrong move loses. The player may then try again.
	Refuted
	// Solved and GivenUp are the ends. GivenUp shows the solver's win.
	Solved
	GivenUp
)

// Puzzle is a puzzle as its solver sees it: a line of moves, and a place in that line. It is a value, and its methods
// return the next one, so one may be drawn while the next is worked out.
type Puzzle struct {
	Request PuzzleRequest
	Stage   PuzzleStage

	work lobby.Puzzle
	// end is where the line ends. Its first from moves were made before the latest try, and shown are on the board.
	end         games.Position
	from, shown int
	// rollAt is when a line that plays by itself shows its next move.
	rollAt time.Time
	// slipped is set after any wrong move.
	slipped bool
}

// OpenPuzzle finds a puzzle. A daily one that the player is done with has its solution to step through.
func OpenPuzzle(ctx context.Context, s *lobby.Session, r PuzzleRequest) (Puzzle, error) {
	work, err := findPuzzle(ctx, s.Study(), r)
	if err != nil {
		return Puzzle{}, err
	}
	work.ToTheEnd, r.Game = !r.FirstMoveOnly, work.Position.Game()
	p := Puzzle{Request: r, work: *work, slipped: work.Attempt.Tries > 0}.Retry()
	if !work.Done() {
		return p, nil
	}
	p, err = p.GiveUp(ctx)
	p.rollAt = time.Time{}
	if work.Attempt.Solved {
		p.Stage = Solved
	}
	return p, err
}

func findPuzzle(ctx context.Context, study lobby.Study, r PuzzleRequest) (*lobby.Puzzle, error) {
	switch r.Source {
	case DailyPuzzle:
		return study.DailyPuzzle(ctx, r.Game)
	case OwnMistakes:
		return study.Mistake(ctx, r.Game)
	default:
		return study.PuzzleOn(ctx, r.Game, r.Theme)
	}
}

// Work is the puzzle as the lobby keeps it: its start, theme and rating, and the player's attempt.
func (p Puzzle) Work() lobby.Puzzle { return p.work }

// Side is the side that the player has.
func (p Puzzle) Side() games.Side { return p.work.Position.Turn() }

// Board is the position to draw.
func (p Puzzle) Board() games.Position { return games.Rewind(p.end, p.shown) }

// End is the position at the end of the line.
func (p Puzzle) End() games.Position { return p.end }

// Line is the latest try and the moves that answer it, or the solver's win.
func (p Puzzle) Line() []games.Move { return p.end.History()[p.from:] }

// Answer is the first move of the win. It is nil until the puzzle is over.
func (p Puzzle) Answer() games.Move {
	if !p.Over() {
		return nil
	}
	return p.end.History()[p.start()]
}

func (p Puzzle) start() int { return len(p.work.Position.History()) }

func (p Puzzle) atEnd() bool { return p.shown == len(p.end.History()) }

// Over reports whether the puzzle asks nothing more. Only then may it lead to the analysis board.
func (p Puzzle) Over() bool { return p.Stage == Solved || p.Stage == GivenUp }

// CanMove reports whether the board takes a move now.
func (p Puzzle) CanMove() bool { return (p.Stage == Seeking || p.Stage == Finishing) && p.atEnd() }

// CanStep reports whether the player may step through the line.
func (p Puzzle) CanStep() bool { return p.Stage == Refuted || p.Over() }

// Expires is when the line shows its next move by itself, or zero.
func (p Puzzle) Expires() time.Time {
	if p.atEnd() {
		return time.Time{}
	}
	return p.rollAt
}

// Roll shows the next move of the line, if that is due.
func (p Puzzle) Roll() Puzzle {
	due, now := p.Expires(), time.Now()
	if !due.IsZero() && !now.Before(due) {
		p.shown, p.rollAt = p.shown+1, now.Add(puzzlePace)
	}
	return p
}

// Place is how many moves after the puzzle's start are on the board, and how many the line has.
func (p Puzzle) Place() (shown, all int) {
	return p.shown - p.start(), len(p.end.History()) - p.start()
}

// StepTo goes to a place in the line, and stops it from playing by itself.
func (p Puzzle) StepTo(place int) Puzzle {
	_, all := p.Place()
	if p.CanStep() {
		p.shown, p.rollAt = p.start()+min(max(place, 0), all), time.Time{}
	}
	return p
}

// Retry takes a wrong move back.
func (p Puzzle) Retry() Puzzle {
	if p.Over() {
		return p
	}
	p.end, p.Stage = p.work.Now, Seeking
	p.from, p.shown = len(p.end.History()), len(p.end.History())
	if p.shown > p.start() {
		p.Stage = Finishing
	}
	return p
}

// Play tries a move in the position that the player has to solve. If it fails, the puzzle is as it was.
func (p Puzzle) Play(ctx context.Context, m games.Move) (Puzzle, error) {
	if p.Over() {
		return p, games.ErrOver
	}
	from := len(p.work.Now.History())
	sequel, err := p.work.Play(ctx, m)
	if err != nil {
		return p, err
	}
	p.end, p.from, p.shown, p.rollAt = sequel.End, from, from+1, time.Now().Add(puzzlePace)
	switch {
	case !sequel.Wins:
		p.Stage, p.slipped = Refuted, true
	case p.Request.FirstMoveOnly || sequel.End.Outcome().Over:
		p.Stage = Solved
	default:
		p.Stage = Finishing
	}
	return p, nil
}

// GiveUp shows how the solver wins from the position that the player has to solve.
func (p Puzzle) GiveUp(ctx context.Context) (Puzzle, error) {
	if p.Over() {
		return p, nil
	}
	end, err := p.work.GiveUp(ctx)
	if err != nil {
		return p, err
	}
	from := len(p.work.Now.History())
	p.Stage, p.end, p.from, p.shown, p.rollAt = GivenUp, end, from, from, time.Now().Add(puzzlePace)
	return p, nil
}

// Next asks for the puzzle to come after this one. After a daily puzzle, that is a new one.
func (p Puzzle) Next() PuzzleRequest {
	next := p.Request
	if next.Source == DailyPuzzle {
		next.Source = NewPuzzles
	}
	return next
}
