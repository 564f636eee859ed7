package locale

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// Charset is the encoding that a terminal reads and writes. The zero Charset is UTF-8.
type Charset struct {
	legacy bool
	// page is nil for a legacy encoding that is not known, of which only ASCII is used.
	page *charmap.Charmap
}

var pages = map[string]*charmap.Charmap{
	"koi8r": charmap.KOI8R, "koi8u": charmap.KOI8U, "koi8ru": charmap.KOI8U,
	"866": charmap.CodePage866, "437": charmap.CodePage437, "850": charmap.CodePage850, "855": charmap.CodePage855,
	"1250": charmap.Windows1250, "1251": charmap.Windows1251, "1252": charmap.Windows1252,
	"88591": charmap.ISO8859_1, "88592": charmap.ISO8859_2, "88595": charmap.ISO8859_5, "885915": charmap.ISO8859_15,
	"maccyrillic": charmap.MacintoshCyrillic,
}

var spelling = strings.NewReplacer("-", "", "_", "", "cp", "", "ibm", "", "windows", "", "iso", "", "ansi", "")

// CharsetOf returns the encoding that the locale in KEY=value pairs names, and UTF-8 if it names none.
func CharsetOf(environ []string) Charset {
	name, _, _ := strings.Cut(strings.ToLower(CharacterLocale(environ)), "@")
	_, codeset, _ := strings.Cut(name, ".")
	if codeset == "" || codeset == "65001" || strings.HasPrefix(codeset, "utf") {
		return Charset{}
	}
	return Charset{legacy: true, page: pages[spelling.Replace(codeset)]}
}

// CharacterLocale returns the name of the locale that governs characters, such as "ru_RU.KOI8-R".
func CharacterLocale(environ []string) string { return firstSet(environ, "LC_ALL", "LC_CTYPE", "LANG") }

// UTF8 reports whether text needs no conversion.
func (c Charset) UTF8() bool { return !c.legacy }

// Reader turns what a terminal sends into UTF-8.
func (c Charset) Reader(r io.Reader) io.Reader {
	if c.page == nil {
		return r
	}
	return c.page.NewDecoder().Reader(r)
}

// Rune is the character that a byte stands for in a legacy encoding.
func (c Charset) Rune(b byte) rune {
	switch {
	case b < utf8.RuneSelf:
		return rune(b)
	case c.page == nil:
		return utf8.RuneError
	}
	return c.page.DecodeByte(b)
}

// Writer turns UTF-8 into the encoding. A character that it lacks becomes a stand-in of the same width.
func (c Charset) Writer(w io.Writer) io.Writer {
	if c.UTF8() {
		return w
	}
	return transform.NewWriter(w, encoder{Charset: c})
}

func (c Charset) encode(r rune) (byte, bool) {
	if r < utf8.RuneSelf || c.page == nil {
		return byte(r), r < utf8.RuneSelf
	}
	return c.page.EncodeRune(r)
}

// lookalikes has the Ukrainian letters that the Russian encodings lack.
var lookalikes = map[rune]rune{'і': 'i', 'І': 'I', 'ї': 'i', 'Ї': 'I', 'є': 'е', 'Є': 'Е', 'ґ': 'г', 'Ґ': 'Г'}

func (c Charset) spell(r rune) []byte {
	for _, candidate := range []rune{r, StandIn(r), lookalikes[r]} {
		if b, ok := c.encode(candidate); ok && (candidate != 0 || r == 0) {
			return []byte{b}
		}
	}
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return nil
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
		return []byte("??")
	}
	return []byte("?")
}

type encoder struct {
	transform.NopResetter
	Charset
}

func (e encoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		spelled := e.spell(r)
		if len(spelled) > len(dst)-written {
			return written, read, transform.ErrShortDst
		}
		written += copy(dst[written:], spelled)
		read += size
	}
	return written, read, nil
}

// StandIn returns the ASCII character that replaces a symbol, or 0 if there is none.
func StandIn(symbol rune) rune { return standIns[symbol] }

var standIns = func() map[rune]rune {
	m := map[rune]rune{}
	for standIn, symbols := range map[rune]string{
		'-': "─━╌–—−", '|': "│┃╎", '+': "╭╮╰╯┌┐└┘├┤┬┴┼✓✔▄", '=': "═▅▆", '#': "║╔╗╚╝█▇▀■",
		'<': "←‹◂◀", '>': "→›▸▶", '^': "↑▴▲", 'v': "↓▾▼↕", 'h': "↔", 'x': "×✗✘", 'o': "●○◦", '*': "•★◆",
		'.': "·…░▂", '_': "▁", ':': "┊▃▒", '"': "«»“”„", '\'': "‘’ʼ", ' ': "\u00a0", 'N': "№",
	} {
		for _, r := range symbols {
			m[r] = standIn
		}
	}
	return m
}()
