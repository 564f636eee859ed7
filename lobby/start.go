package lobby

import (
	"math/rand/v2"
	"slices"
	"time"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby/internal/clock"
)

// newGame is a game that is about to be stored.
type newGame struct {
	// terms is the row, as far as it is known beforehand.
	terms db.Game
	// first is the position to start from. With none, one is dealt.
	first games.Position
	// chance gives the same lot and deal each time that the transaction is tried.
	chance rand.PCG
	// id is set by store.
	id db.GameID
}

func (l *Lobby) newGame(terms db.Game, first games.Position) *newGame {
	return &newGame{terms: terms, first: first, chance: *l.chance()}
}

// start stores a new game, in one transaction with any other changes, and sets its clock.
func (l *Lobby) start(n *newGame, also ...change) (db.GameID, error) {
	changes := append([]change{l.store(n)}, also...)
	if err := l.write(together(changes...), n.terms.Seats[0].Player, n.terms.Seats[1].Player); err != nil {
		return 0, err
	}
	if n.terms.Clock.Timed() {
		_ = l.atTable(n.id, func(_ *table, s *Snapshot) error { // it fails only if the lobby is closing
			// Whoever has taken the offer is at hand, and its maker is in the first seat.
			if s.Clock.Correspondence && s.Turn == 0 && !s.Away[0].IsZero() && s.Version == 0 {
				l.callMover(s)
			}
			return nil
		})
	}
	return n.id, nil
}

func together(changes ...change) change {
	return func(tx *db.Tx) error {
		for _, apply := range changes {
			if err := apply(tx); err != nil {
				return err
			}
		}
		return nil
	}
}

// store is the change that makes the game's row.
func (l *Lobby) store(n *newGame) change {
	return func(tx *db.Tx) error {
		row := n.terms
		if err := fillSeats(tx, &row); err != nil {
			return err
		}
		first, err := n.deal(tx, &row)
		if err != nil {
			return err
		}
		n.id, err = tx.NewGameID()
		if err != nil {
			return err
		}
		row.ID, row.Records = n.id, []string{first.Record()}
		row.Turn = games.Match{Starter: row.Starter}.Next(first).Turn()
		row.Started, row.Changed = time.Now(), time.Now()
		c := clock.New(row.Clock, row.Turn, l.time.now())
		row.Left, row.Counted = c.Left, c.Since
		return tx.PutGame(row)
	}
}

// deal returns the first position, and notes in the row who starts.
func (n *newGame) deal(tx *db.Tx, row *db.Game) (games.Position, error) {
	if n.first != nil {
		row.Starter, row.Given = games.Seat(n.first.Turn()), len(n.first.History()) // seat 0 is to move
		return n.first, nil
	}
	game, err := all.Find(row.Name)
	if err != nil {
		return nil, err
	}
	r := rand.New(new(n.chance))
	if err := chooseStarter(tx, row, games.Seat(r.IntN(2))); err != nil {
		return nil, err
	}
	return game.Deal(row.Options, row.Starter, r), nil
}

// startBetween starts the game of an offer, and removes the stored offers of the codes spent on it.
// Only the standard boards are rated.
func (l *Lobby) startBetween(o db.Offer, taker db.PlayerID, spent ...string) (db.GameID, error) {
	row := db.Game{
		Name: o.Game, Options: o.Options, Clock: o.Clock, Code: o.Code, Casual: o.Casual,
		Seats: [2]db.Seat{{Player: o.Maker}, {Player: taker}}, Unscored: o.Maker == taker,
	}
	row.Rated = !row.Unscored && !row.Casual && row.Standard()
	return l.start(l.newGame(row, nil), func(tx *db.Tx) error {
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
		if p.Banned {
			return ErrGone
		}
		people[i], g.Seats[i].Guest, g.Rated = p, p.Guest, g.Rated && !p.Guest
	}
	if avoid(&people[0], &people[1]) {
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
func avoid(a, b *db.Player) bool {
	return slices.Contains(a.Blocked, b.ID) || slices.Contains(b.Blocked, a.ID)
}
