package db

import (
	"cmp"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"

	"boneyard/games"
)

// migrations[n] takes a store from version n to n+1. Only ever append to this list.
var migrations = []func(*Tx) error{
	func(tx *Tx) error {
		return tx.create(meta, players, gameRows, rivalries, offers, dailies,
			byName, byKey, guests, ranks, byPlayer, unfinished, clocked, dailyResults)
	},
	func(tx *Tx) error {
		return cmp.Or(tx.create(bySkeleton, puzzleResults, tournaments, tournamentCodes, bouts, news, complaints), countEarnedResults(tx))
	},
}

func migrate(b *bolt.Tx) error {
	tx := &Tx{b}
	version, err := tx.version()
	if err != nil {
		return err
	}
	for n := version; n < len(migrations); n++ {
		if err := migrations[n](tx); err != nil {
			return fmt.Errorf("migrate to version %d: %w", n+1, err)
		}
	}
	return put(tx, meta, versionKey, len(migrations))
}

// countEarnedResults is the step to format 2, whose leaderboards count only earned results, and counts those among the
// stored games. A rating that was no longer provisional stays so. The games' rows need no change: a clock with no
// uptime in it goes on from the upgrade, with the time that its player had after the last move.
func countEarnedResults(tx *Tx) error {
	everyone, err := collect(tx.ascend(players, nil), everything, decode[Player])
	if err != nil {
		return err
	}
	careers := map[PlayerID]map[games.Name]Career{}
	for _, p := range everyone {
		careers[p.ID] = p.Careers
		for name, c := range p.Careers {
			if c.Rating.Trust() == Settled {
				c.Rating.Proven = ProvingGames
				p.Careers[name] = c
			}
		}
	}
	for value := range tx.ascend(gameRows, nil) {
		g, err := decode[Game](value)
		if err != nil || g.validate() != nil || !g.Over() {
			continue
		}
		if g.Ending != PlayedOut {
			match, _ := g.Match() // one that doesn't replay has not got past the opening
			g.Reached = match.Reached()
		}
		for seat, s := range g.Seats {
			if c, played := careers[s.Player][g.Name]; played {
				c.Earn(g, games.Seat(seat))
				careers[s.Player][g.Name] = c
			}
		}
	}
	for _, p := range everyone {
		if err := put(tx, players, p.rowKey(), p); err != nil {
			return err
		}
	}
	return cmp.Or(rebuild[Player](tx, players, ranks, bySkeleton), rebuild[Game](tx, gameRows, dailyResults))
}

// rebuild makes some indexes afresh from the rows of their table.
func rebuild[T indexed](tx *Tx, table bucket, stale ...bucket) error {
	for _, index := range stale {
		if err := cmp.Or(tx.bolt.DeleteBucket([]byte(index)), tx.create(index)); err != nil {
			return err
		}
	}
	type pointer struct {
		entry
		row key
	}
	var pointers []pointer
	for value := range tx.ascend(table, nil) {
		row, err := decode[T](value)
		if err != nil {
			continue // check names it
		}
		for _, e := range row.entries() {
			if slices.Contains(stale, e.index) {
				pointers = append(pointers, pointer{e, row.rowKey()})
			}
		}
	}
	// Within one transaction, bbolt takes keys in linear time only if they come in order.
	slices.SortFunc(pointers, func(a, b pointer) int { return cmp.Compare(a.key, b.key) })
	for _, p := range pointers {
		if err := tx.bucket(p.index).Put([]byte(p.key), p.row); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) create(buckets ...bucket) error {
	for _, b := range buckets {
		if _, err := tx.bolt.CreateBucket([]byte(b)); err != nil {
			return err
		}
	}
	return nil
}
