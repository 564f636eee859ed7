package lobby

import (
	"slices"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
)

// start stores a new game, in one transaction with all that it changes and with also, and starts its clock.
// With no position it deals one.
func (l *Lobby) start(game games.Game, terms db.Game, p games.Position, also func(*db.Tx, db.GameID) error) (db.GameID, error) {
	var id db.GameID
	r := l.rand()
	lot := games.Seat(r.IntN(2))
	err := l.write(func(tx *db.Tx) (err error) {
		row, first := terms, p
		if err := fillSeats(tx, &row); err != nil {
			return err
		}
		if first != nil {
			row.Starter, row.Given = games.Seat(first.Turn()), len(first.History()) // seat 0 is to move
		} else {
			if row.Starter, err = starter(tx, game, row, lot); err != nil {
				return err
			}
			first = game.Deal(row.Options, row.Starter, r)
		}
		if id, err = tx.NewGameID(); err != nil {
			return err
		}
		row.ID, row.Records = id, []string{first.Record()}
		row.Turn = games.Match{Starter: row.Starter}.Next(first).Turn()
		row.Started, row.Changed = time.Now(), time.Now()
		row.Left = [2]time.Duration{row.Clock.Base, row.Clock.Base}
		if also != nil {
			if err := also(tx, id); err != nil {
				return err
			}
		}
		return tx.PutGame(row)
	}, terms.Seats[0].Player, terms.Seats[1].Player)
	if err == nil && terms.Clock.Timed() {
		err = l.atTable(id, func(*table, *Snapshot) error { return nil })
	}
	return id, err
}

// startBetween starts the game of an offer, and removes the stored offers of the codes spent on it.
// Only the standard boards are rated.
func (l *Lobby) startBetween(o db.Offer, taker db.PlayerID, spent ...string) (db.GameID, error) {
	game, err := all.Find(o.Game)
	if err != nil {
		return 0, err
	}
	standard, err := game.Complete(games.Options{})
	if err != nil {
		return 0, err
	}
	row := db.Game{
		Name: o.Game, Options: o.Options, Clock: o.Clock, Code: o.Code,
		Seats:    [2]db.Seat{{Player: o.Maker}, {Player: taker}},
		Unscored: o.Maker == taker, Rated: o.Maker != taker && o.Options == standard,
	}
	return l.start(game, row, nil, func(tx *db.Tx, _ db.GameID) error {
		for _, code := range spent {
			if err := tx.DeleteOffer(code); err != nil {
				return err
			}
		}
		return nil
	})
}

// fillSeats checks that the people still exist and will play each other, and notes their ratings.
func fillSeats(tx *db.Tx, g *db.Game) error {
	var people [2]db.Player
	for i, seat := range g.Seats {
		if seat.Player == 0 {
			continue
		}
		p, err := tx.Player(seat.Player)
		if err != nil {
			return missing(err, ErrGone)
		}
		people[i], g.Seats[i].Guest, g.Rated = p, p.Guest, g.Rated && !p.Guest
	}
	if avoid(people[0], people[1]) {
		return ErrNoOffer
	}
	for i, p := range people {
		if g.Rated {
			g.Seats[i].Rating, g.Seats[i].Provisional = RatingOf(p, g.Name)
		}
	}
	return nil
}

// avoid reports whether either player has blocked the other.
func avoid(a, b db.Player) bool {
	return slices.Contains(a.Blocked, b.ID) || slices.Contains(b.Blocked, a.ID)
}

// starter picks the seat that moves first. Unless the game goes by lot, that alternates: against the computer
// beginning with the person, and between two people beginning with a lot.
func starter(tx *db.Tx, game games.Game, g db.Game, lot games.Seat) (seat games.Seat, err error) {
	me, opponent := g.Seats[0].Player, g.Seats[1].Player
	switch {
	case game.Traits().ByLot:
		return lot, nil
	case opponent == 0:
		err = tx.ChangePlayer(me, func(p *db.Player) error {
			career := p.Careers[g.Name]
			if career.ComputerStarts {
				seat = 1
			}
			career.ComputerStarts = !career.ComputerStarts
			p.Careers[g.Name] = career
			return nil
		})
		return seat, err
	}
	rivalry, met, err := tx.Rivalry(me, opponent, g.Name)
	if err != nil {
		return 0, err
	}
	if rivalry.Started = met && !rivalry.Started || !met && lot == 0; !rivalry.Started {
		seat = 1
	}
	return seat, tx.PutRivalry(me, rivalry)
}
