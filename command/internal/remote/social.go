package remote

import (
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/lobby"
	"boneyard/viewer"
)

func (r Runner) followCommand() *cobra.Command {
	return r.command("follow [NAME]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return r.output(cmd).Confirm(r.Session.Club().Follow(args[0], true))
		}
		friends, err := viewer.Friends(r.Session)
		if err != nil {
			return err
		}
		var rows []friendRow
		for _, f := range friends {
			rows = append(rows, friendRow{f.Name, !f.Offline, f.Bot, f.Player})
		}
		return kit.PrintList(r.output(cmd), kit.Message{}, rows)
	})
}

func (r Runner) unfollowCommand() *cobra.Command {
	return r.command("unfollow NAME", 1, 1, func(cmd *cobra.Command, args []string) error {
		return r.output(cmd).Confirm(r.Session.Club().Follow(args[0], false))
	})
}

type friendRow struct {
	Name   string `json:"name"`
	Online bool   `json:"online"`
	Bot    bool   `json:"bot"`

	player viewer.Player
}

func (f friendRow) Text(say viewer.Voice) string {
	if f.Online {
		return say.T("command.friend-online", "Name", say.Marked(f.player))
	}
	return say.Marked(f.player)
}

func (r Runner) feedCommand() *cobra.Command {
	return r.command("feed", 0, 0, func(cmd *cobra.Command, _ []string) error {
		out := r.output(cmd)
		var rows []newsRow
		for _, n := range r.Session.Club().News() {
			rows = append(rows, newsRow{n.Kind, out.Voice().NewsText(n), n.At.UTC().Truncate(time.Second), n.ID, n.Code})
		}
		if len(rows) == 0 {
			return out.Print(kit.Say("command.no-news"))
		}
		return kit.PrintList(out, kit.Message{}, rows)
	})
}

type newsRow struct {
	Kind  db.NewsKind `json:"kind"`
	Words string      `json:"text"`
	Time  time.Time   `json:"time"`
	ID    db.GameID   `json:"id,omitempty"`
	Code  string      `json:"code,omitempty"`
}

func (n newsRow) Text(say viewer.Voice) string {
	return viewer.Dotted(n.Words, n.Code, say.Relative(n.Time, time.Now()))
}

func (r Runner) chatCommand() *cobra.Command {
	return r.command("chat [TEXT]", 0, anyWords, func(cmd *cobra.Command, args []string) error {
		room, out := r.Session.Club().Room(""), r.output(cmd)
		if len(args) > 0 {
			return out.Confirm(room.Say(phrase(args)))
		}
		var rows []chatRow
		for _, line := range room.Lines() {
			rows = append(rows, chatRow{line.Name, line.Text, line.Guest, line.Bot, line})
		}
		if len(rows) == 0 {
			return out.Print(kit.Say("command.no-chat"))
		}
		return kit.PrintList(out, kit.Message{}, rows)
	})
}

type chatRow struct {
	Name  string `json:"name"`
	Words string `json:"text"`
	Guest bool   `json:"guest,omitempty"`
	Bot   bool   `json:"bot,omitempty"`

	line lobby.Line
}

func (c chatRow) Text(say viewer.Voice) string {
	return say.T("line.event.chat", "Name", say.Marked(viewer.Speaker(c.line)), "Text", c.Words)
}

func (r Runner) reportCommand() *cobra.Command {
	return r.command("report NAME [REASON]", 1, anyWords, func(cmd *cobra.Command, args []string) error {
		return r.output(cmd).Confirm(r.Session.Club().Report(unquoted(args[0]), phrase(args[1:])))
	})
}
