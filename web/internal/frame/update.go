package frame

import (
	"bytes"
	"context"
	"encoding/json"
	"html/template"

	"github.com/coder/websocket"

	"boneyard/lobby"
)

// update is what the server sends to the script. It leaves out whatever has not changed.
type update struct {
	// Ack is the id of the message that this answers, and Refused is set if that did nothing.
	Ack     int  `json:"ack,omitempty"`
	Refused bool `json:"refused,omitempty"`

	Title   string         `json:"title,omitempty"`
	Main    template.HTML  `json:"main,omitempty"`
	Banners *template.HTML `json:"banners,omitempty"`
	State   string         `json:"state,omitempty"`
	Say     []string       `json:"say,omitempty"`
	Notice  *notice        `json:"notice,omitempty"`
	// Call is for a notification, if the person allows those and is not looking.
	Call *notice `json:"call,omitempty"`

	// Go replaces the page with another, and Visit goes to another so that Back returns.
	Go     string `json:"go,omitempty"`
	Visit  string `json:"visit,omitempty"`
	Reload bool   `json:"reload,omitempty"`
	// End says why the page is no longer live. The script does not reconnect by itself.
	End string `json:"end,omitempty"`
	// Rest asks the script to hang up until the person is back.
	Rest bool `json:"rest,omitempty"`
	// Beat is the milliseconds within which the next update will come.
	Beat int64 `json:"beat,omitempty"`
}

type notice struct {
	Text string `json:"text"`
	Tone string `json:"tone"`
	Link string `json:"link,omitempty"`
}

// draw sends the browser what has changed, if anything has.
func (k *socket) draw() error {
	if k.ctx.Err() != nil {
		return nil
	}
	if k.route.Live == Still && k.shown.Title == "" {
		view, _ := k.page.Look() // only for its title, which changes with what needs the player
		k.view.Title = view.Title
	}
	if k.route.Live != Still && !k.current {
		if err := k.drawPage(); err != nil {
			return err
		}
	}
	k.current = false
	needs := needsOf(k.c, k.view)
	k.callFor(needs)
	k.next.Title = changed(&k.shown.Title, fullTitle(k.c, k.view.Title, needs))
	for _, e := range k.tab.Events() {
		k.hear(e)
	}
	banners, err := k.site.renderBanners(k.c, k.view)
	if err != nil {
		return err
	}
	if k.shown.Banners == nil {
		k.next.Beat = k.site.cfg.Keepalive.Milliseconds()
	}
	if k.shown.Banners == nil || *k.shown.Banners != banners {
		k.next.Banners, k.shown.Banners = &banners, &banners
	}
	k.send(k.next)
	k.next = update{}
	return nil
}

func (k *socket) drawPage() error {
	view, err := k.page.Look()
	k.view, k.next.Go, k.next.Say = view, view.Go, view.Say
	if err != nil || view.Go != "" {
		return err
	}
	main, err := k.site.render(k.c, k.route.Template+".html", view.Data)
	k.next.Main = changed(&k.shown.Main, main)
	k.next.State = changed(&k.shown.State, encodeState(view.State))
	return err
}

// changed notes a value as shown, and returns it unless it was shown already.
func changed[T ~string](shown *T, value T) T {
	if *shown == value {
		return ""
	}
	*shown = value
	return value
}

func (k *socket) hear(e lobby.Event) {
	game := gamePath(e.Game)
	switch {
	case e.Game != 0 && game == k.c.Request.URL.Path && e.Kind != lobby.Consulted:
	case e.Kind == lobby.Paired && (!k.view.Engaged || e.Text != ""):
		k.next.Visit, k.next.Call = game, &notice{Text: k.c.T("web.paired"), Link: game}
	case e.Kind == lobby.Paired:
		k.next.Notice = &notice{Text: k.c.T("web.paired"), Tone: "loud", Link: game}
	case e.Kind == lobby.YourTurn:
		k.next.Notice = &notice{Text: k.c.T("web.your-turn", "Name", e.Name), Tone: "prompting", Link: game}
	default:
		k.c.Notify(k.c.Notice(e))
	}
}

// send skips an empty update. It ends the socket if the browser does not take the update in time.
func (k *socket) send(u update) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // that would nearly double the size of a drawing
	_ = encoder.Encode(u)        // an update is plain data
	if text.Len() <= len("{}\n") {
		return
	}
	ctx, cancel := context.WithTimeout(k.ctx, k.site.cfg.Stall)
	defer cancel()
	if err := k.conn.Write(ctx, websocket.MessageText, text.Bytes()); err != nil {
		k.cancel()
	}
}
