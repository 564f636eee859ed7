package lobby

import (
	"context"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/internal/fault"
	"boneyard/lobby/internal/glicko"
)

// ErrTheme refuses a theme that the game doesn't have.
var ErrTheme = fault.New("no-theme", "{1} has no puzzles of the theme {2}")

// puzzleDeviation is the doubt in a puzzle's rating, which is only an estimate.
const puzzleDeviation = 150

// Puzzle is a won position, as one player works on it. Exactly one move wins, unless it is one of their mistakes.
// It serves one call at a time, and a copy is a puzzle of its own.
type Puzzle struct {
	Position games.Position
	// Day is set for a daily challenge, and Mistake for a position from one of the player's games.
	Day     db.Day
	Mistake Mistake
	// Theme is empty if none fits. Rating is an estimate, and a mistake has none.
	Theme  games.Theme
	Rating int
	// Attempt is how the player has done at the first move. It stops changing once that is found or revealed.
	Attempt db.Attempt

	// ToTheEnd asks the player to go on after the first move, and win the round against the best defence.
	// Set it before the first try.
	ToTheEnd bool
	// Now is the position in which the player is to move, or else the one in which they have finished.
	Now games.Position
	// Rated is set once the puzzle has counted for the player's puzzle rating, and Gain is what it added.
	Rated bool
	Gain  int

	session *Session
	answer  games.Move
}

func puzzleGame(name games.Name) (games.Game, error) {
	game, err := all.Find(name)
	if err == nil && !game.Traits().Has(games.Puzzles) {
		err = ErrSolo.With(game.Name())
	}
	return game, err
}

func (st Study) newPuzzle(found engine.Puzzle) *Puzzle {
	return &Puzzle{
		Position: found.Position, Now: found.Position, Theme: found.Theme, Rating: found.Rating,
		session: st.session, answer: found.Answer,
	}
}

// PuzzleRatingOf is a player's rating at a game's puzzles, and whether it is still provisional.
func PuzzleRatingOf(p db.Player, game games.Name) (rating int, provisional bool) {
	s := strength(p.Learning.Training[game].Rating, time.Now())
	return round(s.Value), s.Deviation > db.SettledDeviation
}

// Puzzle finds a new puzzle of a game of two players, which fits the player's puzzle rating.
func (st Study) Puzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	return st.PuzzleOn(ctx, name, "")
}

// PuzzleOn is Puzzle for one theme, or with none, for any.
func (st Study) PuzzleOn(ctx context.Context, name games.Name, theme games.Theme) (*Puzzle, error) {
	game, err := puzzleGame(name)
	if err != nil {
		return nil, err
	}
	if theme != "" && !slices.Contains(game.(games.Teacher).Themes(), theme) {
		return nil, ErrTheme.With(game.Name(), fault.Quote(string(theme)))
	}
	rating, _ := PuzzleRatingOf(st.session.Me(), game.Name())
	found, err := st.lobby.cfg.Pool.PuzzleFor(ctx, st.session.Client(), game, st.lobby.rand().Uint64(), engine.Wish{Rating: rating, Theme: theme})
	if err != nil {
		return nil, err
	}
	return st.newPuzzle(found), nil
}

// Done reports whether the first move has been found or revealed.
func (p *Puzzle) Done() bool { return p.Attempt.Solved || p.Attempt.Revealed }

// Play judges a move in the position Now, and returns what follows it. A move that wins is made, and one that loses
// is not. An illegal move is refused, and is not counted as a try.
func (p *Puzzle) Play(ctx context.Context, m games.Move) (engine.Sequel, error) {
	after, err := p.Now.Play(m)
	if err != nil {
		return engine.Sequel{}, err
	}
	sequel, err := p.session.lobby.cfg.Pool.Sequel(ctx, p.session.Client(), after)
	if err != nil {
		return engine.Sequel{}, err
	}
	first := len(p.Now.History()) == len(p.Position.History())
	s := step{tried: first, right: sequel.Wins, last: !p.ToTheEnd || after.Outcome().Over}
	if err := p.note(s); err != nil {
		return engine.Sequel{}, err
	}
	if sequel.Wins {
		p.Now = sequel.End
	}
	if sequel.Wins && first {
		p.answer = m
	}
	return sequel, nil
}

