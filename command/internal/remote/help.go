package remote

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boneyard/command/internal/kit"
	"boneyard/viewer"
)

// addHelp replaces cobra's help with one in the player's language.
func (r Runner) addHelp(root *cobra.Command) {
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		fmt.Fprint(cmd.OutOrStdout(), r.help(cmd))
	})
	help := r.command("help [COMMAND]", 0, anyWords, func(cmd *cobra.Command, args []string) error {
		topic, _, err := root.Find(args)
		if err != nil {
			return kit.BadInput(err)
		}
		return r.output(cmd).Print(helpText{r.help(topic)})
	})
	root.SetHelpCommand(help)
}

type helpText struct {
	Help string `json:"help"`
}

func (h helpText) Text(viewer.Voice) string { return strings.TrimSuffix(h.Help, "\n") }

func (r Runner) help(cmd *cobra.Command) string {
	var b strings.Builder
	say := r.voice()
	row := func(left, right string) {
		for part := range strings.SplitSeq(right, "\n") {
			fmt.Fprintf(&b, "  %-20s  %s\n", left, part)
			left = ""
		}
	}

	if !cmd.HasParent() {
		fmt.Fprintln(&b, say.T("help.intro", "Join", r.Join, "Games", strings.Join(kit.GameNames(), ", ")))
		for _, group := range r.commandGroups() {
			if !group.commands[0].Hidden {
				fmt.Fprintf(&b, "\n%s\n", say.T("help.group."+group.id))
			}
			for _, sub := range group.commands {
				if !sub.Hidden {
					row(sub.Use, say.T("help.command."+sub.Name()))
				}
			}
		}
		fmt.Fprintf(&b, "\n%s\n", say.T("help.outro", "Join", r.Join))
		return b.String()
	}

	cmd.DisableFlagsInUseLine = true
	fmt.Fprintf(&b, "%s\n%s\n\n", cmd.UseLine(), say.T(summaryID(cmd)))
	for _, sub := range cmd.Commands() {
		row(sub.Use, say.T(summaryID(sub)))
	}
	cmd.InheritedFlags() // merges them into Flags
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if value, _ := pflag.UnquoteUsage(flag); !flag.Hidden && flag.Name != "help" {
			id := "help.flag." + flag.Name
			if own := "help.flag-of-" + cmd.Name() + "." + flag.Name; say.Has(own) {
				id = own
			}
			row("--"+flag.Name+" "+strings.ToUpper(value), say.T(id, "Usage", flag.Usage))
		}
	})
	if more := "help.more." + pageName(cmd); say.Has(more) {
		fmt.Fprintf(&b, "\n%s\n", say.T(more, "Join", r.Join))
	}
	return b.String()
}

// pageName tells "show" from "tournament-show".
func pageName(cmd *cobra.Command) string {
	if parent := cmd.Parent(); parent.HasParent() {
		return parent.Name() + "-" + cmd.Name()
	}
	return cmd.Name()
}

func summaryID(cmd *cobra.Command) string {
	if parent := cmd.Parent(); parent.HasParent() {
		return "help." + parent.Name() + "." + cmd.Name()
	}
	return "help.command." + cmd.Name()
}
