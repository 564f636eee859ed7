package main

import (
	"fmt"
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
		var summary db.Summary
		path := folder.Store()
		if len(args) == 0 {
			summary, err = folder.Check(cmd.Context())
		} else {
			path = args[0]
			summary, err = db.Check(path)
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "%s is sound (%s)\n", path, describe(summary))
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
		summary, err := folder.Backup(cmd.Context(), args[0])
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote and verified %s (%s)\n", args[0], describe(summary))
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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		summary, kept, err := folder.Restore(args[0], time.Now())
		if kept != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "Kept the old store as %s\n", kept)
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "Restored %s (%s)\n", folder.Store(), describe(summary))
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

func describe(s db.Summary) string {
	return fmt.Sprintf("format %d, players: %d, games: %d", s.Version, s.Players, s.Games)
}
