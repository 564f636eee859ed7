package db

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// audit compares the indexes with the rows, and finds the bad rows. A bad row may have any index entries, or none.
type audit struct {
	tx     *Tx
	ctx    context.Context
	depth  depth
	report Report
	bad    map[rowID]bool
	// entries counts what each index should hold for the good rows.
	entries map[bucket]int
}

type rowID struct {
	table bucket
	key   string
}

func (r rowID) String() string {
	if len(r.key) == 8 && (r.table == players || r.table == gameRows) {
		return fmt.Sprintf("%s %d", r.table[:len(r.table)-1], binary.BigEndian.Uint64([]byte(r.key)))
	}
	return fmt.Sprintf("row %.60q of %s", r.key, r.table)
}

// tableOf is the table that an index's values refer to.
func tableOf(index bucket) bucket {
	if slices.Contains([]bucket{byPlayer, unfinished, clocked, dailyResults}, index) {
		return gameRows
	}
	return players
}

func (tx *Tx) audit(ctx context.Context, d depth) (_ Report, err error) {
	a := &audit{tx: tx, ctx: ctx, depth: d, bad: map[rowID]bool{}, entries: map[bucket]int{}}
	a.report.Version, err = tx.version()
	if err != nil || a.report.Version == 0 {
		return a.report, err
	}
	a.report.Players, err = auditIndexed(a, players, func(Player) error { return nil })
	if err != nil {
		return a.report, err
	}
	a.report.Games, err = auditIndexed(a, gameRows, tx.auditGame)
	if err != nil {
		return a.report, err
	}
	err = errors.Join(auditPlain[Rivalry](a, rivalries), auditPlain[Offer](a, offers), auditPlain[Daily](a, dailies))
	if err == nil && a.current() {
		err = errors.Join(auditPlain[Tournament](a, tournaments), auditPlain[Bout](a, bouts), auditPlain[News](a, news), auditPlain[Complaint](a, complaints))
	}
	if err == nil && a.current() {
		err = a.findStrays()
	}
	return a.report, err
}

// current reports whether the store has today's format. The indexes of an older one follow other rules.
func (a *audit) current() bool { return a.report.Version == len(migrations) }

func (a *audit) markBad(row rowID, cause error) {
	text := strconv.Quote(fmt.Sprintf("%.200s", cause))
	a.bad[row] = true
	a.report.Bad = append(a.report.Bad, BadRow{row.String(), strings.ReplaceAll(text[1:len(text)-1], `\"`, `"`)})
}

func auditPlain[T any](a *audit, table bucket) error {
	return a.tx.bucket(table).ForEach(func(k, value []byte) error {
		if _, err := decode[T](value); err != nil {
			a.markBad(rowID{table, string(k)}, err)
		}
		return a.ctx.Err()
	})
}

// auditIndexed counts the rows of a table, and looks up their index entries. The validator may be slow.
func auditIndexed[T indexed](a *audit, table bucket, validate func(T) error) (n int, err error) {
	err = a.tx.bucket(table).ForEach(func(k, value []byte) error {
		n++
		id := rowID{table, string(k)}
		row, err := decodeAt[T](k, value)
		if err == nil && a.depth == withReplay {
			err = validate(row)
		}
		if err != nil {
			a.markBad(id, err)
		} else if a.current() {
			if err := a.findEntries(id, row); err != nil {
				return err
			}
		}
		return a.ctx.Err()
	})
	return n, err
}

// decodeAt decodes a row that must be stored under its own id.
func decodeAt[T indexed](k, value []byte) (T, error) {
	row, err := decode[T](value)
	if err == nil && !bytes.Equal(row.rowKey(), k) {
		err = errors.New("it holds another id")
	}
	return row, err
}

func (a *audit) findEntries(id rowID, row indexed) error {
	entries := row.entries()
	for _, e := range entries {
		if string(a.tx.bucket(e.index).Get([]byte(e.key))) != id.key && !a.excuse(id) {
			return salvageableError{fmt.Errorf("%s is missing from the index %s", id, e.index)}
		}
	}
	for i, e := range entries {
		if !a.bad[id] && !slices.Contains(entries[:i], e) {
			a.entries[e.index]++
		}
	}
	return nil
}

// excuse reports whether a row that disagrees with an index is a bad one. It replays a game to find out.
func (a *audit) excuse(id rowID) bool {
	if a.bad[id] || id.table != gameRows {
		return a.bad[id]
	}
	g, err := get[Game](a.tx, gameRows, key(id.key))
	if err != nil {
		return false
	}
	if err := a.tx.auditGame(g); err != nil {
		a.markBad(id, err)
	}
	return a.bad[id]
}

// findStrays looks through the indexes that hold more than the entries that were found.
func (a *audit) findStrays() error {
	for _, index := range indexes {
		if a.tx.bucket(index).Stats().KeyN == a.entries[index] {
			continue
		}
		err := a.tx.bucket(index).ForEach(func(k, rowKey []byte) error {
			id := rowID{tableOf(index), string(rowKey)}
			if !slices.Contains(a.tx.entriesOf(id), entry{index, string(k)}) && !a.excuse(id) {
				return salvageableError{fmt.Errorf("the index %s has a stray entry for %s", index, id)}
			}
			return a.ctx.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// entriesOf is the index entries that follow from a row. One that is missing or unreadable has none.
func (tx *Tx) entriesOf(id rowID) []entry {
	var row indexed
	var err error
	if value := tx.bucket(id.table).Get([]byte(id.key)); id.table == gameRows {
		row, err = decodeAt[Game]([]byte(id.key), value)
	} else {
		row, err = decodeAt[Player]([]byte(id.key), value)
	}
	if err != nil {
		return nil
	}
	return row.entries()
}

func (tx *Tx) auditGame(g Game) error {
	match, err := g.Match()
	if err != nil {
		return err
	}
	if match.Points() != g.Points {
		return errors.New("its points are not those of its records")
	}
	_, err = tx.named(g)
	return err
}
