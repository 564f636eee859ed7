package checkpoint

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func text(body string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, body)
		return err
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *File {
	t.Helper()
	f, err := Open(path)
	check(t, err)
	t.Cleanup(f.Close)
	return f
}

func wantContents(t *testing.T, f *File, wantHeader int, wantBody string) {
	t.Helper()
	var header int
	r, err := f.Read(&header)
	check(t, err)
	body, err := io.ReadAll(r)
	if err != nil || header != wantHeader || string(body) != wantBody {
		t.Errorf("read %d, %q, %v", header, body, err)
	}
}

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the folder holds %q, want %q", names, want)
	}
}

func TestEveryFlippedBitAndEveryCutIsRefused(t *testing.T) {
	var sound bytes.Buffer
	check(t, encode(&sound, 7, text("a body\nof two lines")))
	refusal := func(file []byte) error {
		_, err := decode(bytes.NewReader(file), int64(len(file)), new(int))
		return err
	}
	check(t, refusal(sound.Bytes()))
	for bit := range 8 * sound.Len() {
		file, want := slices.Clone(sound.Bytes()), ErrDamaged
		file[bit/8] ^= 1 << (bit % 8)
		if bit/8 < len(magic) {
			want = ErrForeign
		}
		if err := refusal(file); !errors.Is(err, want) {
			t.Fatalf("bit %d: %v", bit, err)
		}
	}
	for length := 1; length < sound.Len(); length++ {
		if err := refusal(sound.Bytes()[:length]); !errors.Is(err, ErrDamaged) {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
	if err := refusal(append(sound.Bytes(), 0)); !errors.Is(err, ErrDamaged) {
		t.Errorf("with a byte more: %v", err)
	}
}

func TestAFailedWriteKeepsTheLastOne(t *testing.T) {
	dir := t.TempDir()
	f := open(t, filepath.Join(dir, "a"))
	check(t, f.Write(1, text("first")))
	if err := f.Write(2, func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, ErrUnwritable) {
		t.Errorf("got %v", err)
	}
	wantContents(t, f, 1, "first")
	wantNames(t, dir, "a")
}

func TestNothingIsLeftBehind(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, ".a.saving"), []byte("half of a save"), 0o600))
	f := open(t, filepath.Join(dir, "a"))
	check(t, f.Probe())
	f.Close()
	wantNames(t, dir)
}

func TestALinkAndAModeOutliveAWrite(t *testing.T) {
	link, target := filepath.Join(t.TempDir(), "link"), filepath.Join(t.TempDir(), "a")
	check(t, os.WriteFile(target, nil, 0o600))
	before, err := os.Stat(target)
	check(t, err)
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	f := open(t, link)
	check(t, f.Write(1, text("first")))
	f.Close()
	wantContents(t, open(t, target), 1, "first")
	if after, err := os.Stat(target); err != nil || after.Mode() != before.Mode() {
		t.Errorf("the file is now %v, %v", after, err)
	}
}

func TestAFolderAndAMissingOneAreRefused(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]error{dir: ErrForeign, filepath.Join(dir, "no", "a"): ErrUnwritable} {
		if _, err := Open(path); !errors.Is(err, want) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestTheLockHoldsWhileTheFileIsReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	f := open(t, path)
	var done atomic.Bool
	var rival sync.WaitGroup
	rival.Go(func() {
		for again := true; again; again = !done.Load() {
			if _, err := Open(path); !errors.Is(err, ErrBusy) {
				t.Errorf("a second Open gave %v", err)
				return
			}
		}
	})
	for i := range 20 {
		if err := f.Write(i, text("body")); err != nil {
			t.Error(err)
		}
	}
	done.Store(true)
	rival.Wait()
	f.Close()
	wantContents(t, open(t, path), 19, "body")
}
