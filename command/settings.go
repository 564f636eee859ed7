package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/internal/locale"
	"boneyard/tui"
)

// setting is one of an account's settings, with words for its values.
type setting struct {
	name    string
	choices []string
	get     func(db.Settings) string
	set     func(*db.Settings, string)
}

func settings() []setting {
	var languages []string
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	return []setting{
		choice("language", languages, func(s *db.Settings) *string { return &s.Language }),
		choice("theme", tui.Themes(), func(s *db.Settings) *string { return &s.Theme }),
		choice("colours", tui.Colours(), func(s *db.Settings) *string { return &s.Colours }),
		choice("ascii", []string{"on", "off"}, func(s *db.Settings) *string { return &s.ASCII }),
		toggle("digits", "off", "on", func(s *db.Settings) *bool { return &s.Digits }),
		toggle("chinese", "off", "on", func(s *db.Settings) *bool { return &s.Chinese }),
		toggle("bell", "off", "on", func(s *db.Settings) *bool { return &s.Bell }),
		toggle("outlook", "on", "off", func(s *db.Settings) *bool { return &s.NoOutlook }),
	}
}

// choice is a setting whose empty value is called auto.
func choice(name string, values []string, field func(*db.Settings) *string) setting {
	const auto = "auto"
	return setting{
		name, append([]string{auto}, values...),
		func(s db.Settings) string { return cmp.Or(*field(&s), auto) },
		func(s *db.Settings, value string) { *field(s) = strings.TrimPrefix(value, auto) },
	}
}

func toggle(name, unset, set string, field func(*db.Settings) *bool) setting {
	return setting{
		name, []string{unset, set},
		func(s db.Settings) string { return map[bool]string{false: unset, true: set}[*field(&s)] },
		func(s *db.Settings, value string) { *field(s) = value == set },
	}
}

func (r Remote) settingsCommand() *cobra.Command {
	return r.command("settings [KEY VALUE]", 0, 2, func(cmd *cobra.Command, args []string) error {
		shown := settings()
		if len(args) > 0 {
			s, err := findSetting(args[0])
			if err != nil {
				return err
			}
			shown = []setting{s}
		}
		if len(args) > 1 {
			value := strings.ToLower(args[1])
			if !slices.Contains(shown[0].choices, value) {
				return notAmong(value, shown[0].choices)
			}
			if err := r.Session.ChangeSettings(func(s *db.Settings) { shown[0].set(s, value) }); err != nil {
				return err
			}
		}
		var rows []settingRow
		for _, s := range shown {
			rows = append(rows, settingRow{s.name, s.get(r.Session.Me().Settings), s.choices})
		}
		return printList(r.output(cmd), message{}, rows)
	})
}

func findSetting(name string) (setting, error) {
	var known []string
	for _, s := range settings() {
		if strings.EqualFold(s.name, name) {
			return s, nil
		}
		known = append(known, s.name)
	}
	return setting{}, notAmong(name, known)
}

type settingRow struct {
	Key     string   `json:"key"`
	Value   string   `json:"value"`
	Choices []string `json:"choices"`
}

func (s settingRow) text(*locale.Printer) string {
	return fmt.Sprintf("%-9s %-6s (%s)", s.Key, s.Value, strings.Join(s.Choices, ", "))
}
