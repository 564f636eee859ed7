package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"boneyard/internal/fault"
)

// flagsFromEnvironment gives each flag that the command line leaves out the value of its variable:
// BONEYARD_NO_BOOK for --no-book. An empty variable counts as none.
func flagsFromEnvironment(cmd *cobra.Command, _ []string) error {
	var errs []error
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		variable := "BONEYARD_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(variable)
		if _, cobras := flag.Annotations[cobra.FlagSetByCobraAnnotation]; cobras || flag.Changed || value == "" {
			return
		}
		if err := flag.Value.Set(value); err != nil {
			errs = append(errs, fmt.Errorf("%s=%s: %w", variable, fault.Quote(value), err))
		}
		flag.Changed = true
	})
	return errors.Join(errs...)
}
