package sshtest

import "boneyard/internal/locale"

// Text is a message of the screens, in English.
func Text(id string, pairs ...any) string { return locale.For(locale.English).T(id, pairs...) }

// Texts that show where a player is.
var (
	HomeSign     = Text("home.learn")
	YourMoveSign = Text("table.your-move")
	// TableSign is in the footer of every table.
	TableSign = "m " + Text("key.menu")
)
