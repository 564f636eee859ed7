package ui

import (
	"slices"

	"boneyard/db"
	"boneyard/lobby"
)

// SilenceItems mute and block a player, or undo that.
func SilenceItems(e *Env, id db.PlayerID, name string) []Item {
	me, short := e.Session.Me(), Short(name)
	muted, blocked := slices.Contains(me.Muted, id), slices.Contains(me.Blocked, id)
	mute := Item{Label: e.T("player.mute", "Name", short), Run: func() {
		e.Do(func(s *lobby.Session) error { return s.Account().Mute(name, !muted) })
	}}
	block := Item{Label: e.T("player.block", "Name", short), Run: func() {
		e.Do(func(s *lobby.Session) error { return s.Account().Block(name, !blocked) })
	}}
	if muted {
		mute.Label = e.T("player.unmute", "Name", short)
	}
	if blocked {
		block.Label = e.T("player.unblock", "Name", short)
	}
	return []Item{mute, block}
}
