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

// Today is the day of the current daily challenges.
func Today() db.Day { return db.DayOf(time.Now()) }

func dayBefore(day db.Day) db.Day {
	t, _ := time.Parse(time.DateOnly, string(day)) // days come from DayOf
	return db.DayOf(t.AddDate(0, 0, -1))
}

// Streak is the number of days in a row on which the player has solved a daily challenge.
// It stands until a whole day has been missed.
func Streak(p db.Player) int {
	if p.Daily.LastSolved < dayBefore(Today()) {
		return 0
	}
	return p.Daily.Streak
}

// AttemptOf is the player's go at today's challenge of a game.
func AttemptOf(p db.Player, game games.Name) db.Attempt {
	if p.Daily.Day != Today() {
		return db.Attempt{}
	}
	return p.Daily.Attempts[game]
}

// changeAttempt changes nothing for a day that the player has moved on from.
func changeAttempt(p *db.Player, day db.Day, game games.Name, change func(*db.Attempt)) {
	if day < p.Daily.Day {
		return
	}
	if day > p.Daily.Day {
		p.Daily.Day, p.Daily.Attempts = day, map[games.Name]db.Attempt{}
	}
	a := p.Daily.Attempts[game]
	change(&a)
	p.Daily.Attempts[game] = a
}

func solvedDaily(p *db.Player, day db.Day, game games.Name) {
	changeAttempt(p, day, game, func(a *db.Attempt) { a.Solved = true })
	d := &p.Daily
	if day <= d.LastSolved {
		return
	}
	if d.LastSolved != dayBefore(day) {
		d.Streak = 0
	}
	d.Streak++
	d.LastSolved, d.BestStreak = day, max(d.BestStreak, d.Streak)
}

// daily returns a day's challenge. The first to ask has it made from the date, and the first one stored stands.
func (s *Session) daily(ctx context.Context, day db.Day, game games.Game) (db.Daily, error) {
	l := s.lobby
	stored, err := read(l, func(tx *db.Tx) (db.Daily, error) { return tx.Daily(day, game.Name()) })
	if !errors.Is(err, db.ErrNotFound) {
		return stored, err
	}
	made, err := s.makeDaily(ctx, day, game)
	if err != nil {
		return made, err
	}
	err = l.write(func(tx *db.Tx) (err error) {
		if stored, err = tx.Daily(day, game.Name()); !errors.Is(err, db.ErrNotFound) {
			return err
		}
		stored = made
		return tx.PutDaily(day, game.Name(), made)
	})
	return stored, err
}

func (s *Session) makeDaily(ctx context.Context, day db.Day, game games.Game) (db.Daily, error) {
	pool, hash := s.lobby.cfg.Pool, fnv.New64a()
	_, _ = hash.Write([]byte(string(day) + string(game.Name())))
	if !game.Traits().Solo {
		puzzle, err := pool.Puzzle(ctx, s.Client(), game, hash.Sum64())
		if err != nil {
			return db.Daily{}, err
		}
		return db.Daily{Record: puzzle.Position.Record(), Answer: puzzle.Answer.String()}, nil
	}
	standard, err := game.Complete(games.Options{})
	if err != nil {
		return db.Daily{}, err
	}
	deal, err := pool.SeededDeal(ctx, s.Client(), game, standard, engine.AnyDeal, hash.Sum64())
	if err != nil {
		return db.Daily{}, err
	}
	return db.Daily{Record: deal.Position.Record(), Par: deal.Par, Shortest: deal.Shortest}, nil
}

// DailyDeal returns the player's game of today's deal of a solitaire. There is one a day, finished or not.
func (s *Session) DailyDeal(ctx context.Context, name games.Name) (db.GameID, error) {
	game, err := all.Find(name)
	if err != nil {
		return 0, err
	}
	if !game.Traits().Solo {
		return 0, ErrNoGame
	}
	name = game.Name()
	day := Today()
	if id := AttemptOf(s.Me(), name).Game; id != 0 {
		return id, nil
	}
	d, err := s.daily(ctx, day, game)
	if err != nil {
		return 0, err
	}
	p, err := all.Parse(d.Record)
	if err != nil {
		return 0, err
	}
	row := db.Game{Name: name, Options: p.Options(), Solitaire: db.Solitaire{Par: d.Par, Shortest: d.Shortest, Day: day}}
	row.Seats[0].Player = s.Me().ID
	return s.lobby.start(game, row, p, func(tx *db.Tx, id db.GameID) error {
		return tx.ChangePlayer(row.Seats[0].Player, func(p *db.Player) error {
			if AttemptOf(*p, name).Game != 0 { // by another connection, just now
				return ErrSlowDown
			}
			changeAttempt(p, day, name, func(a *db.Attempt) { a.Game = id })
			return nil
		})
	})
}

// DailyResults lists the best unaided solves of today's deal, by moves over par and then by time.
func (s *Session) DailyResults(limit int) ([]db.Game, error) {
	return read(s.lobby, func(tx *db.Tx) ([]db.Game, error) { return tx.DailyResults(Today(), limit) })
}
