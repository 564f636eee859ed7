package remote

import (
	"slices"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/lobby"
	"boneyard/tui"
)

// acceptCommand waits for a challenge if there is none yet: that is how a player in line mode is online to get one.
func (r Runner) acceptCommand() *cobra.Command {
	return kit.WithLineMode(r.command("accept [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if !r.onScreen(cmd) {
			return r.lineMode(cmd).Accept(cmd.Context(), args)
		}
		var start tui.Start
		if o, ok := kit.FindOffer(r.Session.Pairing().Challenges(), args); ok {
			start.Play = &lobby.Request{Table: o.Code}
		}
		return r.Terminal(start)
	}))
}

func (r Runner) declineCommand() *cobra.Command {
	cmd := r.command("decline NAME|CODE", 1, 1, func(cmd *cobra.Command, args []string) error {
		o, ok := kit.FindOffer(slices.Concat(r.Session.Pairing().Challenges(), r.Session.Pairing().AllOffers()), args)
		if !ok {
			return lobby.ErrNoOffer
		}
		return r.output(cmd).Confirm(r.Session.Pairing().Cancel(o.Code))
	})
	cmd.Aliases = []string{"cancel"}
	return cmd
}

func (r Runner) laterCommand() *cobra.Command {
	return r.command("later NAME|CODE", 1, 1, func(cmd *cobra.Command, args []string) error {
		o, ok := kit.FindOffer(r.Session.Pairing().Challenges(), args)
		if !ok {
			return lobby.ErrNoOffer
		}
		return r.output(cmd).Confirm(r.Session.Pairing().Later(o.Code))
	})
}
