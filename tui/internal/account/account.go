// Package account is the pages of a player's settings, name and keys.
package account

import (
	"cmp"
	"errors"
	"strings"

	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/tui/internal/ui"
	"boneyard/viewer"
)

var errNotConfirmed = fault.New("not-confirmed", "that is not your name, so nothing is deleted")

type account struct{ *ui.Env }

// Open opens the page of the player's account.
func Open(e *ui.Env) { e.Stack.Push(ui.NewPage(e, account{e}.sheet)) }

func (a account) sheet() ui.Sheet {
	me := a.Session.Me()
	rename := ui.Item{Label: a.T("account.rename"), Value: ui.Short(me.Name), Run: a.askName}
	silenced := ui.Item{Label: a.T("account.silenced"), Run: func() { a.Stack.Push(ui.NewLoadedPage(a.Env, readSilenced, a.silenced)) }}
	if me.Guest {
		return a.guestSheet(lobby.ReturnCode(me), rename, silenced)
	}
	link := ui.Item{Label: a.T("account.link"), About: a.T("account.link-about"), Run: a.showLinkCode}
	if a.Web != "" {
		link.Label = a.T("account.link-browser")
	}
	return ui.Sheet{Title: a.T("account.title"), Text: a.T("account.about"), Items: []ui.Item{
		rename,
		{Label: a.T("account.keys"), Value: a.N("account.key-count", len(me.Keys)), Run: a.Show(a.keyList)},
		link,
		{Label: a.T("account.enter"), About: a.T("account.enter-about"), Run: a.askLinkCode},
		{Label: a.T("calls.title"), About: a.T("calls.about"), Run: func() { a.Stack.Push(ui.NewLoadedPage(a.Env, readCalls, a.calls)) }},
		silenced,
		{Label: a.T("account.export"), Run: a.Show(func() ui.Sheet {
			return ui.Sheet{Title: a.T("account.export"), Text: a.T("account.export-about"), Sample: a.SSHLine(false, "export > boneyard.jsonl")}
		})},
		{Label: a.T("account.delete"), Run: func() { a.Confirm(a.T("account.delete"), a.T("account.delete-about"), a.askDelete) }},
	}}
}

// guestSheet gives a guest their return code, and the two commands that make an account of them.
func (a account) guestSheet(code string, items ...ui.Item) ui.Sheet {
	if a.Web != "" {
		items = append(items, ui.Item{Label: a.T("guest.browser"), Run: a.showLinkCode})
	}
	return ui.Sheet{
		Title: a.T("account.title"), Text: a.T("account.guest", "Code", code), Items: items,
		Sample: "ssh-keygen -t ed25519\n" + a.SSHLine(false, "link "+code),
	}
}

func (a account) askName() {
	a.Prompt.Input(ui.Field{Label: a.T("account.new-name"), Limit: lobby.MaxName, Submit: func(name string) {
		a.Do(func(s *lobby.Session) error { return s.Account().Rename(name) })
	}})
}

func (a account) keyList() ui.Sheet {
	sheet := ui.Sheet{Title: a.T("account.keys"), Text: a.T("account.keys-about"), Wide: true}
	for _, key := range a.Session.Me().Keys {
		remove := func() { a.Do(func(s *lobby.Session) error { return s.Account().RemoveKey(key) }) }
		name := a.keyName(key)
		it := ui.Item{Label: name, Run: func() { a.Confirm(a.T("account.remove-key"), name, remove) }}
		if key == a.Session.Key() {
			it.Value = a.T("account.this-key")
		}
		sheet.Items = append(sheet.Items, it)
	}
	return sheet
}

// keyName is an SSH key's fingerprint. A browser's key means nothing to its owner, so a few letters tell them apart.
func (a account) keyName(key db.Fingerprint) string {
	if !lobby.IsBrowser(key) {
		return string(key)
	}
	const letters = 6
	_, hash, _ := strings.Cut(string(key), ":")
	return viewer.Dotted(a.T("account.browser"), hash[:min(letters, len(hash))])
}

func (a account) showLinkCode() {
	ui.Fetch(a.Env, func(s *lobby.Session) (string, error) { return s.Account().LinkCode() }, func(code string) {
		a.Stack.Push(ui.NewPage(a.Env, func() ui.Sheet {
			minutes := int(lobby.LinkLifetime.Minutes())
			s := ui.Sheet{Title: a.T("account.link"), Text: a.T("account.code-about", "Minutes", minutes), Sample: code, Link: a.Linking(code)}
			if s.Link != "" {
				s.Title, s.Text, s.Sample = a.T("account.link-browser"), a.T("account.browser-about")+"\n"+s.Text, code+"\n"+s.Link
			}
			return s
		}))
	})
}

func (a account) askLinkCode() {
	const longestCode = 40
	a.Prompt.Input(ui.Field{Label: a.T("account.enter"), Limit: longestCode, Submit: func(code string) { a.link(code, false) }})
}

// link asks before it discards an account that has games.
func (a account) link(code string, discard bool) {
	a.Work.Run(func(s *lobby.Session) func() {
		err := s.Account().Link(code, discard)
		if !errors.Is(err, lobby.ErrLinkLoses) {
			return func() { a.Prompt.Fail(err) }
		}
		return func() {
			a.Confirm(a.T("account.link-anyway"), a.Refusal(err), func() { a.link(code, true) })
		}
	})
}

func (a account) askDelete() {
	a.Prompt.Input(ui.Field{Label: a.T("account.type-name"), Limit: lobby.MaxName, Submit: func(name string) {
		if strings.EqualFold(name, a.Session.Me().Name) {
			a.Do(func(s *lobby.Session) error { return s.Account().Delete() })
		} else {
			a.Prompt.Fail(errNotConfirmed)
		}
	}})
}

// silenced is the names of those whom the player doesn't want to hear.
type silenced struct{ muted, blocked []string }

func readSilenced(s *lobby.Session) (silenced, error) {
	muted, errMuted := s.Account().Names(s.Me().Muted)
	blocked, errBlocked := s.Account().Names(s.Me().Blocked)
	return silenced{muted, blocked}, cmp.Or(errMuted, errBlocked)
}

func (a account) silenced(who silenced) ui.Sheet {
	sheet := ui.Sheet{Title: a.T("account.silenced"), Text: a.T("account.silenced-about")}
	list := func(names []string, state string, set func(lobby.Account, string, bool) error) {
		for _, name := range names {
			lift := func(s *lobby.Session) error { return set(s.Account(), name, false) }
			sheet.Items = append(sheet.Items, ui.Item{Label: ui.Short(name), Value: state, Run: func() { a.Do(lift) }})
		}
	}
	list(who.muted, a.T("account.muted"), lobby.Account.Mute)
	list(who.blocked, a.T("account.blocked"), lobby.Account.Block)
	return sheet
}
