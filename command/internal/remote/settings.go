package remote

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/viewer"
)

func (r Runner) settingsCommand() *cobra.Command {
	return r.command("settings [KEY VALUE]", 0, 2, func(cmd *cobra.Command, args []string) error {
		shown := settings()
		if len(args) > 0 {
			s, err := findSetting(args[0])
			if err != nil {
				return err
			}
			shown = []viewer.Setting{s}
		}
		if len(args) > 1 {
			value, err := readValue(shown[0], args[1])
			if err != nil {
				return err
			}
			if err := r.Session.Account().ChangeSettings(func(s *db.Settings) { shown[0].Set(s, value) }); err != nil {
				return err
			}
		}
		var rows []settingRow
		for _, s := range shown {
			rows = append(rows, settingRow{s.Name, s.Get(r.Session.Me().Settings), s.Values})
		}
		return kit.PrintList(r.output(cmd), kit.Message{}, rows)
	})
}

// zoneSetting takes the name of any time zone. Its values are only examples.
var zoneSetting = viewer.Setting{
	Name: "zone", Values: []string{viewer.Auto, "UTC", "Europe/Kyiv", "America/New_York"},
	Get: func(s db.Settings) string { return cmp.Or(s.Zone, viewer.Auto) },
	Set: func(s *db.Settings, value string) { s.Zone = strings.TrimPrefix(value, viewer.Auto) },
}

func settings() []viewer.Setting { return append(viewer.Settings(), zoneSetting) }

func readValue(s viewer.Setting, word string) (string, error) {
	value := strings.ToLower(word)
	switch {
	case slices.Contains(s.Values, value):
		return value, nil
	case s.Name != zoneSetting.Name:
		return "", kit.NotAmong(value, s.Values)
	}
	zone, err := viewer.FindZone(word)
	if err != nil {
		return "", err
	}
	return zone.String(), nil
}

func findSetting(name string) (viewer.Setting, error) {
	var known []string
	for _, s := range settings() {
		if strings.EqualFold(s.Name, name) {
			return s, nil
		}
		known = append(known, s.Name)
	}
	return viewer.Setting{}, kit.NotAmong(name, known)
}

type settingRow struct {
	Key     string   `json:"key"`
	Value   string   `json:"value"`
	Choices []string `json:"choices"`
}

func (s settingRow) Text(viewer.Voice) string {
	return fmt.Sprintf("%-9s %-6s (%s)", s.Key, s.Value, strings.Join(s.Choices, ", "))
}
