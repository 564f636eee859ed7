package games

import (
	"regexp"
	"strings"

	"boneyard/internal/fault"
)

// MaxLine is the length in bytes of the longest record that is read.
const MaxLine = 64 << 10

// Refusals that concern a whole line.
var (
	ErrTooLong = fault.New("line-too-long", "the line is longer than 64 KiB")
	ErrOneMove = fault.New("one-move", "give one move")
)

// TokenError points at the word of a record that is at fault.
type TokenError struct {
	Token string
	Err   error
}

// At blames err on a word.
func At(token string, err error) error { return &TokenError{token, err} }

func (e *TokenError) Error() string { return fault.Quote(e.Token) + ": " + e.Err.Error() }

func (e *TokenError) Unwrap() error { return e.Err }

var (
	spacedJoint = regexp.MustCompile(` ?([,/@=]) ?`)
	spacedSize  = regexp.MustCompile(`(\d) ?([x×х]) (\d)|(\d) ([×х])(\d)`)
)

// Words splits a line into lower-case words. It drops a byte order mark, a # comment, and spaces inside a word.
func Words(line string) ([]string, error) {
	if len(line) > MaxLine {
		return nil, ErrTooLong
	}
	line, _, _ = strings.Cut(strings.TrimPrefix(line, "\ufeff"), "#")
	line = strings.Join(strings.Fields(strings.ToLower(line)), " ")
	line = spacedJoint.ReplaceAllString(line, "$1")
	return strings.Fields(spacedSize.ReplaceAllString(line, "$1$2$3$4$5$6")), nil
}

// ReadMove reads a line that holds one move, as forgivingly as a record.
func ReadMove(p Position, line string) (Move, error) {
	words, err := Words(line)
	if err != nil {
		return nil, err
	}
	if len(words) != 1 {
		return nil, ErrOneMove
	}
	m, err := p.ParseMove(words[0])
	if err != nil {
		return nil, At(words[0], err)
	}
	return m, nil
}

// FormatRecord appends moves to the words of a deal.
func FormatRecord(deal string, moves []Move) string {
	var b strings.Builder
	b.WriteString(deal)
	for _, m := range moves {
		b.WriteByte(' ')
		b.WriteString(m.String())
	}
	return b.String()
}
