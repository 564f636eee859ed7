// Package kit is what all the commands are made of: exit statuses, output, flags, and the reading of lines and records.
package kit

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/internal/locale"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

type badInputError struct{ error }

func (e badInputError) Unwrap() error { return e.error }

// BadInput marks an error as the fault of what was typed, which gives exit status 2.
func BadInput(err error) error { return badInputError{err} }

// Execute runs the command that args name, reports its error if it has one, and returns the exit status.
func Execute(ctx context.Context, root *cobra.Command, args []string, lang locale.Language) int {
	// Whatever cobra refuses before a command starts is a mistake in the command line.
	started := false
	Walk(root, func(cmd *cobra.Command) {
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				started = true
				return run(cmd, args)
			}
		}
	})
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(commandFirst(root, args))

	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitOK
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	reportFailure(cmd, lang, err)
	switch {
	case !started:
		fmt.Fprintln(cmd.ErrOrStderr(), locale.For(lang).T("command.see-help", "Command", helpFor(cmd)))
		return exitBadInput
	case errors.As(err, new(badInputError)):
		return exitBadInput
	}
	return exitFailure
}

// helpFor is the line that explains a command. It has no --help, which ssh would take for an option of its own.
func helpFor(cmd *cobra.Command) string {
	root := cmd.Root().CommandPath()
	return root + " help" + strings.TrimPrefix(cmd.CommandPath(), root)
}

// commandFirst lets flags stand before the command's name too, where cobra would take the name for a flag's value.
// Its result is never nil, for which cobra would read the process's own arguments.
func commandFirst(root *cobra.Command, args []string) []string {
	for i := 1; i < len(args) && strings.HasPrefix(args[0], "-"); i++ {
		before := root.Flags().Lookup(strings.TrimPrefix(args[i-1], "--"))
		isValue := before != nil && before.NoOptDefVal == ""
		if !isValue && slices.ContainsFunc(root.Commands(), func(c *cobra.Command) bool { return c.Name() == args[i] }) {
			return slices.Concat(args[i:i+1], args[:i], args[i+1:])
		}
	}
	return append([]string{}, args...)
}

// Walk visits a command and all those below it.
func Walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		Walk(sub, visit)
	}
}
