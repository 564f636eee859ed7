package remote

import (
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
		shown := viewer.Settings()
		if len(args) > 0 {
			s, err := findSetting(args[0])
			if err != nil {
				return err
			}
			shown = []viewer.Setting{s}
		}
		if len(args) > 1 {
			value := strings.ToLower(args[1])
			if !slices.Contains(shown[0].Values, value) {
				return kit.NotAmong(value, shown[0].Values)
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

func findSetting(name string) (viewer.Setting, error) {
	var known []string
	for _, s := range viewer.Settings() {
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
