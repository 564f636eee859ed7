package lobby

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"boneyard/db"
	"boneyard/engine"
	"boneyard/internal/fault"
)

// MaxName is the most characters in a name.
const MaxName = 16

const guestPrefix = "guest"

func guestName(id db.PlayerID) string { return guestPrefix + strconv.FormatUint(uint64(id), 10) }

// reserved reports whether a name would pass for a guest, the computer or the staff.
func reserved(name string) bool {
	name = strings.ToLower(norm.NFKC.String(name))
	return strings.TrimRight(name, "0123456789") == guestPrefix || name == "computer" || name == "admin" ||
		slices.Contains(engine.Levels(), engine.Level(name))
}

func invisible(r rune) bool {
	return !unicode.IsGraphic(r) || r == utf8.RuneError || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// safeName keeps what may stand in a name. It starts with a letter or a digit, so that it is never taken for a flag.
func safeName(text string, length int) string {
	var name []rune
	for _, r := range norm.NFC.String(text) {
		joins := len(name) > 0 && (strings.ContainsRune("._-", r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r))
		if len(name) < length && !invisible(r) && (unicode.IsLetter(r) || unicode.IsDigit(r) || joins) {
			name = append(name, r)
		}
	}
	return string(name)
}

// freeName makes a safe and unused name of an SSH user.
func freeName(tx *db.Tx, user string, id db.PlayerID) string {
	base := safeName(user, MaxName)
	if base == "" || reserved(base) {
		base = "player"
	}
	name := base
	for n := uint64(2); reserved(name) || nameHolder(tx, name) != 0; n++ {
		// A few low numbers look friendly; beyond them the id finds a free one at once.
		suffix := strconv.FormatUint(n, 10)
		if n > 20 {
			suffix = strconv.FormatUint(uint64(id)+n, 10)
		}
		name = safeName(base, MaxName-len(suffix)) + suffix
	}
	return name
}

func nameHolder(tx *db.Tx, name string) db.PlayerID {
	p, _ := tx.PlayerNamed(name) // on any other error, storing the name fails too
	return p.ID
}

func (l *Lobby) rename(id db.PlayerID, name string) error {
	name = norm.NFC.String(strings.TrimSpace(name))
	if name == "" || safeName(name, MaxName) != name {
		return ErrName
	}
	err := l.write(func(tx *db.Tx) error {
		if holder := nameHolder(tx, name); reserved(name) || holder != 0 && holder != id {
			return ErrNameTaken.With(fault.Quote(name))
		}
		return tx.ChangePlayer(id, func(p *db.Player) error {
			p.Name = name
			return nil
		})
	}, id)
	if err == nil {
		l.showName(id, name)
	}
	return err
}

// showName carries a new name to the offers and the open tables.
func (l *Lobby) showName(id db.PlayerID, name string) {
	var at []*table
	l.mu.Lock()
	for _, o := range l.offers {
		if o.Maker == id {
			o.Name = name
			l.outdate()
		}
	}
	for _, t := range l.tables {
		if _, seated := t.snapshot.Load().SeatOf(id); seated {
			at = append(at, t)
		}
	}
	l.mu.Unlock()
	for _, t := range at {
		_ = t.act(func(s *Snapshot) error { // a table that has closed will look the name up again
			for i := range s.Seats {
				if s.Seats[i].Player == id {
					s.Seats[i].Name = name
				}
			}
			return nil
		})
	}
}

// plainLine reduces text to one line with no control, format or direction characters, and no piles of marks.
func plainLine(text string) string {
	marks := 0
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case invisible(r):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		case marks == 2:
			return -1
		default:
			marks++
		}
		return r
	}, text)), " ")
}
