package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
)

var profiles = map[string]colorprofile.Profile{"256": colorprofile.ANSI256, "16": colorprofile.ANSI, "none": colorprofile.ASCII}

// dress works out the look from the player's settings, and from their terminal where those are silent.
func (a *app) dress() {
	s := a.session.Me().Settings
	profile := cmp.Or(profiles[s.Colours], a.cfg.Profile)
	if profile != a.profile {
		a.profile = profile
		a.cmds = append(a.cmds, tea.Sequence(func() tea.Msg { return tea.ColorProfileMsg{Profile: profile} }, tea.ClearScreen))
	}
	look := canvas.Look{
		Printer: locale.For(cmp.Or(locale.Language(s.Language), locale.FromEnviron(a.cfg.Env))),
		Palette: theme.For(theme.Name(s.Theme), profile),
		ASCII:   s.ASCII == "on" || s.ASCII == "" && (lacksUnicode(a.cfg.Env) || canvas.MayDrawWide(a.cfg.Env)),
		Digits:  s.Digits, Chinese: s.Chinese,
	}
	look.Suit(a.cfg.Env)
	if a.Look == nil || *a.Look != look {
		a.Look = &look
	}
}

// lacksUnicode reports whether the client says that it can't show UTF-8. Most clients say nothing, and can.
func lacksUnicode(env []string) bool {
	get := func(name string) string {
		for _, pair := range env {
			if value, ok := strings.CutPrefix(pair, name+"="); ok {
				return strings.ToLower(value)
			}
		}
		return ""
	}
	term, chars := get("TERM"), cmp.Or(get("LC_ALL"), get("LC_CTYPE"), get("LANG"))
	if strings.Contains(chars, "utf") {
		return false
	}
	return term == "dumb" || strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte") ||
		chars == "c" || chars == "posix" || strings.Contains(chars, ".")
}
