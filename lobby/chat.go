package lobby

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boneyard/db"
)

// Line is a line of chat. Its text is plain: one line, with no control characters.
type Line struct {
	// Number counts the lines that this audience has said, from 1.
	Number     int
	From       db.PlayerID
	Name       string
	Text       string
	Guest, Bot bool
}

// audience is who shares a chat. Spectators have their own, so that they can't advise the players.
type audience uint8

const (
	seated audience = iota
	gallery
)

const chatKept = 50

func (v *Visit) audience() audience {
	if v.seated {
		return seated
	}
	return gallery
}

// Room is a chat: of a table, of a tournament or of the club. Chat is not stored.
type Room struct {
	session *Session
	// visit is set at a table, and code for a tournament.
	visit *Visit
	code  string
}

// Room is the chat of the table's players, or of its spectators.
func (v *Visit) Room() Room { return Room{session: v.session, visit: v} }

// Room is the chat of a tournament that is not over, or with no code that of the club. A session hears of new
// lines there while it browses.
func (c Club) Room(code string) Room { return Room{session: c.session, code: strings.ToLower(code)} }

// Say is Room.Say.
func (v *Visit) Say(text string) error { return v.Room().Say(text) }

// Chat is Room.Lines.
func (v *Visit) Chat() []Line { return v.Room().Lines() }

// Say adds a line.
func (r Room) Say(text string) error {
	s, l := r.session, r.session.lobby
	if limit := l.cfg.Limits.ChatLength; utf8.RuneCountInString(text) > limit {
		return ErrLongChat.With(limit)
	}
	me, line := s.Me(), plainLine(text)
	switch {
	case line == "":
		return nil
	case s.IsAnonymous():
		return ErrGuest
	case s.ctx.Err() != nil:
		return context.Cause(s.ctx)
	case !s.member().chat.Allow():
		return ErrSlowDown
	}
	add := func(lines *[]Line) {
		number := 1
		if n := len(*lines); n > 0 {
			number += (*lines)[n-1].Number
		}
		*lines = appendBounded(*lines, Line{number, me.ID, me.Name, line, me.Guest, me.Bot}, chatKept)
	}
	if r.visit != nil {
		return r.visit.act(func(s *Snapshot) error {
			add(&s.chat[r.visit.audience()])
			return nil
		})
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	lines := r.shared()
	if lines == nil {
		return ErrTournamentOver
	}
	add(lines)
	l.outdate()
	return nil
}

// shared is where the lines of a tournament or of the club are kept, or nil. It needs the lobby's lock.
func (r Room) shared() *[]Line {
	l := r.session.lobby
	if r.code == "" {
		return &l.chat
	}
	if m := l.meetings[r.code]; m != nil {
		return &m.chat
	}
	return nil
}

func (r Room) lines() (lines []Line) {
	if r.visit != nil {
		return r.visit.Snapshot().chat[r.visit.audience()]
	}
	r.session.lobby.locked(func() {
		if shared := r.shared(); shared != nil {
			lines = *shared
		}
	})
	return lines
}

// Lines is the latest lines that the player may hear: none of a player whom they have muted, and none across a block.
func (r Room) Lines() []Line {
	me := r.session.Me()
	return slices.DeleteFunc(slices.Clone(r.lines()), func(l Line) bool {
		return slices.Contains(me.Muted, l.From) || r.session.avoids(l.From)
	})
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
