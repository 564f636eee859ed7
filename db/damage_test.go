package db

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
)

var corruptions = flag.Int("corruptions", 160, "how many seeded corruptions of a store to try")

// putRaw stores any text as a row with a good checksum, and leaves the indexes alone.
func putRaw(tx *Tx, table bucket, k key, text []byte) error {
	return tx.bucket(table).Put(k, append(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(text)), text...))
}

// storeFile returns the path of a closed store of some players and games, after the changes.
func storeFile(tb testing.TB, players, played int, changes ...func(*Tx) error) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "store")
	s, err := Open(path)
	must(tb, err)
	fill(tb, s, players, played)
	for _, change := range changes {
		must(tb, s.Update(change))
	}
	must(tb, s.Close())
	return path
}

// dump lists every key and value of a sound store.
func dump(t *testing.T, path string) map[rowID]string {
	t.Helper()
	b, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	must(t, err)
	defer b.Close()
	rows := map[rowID]string{}
	must(t, b.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			return b.ForEach(func(k, v []byte) error {
				rows[rowID{bucket(name), string(k)}] = string(v)
				return nil
			})
		})
	}))
	return rows
}

type harm struct {
	name  string
	apply func(r *rand.Rand, file []byte) []byte
}

// harms are the ways to spoil a file, whose first pages are in use.
func harms(size, used, freelist int) []harm {
	page := func(file []byte, n int) []byte { return file[n*size:][:size] }
	flip := func(r *rand.Rand, part []byte) { part[r.IntN(len(part))] ^= 1 << r.IntN(8) }
	return []harm{
		{"any bit", func(r *rand.Rand, f []byte) []byte { flip(r, f[:used*size]); return f }},
		{"a bit at a page's start", func(r *rand.Rand, f []byte) []byte { flip(r, page(f, r.IntN(used))[:64]); return f }},
		{"a bit of a header", func(r *rand.Rand, f []byte) []byte { flip(r, page(f, r.IntN(2))[:80]); return f }},
		{"a bit of the freelist", func(r *rand.Rand, f []byte) []byte { flip(r, page(f, freelist)[:64]); return f }},
		{"a zeroed page", func(r *rand.Rand, f []byte) []byte { clear(page(f, r.IntN(used))); return f }},
		{"swapped pages", func(r *rand.Rand, f []byte) []byte {
			a, b := page(f, r.IntN(used)), page(f, r.IntN(used))
			was := slices.Clone(a)
			copy(a, b)
			copy(b, was)
			return f
		}},
		{"noise", func(r *rand.Rand, f []byte) []byte {
			binary.BigEndian.PutUint64(page(f, r.IntN(used))[r.IntN(200):], r.Uint64())
			return f
		}},
		{"cut short", func(r *rand.Rand, f []byte) []byte { return f[:1+r.IntN(used*size)] }},
	}
}

func TestACorruptStoreIsWholeOrRefused(t *testing.T) {
	long := game(301, 1, 2, Resigned)
	long.Code = strings.Repeat("more than a page ", 600)
	path := storeFile(t, 30, 300, func(tx *Tx) error { return tx.PutGame(long) }, func(tx *Tx) error { return tx.DeletePlayer(3) })
	want := dump(t, path)
	sound, err := os.ReadFile(path)
	must(t, err)
	size := os.Getpagesize()
	field := func(page, offset int) int { return int(binary.NativeEndian.Uint64(sound[page*size+offset:])) }
	newest := 0
	if field(1, 64) > field(0, 64) {
		newest = 1
	}
	used := field(newest, 56)
	kinds, tally := harms(size, used, field(newest, 48)), map[string]int{}
	var slowest time.Duration
	var hungriest uint64
	for seed := range *corruptions {
		kind := kinds[seed%len(kinds)]
		spoiled := kind.apply(rand.New(rand.NewPCG(uint64(seed), 9)), slices.Clone(sound[:used*size]))
		must(t, os.WriteFile(path, spoiled, 0o600))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start := time.Now()
		_, checkErr := Check(path)
		s, err := Open(path)
		runtime.ReadMemStats(&after)
		slowest, hungriest = max(slowest, time.Since(start)), max(hungriest, after.TotalAlloc-before.TotalAlloc)
		if err == nil {
			tally[kind.name+": whole"]++
			must(t, errors.Join(checkErr, s.Close()))
			if !maps.Equal(dump(t, path), want) {
				t.Errorf("seed %d, %s: it opened with other contents", seed, kind.name)
			}
			continue
		}
		tally[kind.name+": refused"]++
		left, _ := os.ReadFile(path)
		// "A part of it can't be read" is what a panic becomes.
		if !errors.Is(err, ErrDamaged) || !errors.Is(checkErr, ErrDamaged) || !bytes.Equal(left, spoiled) || strings.Contains(err.Error(), "a part of it") {
			t.Errorf("seed %d, %s: %v; %v", seed, kind.name, err, checkErr)
		}
	}
	if hungriest > 200<<20 {
		t.Errorf("one try allocated %d bytes", hungriest)
	}
	t.Logf("%v; at most %v and %d bytes allocated", tally, slowest, hungriest)
}

