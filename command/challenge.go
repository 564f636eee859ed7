package command

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/lobby"
	"boneyard/tui"
)

// findOffer picks the newest offer that has the code, or the player, that args name. With no args any will do.
func findOffer(offers []lobby.Offer, args []string) (lobby.Offer, bool) {
	for _, o := range offers {
		named := func(name string) bool { return len(args) == 0 || strings.EqualFold(name, args[0]) }
		if named(o.Code) || named(o.Name) || named(o.Challenged) {
			return o, true
		}
	}
	return lobby.Offer{}, false
}

// acceptCommand waits for a challenge if there is none yet: that is how a player in line mode is online to get one.
func (r Remote) acceptCommand() *cobra.Command {
	return withLineMode(r.command("accept [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		var accepted *lobby.Request
		challenged := func() bool {
			if o, ok := findOffer(r.Session.Challenges(), args); ok {
				accepted = &lobby.Request{Table: o.Code}
			}
			return accepted != nil
		}
		if r.onScreen(cmd) {
			challenged()
			return r.Terminal(tui.Start{Play: accepted})
		}
		return r.lineMode(cmd, func(ctx context.Context, m *lineMode) error {
			if !challenged() {
				m.emit(notice{Event: "listening", Name: r.Session.Me().Name})
			}
			if err := m.waitUntil(ctx, challenged); err != nil {
				return err
			}
			return m.play(ctx, *accepted)
		})
	}))
}

func (r Remote) declineCommand() *cobra.Command {
	cmd := r.command("decline NAME|CODE", 1, 1, func(cmd *cobra.Command, args []string) error {
		o, ok := findOffer(slices.Concat(r.Session.Challenges(), r.Session.Pairing().AllOffers()), args)
		if !ok {
			return lobby.ErrNoOffer
		}
		return r.output(cmd).confirm(r.Session.Cancel(o.Code))
	})
	cmd.Aliases = []string{"cancel"}
	return cmd
}
