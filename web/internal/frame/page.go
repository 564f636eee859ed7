// Package frame is what all pages share: who is asking, the layout, forms, and the WebSocket that keeps a page live.
//
// A page is drawn by one template. The first drawing answers the GET. The script then opens a socket, on which the
// same page is opened again, and is redrawn whenever its session signals or the person does something. The script
// makes the document match each drawing. So a page has one way of being drawn, and no code in the browser.
package frame

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"boneyard/lobby"
	"boneyard/viewer"
	"boneyard/web/internal/browser"
)

// Route is a kind of page.
type Route struct {
	// Path is a pattern of http.ServeMux, with no method.
	Path string
	// Template is the name of the page's file, less ".html". The file may also define "NAME.still", which follows the
	// page and is never redrawn.
	Template string
	// Open must change nothing that lasts, since chat apps fetch the links that they are sent.
	Open func(*Context) (Page, error)
	Live Liveness
}

// Liveness says when a page is redrawn.
type Liveness uint8

const (
	// Still pages are drawn once. Challenges and notices reach them all the same.
	Still Liveness = iota
	// Live pages are redrawn at each signal of the session.
	Live
	// Hall pages also follow the lobby's overview, at a gentler pace.
	Hall
)

// Page is one open page. Its methods are called one at a time. It may also be an Actor, a Closer and a Checker.
type Page interface {
	Look() (View, error)
}

// Actor is a page that takes messages. An error is shown as a notice.
type Actor interface {
	Act(Message) error
}

// Closer is a page that holds something, such as a seat.
type Closer interface {
	Close()
}

// Checker is a page that can tell cheaply that a signal of the session has changed nothing on it since its last Look.
type Checker interface {
	Unchanged() bool
}

// Plain makes the Open of a page that keeps nothing from one drawing to the next.
func Plain(look func(*Context) (View, error)) func(*Context) (Page, error) {
	return func(c *Context) (Page, error) { return plain{c, look}, nil }
}

type plain struct {
	c    *Context
	look func(*Context) (View, error)
}

func (p plain) Look() (View, error) { return p.look(p.c) }

// View is a page at one moment.
type View struct {
	Title string
	// About and Picture are for link previews. Picture is a path.
	About, Picture string
	// Data is what the template is given.
	Data any
	// Go, if set, is a path that the browser goes to instead.
	Go string
	// Expires is when to look again though nothing has signalled, or zero.
	Expires time.Time
	// Say is for a screen reader to announce, once.
	Say []string
	// State is kept by the browser as JSON, and comes back through Context.Restore when it reconnects.
	State any
	// Engaged keeps a pairing from taking the browser away from this page.
	Engaged bool
	// Needs stands for the player's inbox while they are Engaged.
	Needs []viewer.Need
	// Tournament is the code of the one that the page belongs to, which then needs no banner.
	Tournament string
	// Waits keeps the page live however long the person does nothing.
	Waits bool
}

// Message is something that the person has done on a live page: a tap on a pick, which is Do "pick", or on a button
// or form that has a data-do attribute. One that was not answered is sent again after reconnecting, unless it came
// from a form. So it must be harmless to repeat, or be checked against Revision.
type Message struct {
	ID    int    `json:"id"`
	Do    string `json:"do"`
	Value string `json:"value"`
	// Revision is the data-revision of what was tapped.
	Revision int `json:"revision"`
}

// Form is something that a POST does. A cookie that is nobody's first becomes a guest, named by the field "name".
type Form struct {
	Path string
	// Submit returns the path to go to next.
	Submit func(*Context) (string, error)
}

// File is an answer to a GET that is not a page.
type File struct {
	Path, Type string
	Read       func(*Context) ([]byte, error)
}

// Context is one person's request for a page, or their form.
type Context struct {
	viewer.Voice
	Request *http.Request
	// Session is anonymous until the person's first form.
	Session *lobby.Session

	site    *Site
	browser *browser.Browser
	state   string
	zone    *time.Location
	socket  *socket // nil unless the page is on one
}

// Memory lasts as long as the browser's session, and is shared by its tabs.
func (c *Context) Memory() *sync.Map { return &c.browser.Memory }

// Restore reads the last View.State that the browser saw, and reports whether there was one. It can't be trusted.
func (c *Context) Restore(state any) bool { return json.Unmarshal([]byte(c.state), state) == nil }

// Background runs slow work beside a live page, until it is done, stopped or the page closes. The work may touch the
// page only in functions that it passes to post, after each of which the page is redrawn. For the first drawing of a
// page, which answers the GET, it does nothing.
func (c *Context) Background(work func(ctx context.Context, post func(func()))) (stop func()) {
	if c.socket == nil {
		return func() {}
	}
	return c.socket.background(work)
}

// Notify shows a notice over a live page. A Quiet one repeats what the page has, so it shows on small screens alone.
func (c *Context) Notify(line viewer.Line) {
	if c.socket != nil && line.Text != "" {
		c.socket.next.Notice = &notice{Text: line.Text, Tone: toneName(line.Tone)}
	}
}
