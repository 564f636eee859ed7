// Package pages verifies the structure of a bbolt file, so that bbolt is never given a damaged one.
//
// bbolt follows the offsets in a file without checking them: one wrong bit can make it crash, loop or take all memory.
// This package reads each page once, with ordinary reads, and checks every number before it uses it.
package pages

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"io"
	"os"
)

// ErrHeader is the error for a file of which one header is sound, and the other is not. bbolt writes its two headers
// in turn. It would use the sound one without a word, and so undo the last transaction if that one is the older.
var ErrHeader = errors.New("one of its two headers is unreadable, so its last change may be lost")

// order is the byte order of a bbolt file, which is that of the machine.
var order = binary.NativeEndian

// Every page begins with its number (8 bytes), its kind (2), a count of elements (2), and a count of further pages (4).
const (
	prefixLen = 16

	branchKind   = 0x01
	leafKind     = 0x02
	headerKind   = 0x04
	freelistKind = 0x10
)

// header is the start of page 0 or 1.
type header struct {
	Page         uint64
	Kind         uint16
	_            [6]byte
	Magic        uint32
	Version      uint32
	PageSize     uint32
	_            uint32
	Root         uint64
	_            uint64
	Freelist     uint64
	Pages        uint64
	Transactions uint64
	Checksum     uint64
}

const (
	headerLen  = 80
	magic      = 0xED0CDAED
	version    = 2
	noFreelist = 1<<64 - 1

	minPageSize = 1 << 10
	maxPageSize = 1 << 24
)

// readHeader reads page 0 or 1 at an offset, and reports whether it is sound.
func readHeader(file io.ReaderAt, page uint64, offset int64) (h header, sound bool) {
	raw := make([]byte, headerLen)
	if _, err := file.ReadAt(raw, offset); err != nil {
		return h, false
	}
	_, _ = binary.Decode(raw, order, &h) // raw is long enough
	sum := fnv.New64a()
	sum.Write(raw[prefixLen : headerLen-8])
	return h, h.Checksum == sum.Sum64() && h.Magic == magic && h.Version == version && h.Page == page && h.Kind == headerKind &&
		h.PageSize >= minPageSize && h.PageSize <= maxPageSize && offset == int64(page)*int64(h.PageSize)
}

// newestHeader returns the header that bbolt would use. With ErrHeader, it returns the sound one.
func newestHeader(file io.ReaderAt) (header, error) {
	first, firstSound := readHeader(file, 0, 0)
	var second header
	var secondSound bool
	for offset := int64(minPageSize); offset <= maxPageSize && !secondSound; offset *= 2 {
		second, secondSound = readHeader(file, 1, offset)
	}
	switch {
	case !firstSound && !secondSound:
		return header{}, errors.New("it doesn't begin as a store does")
	case !firstSound:
		return second, ErrHeader
	case !secondSound:
		return first, ErrHeader
	case first.PageSize != second.PageSize:
		return header{}, errors.New("its two headers disagree")
	case second.Transactions > first.Transactions:
		return second, nil
	}
	return first, nil
}

// MendHeader replaces an unreadable header with a copy of the sound one. It leaves any other file as it is.
func MendHeader(file *os.File) error {
	sound, err := newestHeader(file)
	if !errors.Is(err, ErrHeader) {
		return nil
	}
	page, other := make([]byte, sound.PageSize), 1-sound.Page
	if _, err := file.ReadAt(page[:headerLen], int64(sound.Page)*int64(len(page))); err != nil {
		return err
	}
	order.PutUint64(page, other)
	_, err = file.WriteAt(page, int64(other)*int64(len(page)))
	return err
}
