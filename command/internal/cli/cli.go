// Package cli has the commands of the local command line.
package cli

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/remote"
	"boneyard/command/internal/study"
	"boneyard/internal/locale"
	"boneyard/lobby"
)

// Commands returns the commands that need no store.
func Commands(lang locale.Language) []*cobra.Command {
	return completeWords(
		study.Show(lang), solveCommand(lang), analyseCommand(lang), reviewCommand(lang),
		bestCommand(lang), dealCommand(lang), perftCommand(lang), duelCommand(lang),
	)
}

// Play returns the play command. Connect must call use with a session of a lobby of its own.
func Play(connect func(ctx context.Context, use func(remote.Runner) error) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [GAME [OPTIONS] | RECORD]",
		Short: "Play in this terminal, with no server",
		Long: "Play in this terminal, with no SSH and no port. Scores and unfinished games are kept in a store of\n" +
			"their own, so it can run beside a server. With no terminal, or with --line, it is line mode.",
		Example: "  boneyard play\n  boneyard play domineering --level expert\n  boneyard play zen eight mixed",
	}
	var flags lobby.Request
	kit.AddGameFlags(cmd, &flags)
	kit.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := kit.ReadRequest(flags, args)
		if err != nil {
			return err
		}
		return connect(cmd.Context(), func(r remote.Runner) error { return remote.Play(r, cmd, request) })
	}
	return completeWords(kit.WithLineMode(cmd))[0]
}

// addSeedFlag returns a function that gives the seed, which is random unless the flag was set.
func addSeedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "seed of all chance (default random)")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return rand.Uint64N(1 << 32) // short enough to type, and to survive any JSON reader
	}
}
