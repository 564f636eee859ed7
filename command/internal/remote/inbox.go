package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"boneyard/command/internal/kit"
	"boneyard/db"
	"boneyard/games"
	"boneyard/lobby"
	"boneyard/viewer"
)

func (r Runner) inboxCommand() *cobra.Command {
	cmd := r.command("inbox [--wait]", 0, 0, func(cmd *cobra.Command, _ []string) error {
		needs, err := viewer.Inbox(r.Session)
		if kit.IsSet(cmd, "wait") {
			needs, err = r.awaitNeeds(cmd.Context())
		}
		if err != nil {
			return err
		}
		out := r.output(cmd)
		if len(needs) == 0 {
			return out.Print(kit.Say("command.inbox-empty"))
		}
		var rows []needRow
		for _, n := range needs {
			rows = append(rows, newNeedRow(out.Voice(), n))
		}
		return kit.PrintList(out, kit.Message{}, rows)
	})
	cmd.Flags().Bool("wait", false, "")
	return cmd
}

// awaitNeeds returns what needs the player and has not been put off, as soon as there is any.
func (r Runner) awaitNeeds(ctx context.Context) ([]viewer.Need, error) {
	// The session has no signal for what happens at a table where the player sits by another connection.
	const lookEvery = 10 * time.Second
	r.Session.Listen(true)
	defer r.Session.Listen(false)
	for {
		needs, err := viewer.Inbox(r.Session)
		needs = slices.DeleteFunc(needs, func(n viewer.Need) bool { return n.Deferred })
		if err != nil || len(needs) > 0 {
			return needs, err
		}
		select {
		case <-r.Session.Changed():
		case <-time.After(lookEvery):
		case <-r.Session.Done():
			return nil, cmp.Or(r.Session.Err(), context.Canceled)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

type needRow struct {
	Kind     lobby.CallKind `json:"kind"`
	Name     string         `json:"name"`
	ID       needID         `json:"id"`
	Code     string         `json:"code,omitempty"`
	Game     games.Name     `json:"game"`
	Words    string         `json:"text"`
	URL      string         `json:"url,omitempty"`
	At       time.Time      `json:"at,omitzero"`
	Deferred bool           `json:"deferred,omitempty"`

	sshLine string
}

// needID is what resume, accept or tournament join takes: a game's number, or else a code.
type needID struct {
	game db.GameID
	code string
}

func (id needID) MarshalJSON() ([]byte, error) {
	if id.game != 0 {
		return json.Marshal(id.game)
	}
	return json.Marshal(id.code)
}

func newNeedRow(say viewer.Voice, n viewer.Need) needRow {
	way := say.NeedWay(n)
	row := needRow{n.Kind, n.Name, needID{n.ID, n.Code}, n.Code, n.Game, say.NeedText(n), way.Link, n.At.UTC().Truncate(time.Second), n.Deferred, way.SSH}
	if n.Kind == lobby.TournamentCall {
		row.Name = say.TournamentTitle(n.Name, n.Game, n.Format)
	}
	return row
}

// Text is one line, for a notifier to show.
func (n needRow) Text(say viewer.Voice) string {
	if n.Deferred {
		return viewer.Dotted(n.Words, say.T("command.put-off"), n.sshLine, n.URL)
	}
	return viewer.Dotted(n.Words, n.sshLine, n.URL)
}

func (r Runner) notifyCommand() *cobra.Command {
	return r.command("notify [on|off]", 0, 1, func(cmd *cobra.Command, args []string) error {
		account := r.Session.Account()
		if len(args) > 0 {
			choices, word := []string{"on", "off"}, strings.ToLower(args[0])
			if !slices.Contains(choices, word) {
				return kit.NotAmong(word, choices)
			}
			if err := account.SetCalls(word == "on"); err != nil {
				return err
			}
		}
		address := account.CallAddress()
		return r.output(cmd).Print(calls{address != "", address, account.CanBeCalled()})
	})
}

type calls struct {
	On        bool   `json:"on"`
	URL       string `json:"url,omitempty"`
	Available bool   `json:"available"`
}

func (c calls) Text(say viewer.Voice) string {
	switch {
	case c.On:
		return say.T("command.notify-on", "URL", c.URL)
	case c.Available:
		return say.T("command.notify-off", "Join", say.Join)
	}
	return say.Refusal(lobby.ErrNoCaller)
}
