package db

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// open returns a new store, which is checked when the test ends.
func open(tb testing.TB) *Store {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "store")
	s, err := Open(path)
	must(tb, err)
	tb.Cleanup(func() {
		must(tb, s.Close())
		_, err := Check(path)
		must(tb, err)
	})
	return s
}

func player(id PlayerID, wins int) Player {
	return Player{
		ID: id, Name: fmt.Sprint("p", id), Keys: []Fingerprint{Fingerprint(fmt.Sprint("key", id))},
		Careers: map[games.Name]Career{"domineering": {Earned: map[string]Tally{People: {Won: wins, Lost: 1}}}},
	}
}

func game(id GameID, a, b PlayerID, ending Ending) Game {
	const record = "domineering 8x8 V b1b2"
	round, _ := all.Parse(record)
	return Game{ID: id, Name: "domineering", Options: round.Options(), Seats: [2]Seat{{Player: a}, {Player: b}}, Records: []string{record}, Ending: ending}
}

// fill stores players from 1 up, and games between them.
func fill(tb testing.TB, s *Store, players, played int) {
	tb.Helper()
	r := rand.New(rand.NewPCG(1, 1))
	for from := 0; from < players+played; from += 1000 {
		must(tb, s.Update(func(tx *Tx) (err error) {
			for n := from + 1; n <= min(from+1000, players+played) && err == nil; n++ {
				if n <= players {
					err = tx.PutPlayer(player(PlayerID(n), r.IntN(500)))
					continue
				}
				g := game(GameID(n-players), PlayerID(1+r.IntN(players)), PlayerID(1+r.IntN(players)), PlayedOut)
				if n%10 == 0 {
					g.Ending = Unfinished
				}
				err = tx.PutGame(g)
			}
			return err
		}))
	}
}

func TestListsAgreeWithAModel(t *testing.T) {
	s, r := open(t), rand.New(rand.NewPCG(2, 3))
	wins, played := map[PlayerID]int{}, map[GameID]Game{}
	for range 400 {
		a, b := PlayerID(1+r.IntN(6)), PlayerID(1+r.IntN(6))
		_, aExists := wins[a]
		_, bExists := wins[b]
		switch n := r.IntN(20); {
		case n == 0:
			must(t, s.Update(func(tx *Tx) error { return tx.DeletePlayer(a) }))
			delete(wins, a)
			for id, g := range played {
				for seat, seated := g.SeatOf(a); seated; seat, seated = g.SeatOf(a) {
					g.Seats[seat].Player = 0
				}
				played[id] = g
			}
		case n < 6 || !aExists || !bExists:
			wins[a] = r.IntN(4)
			must(t, s.Update(func(tx *Tx) error { return tx.PutPlayer(player(a, wins[a])) }))
		default:
			g := game(GameID(1+r.IntN(30)), a, b, []Ending{Unfinished, Resigned}[r.IntN(2)])
			played[g.ID] = g
			must(t, s.Update(func(tx *Tx) error { return tx.PutGame(g) }))
		}
		must(t, s.View(func(tx *Tx) error { return compare(tx, a, GameID(r.IntN(30)), wins, played) }))
	}
}

func compare(tx *Tx, of PlayerID, before GameID, wins map[PlayerID]int, played map[GameID]Game) error {
	var wantPage, wantOpen, gotPage, gotOpen []GameID
	for id := GameID(30); id > 0; id-- {
		if _, seated := played[id].SeatOf(of); seated && (id < before || before == 0) && len(wantPage) < 3 {
			wantPage = append(wantPage, id)
		}
		if _, seated := played[id].SeatOf(of); seated && !played[id].Over() {
			wantOpen = append(wantOpen, id)
		}
	}
	page, err1 := tx.GamesOf(of, before, 3)
	open, err2 := tx.UnfinishedGames(of)
	top, err3 := tx.Top(Leaderboard{Measure: Wins}, 9)
	for _, g := range page {
		gotPage = append(gotPage, g.ID)
	}
	for _, g := range open {
		gotOpen = append(gotOpen, g.ID)
	}
	if !slices.Equal(gotPage, wantPage) || !slices.Equal(gotOpen, wantOpen) || len(top) != len(wins) {
		return fmt.Errorf("got %v, %v and %d ranks; want %v, %v and %d", gotPage, gotOpen, len(top), wantPage, wantOpen, len(wins))
	}
	for _, row := range top {
		rank := 1
		for _, w := range wins {
			if w > row.Score {
				rank++
			}
		}
		if row.Score != wins[row.Player.ID] || row.Rank != rank {
			return fmt.Errorf("the standing %+v among %v", row, wins)
		}
	}
	return errors.Join(err1, err2, err3)
}

func TestOneFailedWriteSparesTheOthers(t *testing.T) {
	s := open(t)
	var writers sync.WaitGroup
	for id := PlayerID(1); id <= 60; id++ {
		writers.Go(func() {
			err := s.Update(func(tx *Tx) error {
				err := tx.PutPlayer(player(id, 0))
				if id%3 == 1 {
					panic("a bug")
				}
				return errors.Join(err, []error{nil, nil, io.EOF}[id%3])
			})
			stored := s.View(func(tx *Tx) error { _, err := tx.Player(id); return err }) == nil
			if want := id%3 == 0; stored != want || (err == nil) != want {
				t.Errorf("player %d: stored %v, error %v", id, stored, err)
			}
		})
	}
	writers.Wait()
}

