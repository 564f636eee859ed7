package remote

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/viewer"
)

func (r Runner) tournamentCommand() *cobra.Command {
	tournaments := r.Session.Tournaments()
	// upon makes a command that acts on a tournament, or on this week's of its series.
	upon := func(use string, apply func(code string) error) *cobra.Command {
		return r.command(use, 1, 1, func(cmd *cobra.Command, args []string) error {
			t, err := tournaments.Current(args[0])
			if err != nil {
				return err
			}
			return r.output(cmd).Confirm(apply(t.Code))
		})
	}
	cmd := r.command("tournament COMMAND", 0, 0, func(cmd *cobra.Command, _ []string) error { return cmd.Help() })
	cmd.AddCommand(
		r.newTournamentCommand(),
		kit.WithLineMode(r.command("join CODE", 1, 1, r.joinTournament)),
		upon("start CODE", tournaments.Start),
		upon("pause CODE", tournaments.Pause),
		upon("leave CODE", tournaments.Leave),
		upon("cancel CODE", tournaments.Cancel),
		r.command("show CODE", 1, 1, r.showTournament),
		r.command("list", 0, 0, r.listTournaments),
	)
	return cmd
}

func (r Runner) newTournamentCommand() *cobra.Command {
	var (
		plan       db.Plan
		format, at string
		minutes    int
	)
	cmd := r.command("new GAME [OPTIONS]", 1, anyWords, func(cmd *cobra.Command, args []string) error {
		plan.Format, plan.Length = db.Format(strings.ToLower(format)), time.Duration(minutes)*time.Minute
		complete, err := r.completePlan(plan, args, at)
		if err != nil {
			return kit.BadInput(err)
		}
		code, err := r.Session.Tournaments().New(complete)
		if err != nil {
			return err
		}
		t, err := viewer.TournamentOf(r.Session, code)
		if err != nil {
			return err
		}
		out := r.output(cmd)
		return out.Print(newTournament{out.Tournament(t)})
	})
	flags := cmd.Flags()
	flags.StringVar(&format, "format", "", "`format`")
	flags.StringVar(&plan.Name, "name", "", "`words`")
	flags.StringVar(&at, "at", "", "`time`")
	flags.Var(kit.Flag(&plan.Clock, "clock", lobby.ParseClock), "clock", "")
	flags.Var(kit.Flag(&plan.Options.Size, "RxC", games.ParseSize), "size", "")
	flags.Var(kit.Between(&minutes, 1, int(lobby.MaxArenaLength.Minutes())), "minutes", "")
	flags.Var(kit.Between(&plan.Target, 1, lobby.MaxTarget), "to", "")
	flags.BoolVar(&plan.Weekly, "weekly", false, "")
	flags.BoolVar(&plan.Double, "double", false, "")
	flags.BoolVar(&plan.Casual, "casual", false, "")
	return cmd
}

// completePlan adds the game that args name, and the time, to what the flags have said.
func (r Runner) completePlan(plan db.Plan, args []string, at string) (db.Plan, error) {
	game, options, err := kit.ReadGame(args, plan.Options)
	if err != nil {
		return plan, err
	}
	plan.Game, plan.Options = game.Name(), options
	if at != "" {
		plan.At, err = viewer.ParseWhen(at, time.Now(), r.zone())
		if err != nil {
			return plan, err
		}
		plan.Zone = plan.At.Location().String()
	}
	return lobby.CompletePlan(plan)
}

// newTournament is a tournament with the invitation that its maker passes on.
type newTournament struct{ kit.Tournament }

func (t newTournament) Text(say viewer.Voice) string {
	lines := []string{t.Tournament.Text(say), "", say.T("command.to-enter", "Line", say.TournamentInvitation(t.Code).SSH)}
	if t.URL != "" {
		lines = append(lines, say.T("command.in-browser", "URL", t.URL))
	}
	if t.At.IsZero() {
		lines = append(lines, say.T("command.to-start", "Join", say.Join, "Code", t.Code))
	}
	return strings.Join(lines, "\n")
}

func (r Runner) joinTournament(cmd *cobra.Command, args []string) error {
	code, err := viewer.EnterTournament(r.Session, args[0])
	mayWatch := r.onScreen(cmd) && (errors.Is(err, lobby.ErrTooLate) || errors.Is(err, lobby.ErrTournamentFull))
	if err != nil && !mayWatch {
		return err
	}
	return r.attend(cmd, code)
}

// attend goes to a tournament, in either mode.
func (r Runner) attend(cmd *cobra.Command, code string) error {
	if r.onScreen(cmd) {
		return r.Terminal(tui.Start{Tournament: code})
	}
	return r.lineMode(cmd).Compete(cmd.Context(), code)
}

func (r Runner) showTournament(cmd *cobra.Command, args []string) error {
	t, err := viewer.TournamentOf(r.Session, args[0])
	if err != nil {
		return err
	}
	out := r.output(cmd)
	say := out.Voice()
	lines := []string{out.Tournament(t).Text(say)}
	if len(t.Podium) > 0 {
		lines = append(lines, say.TournamentStatus(t).Text)
	}
	for _, b := range t.Boards {
		lines = append(lines, say.T("command.table.live", "Game", t.Game, "Players", kit.Players(say, b.Players[:]...), "ID", b.Game))
	}
	if len(t.Standings) == 0 {
		return out.Print(kit.Words(strings.Join(append(lines, say.T("command.no-entrants")), "\n")))
	}
	return kit.PrintList(out, kit.Words(strings.Join(lines, "\n")), kit.Standings(t))
}

func (r Runner) listTournaments(cmd *cobra.Command, _ []string) error {
	list, err := viewer.Tournaments(r.Session)
	if err != nil {
		return err
	}
	out := r.output(cmd)
	var rows []tournamentRow
	for _, t := range list {
		rows = append(rows, tournamentRow{out.Tournament(t)})
	}
	return kit.PrintList(out, kit.Message{}, rows)
}

type tournamentRow struct{ kit.Tournament }

func (t tournamentRow) Text(say viewer.Voice) string {
	return fmt.Sprintf("%s  %s\n%10s%s", t.Code, viewer.Dotted(t.Name, t.When), "", viewer.Dotted(t.Terms, say.T("command.entrants", "Count", t.Players)))
}
