package ops

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"boneyard/db"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newFolder has a short path, because a socket's is limited to about 100 bytes.
func newFolder(t *testing.T) Folder {
	t.Helper()
	dir := must(os.MkdirTemp("", "ops")) //nolint:usetesting // t.TempDir puts the test's name into the path.
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return Folder(dir)
}

func register(t *testing.T, store *db.Store, name string) {
	t.Helper()
	err := store.Update(func(tx *db.Tx) error {
		return tx.PutPlayer(db.Player{ID: must(tx.NewPlayerID()), Name: name, Keys: []db.Fingerprint{db.Fingerprint(name)}})
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stopped(t *testing.T, names ...string) Folder {
	t.Helper()
	f := newFolder(t)
	store := must(db.Open(f.Store()))
	defer store.Close()
	for _, name := range names {
		register(t, store, name)
	}
	return f
}

func TestBackupAndCheckWhileTheStoreIsOpen(t *testing.T) {
	t.Parallel()
	f, path := newFolder(t), filepath.Join(t.TempDir(), "backup")
	store := must(db.Open(f.Store()))
	defer store.Close()
	must(0, os.WriteFile(f.socket(), nil, 0o600)) // as a server that was killed leaves it
	defer must(f.OfferBackups(store, slog.New(slog.DiscardHandler)))()

	register(t, store, "ann")
	if s := must(f.Backup(t.Context(), path)); s.Players != 1 {
		t.Errorf("the backup holds %+v", s)
	}
	register(t, store, "bob")
	if s := must(f.Check(t.Context())); s.Players != 2 {
		t.Errorf("the check found %+v", s)
	}
	if _, _, err := f.Restore(t.Context(), path, time.Now()); !errors.Is(err, db.ErrLocked) {
		t.Errorf("restoring under a running server gave %v", err)
	}
	if left := must(filepath.Glob(filepath.Join(string(f), ".*"))); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	f, path := stopped(t, "ann", "bob"), filepath.Join(t.TempDir(), "backup")
	must(f.Backup(t.Context(), path))
	ruin := bytes.Repeat([]byte("ruin"), 10000)
	must(0, os.WriteFile(f.Store(), ruin, 0o600))

	if _, err := f.Backup(t.Context(), path); !errors.Is(err, db.ErrDamaged) {
		t.Errorf("a backup of a damaged store gave %v", err)
	}
	_, kept, err := f.Restore(t.Context(), path, time.Now())
	if err != nil || !bytes.Equal(must(os.ReadFile(kept)), ruin) {
		t.Errorf("the old store was not kept: %v", err)
	}
	if s := must(f.Check(t.Context())); s.Players != 2 {
		t.Errorf("the restored store holds %+v", s)
	}
}

func TestMistakesLeaveTheStoreAlone(t *testing.T) {
	t.Parallel()
	f, elsewhere := stopped(t, "ann"), t.TempDir()
	before := must(os.ReadFile(f.Store()))
	backup := func(f Folder, path string) error {
		_, err := f.Backup(t.Context(), path)
		return err
	}
	restore := func(content []byte) error {
		path := filepath.Join(elsewhere, "backup")
		must(0, os.WriteFile(path, content, 0o600))
		_, _, err := f.Restore(t.Context(), path, time.Now())
		return err
	}
	for _, c := range []struct {
		err  error
		want string
	}{
		{backup(f, f.Store()), "the server's own file"},
		{backup(f, filepath.Join(elsewhere, "no", "such")), "can't be written"},
		{backup(Folder(elsewhere), filepath.Join(elsewhere, "copy")), "there is no store"},
		{restore(nil), "damaged"},
		{restore([]byte("not a store")), "damaged"},
		{restore(before[:3*os.Getpagesize()]), "damaged"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("got %v, want %q", c.err, c.want)
		}
	}
	if !bytes.Equal(before, must(os.ReadFile(f.Store()))) {
		t.Error("the store has changed")
	}
}

func TestAStalledBackupStopsNoWrite(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	store := must(db.Open(f.Store()))
	defer store.Close()
	defer must(f.OfferBackups(store, slog.New(slog.DiscardHandler)))()
	grow := func(megabytes int) {
		must(0, store.Update(func(tx *db.Tx) error {
			return tx.PutDaily(db.Day(strconv.Itoa(megabytes)), "zen", db.Daily{Record: strings.Repeat("x", megabytes<<20)})
		}))
	}
	grow(1) // more than a socket holds
	stalled := must(f.dial(t.Context()))
	defer stalled.Close()
	must(stalled.Read(make([]byte, 1)))
	grow(8)
}

func TestALostStoreIsNotMadeAfresh(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name  string
		files []string
		want  string
	}{
		{"a first start", nil, ""},
		{"a first start that was killed", []string{"boneyard.db", ".boneyard-scratch-boneyard.db-1"}, ""},
		{"a host key brought along", []string{"host_key"}, ""},
		{"emptied", []string{"boneyard.db", "host_key"}, "is empty"},
		{"emptied, with no host key", []string{"boneyard.db", "had_store"}, "is empty"},
		{"deleted", []string{"host_key", "had_store"}, "is missing"},
	} {
		f := newFolder(t)
		for _, name := range c.files {
			must(0, os.WriteFile(filepath.Join(string(f), name), nil, 0o600))
		}
		if c.want != "" {
			_, err := f.Open(t.Context())
			_, checkErr := f.Check(t.Context())
			if !errors.Is(err, db.ErrDamaged) || !errors.Is(checkErr, db.ErrDamaged) || !strings.Contains(err.Error(), c.want) {
				t.Fatalf("%s: %v; %v", c.name, err, checkErr)
			}
			_, advised, _ := strings.Cut(err.Error(), "move away ")
			for path := range strings.SplitSeq(advised, " and ") {
				must(0, os.Remove(path))
			}
		}
		must(0, must(f.Open(t.Context())).Close())
		if left := must(filepath.Glob(filepath.Join(string(f), ".*"))); len(left) > 0 || !exists(f.marker()) {
			t.Errorf("%s: there is no marker, or these are left behind: %v", c.name, left)
		}
	}
}

func TestAStoreIsSalvagedAsAdvised(t *testing.T) {
	t.Parallel()
	f := stopped(t, "ann", "bob")
	file := must(os.ReadFile(f.Store()))
	file[40] ^= 1
	must(0, os.WriteFile(f.Store(), file, 0o600))
	if _, err := f.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "restore --salvage") {
		t.Fatal(err)
	}
	report, kept, err := f.Salvage(t.Context(), f.Store(), time.Now())
	if err != nil || report.Players == 0 || !bytes.Equal(must(os.ReadFile(kept)), file) {
		t.Fatalf("%+v, %v", report, err)
	}
	must(0, must(f.Open(t.Context())).Close())
}

func TestABadGameIsBackedUpAndRestored(t *testing.T) {
	t.Parallel()
	f, path := stopped(t, "ann"), filepath.Join(t.TempDir(), "backup")
	store := must(f.Open(t.Context()))
	must(0, store.Update(func(tx *db.Tx) error { return tx.PutGame(db.Game{ID: 7, Name: "chess"}) }))
	must(0, store.Close())
	must(f.Backup(t.Context(), path))
	report, _, err := f.Restore(t.Context(), path, time.Now())
	if err != nil || len(report.Bad) != 1 || report.Bad[0].Name != "game 7" {
		t.Errorf("%+v, %v", report, err)
	}
}
