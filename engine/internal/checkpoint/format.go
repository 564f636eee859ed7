// Package checkpoint keeps a file that one process at a time replaces whole, and that is checked before it is believed.
// It knows nothing of games. A file is:
//
//	boneyard checkpoint 1    a line that names the format
//	{...}                    a line of JSON, the header
//	...                      the body, which may be empty
//	32 bytes                 the SHA-256 of all that
package checkpoint

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"io"
	"strings"

	"boneyard/internal/fault"
)

const (
	magic     = "boneyard checkpoint "
	firstLine = magic + "1\n"
	buffer    = 256 << 10
)

// Refusals of a file's contents.
var (
	ErrForeign = fault.New("checkpoint-foreign", "this file is not a checkpoint; name a new file")
	ErrDamaged = fault.New("checkpoint-damaged", "the checkpoint is damaged or cut short; remove it to start again")
	ErrVersion = fault.New("checkpoint-version", "another version of the solver wrote this checkpoint; go on with that version, or remove the file to start again")
)

func encode(w io.Writer, header any, body func(io.Writer) error) error {
	sum := sha256.New()
	out := bufio.NewWriterSize(io.MultiWriter(w, sum), buffer)
	_, _ = out.WriteString(firstLine) // an error waits for Flush
	if err := json.NewEncoder(out).Encode(header); err != nil {
		return err
	}
	if err := body(out); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	_, err := w.Write(sum.Sum(nil))
	return err
}

// decode checks all of a file, and only then reads its header and returns its body.
func decode(file io.ReaderAt, size int64, header any) (body io.Reader, err error) {
	start, err := io.ReadAll(io.NewSectionReader(file, 0, int64(len(magic))))
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(magic, string(start)) {
		return nil, ErrForeign
	}
	size -= sha256.Size
	if err := verify(file, size); err != nil {
		return nil, err
	}
	in := bufio.NewReaderSize(io.NewSectionReader(file, 0, size), buffer)
	if line, _ := in.ReadString('\n'); line != firstLine {
		return nil, ErrVersion
	}
	line, _ := in.ReadBytes('\n')
	if err := json.Unmarshal(line, header); err != nil {
		return nil, ErrVersion
	}
	return in, nil
}

// verify checks that the first size bytes are followed by their sum.
func verify(file io.ReaderAt, size int64) error {
	if size < 0 {
		return ErrDamaged
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, io.NewSectionReader(file, 0, size)); err != nil {
		return err
	}
	saved, err := io.ReadAll(io.NewSectionReader(file, size, sha256.Size))
	if err == nil && !bytes.Equal(saved, sum.Sum(nil)) {
		return ErrDamaged
	}
	return err
}
