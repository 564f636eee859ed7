package checkpoint

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"boneyard/internal/fault"
)

// Refusals of a file's place.
var (
	ErrBusy       = fault.New("checkpoint-busy", "another solve is using this checkpoint")
	ErrUnreadable = fault.New("checkpoint-unreadable", "the checkpoint can't be read")
	ErrUnwritable = fault.New("checkpoint-unwritable", "the checkpoint can't be written")
)

// File is an open checkpoint, locked against other processes. The lock is on the file itself, and ends with the
// process. Each replacement is locked before it takes the name, so the name is never free.
type File struct {
	dir  *os.Root // unlike os.Rename, it can replace an open file on Windows
	name string
	held *os.File
	// readOnly is why the file could be opened only for reading.
	readOnly error
	// created is set while the file is the empty one that Open made.
	created bool
}

// Open locks the file at path, and creates it empty if there is none. It follows a symbolic link.
func Open(path string) (*File, error) {
	created, err := ensure(path)
	if err != nil {
		return nil, err
	}
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return nil, because(ErrUnreadable, err)
	}
	dir, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, because(ErrUnreadable, err)
	}
	f := &File{dir: dir, name: filepath.Base(path)}
	if err := f.hold(); err != nil {
		f.Close()
		return nil, err
	}
	info, err := f.held.Stat()
	f.created = created && err == nil && info.Size() == 0 // another run may have been quicker, and filled it
	return f, nil
}

// ensure sees to it that there is a plain file at path. A device or a folder must never be replaced.
func ensure(path string) (created bool, err error) {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.Mode().IsRegular():
		return false, nil
	case err == nil:
		return false, ErrForeign
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return false, because(ErrUnwritable, err)
	}
	return true, file.Close()
}

// hold opens and locks the file. One that can't be written may still have an answer to give.
func (f *File) hold() (err error) {
	f.held, f.readOnly = f.dir.OpenFile(f.name, os.O_RDWR, 0)
	if f.readOnly != nil {
		f.held, err = f.dir.Open(f.name)
	}
	if err != nil {
		return because(ErrUnreadable, err)
	}
	if err := lock(f.held); err != nil {
		return err
	}
	// If another file has the name by now, its owner was replacing this one, and that is why the lock was free.
	locked, _ := f.held.Stat()
	named, _ := f.dir.Stat(f.name)
	if !os.SameFile(locked, named) {
		return ErrBusy
	}
	return nil
}

// Read checks the file, fills in header and returns the body, which is good until the next Write.
// The body is nil if the file is empty, as a new one is.
func (f *File) Read(header any) (body io.Reader, err error) {
	info, err := f.held.Stat()
	if err == nil && info.Size() > 0 {
		body, err = decode(f.held, info.Size(), header)
	}
	if _, failed := errors.AsType[*fs.PathError](err); failed {
		return nil, because(ErrUnreadable, err)
	}
	return body, err
}

// Probe finds out whether Write could replace the file. It also removes what a killed Write has left.
func (f *File) Probe() error {
	draft, err := f.newDraft()
	if err != nil {
		return because(ErrUnwritable, err)
	}
	f.discard(draft)
	return nil
}

// Write replaces the file. If it fails, or the process or the machine dies, the old file stays whole.
func (f *File) Write(header any, body func(io.Writer) error) error {
	draft, err := f.newDraft()
	if err != nil {
		return because(ErrUnwritable, err)
	}
	if err := f.publish(draft, header, body); err != nil {
		f.discard(draft)
		return because(ErrUnwritable, err)
	}
	f.held.Close()
	f.held, f.created = draft, false
	if dir, err := f.dir.Open("."); err == nil {
		_ = dir.Sync() // not every system can, and at worst a power cut brings back the save before this one
		dir.Close()
	}
	return nil
}

// draftName is always the same, so kills leave one draft at most. Only the holder of the lock touches it.
func (f *File) draftName() string { return "." + f.name + ".saving" }

func (f *File) newDraft() (*os.File, error) {
	if f.readOnly != nil {
		return nil, f.readOnly
	}
	info, err := f.held.Stat()
	if err != nil {
		return nil, err
	}
	_ = f.dir.Remove(f.draftName()) // if it is still there, the next line says so
	return f.dir.OpenFile(f.draftName(), os.O_RDWR|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
}

func (f *File) publish(draft *os.File, header any, body func(io.Writer) error) error {
	if err := lock(draft); err != nil {
		return err
	}
	if err := encode(draft, header, body); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	return f.dir.Rename(f.draftName(), f.name)
}

func (f *File) discard(draft *os.File) {
	draft.Close()
	_ = f.dir.Remove(f.draftName()) // or else the next run does
}

// Close ends the lock. A file that Open created and that was never written is removed.
func (f *File) Close() {
	if f.created {
		_ = f.dir.Remove(f.name) // an empty file does no harm
	}
	f.held.Close()
	f.dir.Close()
}

// because adds the system's reason to a refusal, less the path, which may be the draft's.
func because(refusal, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("%w: %w", refusal, err)
}
