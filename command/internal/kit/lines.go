package kit

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"boneyard/games"
)

// Line is one line of input, without its ending.
type Line struct {
	Number int
	Text   string
	// Err is games.ErrTooLong, after which more lines follow, or the error that ended the input.
	Err error
	// Piped is set if the line came together with the one before, and so was not written in answer to it.
	Piped bool
}

// ReadLines delivers the lines of r, and closes the channel at their end. It reads only one line ahead.
// Its goroutine outlives the context only for as long as a Read blocks.
func ReadLines(ctx context.Context, r io.Reader) <-chan Line {
	ch := make(chan Line)
	go func() {
		defer close(ch)
		for l := range lines(r) {
			select {
			case ch <- l:
			case <-ctx.Done():
				return
			}
		}
	}()
	return ch
}

// lines splits text as editors save it: in UTF-8, UTF-16 or a Windows code page, with LF, CRLF or CR.
// A line that is too long is refused as soon as that is known, and the rest of it is skipped.
func lines(r io.Reader) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var (
			in       = decoded(r)
			text     []byte
			previous byte
			number   = 1
			piped    bool
		)
		deliver := func(text string, err error) bool { return yield(Line{number, text, err, piped}) }
		for {
			b, err := in.ReadByte()
			refused, more := len(text) > games.MaxLine, true
			switch {
			case errors.Is(err, io.EOF):
				if len(text) > 0 && !refused {
					deliver(asUTF8(text), nil)
				}
				return
			case err != nil:
				deliver("", err)
				return
			case b == '\n' && previous == '\r':
				piped = in.Buffered() > 0
			case b == '\n' || b == '\r':
				more = refused || deliver(asUTF8(text), nil)
				text, number, piped = text[:0], number+1, in.Buffered() > 0
			case !refused:
				text = append(text, b)
				more = len(text) <= games.MaxLine || deliver("", games.ErrTooLong)
			default:
				skipBuffered(in)
			}
			if !more {
				return
			}
			previous = b
		}
	}
}

// skipBuffered drops what has been read of a line, up to its ending.
func skipBuffered(in *bufio.Reader) {
	rest, _ := in.Peek(in.Buffered())
	rest, _, _ = bytes.Cut(rest, []byte("\n"))
	rest, _, _ = bytes.Cut(rest, []byte("\r"))
	_, _ = in.Discard(len(rest)) // neither call fails within the buffer
}

// decoded recognises UTF-16 by its byte order mark, or else by the zero in its first character.
func decoded(r io.Reader) *bufio.Reader {
	in := bufio.NewReader(r)
	head, err := in.Peek(2)
	if err != nil {
		return bufio.NewReader(io.MultiReader(bytes.NewReader(head), failedReader{err}))
	}
	order := unicode.LittleEndian
	switch {
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		order = unicode.BigEndian
	default:
		return in
	}
	return bufio.NewReader(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(in))
}

// failedReader repeats an error that Peek has taken from its reader.
type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// asUTF8 takes other text for Windows' Western code page if it has that page's ×, and else for the Cyrillic
// one. The notation has no other character on which the two differ, apart from the Cyrillic х.
func asUTF8(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	page := charmap.Windows1251
	if record, _, _ := bytes.Cut(text, []byte("#")); bytes.IndexByte(record, 0xd7) >= 0 {
		page = charmap.Windows1252
	}
	runes := make([]rune, len(text))
	for i, b := range text {
		runes[i] = page.DecodeByte(b)
	}
	return string(runes)
}
