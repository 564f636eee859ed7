// Boneyard serves domino games over SSH, and plays and solves them on the command line.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/cobra"

	"boneyard/command"
	"boneyard/internal/locale"
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	lang := locale.FromEnviron(locale.Environ())
	return command.Execute(ctx, rootCommand(lang), os.Args[1:], lang, locale.CharsetOf(os.Environ()))
}

func rootCommand(lang locale.Language) *cobra.Command {
	root := serveCommand()
	root.Long = "Domino games over SSH. With no command, it runs the server.\n" +
		"Every flag has an environment variable, such as BONEYARD_NO_BOOK for --no-book. The flag wins."
	root.AddCommand(serveCommand())
	root.Use, root.Version = "boneyard", buildVersion()
	root.AddCommand(append(command.Local(lang), playCommand())...)
	root.AddCommand(opsCommands()...)
	root.PersistentPreRunE = flagsFromEnvironment
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
