package db

import (
	"encoding/json"
	"errors"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// FuzzRows gives one row a good checksum and any content. No reader may panic, and only the indexes may be found wrong.
func FuzzRows(f *testing.F) {
	const day = Day("2026-03-01")
	rows := []rowID{
		{gameRows, string(GameID(1).key())},
		{players, string(PlayerID(1).key())},
		{rivalries, string(rivalryKey(1, 2, "krot"))},
		{offers, string(key{}.text("code"))},
		{dailies, string(dailyKey(day, "zen"))},
	}
	c := sample()
	seeds := [][]any{{game(1, 1, 2, Unfinished)}, {player(1, 3)}, {c.Rivalries[0]}, {c.Offers[0]}, {c.Daily}}
	for i := range c.Games {
		c.Games[i].ID, c.Players[i].ID = 1, 1
		seeds[0], seeds[1] = append(seeds[0], c.Games[i]), append(seeds[1], c.Players[i])
	}
	for which, values := range seeds {
		for _, value := range append(values, nil, []int{1}, map[string]any{"id": 1, "turn": 9, "given": -1}) {
			text, err := json.Marshal(value)
			must(f, err)
			f.Add(uint8(which), text)
		}
	}
	b, err := bolt.Open(storeFile(f, 3, 3), 0, nil)
	must(f, err)
	f.Cleanup(func() { must(f, b.Close()) })

	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		if len(text) == 0 {
			return
		}
		attempt, err := b.Begin(true)
		must(t, err)
		defer func() { must(t, attempt.Rollback()) }()
		tx, row := &Tx{attempt}, rows[int(which)%len(rows)]
		must(t, putRaw(tx, row.table, key(row.key), text))
		must(t, tx.verifyChecksums(t.Context()))
		for _, d := range []depth{withIndexes, withReplay} {
			if _, err := tx.audit(t.Context(), d); err != nil && !errors.Is(err, ErrSalvageable) {
				t.Error(err)
			}
		}
		if g, err := tx.Game(1); err == nil {
			_, _ = g.Match()
		}
		_, _ = tx.Player(1)
		_, _ = tx.PlayerNamed("p1")
		_, _ = tx.PlayerWithKey("key1")
		_, _ = tx.Guests()
		_, _ = tx.GamesOf(1, 0, everything)
		_, _ = tx.UnfinishedGames(1)
		_, _ = tx.ClockedGames()
		_, _ = tx.LatestGames(9)
		_, _ = tx.Top(Leaderboard{Measure: Wins}, 9)
		_, _ = tx.Rivalries(1)
		_, _ = tx.Offers()
		_, _ = tx.Daily(day, "zen")
		_, _ = tx.DailyResults(day, 9)
		_ = tx.DeletePlayer(1)
	})
}
