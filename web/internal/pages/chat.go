package pages

import (
	"slices"
	"strconv"

	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

// chat is the part of a live page where people talk. A tap on someone's line offers to mute, block or report them,
// in place, since leaving a table can lose its game.
type chat struct {
	c    *frame.Context
	room lobby.Room
	// chosen is the number of the line that was tapped, or 0.
	chosen int
}

type chatData struct {
	Title   string
	Lines   []chatLine
	Chosen  *chatLine
	MayTalk bool
	// Announced is set if the page reads new lines out by itself.
	Announced bool
}

type chatLine struct {
	lobby.Line
	Speaker viewer.Player
	// Others is set if the viewer can do something about the line.
	Others, Chosen bool
}

func (ch *chat) look(title string) *chatData {
	d := &chatData{Title: title, MayTalk: !ch.c.Session.IsAnonymous()}
	for _, l := range ch.room.Lines() {
		others := d.MayTalk && l.From != ch.c.Session.Me().ID
		line := chatLine{l, viewer.Speaker(l), others, others && l.Number == ch.chosen}
		d.Lines = append(d.Lines, line)
		if line.Chosen {
			d.Chosen = &line
		}
	}
	return d
}

// isChat reports whether a message is one for chat.act.
func isChat(m frame.Message) bool {
	return slices.Contains([]string{"chat", "line", "mute", "block", "report"}, m.Do)
}

func (ch *chat) act(m frame.Message) error {
	account := ch.c.Session.Account()
	switch m.Do {
	case "chat":
		return ch.room.Say(m.Value)
	case "line":
		ch.chosen, _ = strconv.Atoi(m.Value) // anything else chooses none
		return nil
	case "mute":
		return ch.confirm(account.Mute(m.Value, true), ch.c.T("web.talk.muted", "Name", m.Value))
	case "block":
		return ch.confirm(account.Block(m.Value, true), ch.c.T("web.talk.blocked", "Name", m.Value))
	case "report":
		return ch.confirm(ch.room.Report(ch.chosen, m.Value), ch.c.T("web.talk.reported"))
	}
	return frame.ErrForm
}

// confirm says that something has been done about a line, unless it has failed.
func (ch *chat) confirm(err error, text string) error {
	if err == nil {
		ch.chosen = 0
		ch.c.Notify(viewer.Line{Text: text, Tone: viewer.Good})
	}
	return err
}
