package lobby

import (
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
)

// chooseStarter picks the seat that moves first, and notes that for the next game. A player who owes a second move
// makes it now. Otherwise it goes by lot or by turns, as the game says: against the computer beginning with the
// person, and between two people beginning with a lot.
func chooseStarter(tx *db.Tx, g *db.Game, lot games.Seat) error {
	traits := all.TraitsOf(g.Name)
	if traits.Solo || g.InTournament() { // a tournament seats the starter first
		return nil
	}
	owes, err := collectDebts(tx, *g)
	if err != nil {
		return err
	}
	switch {
	case owes[0] && !owes[1]:
		g.Starter = 1
	case owes[1] && !owes[0]:
		g.Starter = 0
	case traits.ByLot:
		g.Starter = lot
	default:
		g.Starter, err = whoseTurnToStart(tx, *g, lot)
	}
	if err != nil {
		return err
	}
	return setNextStarter(tx, *g, g.Starter.Other())
}

// collectDebts tells which seats owe a second move, and clears that.
func collectDebts(tx *db.Tx, g db.Game) (owes [2]bool, err error) {
	for i, seat := range g.Seats {
		if seat.Player == 0 || g.Unscored {
			continue
		}
		p, err := tx.Player(seat.Player)
		if err != nil {
			return owes, err
		}
		if !p.Careers[g.Name].OwesSecond {
			continue
		}
		owes[i] = true
		if err := changeCareer(tx, p.ID, g.Name, func(c *db.Career) { c.OwesSecond = false }); err != nil {
			return owes, err
		}
	}
	return owes, nil
}

func whoseTurnToStart(tx *db.Tx, g db.Game, lot games.Seat) (games.Seat, error) {
	me, opponent := g.Seats[0].Player, g.Seats[1].Player
	if opponent == 0 {
		p, err := tx.Player(me)
		if p.Careers[g.Name].ComputerStarts {
			return 1, err
		}
		return 0, err
	}
	rivalry, met, err := tx.Rivalry(me, opponent, g.Name)
	switch {
	case !met:
		return lot, err
	case rivalry.Started:
		return 1, err
	}
	return 0, err
}

// setNextStarter stores which seat of g starts the next game of the same two, where they take turns.
func setNextStarter(tx *db.Tx, g db.Game, next games.Seat) error {
	me, opponent := g.Seats[0].Player, g.Seats[1].Player
	switch traits := all.TraitsOf(g.Name); {
	case traits.Solo || traits.ByLot || g.FromRecord || g.InTournament() || me == 0:
		return nil
	case g.Seats[1].Level != "":
		return changeCareer(tx, me, g.Name, func(c *db.Career) { c.ComputerStarts = next == 1 })
	case opponent == 0:
		return nil
	}
	rivalry, _, err := tx.Rivalry(me, opponent, g.Name)
	if err != nil {
		return err
	}
	rivalry.Started = next == 1
	return tx.PutRivalry(me, rivalry)
}

func changeCareer(tx *db.Tx, id db.PlayerID, game games.Name, change func(*db.Career)) error {
	return tx.ChangePlayer(id, func(p *db.Player) error {
		career := p.Careers[game]
		change(&career)
		p.Careers[game] = career
		return nil
	})
}

// A few aborts are free. Each further one, until an hour has passed with none, doubles the wait for a stranger.
const (
	freeAborts       = 2
	abortsForgotten  = time.Hour
	firstAbortWait   = 5 * time.Second
	longestAbortWait = 5 * time.Minute
)

// noteAbort makes sure that leaving a game before it has begun gains nothing.
func noteAbort(tx *db.Tx, g db.Game, quitter games.Seat) error {
	id := g.Seats[quitter].Player
	if id == 0 || g.Unscored || g.InTournament() || g.Against() == db.Alone {
		return nil
	}
	if g.Starter != quitter {
		if err := changeCareer(tx, id, g.Name, func(c *db.Career) { c.OwesSecond = true }); err != nil {
			return err
		}
	}
	if g.Against() != db.People {
		return nil
	}
	return tx.ChangePlayer(id, func(p *db.Player) error {
		if g.Changed.Sub(p.Aborts.Last) > abortsForgotten {
			p.Aborts.Count = 0
		}
		p.Aborts = db.Aborts{Count: p.Aborts.Count + 1, Last: g.Changed}
		return nil
	})
}

// pairableAt is when a player may next be paired with a stranger. For most it is the zero time.
func pairableAt(p db.Player) time.Time {
	if p.Aborts.Count <= freeAborts {
		return time.Time{}
	}
	doublings := min(p.Aborts.Count-freeAborts-1, 10)
	return p.Aborts.Last.Add(min(firstAbortWait<<doublings, longestAbortWait))
}