func TestAnUnreadableHeaderIsToldOfAndSalvaged(t *testing.T) {
	var found []int
	for page := range 2 {
		path := storeFile(t, 2, 2, func(tx *Tx) error { return tx.PutGame(game(3, 1, 2, Resigned)) })
		file, err := os.ReadFile(path)
		must(t, err)
		clear(file[page*os.Getpagesize():][:512])
		must(t, os.WriteFile(path, file, 0o600))
		if _, err := Open(path); !errors.Is(err, ErrSalvageable) || !strings.Contains(err.Error(), "last change may be lost") {
			t.Fatalf("header %d: %v", page, err)
		}
		must(t, Salvage(t.Context(), path))
		summary, err := Check(path)
		must(t, err)
		found = append(found, summary.Games)
	}
	slices.Sort(found)
	if !slices.Equal(found, []int{2, 3}) {
		t.Errorf("the salvaged stores hold %v games", found)
	}
}

func TestBadRowsAreNamedAndKept(t *testing.T) {
	illegal, unknown, moved := game(1, 1, 2, Resigned), game(2, 1, 2, Resigned), `{"id":5,"seats":[{"player":77},{}]}`
	illegal.Records, unknown.Name = []string{"domineering 8x8 V \x1b[2J"}, "chess"
	path := storeFile(t, 2, 6, func(tx *Tx) error {
		return errors.Join(tx.PutGame(illegal), tx.PutGame(unknown), tx.PutGame(game(3, 1, 77, Resigned)),
			putRaw(tx, gameRows, GameID(4).key(), []byte(`[1]`)), putRaw(tx, gameRows, GameID(5).key(), []byte(moved)))
	})
	want := dump(t, path)
	s, err := Open(path)
	must(t, err)
	must(t, s.Close())
	report, err := Examine(t.Context(), path)
	must(t, err)
	if len(report.Bad) != 5 || report.Games != 6 || !maps.Equal(dump(t, path), want) {
		t.Fatalf("%+v", report)
	}
	for i, row := range report.Bad {
		if row.Name != fmt.Sprint("game ", i+1) || row.Cause == "" || strings.Contains(row.Cause, "\x1b") {
			t.Errorf("%q", row)
		}
	}
}

func TestVerifyingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := OpenContext(ctx, storeFile(t, 2, 2)); !errors.Is(err, context.Canceled) || errors.Is(err, ErrDamaged) {
		t.Error(err)
	}
}

func TestAStoredIDIsNotGivenOutAgain(t *testing.T) {
	s, err := Open(storeFile(t, 4, 0, func(tx *Tx) error { return tx.bucket(players).SetSequence(1) }))
	must(t, err)
	defer s.Close()
	must(t, s.Update(func(tx *Tx) error {
		id, err := tx.NewPlayerID()
		if id != 5 {
			t.Errorf("the next id is %d", id)
		}
		return err
	}))
}

func TestAStreamedBackupLetsGoOfAStalledReader(t *testing.T) {
	s := open(t)
	fill(t, s, 30, 300)
	for patience, want := range map[time.Duration]error{time.Hour: nil, time.Millisecond: errStalled} {
		r, w := io.Pipe()
		go func() { w.CloseWithError(s.stream(w, patience)) }()
		_, _ = r.Read(make([]byte, 1))
		if want == nil && mapSize(0) > 0 {
			must(t, s.Update(func(tx *Tx) error { return tx.PutDaily("", "zen", Daily{Record: strings.Repeat("x", 2<<20)}) }))
		}
		for want != nil && s.bolt.Stats().OpenTxN > 0 {
			time.Sleep(time.Millisecond)
		}
		if _, err := io.Copy(io.Discard, r); !errors.Is(err, want) {
			t.Errorf("with %v to wait: %v", patience, err)
		}
	}
}