func TestNamesAndKeysHaveOneHolder(t *testing.T) {
	s := open(t)
	fill(t, s, 1, 0)
	for _, p := range []Player{{ID: 2, Name: "P1"}, {ID: 2, Name: "x", Keys: []Fingerprint{"key1"}}} {
		if s.Update(func(tx *Tx) error { return tx.PutPlayer(p) }) == nil {
			t.Errorf("stored %+v", p)
		}
	}
}

func TestStalledBackupDoesNotStopWrites(t *testing.T) {
	s := open(t)
	fill(t, s, 3, 5)
	r, w := io.Pipe()
	go func() { w.CloseWithError(s.Backup(w)) }()
	first := make([]byte, 1)
	_, err := r.Read(first)
	must(t, err)
	fill(t, s, 300, 3000) // the file has to grow
	rest, err := io.ReadAll(r)
	must(t, err)
	path := filepath.Join(t.TempDir(), "backup")
	must(t, os.WriteFile(path, slices.Concat(first, rest), 0o600))
	if got, err := Check(path); err != nil || got != (Summary{len(migrations), 3, 5}) {
		t.Errorf("the backup holds %+v, %v", got, err)
	}
}

func TestUnusableStoresAreRefusedAndUntouched(t *testing.T) {
	s := open(t)
	fill(t, s, 20, 200)
	image := func() []byte {
		var b bytes.Buffer
		must(t, s.Backup(&b))
		return b.Bytes()
	}
	sound, page := image(), os.Getpagesize()
	must(t, s.Update(func(tx *Tx) error { return put(tx, meta, versionKey, 99) }))
	newer := image()
	must(t, s.Update(func(tx *Tx) error { return put(tx, meta, versionKey, len(migrations)) }))

	for name, c := range map[string]struct {
		content []byte
		want    error
	}{
		"text":         {[]byte(strings.Repeat("no store\n", 9999)), ErrDamaged},
		"one byte":     {sound[:1], ErrDamaged},
		"cut short":    {sound[:len(sound)/2], ErrDamaged},
		"zeroed pages": {append(slices.Clone(sound[:2*page]), make([]byte, len(sound)-2*page)...), ErrDamaged},
		"a wrong move": {bytes.ReplaceAll(sound, []byte("b1b2"), []byte("c1c2")), ErrDamaged},
		"newer":        {newer, ErrNewer},
	} {
		path := filepath.Join(t.TempDir(), "store")
		must(t, os.WriteFile(path, c.content, 0o600))
		_, openErr := Open(path)
		_, checkErr := Check(path)
		after, _ := os.ReadFile(path)
		if !errors.Is(openErr, c.want) || !errors.Is(checkErr, c.want) || !bytes.Equal(after, c.content) {
			t.Errorf("%s: %v; %v", name, openErr, checkErr)
		}
	}
	if _, err := Open(s.bolt.Path()); !errors.Is(err, ErrLocked) {
		t.Errorf("opening it twice: %v", err)
	}
	if _, err := Open(filepath.Join(s.bolt.Path(), "below", "store")); err == nil || !strings.Contains(err.Error(), "can't be written") {
		t.Errorf("opening it below a file: %v", err)
	}
}

func TestCheckFindsWhatChecksumsCannot(t *testing.T) {
	for name, harm := range map[string]func(*Tx) error{
		"a missing entry": func(tx *Tx) error { return tx.bucket(byName).Delete(nameKey("p1")) },
		"a stray entry":   func(tx *Tx) error { return tx.bucket(byName).Put(nameKey("ghost"), PlayerID(1).key()) },
	} {
		path := filepath.Join(t.TempDir(), "store")
		s, err := Open(path)
		must(t, err)
		fill(t, s, 2, 2)
		must(t, errors.Join(s.Update(harm), s.Close()))
		_, checkErr := Check(path)
		if _, err := Open(path); !errors.Is(err, ErrSalvageable) || !errors.Is(checkErr, ErrDamaged) {
			t.Errorf("%s: %v; %v", name, err, checkErr)
		}
		must(t, Salvage(t.Context(), path))
		if got, err := Check(path); err != nil || got != (Summary{len(migrations), 2, 2}) {
			t.Errorf("%s, salvaged: %+v, %v", name, got, err)
		}
	}
}

// BenchmarkLists reads each list from a store of 10,000 players and 100,000 games.
func BenchmarkLists(b *testing.B) {
	const players = 10_000
	s := open(b)
	fill(b, s, players, 100_000)
	for _, list := range []struct {
		name string
		read func(*Tx, PlayerID) (int, error)
	}{
		{"history", func(tx *Tx, id PlayerID) (int, error) { return count(tx.GamesOf(id, 0, 20)) }},
		{"unfinished", func(tx *Tx, id PlayerID) (int, error) { return count(tx.UnfinishedGames(id)) }},
		{"top100", func(tx *Tx, _ PlayerID) (int, error) { return count(tx.Top(Leaderboard{Measure: Wins}, 100)) }},
		{"latest200", func(tx *Tx, _ PlayerID) (int, error) { return count(tx.LatestGames(200)) }},
		{"player", func(tx *Tx, id PlayerID) (int, error) { _, err := tx.PlayerNamed(fmt.Sprint("p", id)); return 1, err }},
	} {
		b.Run(list.name, func(b *testing.B) {
			rows := 0
			for n := 0; b.Loop(); n++ {
				must(b, s.View(func(tx *Tx) error {
					got, err := list.read(tx, PlayerID(1+n*7919%players))
					rows += got
					return err
				}))
			}
			b.ReportMetric(float64(rows)/float64(b.N), "rows/op")
		})
	}
}

func count[T any](rows []T, err error) (int, error) { return len(rows), err }
