package lobby

import (
	"context"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
)

// Puzzle is a position with exactly one winning move, as one player works on it. It serves one call at a time.
type Puzzle struct {
	Position games.Position
	// Day is set for a daily challenge.
	Day db.Day
	// Attempt is how the player has done. It stops changing once the puzzle is solved or revealed.
	Attempt db.Attempt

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

// Puzzle finds a new puzzle of a game of two players.
func (st Study) Puzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	s := st.session
	game, err := puzzleGame(name)
	if err != nil {
		return nil, err
	}
	found, err := s.lobby.cfg.Pool.Puzzle(ctx, s.Client(), game, s.lobby.rand().Uint64())
	if err != nil {
		return nil, err
	}
	return &Puzzle{Position: found.Position, session: s, answer: found.Answer}, nil
}

// DailyPuzzle returns today's puzzle of a game of two players.
func (st Study) DailyPuzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	game, err := puzzleGame(name)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{Day: Today(), Attempt: AttemptOf(st.session.Me(), game.Name()), session: st.session}
	d, err := st.daily(ctx, p.Day, game)
	if err != nil {
		return nil, err
	}
	p.Position, err = all.Parse(d.Record)
	if err != nil {
		return nil, err
	}
	p.answer, err = p.Position.ParseMove(d.Answer)
	return p, err
}

// Done reports whether the puzzle has been solved or revealed.
func (p *Puzzle) Done() bool { return p.Attempt.Solved || p.Attempt.Revealed }

// Try judges a move. An illegal one is refused, and is not counted as a try.
func (p *Puzzle) Try(m games.Move) (wins bool, err error) {
	if _, err := p.Position.Play(m); err != nil {
		return false, err
	}
	wins = m == p.answer
	return wins, p.note(func(a *db.Attempt) { a.Tries, a.Solved = a.Tries+1, wins })
}

// Reveal returns the winning move. That gives up the puzzle, unless it is done already.
func (p *Puzzle) Reveal() (games.Move, error) {
	if err := p.note(func(a *db.Attempt) { a.Revealed = true }); err != nil {
		return nil, err
	}
	return p.answer, nil
}

func (p *Puzzle) note(change func(*db.Attempt)) error {
	if p.Done() {
		return nil
	}
	if p.session.IsAnonymous() {
		return ErrGuest
	}
	var attempt db.Attempt
	l, me := p.session.lobby, p.session.Me().ID
	err := l.write(func(tx *db.Tx) error {
		return tx.ChangePlayer(me, func(player *db.Player) (err error) {
			attempt, err = p.count(tx, player, change)
			return err
		})
	}, me)
	if err != nil {
		return err
	}
	p.Attempt = attempt
	if attempt.Solved && p.Day != "" {
		l.reloadNews()
	}
	return nil
}

func (p *Puzzle) count(tx *db.Tx, player *db.Player, change func(*db.Attempt)) (db.Attempt, error) {
	attempt, game := p.Attempt, p.Position.Game()
	if p.Day != "" && p.Day == player.Daily.Day { // another connection may have been at the same daily puzzle
		attempt = player.Daily.Attempts[game]
	}
	if attempt.Solved || attempt.Revealed {
		return attempt, nil
	}
	change(&attempt)
	if attempt.Solved {
		player.Learning.Puzzles++
	}
	if p.Day == "" {
		return attempt, nil
	}
	changeAttempt(player, p.Day, game, func(a *db.Attempt) { *a = attempt })
	if !attempt.Solved {
		return attempt, nil
	}
	return attempt, solvedDaily(tx, player, p.Day, game, attempt.Aided)
}
