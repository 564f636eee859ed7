// Package remote has the commands that a client of a server runs over SSH.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/command/internal/line"
	"boneyard/command/internal/study"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/viewer"
)

// Runner runs the commands of one client of a server.
type Runner struct {
	Session *lobby.Session
	// In may still have a Read in progress when Run returns. It is not read if Terminal is called.
	In io.Reader
	// Out and Err must turn LF into CRLF if there is a terminal.
	Out, Err io.Writer
	// Env is the client's environment, as KEY=value.
	Env []string
	// Join is the command that reaches the server, such as "ssh -p 2222 example.org".
	Join string
	// Web is the address of the server's pages, with no slash at its end. It is empty if they are of no use to the client.
	Web string
	// SolveLimit bounds the search of each record.
	SolveLimit time.Duration
	// Terminal runs the screens until the player leaves. It is nil if the client has no terminal. It is the last
	// thing that a command does, so it may also put the screens off until Run has returned.
	Terminal func(tui.Start) error
	// Window is the terminal's width, for editing lines.
	Window Window
}

// Run runs a command, and returns its exit status. If the context ends, it leaves the last word to the caller.
func (r Runner) Run(ctx context.Context, args []string) int {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	r.Join = cmp.Or(r.Join, "ssh HOST")
	root, stopEcho := r.root(), func() {}
	defer func() { stopEcho() }()
	charset := locale.CharsetOf(r.Env)
	kit.Transcode(root, charset)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		// What is typed is in the terminal's encoding. A file of records may be in any, and is left to lines.
		if r.Terminal != nil || kit.HasLineMode(cmd) && !kit.WantsJSON(cmd) {
			cmd.SetIn(charset.Reader(cmd.InOrStdin()))
		}
		if advice := r.voice().Namesake(r.Session); advice != "" && cmd.Name() != "link" {
			fmt.Fprintln(cmd.ErrOrStderr(), advice)
		}
		if r.Terminal != nil {
			stopEcho = r.editLines(cmd, interrupt)
		}
	}
	return kit.Execute(ctx, root, remoteWords(args), r.language())
}

// root builds the commands afresh, since cobra keeps a run's state in them. Their help is in the catalogs.
func (r Runner) root() *cobra.Command {
	root := &cobra.Command{
		Use:               "boneyard",
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: r.Join},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if r.Terminal != nil {
				return r.Terminal(tui.Start{})
			}
			why := r.voice().T("help.no-terminal", "Join", r.Join)
			return r.output(cmd).Print(helpText{why + "\n\n" + r.help(cmd)})
		},
	}
	root.SetIn(r.In)
	root.SetOut(r.Out)
	root.SetErr(r.Err)
	root.PersistentFlags().Bool("json", false, "")
	for _, group := range r.commandGroups() {
		root.AddGroup(&cobra.Group{ID: group.id})
		for _, cmd := range group.commands {
			cmd.GroupID = group.id
			root.AddCommand(cmd)
		}
	}
	r.addHelp(root)
	return root
}

type commandGroup struct {
	id       string
	commands []*cobra.Command
}

func (r Runner) commandGroups() []commandGroup {
	return []commandGroup{
		{"playing", []*cobra.Command{
			r.playCommand(), r.resumeCommand(), r.acceptCommand(), r.declineCommand(), r.laterCommand(), r.inboxCommand(), r.tournamentCommand(),
			r.watchCommand(), r.dailyCommand(), r.puzzleCommand(),
		}},
		{"club", []*cobra.Command{
			r.whoCommand(), r.tablesCommand(), r.gamesCommand(), r.recordCommand(), r.topCommand(), r.profileCommand(),
		}},
		{"company", []*cobra.Command{r.followCommand(), r.unfollowCommand(), r.feedCommand(), r.chatCommand(), r.reportCommand()}},
		{"account", slices.Concat([]*cobra.Command{
			r.whoamiCommand(), r.nameCommand(), r.settingsCommand(), r.notifyCommand(), r.botCommand(),
			r.linkCommand(), r.keysCommand(), r.exportCommand(), r.deleteCommand(),
		}, r.ignoreCommands())},
		{"records", []*cobra.Command{study.Show(r.language()), r.solveCommand(), r.analyseCommand(), r.reviewCommand()}},
		{"admins", []*cobra.Command{r.adminCommand()}},
	}
}

func (r Runner) language() locale.Language {
	return viewer.LanguageOf(r.Session.Me(), locale.FromEnviron(r.Env))
}

// zone is the player's time zone, or else that of the client's TZ.
func (r Runner) zone() *time.Location {
	var client string
	for _, variable := range r.Env {
		if name, ok := strings.CutPrefix(variable, "TZ="); ok {
			client = name
		}
	}
	return viewer.ZoneOf(r.Session.Me(), client)
}

func (r Runner) voice() viewer.Voice { return viewer.Voice{Printer: locale.For(r.language())} }

func (r Runner) output(cmd *cobra.Command) kit.Output {
	out := kit.NewOutput(cmd, r.language())
	out.Join, out.Web, out.Zone = r.Join, r.Web, r.zone()
	return out
}

func (r Runner) onScreen(cmd *cobra.Command) bool {
	return r.Terminal != nil && !kit.WantsJSON(cmd) && !kit.IsSet(cmd, "line") && !kit.IsSet(cmd, "brief")
}

func (r Runner) lineMode(cmd *cobra.Command) line.Player {
	return line.Player{Session: r.Session, In: cmd.InOrStdin(), Out: r.output(cmd), Brief: kit.IsSet(cmd, "brief"), Typing: r.Terminal != nil}
}

var errUsage = fault.New("usage", "the form is: {1}")

// command makes a command that takes from least to most words.
func (r Runner) command(use string, least, most int, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, DisableFlagsInUseLine: true,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < least || len(args) > most {
				return errUsage.With(cmd.UseLine())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return blameInput(run(cmd, args)) },
	}
}

// anyWords is more words than fit in a line.
const anyWords = games.MaxLine

// mistakes are the lobby's refusals that other words would have avoided.
var mistakes = []error{
	lobby.ErrNoGame, lobby.ErrNoPlayer, lobby.ErrName, lobby.ErrNameTaken, lobby.ErrYourself, lobby.ErrSolo,
	lobby.ErrNoOffer, lobby.ErrOtherGame, lobby.ErrLinkCode, lobby.ErrNoKey, lobby.ErrLongChat,
	lobby.ErrNoTournament, lobby.ErrNoReport,
}

func blameInput(err error) error {
	if errors.As(err, new(*games.TokenError)) || slices.ContainsFunc(mistakes, func(m error) bool { return errors.Is(err, m) }) {
		return kit.BadInput(err)
	}
	return err
}
