package lobby

import (
	"context"
	"errors"
	"hash/fnv"
	"time"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/games"
	"boneyard/games/all"
)

// AttemptOf is the player's go at today's challenge of a game.
func AttemptOf(p db.Player, game games.Name) db.Attempt { return attemptOn(p, Today(), game) }

func attemptOn(p db.Player, day db.Day, game games.Name) db.Attempt {
	if p.Daily.Day != day {
		return db.Attempt{}
	}
	return p.Daily.Attempts[game]
}

// changeAttempt changes nothing for a day that the player has moved on from.
func changeAttempt(p *db.Player, day db.Day, game games.Name, change func(*db.Attempt)) {
	if day < p.Daily.Day {
		return
	}
	if day > p.Daily.Day || p.Daily.Attempts == nil {
		p.Daily.Day, p.Daily.Attempts = day, map[games.Name]db.Attempt{}
	}
	a := p.Daily.Attempts[game]
	change(&a)
	p.Daily.Attempts[game] = a
}

// solvedDaily counts a solve. One that the solver was asked about adds nothing to a streak. A streak that grows is news.
func solvedDaily(tx *db.Tx, p *db.Player, day db.Day, game games.Name, consulted bool) error {
	changeAttempt(p, day, game, func(a *db.Attempt) { a.Solved = true })
	if consulted {
		return nil
	}
	before := p.Daily
	p.Daily = withSolve(before, day)
	if p.Daily.Streak < 2 || p.Daily.Streak == before.Streak && p.Daily.LastSolved == before.LastSolved {
		return nil
	}
	return tx.AddNews(db.News{Kind: db.StreakNews, At: time.Now(), Player: p.ID, Days: p.Daily.Streak})
}

// daily returns a day's challenge. The first to ask has it made from the date, and the first one stored stands.
func (st Study) daily(ctx context.Context, day db.Day, game games.Game) (db.Daily, error) {
	l := st.lobby
	usable := func(err error) bool { return !errors.Is(err, db.ErrNotFound) && !errors.Is(err, db.ErrBadRow) }
	stored, err := read(l, func(tx *db.Tx) (db.Daily, error) { return tx.Daily(day, game.Name()) })
	if usable(err) {
		return stored, err
	}
	made, err := st.makeDaily(ctx, day, game)
	if err != nil {
		return made, err
	}
	err = l.write(func(tx *db.Tx) (err error) {
		stored, err = tx.Daily(day, game.Name())
		if usable(err) {
			return err
		}
		stored = made
		return tx.PutDaily(day, game.Name(), made)
	})
	return stored, err
}

func (st Study) makeDaily(ctx context.Context, day db.Day, game games.Game) (db.Daily, error) {
	pool, client, hash := st.lobby.cfg.Pool, st.session.Client(), fnv.New64a()
	_, _ = hash.Write([]byte(string(day) + string(game.Name())))
	if game.Traits().Has(games.Puzzles) {
		puzzle, err := pool.Puzzle(ctx, client, game, hash.Sum64())
		if err != nil {
			return db.Daily{}, err
		}
		return db.Daily{Record: puzzle.Position.Record(), Answer: puzzle.Answer.String(), Theme: puzzle.Theme, Rating: puzzle.Rating}, nil
	}
	standard, err := game.Complete(games.Options{})
	if err != nil {
		return db.Daily{}, err
	}
	deal, err := pool.SeededDeal(ctx, client, game, standard, engine.AnyDeal, hash.Sum64())
	if err != nil {
		return db.Daily{}, err
	}
	return db.Daily{Record: deal.Position.Record(), Par: deal.Par, Shortest: deal.Shortest}, nil
}

// DailyPuzzle returns today's puzzle of a game of two players. The player's time runs from when they first ask.
func (st Study) DailyPuzzle(ctx context.Context, name games.Name) (*Puzzle, error) {
	game, err := puzzleGame(name)
	if err != nil {
		return nil, err
	}
	day := Today()
	found, err := st.dailyPuzzle(ctx, day, game)
	if err != nil {
		return nil, err
	}
	if err := st.startTiming(day, game.Name()); err != nil {
		return nil, err
	}
	p := st.newPuzzle(found)
	p.Day, p.Attempt = day, attemptOn(st.session.Me(), day, game.Name())
	return p, nil
}

func (st Study) dailyPuzzle(ctx context.Context, day db.Day, game games.Game) (engine.Puzzle, error) {
	d, err := st.daily(ctx, day, game)
	if err != nil {
		return engine.Puzzle{}, err
	}
	p, err := all.Parse(d.Record)
	if err != nil {
		return engine.Puzzle{}, err
	}
	answer, err := p.ParseMove(d.Answer)
	if err == nil && d.Rating == 0 { // it was stored on the day of an upgrade from format 1
		return st.lobby.cfg.Pool.Grade(ctx, st.session.Client(), p, answer)
	}
	return engine.Puzzle{Position: p, Answer: answer, Theme: d.Theme, Rating: d.Rating}, err
}

func (st Study) startTiming(day db.Day, game games.Name) error {
	me := st.session.Me()
	needless := func(a db.Attempt) bool { return a.Timed || a.Solved || a.Revealed }
	if st.session.IsAnonymous() || needless(attemptOn(me, day, game)) {
		return nil
	}
	return st.lobby.changePlayer(me.ID, func(p *db.Player) error {
		changeAttempt(p, day, game, func(a *db.Attempt) {
			if !needless(*a) { // another connection may have come first
				a.Timed, a.Opened = true, st.lobby.time.now()
			}
		})
		return nil
	})
}

// DailyDeal returns the player's game of today's deal. There is one a day, finished or not.
func (st Study) DailyDeal(ctx context.Context, name games.Name) (db.GameID, error) {
	game, err := all.Find(name)
	if err != nil {
		return 0, err
	}
	if !game.Traits().Has(games.DailyDeal) {
		return 0, ErrNoGame
	}
	name = game.Name()
	day, me := Today(), st.session.Me()
	if id := attemptOn(me, day, name).Game; id != 0 {
		return id, nil
	}
	d, err := st.daily(ctx, day, game)
	if err != nil {
		return 0, err
	}
	p, err := all.Parse(d.Record)
	if err != nil {
		return 0, err
	}
	row := db.Game{Name: name, Options: p.Options(), Solitaire: db.Solitaire{Par: d.Par, Shortest: d.Shortest, Day: day}}
	row.Seats[0] = db.Seat{Player: me.ID, Consulted: attemptOn(st.session.Me(), day, name).Aided}
	n := st.lobby.newGame(row, p)
	return st.lobby.start(n, func(tx *db.Tx) error {
		return tx.ChangePlayer(me.ID, func(p *db.Player) error {
			if attemptOn(*p, day, name).Game != 0 { // by another connection, just now
				return ErrSlowDown
			}
			changeAttempt(p, day, name, func(a *db.Attempt) { a.Game = n.id })
			return nil
		})
	})
}
