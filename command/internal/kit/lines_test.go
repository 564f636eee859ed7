package kit

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"boneyard/games"
)

type numbered struct {
	number int
	text   string
	err    error
}

func collect(r io.Reader) (all []numbered) {
	for l := range lines(r) {
		all = append(all, numbered{l.Number, l.Text, l.Err})
	}
	return all
}

func TestLinesReadFilesAsTheyAreSaved(t *testing.T) {
	const plain = "krot 3х6\r\n\r\nzen\r\n"
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, err := unicode.UTF16(order, bom).NewEncoder().String(plain)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := []numbered{{1, "krot 3х6", nil}, {2, "", nil}, {3, "zen", nil}}
	for name, file := range map[string]string{
		"CRLF":              plain,
		"LF":                "krot 3х6\n\nzen\n",
		"CR":                "krot 3х6\r\rzen\r",
		"mixed":             "krot 3х6\n\r\nzen",
		"UTF-16LE":          utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE, no mark": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE, no mark": utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1251":      "krot 3\xf56\r\n\r\nzen",
	} {
		if got := collect(iotest.OneByteReader(strings.NewReader(file))); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestLinesAtTheEdges(t *testing.T) {
	longest := strings.Repeat("x", games.MaxLine)
	for name, c := range map[string]struct {
		file string
		want []numbered
	}{
		"empty":         {"", nil},
		"one byte":      {"x", []numbered{{1, "x", nil}}},
		"Windows-1252":  {"3\xd76", []numbered{{1, "3×6", nil}}},
		"Ч in a remark": {"3\xf56 #\xd7", []numbered{{1, "3х6 #Ч", nil}}},
		"longest":       {longest + "\r\ny", []numbered{{1, longest, nil}, {2, "y", nil}}},
		"too long":      {longest + "x\r\ny", []numbered{{1, "", games.ErrTooLong}, {2, "y", nil}}},
		"far too long":  {longest + longest + "\ry\n", []numbered{{1, "", games.ErrTooLong}, {2, "y", nil}}},
		"long and last": {longest + longest, []numbered{{1, "", games.ErrTooLong}}},
	} {
		if got := collect(strings.NewReader(c.file)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.60v, want %.60v", name, got, c.want)
		}
	}
}

func TestLongLineIsRefusedBeforeItEnds(t *testing.T) {
	broken := errors.New("broken pipe")
	in := io.MultiReader(strings.NewReader(strings.Repeat("x", games.MaxLine+1)), iotest.ErrReader(broken))
	want := []numbered{{1, "", games.ErrTooLong}, {1, "", broken}}
	if got := collect(in); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLinesKnowWhichCameTogether(t *testing.T) {
	var got []bool
	for l := range lines(io.MultiReader(strings.NewReader("one\r\ntwo\r\n"), strings.NewReader("three\n"))) {
		got = append(got, l.Piped)
	}
	if want := []bool{false, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzLines(f *testing.F) {
	for _, seed := range []string{"", "x", "a\r\nb\rc\n", "\xff\xfea\x00\n\x00", "\x00a\xd8\x00", "3\xd76 #\xf5\r\r\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		whole := collect(strings.NewReader(file))
		if cut := collect(iotest.OneByteReader(strings.NewReader(file))); !slices.Equal(whole, cut) {
			t.Errorf("%v at once, but %v byte by byte", whole, cut)
		}
		for i, l := range whole {
			if l.number != i+1 || strings.ContainsAny(l.text, "\r\n") || strings.ToValidUTF8(l.text, "") != l.text {
				t.Errorf("line %d is %+v", i+1, l)
			}
		}
	})
}
