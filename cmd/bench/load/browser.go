package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"boneyard/web/webtest"
)

// browser does what the site's script does, with a cookie and connections of its own. It draws nothing.
type browser struct {
	name    string
	client  *webtest.Client
	socket  *webtest.Socket
	updates chan update
	shown   drawing
}

// update is a message from the server, and when it came.
type update struct {
	webtest.Update
	at time.Time
}

// drawing is a table as the server last sent it.
type drawing struct {
	// Revision grows with each move, and Selection is the move that is being previewed.
	Revision  int    `json:"revision"`
	Selection string `json:"selection"`

	yourTurn bool
	at       time.Time
	bytes    int
}

func newBrowser(s *server, number int) *browser {
	client := webtest.NewClient("http://" + s.web)
	client.HTTP.Transport, client.HTTP.Timeout = &http.Transport{}, patience
	return &browser{name: fmt.Sprint("player", number), client: client}
}

// submit sends a form, loads the page that it leads to, and returns that page's path.
func (b *browser) submit(ctx context.Context, path, fields string) (string, error) {
	page, err := b.client.Post(ctx, path, fields+"&name="+b.name)
	if err == nil && page.Status != http.StatusOK {
		err = fmt.Errorf("%s: status %d", path, page.Status)
	}
	return page.Path, err
}

// open leaves the last table, if any, and waits for the first drawing of another.
func (b *browser) open(ctx context.Context, page string) (err error) {
	if b.socket != nil {
		b.socket.Close()
	}
	b.socket, err = b.client.Dial(ctx, page, "")
	if err != nil {
		return err
	}
	b.shown, b.updates = drawing{}, make(chan update, 64) // room for the heartbeats of a long wait
	go receive(b.socket, b.updates)
	return b.await(ctx, func(update) bool { return !b.shown.at.IsZero() })
}

// receive notes the time of each update as it comes, whether or not the player is looking.
func receive(socket *webtest.Socket, updates chan<- update) {
	defer close(updates)
	for {
		u, err := socket.Read(context.Background())
		if err != nil {
			return
		}
		updates <- update{u, time.Now()}
	}
}

// await takes in updates until one is as wanted.
func (b *browser) await(ctx context.Context, wanted func(update) bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting for the table: %w", ctx.Err())
		case u, open := <-b.updates:
			if !open {
				return errors.New("the server ended a socket")
			}
			if u.State != "" {
				b.shown = drawing{yourTurn: strings.Contains(u.Main, `data-turn="yours"`), at: u.at, bytes: len(u.Main)}
				if err := json.Unmarshal([]byte(u.State), &b.shown); err != nil {
					return err
				}
			}
			if wanted(u) {
				return nil
			}
		}
	}
}

// tap picks a cell, and waits for the server's answer.
func (b *browser) tap(ctx context.Context, cell string) error {
	id, err := b.socket.Send(ctx, "pick", cell, b.shown.Revision)
	if err != nil {
		return err
	}
	return b.await(ctx, func(u update) bool { return u.Ack == id })
}
