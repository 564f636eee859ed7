package lobby

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boneyard/db"
)

// Line is a line of chat. Its text is plain: one line, with no control characters.
type Line struct {
	// Number counts the lines that this audience has said, from 1.
	Number int
	From   db.PlayerID
	Name   string
	Text   string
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

// Say adds a line to the chat of the players, or of the spectators. Chat is not stored.
func (v *Visit) Say(text string) error {
	limit := v.session.lobby.cfg.Limits.ChatLength
	if utf8.RuneCountInString(text) > limit {
		return ErrLongChat.With(limit)
	}
	if text = plainLine(text); text == "" {
		return nil
	}
	if v.session.IsAnonymous() {
		return ErrGuest
	}
	if !v.session.member().chat.Allow() {
		return ErrSlowDown
	}
	me := v.session.Me()
	return v.act(func(s *Snapshot) error {
		line, lines := Line{1, me.ID, me.Name, text}, s.chat[v.audience()]
		if len(lines) > 0 {
			line.Number += lines[len(lines)-1].Number
		}
		s.chat[v.audience()] = appendBounded(lines, line, chatKept)
		return nil
	})
}

// Chat is the latest lines that the visitor may hear: none of a player whom they have muted, and none across a block.
func (v *Visit) Chat() []Line {
	me := v.session.Me()
	return slices.DeleteFunc(slices.Clone(v.Snapshot().chat[v.audience()]), func(l Line) bool {
		return slices.Contains(me.Muted, l.From) || v.session.avoids(l.From)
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
