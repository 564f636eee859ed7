// Package webtest drives the site in tests: through a real Chromium, as a person would, or as a bare client that
// speaks its HTTP and its WebSocket.
package webtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. It is long, since the machine may be busy.
const patience = 30 * time.Second

// Chromium is one browser process.
type Chromium struct{ ctx context.Context }

// StartChromium starts a browser for the length of a test, or skips the test if there is none.
func StartChromium(t *testing.T) *Chromium {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("this test needs chromium on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium won't start as root with it
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal("starting chromium:", err)
	}
	return &Chromium{ctx}
}

// Screen is a size of window.
type Screen struct {
	Width, Height int64
	Touch         bool
	// Sharp doubles the pixels, for pictures.
	Sharp bool
}

// The smallest phone that the site is made for, and a laptop.
var (
	Phone   = Screen{Width: 360, Height: 640, Touch: true}
	Desktop = Screen{Width: 1440, Height: 900}
)

// Tab is a page in Chromium. Its methods fail the test, and so does an error in the page's script.
type Tab struct {
	t      *testing.T
	ctx    context.Context
	screen Screen
}

// Person opens a tab with no cookies.
func (c *Chromium) Person(t *testing.T, screen Screen) *Tab {
	t.Helper()
	return newTab(c.ctx, t, screen, chromedp.WithNewBrowserContext())
}

// Another opens a second tab of the same person.
func (b *Tab) Another() *Tab { return newTab(b.ctx, b.t, b.screen) }

func newTab(parent context.Context, t *testing.T, screen Screen, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal("opening a tab:", err)
	}
	console, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				t.Error("in the page:", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	b := &Tab{t: t, ctx: ctx}
	b.Resize(screen)
	return b
}

func (b *Tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *Tab) check(_ any, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// Resize changes the window.
func (b *Tab) Resize(screen Screen) {
	b.t.Helper()
	b.screen = screen
	var options []chromedp.EmulateViewportOption
	if screen.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	if screen.Sharp {
		options = append(options, chromedp.EmulateScale(2))
	}
	b.do(chromedp.EmulateViewport(screen.Width, screen.Height, options...))
}

// SetDark says whether the person prefers a dark page. Either way they prefer no motion.
func (b *Tab) SetDark(dark bool) {
	b.t.Helper()
	scheme := map[bool]string{false: "light", true: "dark"}[dark]
	b.check(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
}

// SetLanguage sets the language that the browser asks for.
func (b *Tab) SetLanguage(language string) {
	b.t.Helper()
	b.check(chromedp.Call(b.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: Eval[string](b, "navigator.userAgent"), AcceptLanguage: language,
	}))
}

// SetZone sets the browser's time zone, such as Europe/Kyiv.
func (b *Tab) SetZone(zone string) {
	b.t.Helper()
	b.check(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
}

// SetOffline cuts the network, or brings it back.
func (b *Tab) SetOffline(offline bool) {
	b.t.Helper()
	b.check(chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
	}))
	b.check(chromedp.Call(b.ctx, network.OverrideNetworkState, network.OverrideNetworkStateParams{
		Offline: offline, DownloadThroughput: -1, UploadThroughput: -1,
	}))
}

// Open goes to an address, and waits until the page has settled.
func (b *Tab) Open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.Settle()
}

// Reload loads the page again.
func (b *Tab) Reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.Settle()
}

// Back presses the browser's Back button, and waits for the page at a path.
func (b *Tab) Back(path string) {
	b.t.Helper()
	Eval[any](b, "history.back()")
	b.WaitPath(path)
}

func evaluate[T any](b *Tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, func(p *runtime.EvaluateParams) { chromedp.EvalAwaitPromise(p) }))
}

// Eval returns the value of a script, or of the promise that it gives.
func Eval[T any](b *Tab, script string) T {
	b.t.Helper()
	value, err := evaluate[T](b, script)
	b.check(nil, err)
	return value
}

// Wait waits until a script's value is true. The page may change meanwhile.
func (b *Tab) Wait(script string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if met, _ := evaluate[bool](b, "Boolean("+script+")"); met { // it fails between two pages
			return
		}
	}
	b.t.Fatalf("waited in vain for %s at %s, which shows:\n%s", script, b.Path(), b.Text("body"))
}

// Settle waits until the server has answered all that was sent.
func (b *Tab) Settle() {
	b.t.Helper()
	b.Wait(`document.readyState === 'complete' && !document.querySelector('[aria-busy]') &&
		(!('socket' in document.body.dataset) || document.body.dataset.live === 'idle')`)
}

func find(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// WaitFor waits until an element shows.
func (b *Tab) WaitFor(selector string) {
	b.t.Helper()
	b.Wait(find(selector) + "?.checkVisibility()")
}

// WaitText waits until an element has some text in it.
func (b *Tab) WaitText(selector, text string) {
	b.t.Helper()
	b.Wait(fmt.Sprintf("%s?.textContent.includes(%q)", find(selector), text))
}

// WaitPath waits for a page whose path begins so, and until it has settled.
func (b *Tab) WaitPath(prefix string) {
	b.t.Helper()
	b.Wait(fmt.Sprintf("location.pathname.startsWith(%q)", prefix))
	b.Settle()
}

// Has reports whether there is such an element now.
func (b *Tab) Has(selector string) bool { return Eval[bool](b, find(selector)+" !== null") }

// Glimpse is Has for a page that may be giving way to another just now.
func (b *Tab) Glimpse(selector string) bool {
	found, _ := evaluate[bool](b, find(selector)+" !== null")
	return found
}

// Text is what an element shows.
func (b *Tab) Text(selector string) string {
	return Eval[string](b, find(selector)+"?.innerText ?? ''")
}

// Path is the page's path.
func (b *Tab) Path() string { return Eval[string](b, "location.pathname") }

// Touch taps or clicks the middle of an element, which nothing may cover. It waits for no answer.
func (b *Tab) Touch(selector string) {
	b.t.Helper()
	b.WaitFor(selector)
	at := Eval[[]float64](b, `(el => {
		const middle = () => { const r = el.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] }
		const reached = () => el.contains(document.elementFromPoint(...middle()))
		if (!reached()) el.scrollIntoView({block: 'center'})
		return reached() ? middle() : []
	})(`+find(selector)+`)`)
	switch {
	case len(at) == 0:
		b.t.Fatalf("%s is covered by something else", selector)
	case b.screen.Touch:
		b.do(chromedp.TapXY(at[0], at[1]))
	default:
		b.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// Tap is Touch, and then waits for the answer.
func (b *Tab) Tap(selector string) {
	b.t.Helper()
	b.WaitFor(selector)
	Eval[any](b, `window.untapped = true; addEventListener('click', () => delete window.untapped, {once: true})`)
	b.Touch(selector)
	b.Wait("!window.untapped")
	b.Settle()
}

// Press sends keys, such as kb.Enter, to whatever has the focus, and waits for the answer.
func (b *Tab) Press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
	b.Settle()
}

// Type types into a field.
func (b *Tab) Type(selector, text string) {
	b.t.Helper()
	b.WaitFor(selector)
	Eval[any](b, find(selector)+".select()")
	Eval[any](b, find(selector)+".focus()")
	b.do(chromedp.KeyEvent(text))
}

// Screenshot is a PNG of the window, or of the whole page.
func (b *Tab) Screenshot(whole bool) []byte {
	b.t.Helper()
	action := chromedp.CaptureScreenshot()
	if whole {
		action = chromedp.FullScreenshot(100)
	}
	picture, err := chromedp.Run(b.ctx, action)
	b.check(nil, err)
	return picture
}
