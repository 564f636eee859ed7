package shell

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"boneyard/internal/locale"
	"boneyard/tui/internal/canvas"
	"boneyard/tui/internal/theme"
	"boneyard/viewer"
)

var profiles = map[string]colorprofile.Profile{"256": colorprofile.ANSI256, "16": colorprofile.ANSI, "none": colorprofile.ASCII}

// dress works out the look from the player's settings, and from their terminal where those are silent.
func (s *Shell) dress() {
	set := s.Session.Me().Settings
	profile := cmp.Or(profiles[set.Colours], s.cfg.Profile)
	if profile != s.profile {
		s.profile = profile
		s.cmds = append(s.cmds, tea.Sequence(func() tea.Msg { return tea.ColorProfileMsg{Profile: profile} }, tea.ClearScreen))
	}
	if s.Zone == nil || set.Zone != s.zoneName {
		s.Zone, s.zoneName = viewer.ZoneOf(s.Session.Me(), getenv(s.cfg.Env, "TZ")), set.Zone
	}
	look := canvas.Look{
		Printer: locale.For(viewer.LanguageOf(s.Session.Me(), locale.FromEnviron(s.cfg.Env))),
		Palette: theme.For(theme.Name(set.Theme), profile),
		ASCII:   set.ASCII == "on" || set.ASCII == "" && (lacksUnicode(s.cfg.Env) || canvas.MayDrawWide(s.cfg.Env)),
		Digits:  set.Digits, Chinese: set.Chinese,
	}
	look.Suit(s.cfg.Env)
	if s.Look == nil || *s.Look != look {
		s.Look, s.Printer, s.Palette = &look, look.Printer, look.Palette
	}
}

// lacksUnicode reports whether the client says that it can't show UTF-8. Most clients say nothing, and can.
func lacksUnicode(env []string) bool {
	get := func(name string) string { return strings.ToLower(getenv(env, name)) }
	term, chars := get("TERM"), cmp.Or(get("LC_ALL"), get("LC_CTYPE"), get("LANG"))
	if strings.Contains(chars, "utf") {
		return false
	}
	return isAncient(term) || chars == "c" || chars == "posix" || strings.Contains(chars, ".")
}

// isAncient reports whether a TERM is from before windows and Unicode.
func isAncient(term string) bool {
	return term == "dumb" || strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte")
}

func getenv(env []string, name string) string {
	for _, pair := range env {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return value
		}
	}
	return ""
}
