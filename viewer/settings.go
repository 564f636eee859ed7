package viewer

import (
	"cmp"
	"strings"

	"boneyard/db"
	"boneyard/internal/locale"
)

// Auto is the value of a setting that is left to the client, or to the default.
const Auto = "auto"

// Setting is one of an account's settings. Its name and its values are words that a script can use.
type Setting struct {
	Name   string
	Values []string
	Get    func(db.Settings) string
	Set    func(*db.Settings, string)
}

// Themes lists the values of db.Settings.Theme, besides the empty one.
func Themes() []string { return []string{"dark", "light", "none"} }

// Colours lists the values of db.Settings.Colours, besides the empty one.
func Colours() []string { return []string{"256", "16", "none"} }

// Settings lists every setting.
func Settings() []Setting {
	var languages []string
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	return []Setting{
		choice("language", languages, func(s *db.Settings) *string { return &s.Language }),
		choice("theme", Themes(), func(s *db.Settings) *string { return &s.Theme }),
		choice("colours", Colours(), func(s *db.Settings) *string { return &s.Colours }),
		choice("ascii", []string{"on", "off"}, func(s *db.Settings) *string { return &s.ASCII }),
		toggle("digits", "off", "on", func(s *db.Settings) *bool { return &s.Digits }),
		toggle("chinese", "off", "on", func(s *db.Settings) *bool { return &s.Chinese }),
		toggle("bell", "off", "on", func(s *db.Settings) *bool { return &s.Bell }),
		toggle("outlook", "on", "off", func(s *db.Settings) *bool { return &s.NoOutlook }),
		toggle("notify", "off", "on", func(s *db.Settings) *bool { return &s.Notify }),
	}
}

func choice(name string, values []string, field func(*db.Settings) *string) Setting {
	return Setting{
		name, append([]string{Auto}, values...),
		func(s db.Settings) string { return cmp.Or(*field(&s), Auto) },
		func(s *db.Settings, value string) { *field(s) = strings.TrimPrefix(value, Auto) },
	}
}

func toggle(name, unset, set string, field func(*db.Settings) *bool) Setting {
	return Setting{
		name, []string{unset, set},
		func(s db.Settings) string { return map[bool]string{false: unset, true: set}[*field(&s)] },
		func(s *db.Settings, value string) { *field(s) = value == set },
	}
}

// SettingValue names a value of a setting.
func (v Voice) SettingValue(s Setting, value string) string {
	switch {
	case value == Auto:
		return v.T("settings.value-")
	case s.Name == "language":
		return locale.Language(value).Name()
	case s.Name == "digits" && value == "on":
		return v.T("settings.value-digits")
	case s.Name == "digits":
		return v.T("settings.value-pips")
	}
	return v.T("settings.value-" + value)
}

// LanguageOf is the language that a player has chosen, or else the one that their client asks for.
func LanguageOf(p db.Player, client locale.Language) locale.Language {
	return cmp.Or(locale.Language(p.Settings.Language), client)
}
