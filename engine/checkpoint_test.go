package engine

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"boneyard/engine/internal/checkpoint"
	"boneyard/engine/internal/search"
	"boneyard/games"
	"boneyard/games/all"
)

// plodder refutes one move a second, on a fake clock, and counts a node for each.
type plodder struct {
	search.Thinker
	refuted, moves int
	version        int
	// Each save takes saveTime, and then fails with saveErr.
	saveTime time.Duration
	saveErr  error
}

func (t *plodder) Solve(ctx context.Context, _ games.Position, q Query) (s Solution) {
	for ; t.refuted < t.moves; t.refuted, s.Nodes = t.refuted+1, s.Nodes+1 {
		q.Gauge.Set(Headway{Refuted: t.refuted, Moves: t.moves})
		if ctx.Err() != nil {
			return Solution{Verdict: Unknown, Nodes: s.Nodes}
		}
		time.Sleep(time.Second + time.Nanosecond)
	}
	return Solution{Verdict: Loss, Nodes: s.Nodes}
}

func (t *plodder) Version() int { return t.version }

func (t *plodder) Save(w io.Writer) error {
	time.Sleep(t.saveTime)
	return errors.Join(t.saveErr, search.WriteAll(w, slices.Values([]int{t.refuted})))
}

func (t *plodder) Restore(r io.Reader, _ games.Position, _ Query) error {
	return search.ReadAll(r, func(refuted int) { t.refuted = refuted })
}

// narrowPlodder lays its search out in another way.
type narrowPlodder struct{ plodder }

func (*narrowPlodder) Restore(r io.Reader, _ games.Position, _ Query) error {
	return search.ReadAll(r, func(int16) {})
}

func positionOf(t *testing.T, record string) games.Position {
	t.Helper()
	p, err := all.Parse(record)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// resumeWith is Resume with a thinker of the test's own.
func resumeWith(t *testing.T, path, record string, q Query, thinker search.Thinker) (*Checkpoint, error) {
	t.Helper()
	file, err := checkpoint.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(file.Close)
	c := newCheckpoint(file, positionOf(t, record), q, thinker)
	return c, c.begin()
}

// plod goes on with a checkpoint for a while, and closes it.
func plod(t *testing.T, path string, thinker *plodder, limit time.Duration) (*Checkpoint, Solution) {
	t.Helper()
	c, err := resumeWith(t, path, "domineering 5x5", Query{}, thinker)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	s, err := c.Solve(ctx, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	return c, s
}

func TestRunsAddUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "a")
		for run, want := range []Solution{{Verdict: Unknown, Nodes: 4}, {Verdict: Unknown, Nodes: 8}, {Verdict: Loss, Nodes: 10}, {Verdict: Loss, Nodes: 10}} {
			c, s := plod(t, path, &plodder{moves: 10}, 4*time.Second)
			if !reflect.DeepEqual(s, want) || c.Elapsed().Round(time.Second) != time.Duration(want.Nodes)*time.Second || c.Resumed() != (run > 0) {
				t.Errorf("run %d gave %+v after %v", run, s, c.Elapsed())
			}
		}
	})
}

func TestSlowSavesTakeASmallShareOfTheTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const work = 3600
		c, _ := plod(t, filepath.Join(t.TempDir(), "a"), &plodder{moves: work, saveTime: 20 * time.Second}, 24*time.Hour)
		if share := 1 - work/c.Elapsed().Seconds(); share < 0.01 || share > 0.04 {
			t.Errorf("saves took %.3f of the time", share)
		}
	})
}

func TestFailingSavesLoseNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, err := resumeWith(t, filepath.Join(t.TempDir(), "a"), "domineering 5x5", Query{}, &plodder{moves: 3, saveErr: io.ErrShortWrite})
		if err != nil {
			t.Fatal(err)
		}
		warnings := 0
		s, err := c.Solve(t.Context(), func(error) { warnings++ })
		if s.Verdict != Loss || warnings != 2 || err != nil {
			t.Errorf("got %+v, %d warnings and %v", s, warnings, err)
		}
	})
}

func TestAnotherSearchsCheckpointIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	synctest.Test(t, func(t *testing.T) { plod(t, path, &plodder{moves: 10}, time.Second) })
	saved, _ := os.ReadFile(path)
	for _, other := range []struct {
		record  string
		query   Query
		thinker search.Thinker
		want    error
	}{
		{"domineering 5x5 H", Query{}, &plodder{}, errOtherPosition},
		{"domineering 5x5 V a1a2", Query{}, &plodder{}, errOtherPosition},
		{"domineering 5x5", Query{NoBook: true}, &plodder{}, errOtherQuestion},
		{"domineering 5x5", Query{Points: true}, &plodder{}, errOtherQuestion},
		{"domineering 5x5", Query{Shortest: true}, &plodder{}, errOtherQuestion},
		{"domineering 5x5", Query{}, &plodder{version: 1}, checkpoint.ErrVersion},
		{"domineering 5x5", Query{}, &narrowPlodder{}, checkpoint.ErrVersion},
		{"domineering 5x5", Query{}, struct{ search.Thinker }{}, checkpoint.ErrVersion},
	} {
		c, err := resumeWith(t, path, other.record, other.query, other.thinker)
		c.Close()
		now, _ := os.ReadFile(path)
		if !errors.Is(err, other.want) || !IsWrongCheckpoint(err) || !bytes.Equal(now, saved) {
			t.Errorf("%+v gave %v, or changed the file", other, err)
		}
	}
}

func TestAFinishedCheckpointAnswersWithNoSearch(t *testing.T) {
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	ten, _ := all.Find("zen")
	options, _ := ten.Complete(games.Options{Variant: "ten"})
	deal, _ := New(0).Deal(t.Context(), ten, options, EasyDeal, NewRand(1))
	for record, q := range map[string]Query{
		"domineering 4x4":            {},
		"domineering 1x1":            {},
		"krot 3x6 00,10,22/11,20,21": {Points: true},
		deal.Position.Record():       {Shortest: true},
	} {
		path := filepath.Join(t.TempDir(), "a")
		var answers []Solution
		for _, ctx := range []context.Context{t.Context(), stopped} {
			c, err := Resume(path, positionOf(t, record), q, 16<<20)
			if err != nil {
				t.Fatal(err)
			}
			s, err := c.Solve(ctx, nil)
			c.Close()
			if err != nil || !c.Finished() {
				t.Fatalf("%s: %+v, %v", record, s, err)
			}
			answers = append(answers, s)
		}
		if !reflect.DeepEqual(answers[0], answers[1]) {
			t.Errorf("%s: %+v, and then %+v", record, answers[0], answers[1])
		}
	}
}

// TestASearchInPiecesGivesTheSameAnswer stops a real search again and again, and goes on with other threads and memory.
func TestASearchInPiecesGivesTheSameAnswer(t *testing.T) {
	for _, record := range []string{"domineering 7x7 V", "domineering 9x9 V d1d2 a2b2 b7b8 c8d8 h6h7 g8h8 b3b4 e2f2 f6f7", slipperyWins[2]} {
		p, path := positionOf(t, record), filepath.Join(t.TempDir(), "a")
		q := Query{NoBook: true, Points: p.Game() == "krot"}
		oracle := New(16 << 20)
		want := oracle.Solve(t.Context(), p, q)
		var got Solution
		for run, finished := 0, false; !finished; run++ {
			q.Threads = 1 + run%3
			c, err := Resume(path, p, q, (1+run%2*15)<<20)
			if err != nil || !c.KeepsSearch() {
				t.Fatalf("%s, run %d: %v, or the search is not kept", record, run, err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond<<run)
			got, err = c.Solve(ctx, func(err error) { t.Error(err) })
			cancel()
			c.Close()
			finished = c.Finished() || err != nil
		}
		if got.Verdict != want.Verdict || got.Points != want.Points ||
			got.Verdict == Win && oracle.Solve(t.Context(), games.MustPlay(p, got.Move), Query{}).Verdict != Loss {
			t.Errorf("%s: %+v, want %+v", record, got, want)
		}
	}
}
