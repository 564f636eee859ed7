package tui

import (
	"boneyard/db"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/tui/internal/theme"
)

// Themes lists the values of db.Settings.Theme, besides the empty one.
func Themes() []string { return []string{string(theme.Dark), string(theme.Light), string(theme.None)} }

// Colours lists the values of db.Settings.Colours, besides the empty one.
func Colours() []string { return []string{"256", "16", "none"} }

func (a *app) settings() sheet {
	languages := []string{""}
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	named := func(value string) string { return a.T("settings.value-" + value) }
	onOff := func(on bool) string { return named(map[bool]string{true: "on", false: "off"}[on]) }
	both := []bool{false, true}
	return sheet{title: a.T("settings.title"), game: all.Games()[0].Name(), items: []item{
		setting(a, "language", languages, func(s *db.Settings) *string { return &s.Language }, func(l string) string {
			if l == "" {
				return named(l)
			}
			return locale.Language(l).Name()
		}),
		setting(a, "theme", append([]string{""}, Themes()...), func(s *db.Settings) *string { return &s.Theme }, named),
		setting(a, "colours", append([]string{""}, Colours()...), func(s *db.Settings) *string { return &s.Colours }, named),
		setting(a, "ascii", []string{"", "on", "off"}, func(s *db.Settings) *string { return &s.ASCII }, named),
		setting(a, "digits", both, func(s *db.Settings) *bool { return &s.Digits }, func(digits bool) string {
			return named(map[bool]string{true: "digits", false: "pips"}[digits])
		}),
		setting(a, "chinese", both, func(s *db.Settings) *bool { return &s.Chinese }, onOff),
		setting(a, "bell", both, func(s *db.Settings) *bool { return &s.Bell }, onOff),
		setting(a, "outlook", both, func(s *db.Settings) *bool { return &s.NoOutlook }, func(off bool) string { return onOff(!off) }),
	}}
}

// setting is an item that steps through the values of one field, and stores each at once.
func setting[T comparable](a *app, id string, values []T, field func(*db.Settings) *T, name func(T) string) item {
	current := a.session.Me().Settings
	it := choice(a.T("settings."+id), values, *field(&current), name, func(v T) {
		a.failed(a.session.ChangeSettings(func(s *db.Settings) { *field(s) = v }))
	})
	it.about = a.T("settings." + id + "-about")
	return it
}
