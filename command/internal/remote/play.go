package remote

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/tui"
	"boneyard/viewer"
)

var errNotYours = fault.New("not-your-game", "that game is not yours; you can watch it")

func (r Runner) playCommand() *cobra.Command {
	var flags lobby.Request
	cmd := r.command("play GAME [OPTIONS]", 0, anyWords, func(cmd *cobra.Command, args []string) error {
		request, err := kit.ReadRequest(flags, args)
		if err != nil {
			return err
		}
		return Play(r, cmd, request)
	})
	kit.AddGameFlags(cmd, &flags)
	cmd.Flags().BoolVar(&flags.Quick, "quick", false, "")
	cmd.Flags().BoolVar(&flags.Friend, "friend", false, "")
	cmd.Flags().BoolVar(&flags.Casual, "casual", false, "")
	cmd.Flags().StringVar(&flags.Table, "table", "", "`code`")
	cmd.Flags().StringVar(&flags.Challenge, "challenge", "", "`name`")
	cmd.Flags().Var(kit.Flag(&flags.Clock, "clock", lobby.ParseClock), "clock", "")
	return kit.WithLineMode(cmd)
}

// Play starts a game on the screens or in line mode. With no request it only opens the screens.
func Play(r Runner, cmd *cobra.Command, request *lobby.Request) error {
	switch {
	case r.onScreen(cmd):
		return r.Terminal(tui.Start{Play: request})
	case request == nil:
		return kit.BadInput(kit.ErrNameGame)
	}
	return r.lineMode(cmd).Play(cmd.Context(), *request)
}

// sitAt goes to a game's table, in either mode.
func (r Runner) sitAt(cmd *cobra.Command, id db.GameID) error {
	if _, err := r.Session.Tables().Game(id); err != nil {
		return err
	}
	if r.onScreen(cmd) {
		return r.Terminal(tui.Start{Game: id})
	}
	return r.lineMode(cmd).Visit(cmd.Context(), id)
}

func parseGameID(word string) (db.GameID, error) {
	id, err := strconv.ParseUint(strings.TrimPrefix(word, "#"), 10, 64)
	if err != nil {
		return 0, games.At(word, lobby.ErrNoGame)
	}
	return db.GameID(id), nil
}

func isGameID(word string) bool {
	_, err := parseGameID(word)
	return err == nil
}

func (r Runner) resumeCommand() *cobra.Command {
	return kit.WithLineMode(r.command("resume [ID|CODE]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 && !isGameID(args[0]) {
			return r.returnAsGuest(cmd, args[0])
		}
		id, err := r.gameToResume(args)
		if err != nil {
			return err
		}
		return r.sitAt(cmd, id)
	}))
}

func (r Runner) gameToResume(args []string) (db.GameID, error) {
	if len(args) == 0 {
		return r.Session.Tables().Latest()
	}
	g, err := r.gameNamed(args[0])
	if err == nil && !g.Seated {
		err = kit.BadInput(errNotYours)
	}
	return g.ID, err
}

// returnAsGuest becomes the guest whose return code is given, and goes to their tournament or their game.
func (r Runner) returnAsGuest(cmd *cobra.Command, code string) error {
	if err := r.Session.Account().Return(code); err != nil {
		return err
	}
	tournament, err := viewer.TournamentToResume(r.Session)
	if err != nil {
		return err
	}
	if tournament != "" {
		if err := viewer.Rejoin(r.Session, tournament); err != nil {
			return err
		}
		return r.attend(cmd, tournament)
	}
	id, err := r.Session.Tables().Latest()
	if err != nil {
		return err
	}
	return r.sitAt(cmd, id)
}

func (r Runner) gameNamed(word string) (viewer.Game, error) {
	id, err := parseGameID(word)
	if err != nil {
		return viewer.Game{}, err
	}
	g, err := r.Session.Tables().Game(id)
	return viewer.GameOf(g, r.Session.Me().ID), err
}

func (r Runner) watchCommand() *cobra.Command {
	return kit.WithLineMode(r.command("watch [ID|NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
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

func (r Runner) gameToWatch(args []string) (db.GameID, error) {
	if len(args) == 0 {
		id, _, err := r.Session.Tables().Featured()
		return id, err
	}
	if id, err := parseGameID(args[0]); err == nil {
		return id, nil
	}
	return viewer.GameToWatch(r.Session, args[0])
}
