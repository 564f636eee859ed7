package keys

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestOf(t *testing.T) {
	typed := func(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }
	for press, want := range map[tea.KeyPressMsg]Key{
		typed('q'): "q", typed('Q'): "q", typed('й'): "q", typed('Й'): "q", typed('ы'): "s", typed('і'): "s",
		typed('р'): "h", typed('д'): "l", typed('ь'): "m", typed('?'): "?", typed('7'): "7", typed(' '): Space,
		{Code: tea.KeyEnter}: Enter, {Code: tea.KeyEscape}: Esc, {Code: tea.KeyUp}: Up, {Code: tea.KeyBackspace}: Backspace,
		{Code: tea.KeyTab, Mod: tea.ModShift}: ShiftTab, {Code: 'c', Mod: tea.ModCtrl}: "ctrl+c",
	} {
		if got := Of(press); got != want {
			t.Errorf("%s: got %q, want %q", press, got, want)
		}
	}
}
