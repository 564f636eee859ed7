package canvas

import (
	"strings"
	"testing"
)

func TestEastAsianLocalesMayDrawWide(t *testing.T) {
	for env, want := range map[string]bool{
		"": false, "LANG=ru_RU.UTF-8": false, "LANG=kok_IN": false, "LANG=ja_JP.UTF-8": true,
		"LANG=en_US LC_CTYPE=zh_CN.UTF-8": true, "LANG=ko_KR.UTF-8 TERM=linux": false,
	} {
		if got := MayDrawWide(strings.Fields(env)); got != want {
			t.Errorf("%q: got %v", env, got)
		}
	}
}

func TestTheLinuxConsoleGetsOnlyGlyphsThatItHas(t *testing.T) {
	for term, want := range map[string]string{"linux": "┌─•▀+я", "xterm": "╭─●▀✓я"} {
		var look Look
		look.Suit([]string{"TERM=" + term})
		if got := strings.Map(look.glyph, "╭─●▀✓я"); got != want {
			t.Errorf("%s: got %s, want %s", term, got, want)
		}
	}
}
