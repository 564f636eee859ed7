package account

import (
	"boneyard/db"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

// Settings opens the player's settings.
func Settings(e *ui.Env) { e.Stack.Push(ui.NewPage(e, func() ui.Sheet { return settings(e) })) }

// settings has an item for each setting, which stores each value at once.
func settings(e *ui.Env) ui.Sheet {
	sheet := ui.Sheet{Title: e.T("settings.title"), Game: all.Games()[0].Name()}
	for _, setting := range viewer.Settings() {
		name := func(value string) string { return e.SettingValue(setting, value) }
		it := ui.Choice(e.T("settings."+setting.Name), setting.Values, setting.Get(e.Session.Me().Settings), name, func(value string) {
			e.Do(func(s *lobby.Session) error {
				return s.Account().ChangeSettings(func(stored *db.Settings) { setting.Set(stored, value) })
			})
		})
		it.About = e.T("settings." + setting.Name + "-about")
		sheet.Items = append(sheet.Items, it)
	}
	if e.Online() {
		sheet.Items = append(sheet.Items, ui.ZoneItem(e))
	}
	return sheet
}
