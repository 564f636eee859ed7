// Package keys names key presses the same on every keyboard layout, and describes keys for a footer.
package keys

import (
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

// Key is a key as Bubble Tea names it, such as "q", "enter" or "ctrl+c".
type Key string

// The keys with names.
const (
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	Enter     Key = "enter"
	Space     Key = "space"
	Tab       Key = "tab"
	ShiftTab  Key = "shift+tab"
	Backspace Key = "backspace"
	Esc       Key = "esc"
)

// latin has, for each letter of the Russian and Ukrainian layouts, the character on the same key of a US keyboard.
var latin = func() map[rune]rune {
	m := map[rune]rune{}
	us := []rune("qwertyuiop[]asdfghjkl;'zxcvbnm,.`" + "s]'\\")
	for i, r := range []rune("йцукенгшщзхъфывапролджэячсмитьбюё" + "іїєґ") {
		m[r] = us[i]
	}
	return m
}()

// Of names a press as a shortcut: a letter is in lower case, and Latin. Text fields should use the press itself.
func Of(press tea.KeyPressMsg) Key {
	name := press.String()
	r, size := utf8.DecodeRuneInString(name)
	if size != len(name) {
		return Key(name)
	}
	r = unicode.ToLower(r)
	if same, ok := latin[r]; ok {
		r = same
	}
	return Key(r)
}

// Direction is the step that an arrow or one of hjkl stands for.
func (k Key) Direction() (dx, dy int, ok bool) {
	switch k {
	case Left, "h":
		return -1, 0, true
	case Right, "l":
		return 1, 0, true
	case Up, "k":
		return 0, -1, true
	case Down, "j":
		return 0, 1, true
	}
	return 0, 0, false
}

// Digit is the number on a digit key.
func (k Key) Digit() (n int, ok bool) {
	if len(k) != 1 || k[0] < '0' || k[0] > '9' {
		return 0, false
	}
	return int(k[0] - '0'), true
}

// Help is one entry of a footer.
type Help struct {
	// Label shows the keys, and Does says what they do.
	Label, Does string
	// Key is what a click on the entry presses, if anything.
	Key Key
	// Minor entries get only the room that the others leave.
	Minor bool
}

// Arrows is the Label of the four arrow keys.
const Arrows = "←↓↑→"
