// Boneyard serves three domino games over SSH, and plays and solves them on the command line.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"boneyard/internal/command"
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	return command.Execute(ctx, rootCommand(), os.Args[1:])
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{}
	root.Use, root.Version = "boneyard", buildVersion()
	root.AddCommand(command.Local()...)
	root.PersistentPreRunE = flagsFromEnvironment
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
