package account

import (
	"boneyard/db"
	"boneyard/games/all"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui/internal/theme"
	"boneyard/tui/internal/ui"
)

// Themes lists the values of db.Settings.Theme, besides the empty one.
func Themes() []string { return []string{string(theme.Dark), string(theme.Light), string(theme.None)} }

// Colours lists the values of db.Settings.Colours, besides the empty one.
func Colours() []string { return []string{"256", "16", "none"} }

// Settings opens the player's settings.
func Settings(e *ui.Env) { e.Stack.Push(ui.NewPage(e, func() ui.Sheet { return settings(e) })) }

func settings(e *ui.Env) ui.Sheet {
	languages := []string{""}
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	named := func(value string) string { return e.T("settings.value-" + value) }
	onOff := func(on bool) string { return named(map[bool]string{true: "on", false: "off"}[on]) }
	both := []bool{false, true}
	return ui.Sheet{Title: e.T("settings.title"), Game: all.Games()[0].Name(), Items: []ui.Item{
		setting(e, "language", languages, func(s *db.Settings) *string { return &s.Language }, func(l string) string {
			if l == "" {
				return named(l)
			}
			return locale.Language(l).Name()
		}),
		setting(e, "theme", append([]string{""}, Themes()...), func(s *db.Settings) *string { return &s.Theme }, named),
		setting(e, "colours", append([]string{""}, Colours()...), func(s *db.Settings) *string { return &s.Colours }, named),
		setting(e, "ascii", []string{"", "on", "off"}, func(s *db.Settings) *string { return &s.ASCII }, named),
		setting(e, "digits", both, func(s *db.Settings) *bool { return &s.Digits }, func(digits bool) string {
			return named(map[bool]string{true: "digits", false: "pips"}[digits])
		}),
		setting(e, "chinese", both, func(s *db.Settings) *bool { return &s.Chinese }, onOff),
		setting(e, "bell", both, func(s *db.Settings) *bool { return &s.Bell }, onOff),
		setting(e, "outlook", both, func(s *db.Settings) *bool { return &s.NoOutlook }, func(off bool) string { return onOff(!off) }),
	}}
}

// setting is an item that steps through the values of one field, and stores each at once.
func setting[T comparable](e *ui.Env, id string, values []T, field func(*db.Settings) *T, name func(T) string) ui.Item {
	current := e.Session.Me().Settings
	it := ui.Choice(e.T("settings."+id), values, *field(&current), name, func(v T) {
		e.Do(func(session *lobby.Session) error {
			return session.ChangeSettings(func(s *db.Settings) { *field(s) = v })
		})
	})
	it.About = e.T("settings." + id + "-about")
	return it
}
