package pages

import (
	"bytes"
	"cmp"
	"slices"

	"boneyard/db"
	"boneyard/internal/fault"
	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/frame"
)

var errNotYourName = fault.New("web-not-your-name", "that is not your name, so nothing was deleted")

func addAccount(site *frame.Content) {
	site.Routes = append(site.Routes, frame.Route{Path: "/me", Template: "account", Open: frame.Plain(lookAtAccount)})
	site.Files = append(site.Files, frame.File{Path: "/me/boneyard.jsonl", Type: "application/jsonl", Read: export})
	site.Forms = append(site.Forms, frame.Form{Path: "/me/name", Submit: rename})
	for path, change := range map[string]func(*frame.Context, lobby.Account) error{
		"/me/settings": changeSettings, "/me/delete": deleteAccount,
		"/me/keep": func(_ *frame.Context, a lobby.Account) error { return a.Keep() },
		"/me/keys": func(c *frame.Context, a lobby.Account) error { return a.RemoveKey(db.Fingerprint(field(c, "remove"))) },
	} {
		submit := func(c *frame.Context) (string, error) { return "/me", change(c, c.Session.Account()) }
		site.Forms = append(site.Forms, frame.Form{Path: path, Submit: submit})
	}
}

type accountData struct {
	viewer.Player
	Stranger       bool
	Settings       []choiceGroup
	Keys           []keyRow
	Muted, Blocked []string
	Calls          callsData
}

type keyRow struct {
	Key            db.Fingerprint
	Browser, InUse bool
}

// settings lists those that matter in a browser.
func settings() []viewer.Setting {
	return slices.DeleteFunc(viewer.Settings(), func(s viewer.Setting) bool { return s.Name != "language" && s.Name != "outlook" })
}

func lookAtAccount(c *frame.Context) (frame.View, error) {
	me := c.Session.Me()
	d := accountData{Player: viewer.PlayerOf(me), Stranger: c.Session.IsAnonymous(), Calls: callsOf(c)}
	for _, s := range settings() {
		g := choiceGroup{Name: s.Name, Label: c.T("settings." + s.Name), Chosen: s.Get(me.Settings)}
		for _, value := range s.Values {
			g.add(value, viewer.Capital(c.SettingValue(s, value)), "")
		}
		d.Settings = append(d.Settings, g)
	}
	for _, key := range me.Keys {
		d.Keys = append(d.Keys, keyRow{key, lobby.IsBrowser(key), key == c.Session.Key()})
	}
	var mutedErr, blockedErr error
	d.Muted, mutedErr = c.Session.Account().Names(me.Muted)
	d.Blocked, blockedErr = c.Session.Account().Names(me.Blocked)
	return frame.View{Title: c.T("account.title"), Data: d}, cmp.Or(mutedErr, blockedErr)
}

func rename(c *frame.Context) (string, error) {
	return back(c), c.Session.Account().Rename(field(c, "name"))
}

func changeSettings(c *frame.Context, a lobby.Account) error {
	return a.ChangeSettings(func(stored *db.Settings) {
		for _, s := range settings() {
			if value := field(c, s.Name); slices.Contains(s.Values, value) {
				s.Set(stored, value)
			}
		}
	})
}

func deleteAccount(c *frame.Context, a lobby.Account) error {
	if field(c, "confirm") != c.Session.Me().Name {
		return errNotYourName
	}
	return a.Delete()
}

func export(c *frame.Context) ([]byte, error) {
	if c.Session.IsAnonymous() {
		return nil, frame.ErrNoPage
	}
	var data bytes.Buffer
	err := c.Session.Account().Export(&data)
	return data.Bytes(), err
}
