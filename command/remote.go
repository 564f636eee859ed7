package command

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

	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/internal/locale"
	"boneyard/lobby"
	"boneyard/tui"
)

// Remote is a client of a server, and what it may use.
type Remote struct {
	Session *lobby.Session
	// In may still have a Read in progress when Run returns. It is not read if Terminal is called.
	In io.Reader
	// Out and Err must turn LF into CRLF if there is a terminal.
	Out, Err io.Writer
	// Env is the client's environment, as KEY=value.
	Env []string
	// Join is the command that reaches the server, such as "ssh -p 2222 example.org".
	Join string
	// SolveLimit bounds the search of each record.
	SolveLimit time.Duration
	// Terminal runs the screens until the player leaves. It is nil if the client has no terminal.
	Terminal func(tui.Start) error
	// Window is the terminal's width, for editing lines.
	Window Window
}

// Run runs a command, and returns its exit status. If the context ends, it leaves the last word to the caller.
func (r Remote) Run(ctx context.Context, args []string) int {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	root, stopEcho := r.root(), func() {}
	defer func() { stopEcho() }()
	charset := locale.CharsetOf(r.Env)
	Transcode(root, charset)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		// What is typed is in the terminal's encoding. A file of records may be in any, and is left to lines.
		if r.Terminal != nil || hasLineMode(cmd) && !wantsJSON(cmd) {
			cmd.SetIn(charset.Reader(cmd.InOrStdin()))
		}
		if namesake := r.Session.Account().Namesake(); namesake != "" && cmd.Name() != "link" {
			fmt.Fprintln(cmd.ErrOrStderr(), locale.For(r.language()).T("account.namesake", "Name", r.Session.Me().Name, "Namesake", namesake))
		}
		if r.Terminal != nil {
			stopEcho = r.editLines(cmd, interrupt)
		}
	}
	return Execute(ctx, root, remoteWords(args), r.language())
}

// remoteWords drops the quotes that a careful script puts in for a shell, since there is none here to read them.
// It also drops cobra's hidden completion command, which would write to the server's own standard error.
func remoteWords(args []string) (words []string) {
	for _, word := range args {
		if !slices.Contains(args, "announce") {
			word = strings.Trim(word, `'"`)
		}
		if word != "" && word != cobra.ShellCompRequestCmd && word != cobra.ShellCompNoDescRequestCmd {
			words = append(words, word)
		}
	}
	return words
}

// root builds the commands afresh, since cobra keeps a run's state in them. Their help is in the catalogs.
func (r Remote) root() *cobra.Command {
	root := &cobra.Command{
		Use:               "boneyard",
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: r.join()},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if r.Terminal != nil {
				return r.Terminal(tui.Start{})
			}
			why := locale.For(r.language()).T("help.no-terminal", "Join", r.join())
			return r.output(cmd).print(helpText{why + "\n\n" + r.help(cmd)})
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

func (r Remote) commandGroups() []commandGroup {
	return []commandGroup{
		{"playing", []*cobra.Command{
			r.playCommand(), r.resumeCommand(), r.acceptCommand(), r.declineCommand(),
			r.watchCommand(), r.dailyCommand(), r.puzzleCommand(),
		}},
		{"club", []*cobra.Command{
			r.whoCommand(), r.tablesCommand(), r.gamesCommand(), r.recordCommand(), r.topCommand(), r.profileCommand(),
		}},
		{"account", slices.Concat([]*cobra.Command{
			r.whoamiCommand(), r.nameCommand(), r.settingsCommand(),
			r.linkCommand(), r.keysCommand(), r.exportCommand(), r.deleteCommand(),
		}, r.ignoreCommands())},
		{"records", []*cobra.Command{showCommand(r.language()), r.solveCommand(), r.reviewCommand()}},
		{"admins", []*cobra.Command{r.adminCommand()}},
	}
}

func (r Remote) join() string { return cmp.Or(r.Join, "ssh HOST") }

func (r Remote) language() locale.Language {
	return cmp.Or(locale.Language(r.Session.Me().Settings.Language), locale.FromEnviron(r.Env))
}

func (r Remote) output(cmd *cobra.Command) output { return newOutput(cmd, r.language()) }

var errUsage = fault.New("usage", "the form is: {1}")

// command makes a command that takes from least to most words.
func (r Remote) command(use string, least, most int, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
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
}

func blameInput(err error) error {
	if errors.As(err, new(*games.TokenError)) || slices.ContainsFunc(mistakes, func(m error) bool { return errors.Is(err, m) }) {
		return BadInput(err)
	}
	return err
}

// solveCommand takes --threads and ignores it, so that a script can run here as it does locally.
func (r Remote) solveCommand() *cobra.Command {
	var s solver
	cmd := s.command()
	cmd.Flags().Lookup("threads").Hidden = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return answerRecords(cmd, args, r.language(), func(ctx context.Context, p games.Position) (answer, error) {
			ctx, done := r.limited(ctx, cmd)
			defer done()
			return s.solve(ctx, p, r.Session.Solve), nil
		})
	}
	return cmd
}

func (r Remote) reviewCommand() *cobra.Command {
	cmd := reviewCommand()
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return answerRecords(cmd, args, r.language(), func(ctx context.Context, p games.Position) (answer, error) {
			ctx, done := r.limited(ctx, cmd)
			defer done()
			return newReviewed(p, r.Session.Review(ctx, p)), nil
		})
	}
	return cmd
}

// limited bounds a search by the server's limit, and says so afterwards if that is what ended it, or if the search
// was about the player's own game.
func (r Remote) limited(ctx context.Context, cmd *cobra.Command) (_ context.Context, done func()) {
	ctx, cancel := context.WithTimeout(ctx, r.SolveLimit)
	return ctx, func() {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			fmt.Fprintln(cmd.ErrOrStderr(), locale.For(r.language()).T("command.server-limit", "Limit", r.SolveLimit))
		}
		cancel()
		if slices.ContainsFunc(r.Session.Events(), func(e lobby.Event) bool { return e.Kind == lobby.Consulted }) {
			fmt.Fprintln(cmd.ErrOrStderr(), locale.For(r.language()).T("line.event.consulted"))
		}
	}
}
