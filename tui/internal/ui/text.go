package ui

import (
	"strings"

	"boneyard/lobby"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

// NameWidth is the room for a name in a list. A name of wide characters is cut to it.
const NameWidth = lobby.MaxName

// Short cuts a name to NameWidth.
func Short(name string) string { return canvas.Truncate(name, NameWidth) }

// Pad fills text out to a column's width.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-canvas.Width(text)))
}

// Style is how a tone looks.
func (e *Env) Style(tone viewer.Tone) theme.Style {
	return map[viewer.Tone]theme.Style{
		viewer.Plain: e.Plain, viewer.Quiet: e.Muted, viewer.Prompting: e.Accent.With(theme.Bold),
		viewer.Good: e.Good, viewer.Warning: e.Warn, viewer.Bad: e.Bad, viewer.Loud: e.Banner,
	}[tone]
}
