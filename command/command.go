// Package command holds Boneyard's commands: those of the local command line, those that run over SSH, and line mode.
// Each has its folder below internal, over a kit that they share.
//
// Their names, flags, JSON fields and exit statuses are a contract, which docs/commands.md and
// docs/line-mode.md state.
package command

import (
	"context"

	"github.com/spf13/cobra"

	"boneyard/command/internal/cli"
	"boneyard/command/internal/kit"
	"boneyard/command/internal/remote"
	"boneyard/internal/locale"
)

// Remote is a client of a server, and what it may use. Its Run runs one command.
type Remote = remote.Runner

// Window is the width of a client's terminal.
type Window = remote.Window

// Local returns the commands that need no server and no store.
func Local(lang locale.Language) []*cobra.Command { return cli.Commands(lang) }

// LocalPlay returns the play command for this machine. Connect must call use with a session of a lobby of its own.
func LocalPlay(connect func(ctx context.Context, use func(Remote) error) error) *cobra.Command {
	return cli.Play(connect)
}

// Execute runs the command that args name, reports its error if it has one, and returns the exit status.
func Execute(ctx context.Context, root *cobra.Command, args []string, lang locale.Language, charset locale.Charset) int {
	kit.Transcode(root, charset)
	return kit.Execute(ctx, root, args, lang)
}

// BadInput marks an error as the fault of what was typed, which gives exit status 2.
func BadInput(err error) error { return kit.BadInput(err) }
