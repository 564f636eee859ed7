// Package recordtest has the checks that the tests of each game's notation share.
package recordtest

import (
	"errors"
	"strings"
	"testing"

	"boneyard/games"
	"boneyard/games/all"
)

// Parse reads a record that must be good.
func Parse(t *testing.T, record string) games.Position {
	t.Helper()
	p, err := all.Parse(record)
	if err != nil {
		t.Fatalf("%s: %v", record, err)
	}
	return p
}

// Canonical checks that each key is read as the record that is its value.
func Canonical(t *testing.T, records map[string]string) {
	t.Helper()
	for in, want := range records {
		if got := Parse(t, in).Record(); got != want {
			t.Errorf("%q\n got %s\nwant %s", in, got, want)
		}
	}
}

// Refused checks that a record is refused for that cause, in words that include says.
func Refused(t *testing.T, record string, cause error, says string) {
	t.Helper()
	_, err := all.Parse(record)
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), says) {
		t.Errorf("%q: %v; want %q with %q", record[max(0, len(record)-60):], err, cause, says)
	}
}
