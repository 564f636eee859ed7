package shell

import (
	"strings"
	"testing"
)

func TestASCIIFollowsTheTerminal(t *testing.T) {
	for env, want := range map[string]bool{
		"": false, "TERM=xterm LANG=en_US": false, "TERM=vt100 LANG=C.UTF-8": false, "TERM=vte-256color": false,
		"TERM=vt100": true, "LANG=ru_RU.KOI8-R": true, "LC_ALL=C LANG=en_US.UTF-8": true,
	} {
		if got := lacksUnicode(strings.Fields(env)); got != want {
			t.Errorf("%q: %v", env, got)
		}
	}
}
