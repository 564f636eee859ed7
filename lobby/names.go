package lobby

import (
	"cmp"
	"errors"
	"fmt"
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
	taken := []string{"computer", "admin"}
	for _, level := range engine.Levels() {
		taken = append(taken, string(level))
	}
	return db.LookAlike(strings.TrimRightFunc(name, unicode.IsDigit), guestPrefix) ||
		slices.ContainsFunc(taken, func(word string) bool {
			return db.LookAlike(name, word) || db.LookAlike(name, strings.ToUpper(word))
		})
}

func invisible(r rune) bool {
	return !unicode.IsGraphic(r) || r == utf8.RuneError || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// mostMarks is the accents and other combining marks that one letter of a name may have.
const mostMarks = 3

// safeName keeps what may stand in a name. It starts with a letter or a digit, so that it is never taken for a flag.
func safeName(text string, length int) string {
	var name []rune
	for _, r := range norm.NFC.String(text) {
		joins := len(name) > 0 && (strings.ContainsRune("._-", r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r))
		fits := len(name) < length && !invisible(r) && !piledUp(string(name)+string(r))
		if fits && (unicode.IsLetter(r) || unicode.IsDigit(r) || joins) {
			name = append(name, r)
		}
	}
	return string(name)
}

// piledUp reports whether a letter has too many marks, or one of them twice.
func piledUp(name string) bool {
	var marks []rune
	for _, r := range norm.NFD.String(name) {
		switch {
		case !unicode.IsMark(r):
			marks = marks[:0]
		case len(marks) == mostMarks || slices.Contains(marks, r):
			return true
		default:
			marks = append(marks, r)
		}
	}
	return false
}

// displaceGuest frees a name for an account, if only a guest has it, by giving the guest a number.
func displaceGuest(tx *db.Tx, name string) (db.PlayerID, error) {
	holder, err := tx.PlayerNamed(name)
	if err != nil {
		holder, err = tx.PlayerLike(name, 0)
	}
	if err != nil || !holder.Guest {
		return 0, nil
	}
	holder.Name = freeName(tx, holder.Name, 0)
	return holder.ID, tx.PutPlayer(holder)
}

// freeName adds a number to a safe name, if that is needed to make it unused.
func freeName(tx *db.Tx, base string, id db.PlayerID) string {
	name := base
	for n := uint64(2); nameIsFree(tx, name, id) != nil; n++ {
		// A few low numbers look friendly; beyond them the id finds a free one at once.
		suffix := strconv.FormatUint(n, 10)
		if n > 20 {
			suffix = strconv.FormatUint(uint64(id)+n, 10)
		}
		name = safeName(base, MaxName-len(suffix)) + suffix
	}
	return name
}

// nameIsFree refuses a name that is another player's, or looks like one.
func nameIsFree(tx *db.Tx, name string, me db.PlayerID) error {
	holder, err := tx.PlayerNamed(name)
	switch {
	case err == nil && holder.ID == me:
		return nil // a name that a player has stays theirs, whatever it looks like
	case !errors.Is(err, db.ErrNotFound):
		return ErrNameTaken.With(fault.Quote(name))
	case reserved(name):
		return fmt.Errorf("%w: %w", ErrNameTaken.With(fault.Quote(name)), errNameReserved)
	}
	if twin, err := tx.PlayerLike(name, me); !errors.Is(err, db.ErrNotFound) {
		return fmt.Errorf("%w: %w", ErrNameTaken.With(fault.Quote(name)), errNameAlike.With(twin.Name))
	}
	return nil
}

// Namesake is the name of the account that the client's user names, while this key's own account is another and has
// no games. Most likely the client has offered a new key in place of the usual one.
func (a Account) Namesake() string {
	me, user := a.session.Me(), a.session.identity.User
	if me.Guest || !strings.HasPrefix(me.Name, safeName(user, MaxName/2)) {
		return ""
	}
	other, err := a.lobby.playerNamed(user)
	if err != nil || other.Guest || other.ID == me.ID {
		return ""
	}
	if played, err := a.session.Tables().Games(me.ID, 0, 1); err != nil || len(played) > 0 {
		return ""
	}
	return other.Name
}

func (l *Lobby) rename(id db.PlayerID, name string) error {
	name = norm.NFC.String(strings.TrimSpace(name))
	switch {
	case piledUp(name):
		return fmt.Errorf("%w; %w", ErrName, errNameMarks.With(mostMarks))
	case name == "" || safeName(name, MaxName) != name:
		return ErrName
	}
	var displaced db.PlayerID
	err := l.write(func(tx *db.Tx) error {
		p, err := tx.Player(id)
		if err == nil && !p.Guest {
			displaced, err = displaceGuest(tx, name)
		}
		if err := cmp.Or(err, nameIsFree(tx, name, id)); err != nil {
			return err
		}
		p.Name = name
		return tx.PutPlayer(p)
	})
	if err == nil {
		l.showName(id)
		l.showName(displaced)
	}
	return err
}

// showName carries a player's new name or mark to wherever it is on show. It takes 0 for nobody.
func (l *Lobby) showName(id db.PlayerID) {
	if id == 0 {
		return
	}
	p, err := l.player(id)
	if err != nil {
		return
	}
	name := p.Name
	l.reload(id)
	l.showInMeetings(id)
	l.reloadNews()
	l.locked(func() {
		for _, o := range l.offers {
			if o.Maker == id {
				o.Name, o.Guest, o.Bot = name, p.Guest, p.Bot
				l.outdate()
			}
			if o.Invited == id {
				o.Challenged = name
			}
		}
	})
	for _, t := range l.openTables() {
		if _, seated := t.snapshot.Load().SeatOf(id); !seated {
			continue
		}
		_ = t.act(func(s *Snapshot) error { // a table that has closed will look the name up again
			for i := range s.Seats {
				if s.Seats[i].Player == id {
					s.Seats[i].Name, s.Seats[i].Bot = name, p.Bot
				}
			}
			return nil
		})
	}
}
