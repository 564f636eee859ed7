package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/engine"
	"boneyard/games/all"
)

// completeWords teaches the shell the names of the games, and the values of the flags that have only a few.
// It is not part of the commands themselves because cobra keeps these in a global map, which a server would fill.
func completeWords(commands ...*cobra.Command) []*cobra.Command {
	values := map[string][]string{}
	for _, level := range engine.Levels() {
		values["level"] = append(values["level"], string(level))
	}
	for _, g := range all.Games() {
		for _, flag := range []string{"variant", "rules", "difficulty"} {
			values[flag] = append(values[flag], kit.ChoiceValues(g, flag)...)
		}
	}
	for _, cmd := range commands {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			switch levels := strings.Count(cmd.Use, "LEVEL"); {
			case len(args) < levels:
				return values["level"], cobra.ShellCompDirectiveNoFileComp
			case len(args) == levels:
				return kit.GameNames(), cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		for flag, choices := range values {
			_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // it may not have the flag
		}
	}
	return commands
}
