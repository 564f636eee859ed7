package command

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/db"
	"boneyard/games"
	"boneyard/games/all"
	"boneyard/lobby"
	"boneyard/tui"
)

// LocalPlay returns the play command for this machine. Connect must call use with a session of a lobby of its own.
func LocalPlay(connect func(ctx context.Context, use func(Remote) error) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [GAME [OPTIONS] | RECORD]",
		Short: "Play in this terminal, with no server",
		Long: "Play in this terminal, with no SSH and no port. Scores and unfinished games are kept in a store of\n" +
			"their own, so it can run beside a server. With no terminal, or with --line, it is line mode.",
		Example: "  boneyard play\n  boneyard play domineering --level expert\n  boneyard play zen eight mixed",
	}
	var flags lobby.Request
	addGameFlags(cmd, &flags)
	addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := readRequest(flags, args)
		if err != nil {
			return err
		}
		return connect(cmd.Context(), func(r Remote) error { return r.play(cmd, request) })
	}
	return withLineMode(cmd)
}

func addGameFlags(cmd *cobra.Command, r *lobby.Request) {
	flags := cmd.Flags()
	flags.Var(level(&r.Level), "level", "the computer's level: normal, hard, expert or master (default normal)")
	flags.Var(parsed[games.Size]{&r.Options.Size, "RxC", games.ParseSize}, "size", "the board, as rows x columns")
	flags.StringVar(&r.Options.Variant, "variant", "", "Zen's `variant`: ten, eight, shanghai, dragons or generals")
	flags.StringVar(&r.Options.Rules, "rules", "", "Zen's `rules`: classic or mixed")
	flags.Var(difficulty(&r.Difficulty), "difficulty", "Zen: easy, medium or hard, by par")
}

func (r Remote) playCommand() *cobra.Command {
	var flags lobby.Request
	cmd := r.command("play GAME [OPTIONS]", 0, anyWords, func(cmd *cobra.Command, args []string) error {
		request, err := readRequest(flags, args)
		if err != nil {
			return err
		}
		return r.play(cmd, request)
	})
	addGameFlags(cmd, &flags)
	cmd.Flags().BoolVar(&flags.Quick, "quick", false, "")
	cmd.Flags().BoolVar(&flags.Friend, "friend", false, "")
	cmd.Flags().StringVar(&flags.Table, "table", "", "`code`")
	cmd.Flags().StringVar(&flags.Challenge, "challenge", "", "`name`")
	cmd.Flags().Var(parsed[db.Clock]{&flags.Clock, "clock", lobby.ParseClock}, "clock", "")
	return withLineMode(cmd)
}

// readRequest adds a game and its options, or else a record to play on from, to what the flags ask for.
// It returns nil if nothing at all is asked for.
func readRequest(r lobby.Request, args []string) (*lobby.Request, error) {
	if len(args) == 0 && r == (lobby.Request{}) {
		return nil, nil
	}
	if len(args) > 0 || r.Table == "" {
		g, options, err := readGame(args, r.Options)
		switch {
		case err == nil:
			r.Game, r.Options = g.Name(), options
		case errors.Is(err, errExtraWord) && r.Options == games.Options{}:
			r.From, err = all.Parse(strings.Join(args, " "))
		}
		if err != nil {
			return nil, BadInput(err)
		}
	}
	if err := r.Check(); err != nil {
		return nil, BadInput(err)
	}
	return &r, nil
}

func (r Remote) play(cmd *cobra.Command, request *lobby.Request) error {
	switch {
	case r.onScreen(cmd):
		return r.Terminal(tui.Start{Play: request})
	case request == nil:
		return BadInput(errNameGame)
	}
	return r.lineMode(cmd, func(ctx context.Context, m *lineMode) error { return m.play(ctx, *request) })
}

// sitAt goes to a game's table, in either mode.
func (r Remote) sitAt(cmd *cobra.Command, id db.GameID) error {
	if _, err := r.Session.Game(id); err != nil {
		return err
	}
	if r.onScreen(cmd) {
		return r.Terminal(tui.Start{Game: id})
	}
	return r.lineMode(cmd, func(ctx context.Context, m *lineMode) error { return m.visit(ctx, id) })
}

func parseGameID(word string) (db.GameID, error) {
	id, err := strconv.ParseUint(strings.TrimPrefix(word, "#"), 10, 64)
	if err != nil {
		return 0, games.At(word, lobby.ErrNoGame)
	}
	return db.GameID(id), nil
}

func (r Remote) resumeCommand() *cobra.Command {
	return withLineMode(r.command("resume [ID]", 0, 1, func(cmd *cobra.Command, args []string) error {
		id, err := r.gameToResume(args)
		if err != nil {
			return err
		}
		return r.sitAt(cmd, id)
	}))
}

func (r Remote) gameToResume(args []string) (db.GameID, error) {
	if len(args) == 0 {
		return r.Session.Latest()
	}
	g, err := r.gameNamed(args[0])
	if _, mine := g.SeatOf(r.Session.Me().ID); err == nil && !mine {
		err = BadInput(errNotYours)
	}
	return g.ID, err
}

func (r Remote) gameNamed(word string) (db.Game, error) {
	id, err := parseGameID(word)
	if err != nil {
		return db.Game{}, err
	}
	return r.Session.Game(id)
}

func (r Remote) watchCommand() *cobra.Command {
	return withLineMode(r.command("watch [ID|NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && r.onScreen(cmd) {
			return r.Terminal(tui.Start{Watch: true})
		}
		id, err := r.gameToWatch(args)
		if err != nil {
			return err
		}
		return r.sitAt(cmd, id)
	}))
}

func (r Remote) gameToWatch(args []string) (db.GameID, error) {
	if len(args) == 0 {
		id, _, err := r.Session.Featured()
		return id, err
	}
	if id, err := parseGameID(args[0]); err == nil {
		return id, nil
	}
	profile, err := r.Session.Profile(args[0])
	if err != nil {
		return 0, err
	}
	for _, table := range r.Session.Overview().Live {
		if seat, ok := table.SeatOf(profile.Player.ID); ok && table.Away[seat].IsZero() {
			return table.ID, nil
		}
	}
	latest, err := r.Session.Games(profile.Player.ID, 0, 1)
	if err != nil {
		return 0, err
	}
	if len(latest) == 0 {
		return 0, lobby.ErrNoShow
	}
	return latest[0].ID, nil
}
