package main

import (
	"strings"

	"github.com/spf13/cobra"

	"boneyard/engine"
	"boneyard/games/all"
	"boneyard/games/zen"
)

// completeWords teaches the shell the names of the games, and the values of the flags that have only a few.
// It is not part of the commands themselves because cobra keeps these in a global map, which a server would fill.
func completeWords(commands []*cobra.Command) []*cobra.Command {
	var gameNames []string
	for _, g := range all.Games() {
		gameNames = append(gameNames, string(g.Name()))
	}
	values := map[string][]string{
		"level":      words(engine.Levels()),
		"difficulty": words(engine.Difficulties()[1:]),
		"variant":    words(zen.Variants()),
		"rules":      words(zen.RuleSets()),
	}
	for _, cmd := range commands {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			switch levels := strings.Count(cmd.Use, "LEVEL"); {
			case len(args) < levels:
				return values["level"], cobra.ShellCompDirectiveNoFileComp
			case len(args) == levels:
				return gameNames, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		for flag, choices := range values {
			_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // it may not have the flag
		}
	}
	return commands
}

func words[T ~string](values []T) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = string(v)
	}
	return texts
}