// Try judges a first move, and makes none. An illegal one is refused, and is not counted as a try.
func (p *Puzzle) Try(m games.Move) (wins bool, err error) {
	now := p.Now
	defer func() { p.Now = now }()
	p.Now = p.Position
	sequel, err := p.Play(p.session.lobby.ctx, m)
	return sequel.Wins, err
}

// Reveal returns the winning move. That gives up the puzzle, unless it is done already.
func (p *Puzzle) Reveal() (games.Move, error) {
	if p.Done() {
		return p.answer, nil
	}
	if err := p.note(step{gaveUp: true}); err != nil {
		return nil, err
	}
	return p.answer, nil
}

// GiveUp returns the end of the round as the solver wins it from the position Now.
func (p *Puzzle) GiveUp(ctx context.Context) (games.Position, error) {
	end, err := p.session.lobby.cfg.Pool.Solution(ctx, p.session.Client(), p.Now)
	if err != nil {
		return nil, err
	}
	if err := p.note(step{gaveUp: true}); err != nil {
		return nil, err
	}
	return end, nil
}

// step is a move in a puzzle, or giving up.
type step struct {
	// tried is set for a try at the first move, and last for a move after which no more is asked if it is right.
	tried, right, last bool
	gaveUp             bool
}

// answers reports whether a step changes the attempt.
func (p *Puzzle) answers(s step) bool { return !p.Done() && (s.tried || s.gaveUp) }

// rates reports whether a step decides the puzzle for the player's rating. The first slip loses it, and the last move
// wins it. A daily puzzle doesn't count, as it is not chosen to fit, and others may have told its answer.
func (p *Puzzle) rates(s step) bool {
	return !p.Rated && p.Rating != 0 && p.Day == "" && (s.last || !s.right)
}

// note stores what a step changes. If that fails, the puzzle is as it was.
func (p *Puzzle) note(s step) error {
	if !p.answers(s) && !p.rates(s) {
		return nil
	}
	if p.session.IsAnonymous() {
		return ErrGuest
	}
	var next Puzzle
	l, me := p.session.lobby, p.session.Me().ID
	err := l.write(func(tx *db.Tx) error {
		return tx.ChangePlayer(me, func(player *db.Player) error {
			next = *p
			if next.rates(s) {
				next.rate(player, s.right)
			}
			return next.count(tx, player, s)
		})
	}, me)
	if err != nil {
		return err
	}
	*p = next
	if p.Attempt.Solved && p.Day != "" {
		l.reloadNews()
	}
	return nil
}

func (p *Puzzle) rate(player *db.Player, won bool) {
	game := p.Position.Game()
	before, _ := PuzzleRatingOf(*player, game)
	changeTraining(player, game, func(t *db.Training) {
		puzzle := glicko.Rating{Value: float64(p.Rating), Deviation: puzzleDeviation}
		t.Rating = afterResult(t.Rating, glicko.Result{Opponent: puzzle, Won: won}, time.Now())
		p.Rated, p.Gain = true, round(t.Rating.Value)-before
	})
}

// count brings the attempt up to date, and all that follows from it in the player's row.
func (p *Puzzle) count(tx *db.Tx, player *db.Player, s step) error {
	game, a := p.Position.Game(), &p.Attempt
	if p.Day != "" && p.Day == player.Daily.Day { // another connection may have been at the same daily puzzle
		*a = player.Daily.Attempts[game]
	}
	if !p.answers(s) {
		return nil
	}
	if s.tried {
		a.Tries++
	}
	a.Solved, a.Revealed = s.right, s.gaveUp
	if a.Solved {
		player.Learning.Puzzles++
	}
	if a.Solved && a.Timed {
		a.Time = max(time.Duration(p.session.lobby.time.now()-a.Opened), 0)
	}
	if p.Done() && p.Mistake.Game != 0 {
		markStudied(player, game, map[db.GameID]int{p.Mistake.Game: p.Mistake.fromEnd})
	}
	if p.Day == "" {
		return nil
	}
	changeAttempt(player, p.Day, game, func(stored *db.Attempt) { *stored = *a })
	if !a.Solved {
		return nil
	}
	return solvedDaily(tx, player, p.Day, game, a.Aided)
}

func changeTraining(p *db.Player, game games.Name, change func(*db.Training)) {
	if p.Learning.Training == nil {
		p.Learning.Training = map[games.Name]db.Training{}
	}
	t := p.Learning.Training[game]
	change(&t)
	p.Learning.Training[game] = t
}
