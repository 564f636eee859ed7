package remote

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/viewer"
)

var (
	errConfirmDelete = fault.New("confirm-delete", "this cannot be undone; to delete the account, give its name: delete {1}")
	errBotForGood    = fault.New("bot-for-good", "the mark of a program can't be taken off")
	errConfirmLink   = fault.New("confirm-link", "add --discard if that is what you want")
)

func (r Runner) whoamiCommand() *cobra.Command {
	return r.command("whoami", 0, 0, func(cmd *cobra.Command, _ []string) error { return r.whoami(cmd) })
}

func (r Runner) whoami(cmd *cobra.Command) error {
	me := r.Session.Me()
	return r.output(cmd).Print(identity{me.Name, me.Guest, r.Session.Key(), lobby.ReturnCode(me), me.Bot})
}

type identity struct {
	Name  string         `json:"name"`
	Guest bool           `json:"guest"`
	Key   db.Fingerprint `json:"key,omitempty"`
	Code  string         `json:"code,omitempty"`
	Bot   bool           `json:"bot"`
}

func (i identity) Text(say viewer.Voice) string {
	if i.Guest {
		return i.Name + "\n" + say.T("command.guest", "Code", i.Code)
	}
	return say.Marked(viewer.Player{Name: i.Name, Bot: i.Bot})
}

func (r Runner) botCommand() *cobra.Command {
	return r.command("bot on", 1, 1, func(cmd *cobra.Command, args []string) error {
		switch word := strings.ToLower(args[0]); word {
		case "on":
			return r.output(cmd).Confirm(r.Session.Account().DeclareBot())
		case "off":
			return kit.BadInput(errBotForGood)
		default:
			return kit.NotAmong(word, []string{"on"})
		}
	})
}

func (r Runner) nameCommand() *cobra.Command {
	return r.command("name NEW", 1, anyWords, func(cmd *cobra.Command, args []string) error {
		if err := r.Session.Account().Rename(strings.Join(args, " ")); err != nil {
			return err
		}
		return r.whoami(cmd)
	})
}

func (r Runner) linkCommand() *cobra.Command {
	cmd := r.command("link [CODE]", 0, anyWords, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			err := r.Session.Account().Link(strings.Join(args, ""), kit.IsSet(cmd, "discard"))
			if errors.Is(err, lobby.ErrLinkLoses) {
				return fmt.Errorf("%w; %w", err, errConfirmLink)
			}
			return r.output(cmd).Confirm(err)
		}
		if r.Session.Key() == "" {
			return lobby.ErrGuest // this guest would be gone before the code was used
		}
		code, err := r.Session.Account().LinkCode()
		if err != nil {
			return err
		}
		out := r.output(cmd)
		return out.Print(linkCode{code, out.Voice().Linking(code)})
	})
	cmd.Flags().Bool("discard", false, "")
	return cmd
}

type linkCode struct {
	Code string `json:"code"`
	URL  string `json:"url,omitempty"`
}

func (l linkCode) Text(say viewer.Voice) string {
	text := say.T("command.link", "Join", say.Join, "Code", l.Code, "Minutes", lobby.LinkLifetime.Minutes())
	if l.URL != "" {
		text += "\n" + say.T("command.in-browser", "URL", l.URL)
	}
	return text
}

func (r Runner) keysCommand() *cobra.Command {
	cmd := r.command("keys", 0, 0, func(cmd *cobra.Command, _ []string) error {
		var rows []keyRow
		for _, key := range r.Session.Me().Keys {
			rows = append(rows, keyRow{key, key == r.Session.Key(), lobby.IsBrowser(key)})
		}
		return kit.PrintList(r.output(cmd), kit.Message{}, rows)
	})
	cmd.AddCommand(r.command("remove KEY", 1, 1, func(cmd *cobra.Command, args []string) error {
		return r.output(cmd).Confirm(r.Session.Account().RemoveKey(db.Fingerprint(args[0])))
	}))
	return cmd
}

type keyRow struct {
	Key     db.Fingerprint `json:"key"`
	Current bool           `json:"current"`
	Browser bool           `json:"browser,omitempty"`
}

func (k keyRow) Text(say viewer.Voice) string {
	switch {
	case k.Current:
		return say.T("command.this-key", "Key", k.Key)
	case k.Browser:
		return say.T("command.browser-key", "Key", k.Key)
	}
	return string(k.Key)
}

func (r Runner) exportCommand() *cobra.Command {
	return r.command("export", 0, 0, func(cmd *cobra.Command, _ []string) error { return r.Session.Account().Export(cmd.OutOrStdout()) })
}

func (r Runner) deleteCommand() *cobra.Command {
	return r.command("delete NAME", 0, 1, func(cmd *cobra.Command, args []string) error {
		if name := r.Session.Me().Name; len(args) == 0 || !strings.EqualFold(args[0], name) {
			return kit.BadInput(errConfirmDelete.With(name))
		}
		return r.output(cmd).Confirm(r.Session.Account().Delete())
	})
}

// ignoreCommands list whom the player ignores, when they are given no name.
func (r Runner) ignoreCommands() []*cobra.Command {
	pair := func(verb string, listed []db.PlayerID) []*cobra.Command {
		run := func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return r.output(cmd).Confirm(kit.Ignore(r.Session, cmd.Name(), args[0]))
			}
			found, err := r.Session.Account().Names(listed)
			if err != nil {
				return err
			}
			var rows []nameRow
			for _, name := range found {
				rows = append(rows, nameRow{name})
			}
			return kit.PrintList(r.output(cmd), kit.Message{}, rows)
		}
		return []*cobra.Command{r.command(verb+" [NAME]", 0, 1, run), r.command("un"+verb+" NAME", 1, 1, run)}
	}
	return append(pair("mute", r.Session.Me().Muted), pair("block", r.Session.Me().Blocked)...)
}

type nameRow struct {
	Name string `json:"name"`
}

func (n nameRow) Text(viewer.Voice) string { return n.Name }
