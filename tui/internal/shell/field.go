package shell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/keys"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// field is a line of text being typed. It lies above the prompt's line, which stays free for a refusal.
type field struct {
	*Shell
	ui.Field
	text   []rune
	cursor int
	// accepted is set by Enter and cleared by a failure. If it is still set when the jobs are done, the field closes.
	accepted bool
}

// Input implements ui.Prompter.
func (s *Shell) Input(f ui.Field) { s.field = &field{Shell: s, Field: f} }

func (f *field) press(msg tea.KeyPressMsg) {
	if msg.Text != "" {
		f.insert(msg.Text)
	} else {
		f.key(keys.Key(msg.String()))
	}
}

// paste takes text only where it is asked for, so that a paste is never played as keys.
func (s *Shell) paste(text string) {
	if s.field != nil {
		s.notice = notice{}
		s.field.insert(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimSpace(text)))
	}
}

func (f *field) insert(text string) {
	if len(f.text)+utf8.RuneCountInString(text) > f.Limit {
		f.Say(viewer.Bad, f.N("frame.too-long", f.Limit))
		return
	}
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsGraphic(r) && !unicode.IsSpace(r) })
	f.text = slices.Insert(f.text, f.cursor, runes...)
	f.cursor += len(runes)
}

func (f *field) key(k keys.Key) {
	switch k {
	case keys.Esc:
		f.field = nil
	case keys.Enter:
		f.do(f.enter)
	case keys.Left:
		f.cursor = max(f.cursor-1, 0)
	case keys.Right:
		f.cursor = min(f.cursor+1, len(f.text))
	case "home", "ctrl+a":
		f.cursor = 0
	case "end", "ctrl+e":
		f.cursor = len(f.text)
	case keys.Backspace, "ctrl+h":
		f.erase(max(f.cursor-1, 0), f.cursor)
	case "delete":
		f.erase(f.cursor, min(f.cursor+1, len(f.text)))
	case "ctrl+u":
		f.erase(0, f.cursor)
	default:
	}
}

func (f *field) erase(from, to int) { f.text, f.cursor = slices.Delete(f.text, from, to), from }

// enter closes an empty field too, as a way out that needs no Esc.
func (f *field) enter() {
	f.accepted = true
	if text := strings.TrimSpace(string(f.text)); text != "" {
		f.Submit(text)
	}
}

func (f *field) footer() footer {
	return footerOf([]keys.Help{ui.Hint(keys.Enter, f.T("key.done"))}, ui.Hint(keys.Esc, f.T("key.cancel")))
}

func (f *field) draw(c canvas.Area) {
	const margins = 4
	var lines []string
	if f.Above != nil {
		lines = f.Above(c.W - margins)
	}
	title, inside := heading(f.Label, c.W)
	if inside != "" {
		lines = append(lines, canvas.Wrap(inside, c.W-margins)...)
	}
	// A long refusal takes more lines, and pushes the field up.
	bottom := c.H - len(canvas.Wrap(f.notice.Text, c.W))
	lines = lines[max(0, len(lines)-max(0, bottom-3)):]
	box := c.Sub(0, bottom-len(lines)-3, c.W, len(lines)+3)
	f.clearAround(c, box)
	inner := box.Panel(title)
	for y, line := range lines {
		inner.Text(0, y, line, f.Muted)
	}
	row := inner.Row(-1).Cropped()
	shown := func(runes []rune) string { return strings.NewReplacer("\n", " ", "\t", " ").Replace(string(runes)) }
	before := shown(f.text[max(0, f.cursor-row.W):f.cursor])
	x := row.Text(min(0, row.W-2-canvas.Width(before)), 0, before, f.Plain)
	after := append(slices.Clone(f.text[f.cursor:min(len(f.text), f.cursor+row.W)]), ' ')
	row.Text(row.Text(x, 0, shown(after[:1]), theme.Style{Attr: theme.Reverse}), 0, shown(after[1:]), f.Plain)
}
