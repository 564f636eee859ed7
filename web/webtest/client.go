package webtest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Client is a browser with no screen: it keeps cookies, sends forms and opens sockets. Many cost little.
type Client struct {
	// Site is the base of every address, such as http://127.0.0.1:8080.
	Site string
	HTTP *http.Client
	// Header is sent with every request.
	Header http.Header
}

// NewClient returns a client with no cookies.
func NewClient(site string) *Client {
	jar, _ := cookiejar.New(nil) // it never fails
	return &Client{site, &http.Client{Jar: jar}, http.Header{"Origin": {site}}}
}

// Page is an answer, after any redirects.
type Page struct {
	Status     int
	Header     http.Header
	Path, Body string
}

// Get fetches a page.
func (c *Client) Get(ctx context.Context, path string) (Page, error) {
	return c.fetch(ctx, http.MethodGet, path, "")
}

// Post sends a form, whose fields are given as in a query, and fetches the page that it leads to.
func (c *Client) Post(ctx context.Context, path, fields string) (Page, error) {
	return c.fetch(ctx, http.MethodPost, path, fields)
}

func (c *Client) fetch(ctx context.Context, method, path, fields string) (Page, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.Site+path, strings.NewReader(fields))
	if err != nil {
		return Page{}, err
	}
	request.Header = c.Header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return Page{response.StatusCode, response.Header, response.Request.URL.Path, string(body)}, err
}

// Update is a message from the server. What has not changed is empty.
type Update struct {
	Ack     int      `json:"ack"`
	Main    string   `json:"main"`
	Banners string   `json:"banners"`
	State   string   `json:"state"`
	Say     []string `json:"say"`
	Notice  struct {
		Text string `json:"text"`
	} `json:"notice"`
	Call struct {
		Text string `json:"text"`
	} `json:"call"`
	Title  string `json:"title"`
	Go     string `json:"go"`
	Visit  string `json:"visit"`
	Reload bool   `json:"reload"`
	End    string `json:"end"`
	Rest   bool   `json:"rest"`
}

// Socket is a live page. It answers pings only while someone reads it.
type Socket struct {
	Conn *websocket.Conn
	// Main and State are the latest that were read.
	Main, State string
	sent        int
}

// Dial opens a page's socket. The state is empty, or that of an earlier socket.
func (c *Client) Dial(ctx context.Context, page, state string) (*Socket, error) {
	address := c.Site + "/ws?" + url.Values{"page": {page}, "state": {state}}.Encode()
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: c.HTTP, HTTPHeader: c.Header})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return &Socket{Conn: conn}, nil
}

// Read returns the next update.
func (s *Socket) Read(ctx context.Context) (Update, error) {
	var u Update
	err := wsjson.Read(ctx, s.Conn, &u)
	if u.Main != "" {
		s.Main = u.Main
	}
	if u.State != "" {
		s.State = u.State
	}
	return u, err
}

// Until reads up to the first update that is wanted.
func (s *Socket) Until(ctx context.Context, wanted func(Update) bool) (Update, error) {
	for {
		u, err := s.Read(ctx)
		if err != nil || wanted(u) {
			return u, err
		}
	}
}

var revisionPattern = regexp.MustCompile(`data-revision="(\d+)"`)

// Revision is that of the table as last read.
func (s *Socket) Revision() (revision int) {
	if match := revisionPattern.FindStringSubmatch(s.Main); match != nil {
		revision, _ = strconv.Atoi(match[1]) // it is all digits
	}
	return revision
}

// Send sends a message, such as "pick" and a token, and returns its id. It doesn't wait for the answer.
func (s *Socket) Send(ctx context.Context, do, value string, revision int) (id int, err error) {
	s.sent++
	return s.sent, wsjson.Write(ctx, s.Conn, map[string]any{"id": s.sent, "do": do, "value": value, "revision": revision})
}

// Do sends a message about the table as last read, and reads up to its answer.
func (s *Socket) Do(ctx context.Context, do, value string) (Update, error) {
	id, err := s.Send(ctx, do, value, s.Revision())
	if err != nil {
		return Update{}, fmt.Errorf("sending %s: %w", do, err)
	}
	return s.Until(ctx, func(u Update) bool { return u.Ack == id })
}

// Close drops the connection.
func (s *Socket) Close() { _ = s.Conn.CloseNow() }
