package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/cmd/internal/ops"
	"boneyard/db"
)

func opsCommands() []*cobra.Command {
	return []*cobra.Command{checkCommand(), backupCommand(), restoreCommand()}
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Verify the server's store, or a backup",
		Args:  cobra.MaximumNArgs(1),
	}
	folder := dataFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var report db.Report
		path := folder.Store()
		if len(args) == 0 {
			report, err = folder.Check(cmd.Context())
		} else {
			path = args[0]
			report, err = db.Examine(cmd.Context(), path)
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "%s is sound %s", path, describe(report))
		}
		return err
	}
	return cmd
}

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the server's store, even while the server runs",
		Args:  cobra.ExactArgs(1),
	}
	folder := dataFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		report, err := folder.Backup(cmd.Context(), args[0])
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote and verified %s %s", args[0], describe(report))
		}
		return err
	}
	return cmd
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Make a backup the store of a server that is stopped",
		Args:  cobra.ExactArgs(1),
	}
	folder := dataFlag(cmd)
	salvage := cmd.Flags().Bool("salvage", false, "mend a damaged header or index of FILE, at the risk of its last change")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		restore := folder.Restore
		if *salvage {
			restore = folder.Salvage
		}
		report, kept, err := restore(cmd.Context(), args[0], time.Now())
		if kept != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "Kept the old store as %s\n", kept)
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Restored %s %s", folder.Store(), describe(report))
		}
		return err
	}
	return cmd
}

func dataFlag(cmd *cobra.Command) *ops.Folder {
	folder := new(ops.Folder)
	cmd.Flags().StringVar((*string)(folder), "data", defaultDataDir(), "the `folder` of the store and the host key")
	_ = cmd.MarkFlagDirname("data")
	return folder
}

// describe ends the line about a sound store, and names its bad rows below it.
func describe(r db.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "(format %d, players: %d, games: %d)\n", r.Version, r.Players, r.Games)
	if len(r.Bad) > 0 {
		fmt.Fprintf(&text, "Rows that can't be used, and are kept as they are: %d\n", len(r.Bad))
	}
	for _, row := range r.Bad {
		fmt.Fprintf(&text, "  %s: %s\n", row.Name, row.Cause)
	}
	return text.String()
}
