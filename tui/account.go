package tui

import (
	"errors"
	"slices"
	"strings"

	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
)

var errNotConfirmed = fault.New("not-confirmed", "that is not your name, so nothing is deleted")

func (a *app) account() sheet {
	me := a.session.Me()
	if me.Guest {
		return sheet{title: a.T("account.title"), text: a.T("account.guest"), sample: "ssh-keygen -t ed25519\n" + a.cfg.Join}
	}
	return sheet{title: a.T("account.title"), text: a.T("account.about"), items: []item{
		{label: a.T("account.rename"), value: short(me.Name), run: func() { a.input(a.T("account.new-name"), lobby.MaxName, a.session.Rename) }},
		{label: a.T("account.keys"), value: a.N("account.key-count", len(me.Keys)), run: a.show(a.keyList)},
		{label: a.T("account.link"), about: a.T("account.link-about"), run: a.showLinkCode},
		{label: a.T("account.enter"), about: a.T("account.enter-about"), run: a.askLinkCode},
		{label: a.T("account.silenced"), run: a.show(a.silenced)},
		{label: a.T("account.export"), run: a.show(func() sheet {
			return sheet{title: a.T("account.export"), text: a.T("account.export-about"), sample: a.sshLine(false, "export > boneyard.jsonl")}
		})},
		{label: a.T("account.delete"), run: func() { a.confirm(a.T("account.delete"), a.T("account.delete-about"), a.askDelete) }},
	}}
}

func (a *app) keyList() sheet {
	s := sheet{title: a.T("account.keys"), text: a.T("account.keys-about"), wide: true}
	for _, key := range a.session.Me().Keys {
		it := item{label: string(key), run: func() {
			a.confirm(a.T("account.remove-key"), string(key), func() { a.failed(a.session.RemoveKey(key)) })
		}}
		if key == a.session.Key() {
			it.value = a.T("account.this-key")
		}
		s.items = append(s.items, it)
	}
	return s
}

func (a *app) showLinkCode() {
	code, err := a.session.LinkCode()
	if !a.failed(err) {
		a.show(func() sheet {
			return sheet{title: a.T("account.link"), text: a.T("account.code-about", "Minutes", int(lobby.LinkLifetime.Minutes())), sample: code}
		})()
	}
}

func (a *app) askLinkCode() {
	const longestCode = 40
	a.input(a.T("account.enter"), longestCode, func(code string) error {
		err := a.session.Link(code, false)
		if errors.Is(err, lobby.ErrLinkLoses) {
			a.confirm(a.T("account.link-anyway"), sentence(a.Error(err)), func() { a.failed(a.session.Link(code, true)) })
			return nil
		}
		return err
	})
}

func (a *app) askDelete() {
	a.input(a.T("account.type-name"), lobby.MaxName, func(name string) error {
		if !strings.EqualFold(name, a.session.Me().Name) {
			return errNotConfirmed
		}
		return a.session.Delete()
	})
}

func (a *app) silenced() sheet {
	me := a.session.Me()
	list := func(ids []db.PlayerID, state string, lift func(string, bool) error) (items []item) {
		names, err := a.session.Names(ids)
		a.failed(err)
		for _, name := range names {
			items = append(items, item{label: short(name), value: state, run: func() { a.failed(lift(name, false)) }})
		}
		return items
	}
	return sheet{title: a.T("account.silenced"), text: a.T("account.silenced-about"), items: slices.Concat(
		list(me.Muted, a.T("account.muted"), a.session.Mute), list(me.Blocked, a.T("account.blocked"), a.session.Block))}
}
