package ui

import (
	"slices"

	"boneyard/db"
	"boneyard/lobby"
	"boneyard/tui/internal/words"
)

// SilenceItems mute and block a player, or undo that.
func SilenceItems(e *Env, id db.PlayerID, name string) []Item {
	me, short := e.Session.Me(), words.Short(name)
	muted, blocked := slices.Contains(me.Muted, id), slices.Contains(me.Blocked, id)
	mute := Item{Label: e.T("player.mute", "Name", short), Run: func() {
		e.Do(func(s *lobby.Session) error { return s.Mute(name, !muted) })
	}}
	block := Item{Label: e.T("player.block", "Name", short), Run: func() {
		e.Do(func(s *lobby.Session) error { return s.Block(name, !blocked) })
	}}
	if muted {
		mute.Label = e.T("player.unmute", "Name", short)
	}
	if blocked {
		block.Label = e.T("player.unblock", "Name", short)
	}
	return []Item{mute, block}
}
