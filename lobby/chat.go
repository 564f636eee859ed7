package lobby

import (
	"slices"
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
	if !v.session.member.chat.Allow() {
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

// Chat is the latest lines that the visitor may hear, less those of players whom they have muted or blocked.
func (v *Visit) Chat() []Line {
	me := v.session.Me()
	return slices.DeleteFunc(slices.Clone(v.Snapshot().chat[v.audience()]), func(l Line) bool {
		return slices.Contains(me.Muted, l.From) || slices.Contains(me.Blocked, l.From)
	})
}

// Mute hides a player's chat, or shows it again.
func (s *Session) Mute(name string, on bool) error {
	return s.list(name, on, func(p *db.Player) *[]db.PlayerID { return &p.Muted })
}

// Block mutes a player and keeps the two from being paired or challenging each other, or lifts that.
func (s *Session) Block(name string, on bool) error {
	return s.list(name, on, func(p *db.Player) *[]db.PlayerID { return &p.Blocked })
}

const maxListed = 500

func (s *Session) list(name string, on bool, field func(*db.Player) *[]db.PlayerID) error {
	other, err := s.lobby.playerNamed(name)
	if err != nil {
		return err
	}
	if other.ID == s.Me().ID {
		return ErrYourself
	}
	return s.lobby.write(func(tx *db.Tx) error {
		return tx.ChangePlayer(s.Me().ID, func(p *db.Player) error {
			list := field(p)
			*list = slices.DeleteFunc(*list, func(id db.PlayerID) bool {
				_, err := tx.NameOf(id) // guests and deleted players drop out
				return id == other.ID || err != nil
			})
			switch {
			case on && len(*list) >= maxListed:
				return ErrListFull.With(maxListed)
			case on:
				*list = append(*list, other.ID)
			}
			return nil
		})
	}, s.Me().ID)
}

// Names looks up the names of players, such as those muted or blocked. It skips those who are gone.
func (s *Session) Names(ids []db.PlayerID) ([]string, error) {
	return read(s.lobby, func(tx *db.Tx) (names []string, _ error) {
		for _, id := range ids {
			if name, err := tx.NameOf(id); err == nil {
				names = append(names, name)
			}
		}
		return names, nil
	})
}
