package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boneyard/internal/locale"
)

// translateHelp makes a command explain itself and its flags in a language. It loads the catalog only if help is asked for.
func translateHelp(cmd *cobra.Command, lang locale.Language) {
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		say, page := locale.For(lang), "help.local-"+cmd.Name()
		cmd.Long = say.T(page + ".about")
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, id := range []string{"help.flag." + flag.Name, page + "." + flag.Name} {
				if say.Has(id) {
					flag.Usage = say.T(id, "One", oneThreadMemory, "Many", manyThreadsMemory)
				}
			}
		})
		cmd.Parent().HelpFunc()(cmd, args)
	})
}
