package remote

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/viewer"
)

var errBackupTerminal = fault.New("backup-terminal", "a terminal would damage the backup; use ssh -T, and send it to a file")

func (r Runner) adminCommand() *cobra.Command {
	admin, notAdmin := r.Session.Admin()
	power := func(use string, least, most int, run func(*cobra.Command, []string) error) *cobra.Command {
		return r.command(use, least, most, func(cmd *cobra.Command, args []string) error {
			if notAdmin != nil {
				return notAdmin
			}
			return run(cmd, args)
		})
	}
	upon := func(use string, apply func(name string) error) *cobra.Command {
		return power(use, 1, 1, func(cmd *cobra.Command, args []string) error { return r.output(cmd).Confirm(apply(args[0])) })
	}

	cmd := power("admin COMMAND", 0, 0, func(cmd *cobra.Command, _ []string) error { return cmd.Help() })
	cmd.Hidden = notAdmin != nil
	cmd.AddCommand(
		power("list", 0, 0, func(cmd *cobra.Command, _ []string) error {
			var rows []connectionRow
			for _, c := range admin.Connections() {
				rows = append(rows, newConnectionRow(c))
			}
			return kit.PrintList(r.output(cmd), kit.Message{}, rows)
		}),
		upon("kick NAME", admin.Kick),
		upon("ban NAME", admin.Ban),
		upon("unban NAME", admin.Unban),
		upon("unrank NAME", admin.Unrank),
		upon("rank NAME", admin.Rank),
		power("rename NAME NEW", 2, 2, func(cmd *cobra.Command, args []string) error {
			return r.output(cmd).Confirm(admin.Rename(args[0], args[1]))
		}),
		power("announce TEXT", 1, anyWords, func(cmd *cobra.Command, args []string) error {
			return r.output(cmd).Confirm(admin.Announce(strings.Join(args, " ")))
		}),
		power("reports", 0, 0, func(cmd *cobra.Command, _ []string) error { return listReports(admin, r.output(cmd)) }),
		upon("dismiss ID", func(id string) error { return dismissReport(admin, id) }),
		power("backup", 0, 0, func(cmd *cobra.Command, _ []string) error {
			if r.Terminal != nil {
				return kit.BadInput(errBackupTerminal)
			}
			return admin.Backup(cmd.OutOrStdout())
		}),
	)
	return cmd
}

type connectionRow struct {
	Name    string         `json:"name"`
	Address string         `json:"address"`
	Key     db.Fingerprint `json:"key,omitempty"`
	Since   time.Time      `json:"since"`
	Games   []db.GameID    `json:"games"`
}

func newConnectionRow(c lobby.Connection) connectionRow {
	return connectionRow{c.Name, c.Address, c.Key, c.Since.UTC().Truncate(time.Second), append([]db.GameID{}, c.Games...)}
}

func (c connectionRow) Text(viewer.Voice) string {
	return fmt.Sprintf("%-16s %-21s %s %v %s", c.Name, c.Address, c.Since.Format(time.RFC3339), c.Games, c.Key)
}
