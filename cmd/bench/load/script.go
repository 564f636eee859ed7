package main

import "boneyard/internal/locale"

// place is a screen: the command that leads to it, and a text that shows that it has been reached.
type place struct{ command, sign string }

// script is how to get about in a server.
type script struct {
	name        string
	home, board place
}

var english = locale.For(locale.English)

var (
	bareScript     = script{"bare", place{"", bareSign}, place{"", bareSign}}
	boneyardScript = script{"boneyard", place{"", english.T("home.learn")}, place{"play domineering", yourMove}}

	yourMove = english.T("table.your-move")
	queue    = place{"play krot --quick", "Krot"}
	expert   = place{"play domineering --level expert", yourMove}
)
