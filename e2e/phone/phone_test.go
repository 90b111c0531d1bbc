package phone_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"lcr/internal/text/lang"
)

const (
	// The smallest screen that the page supports.
	width, height = 320, 568
	// patience bounds every wait. It is long, for a busy machine.
	patience = 40 * time.Second
	// longestPause is between two looks. Each look takes the cores from the page that is awaited.
	longestPause = 80 * time.Millisecond
)

// phone is a touch screen with its own storage and its own connection.
type phone struct {
	t        *testing.T
	tab      context.Context
	wifi     *wifi
	name     string
	language lang.Language
	// width is the screen's, as the phone is held.
	width int64

	mu     sync.Mutex
	faults []string
}

// newPhone opens the page, with a table's code in the link if one is given. The
// test fails if the page ever logs an error, breaks its policy or asks another host.
func newPhone(t *testing.T, server, code string) *phone {
	t.Helper()
	return newPhoneIn(t, server, code, lang.English)
}

// newPhoneIn is newPhone with the browser set to a language.
func newPhoneIn(t *testing.T, server, code string, l lang.Language) *phone {
	t.Helper()
	tab, closeTab := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	p := &phone{t: t, tab: tab, wifi: newWifi(t, server), width: width, language: l}
	check(t, chromedp.Listen(tab, p.overhear))
	t.Cleanup(func() {
		for _, fault := range p.takeFaults() {
			t.Errorf("%q: %s", p.name, fault)
		}
	})
	_, err := chromedp.Call(tab, emulation.SetUserAgentOverride,
		emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: string(l)})
	check(t, err)
	p.prefer("reduce") // Whole games would otherwise take minutes.
	link := url.URL{Scheme: "http", Host: p.host(), Path: "/", Fragment: code}
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(link.String()))
	if read[bool](p, "isSecureContext") {
		t.Fatal("the page is in a secure context, which home Wi-Fi is not")
	}
	p.awaitScreen("name")
	return p
}

// prefer sets the system's preference about motion.
func (p *phone) prefer(motion string) {
	p.t.Helper()
	_, err := chromedp.Call(p.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: motion}},
	})
	check(p.t, err)
}

func (p *phone) host() string { return fmt.Sprintf("%s:%d", host, p.wifi.port) }

func (p *phone) overhear(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	request := func(address string) {
		if u, err := url.Parse(address); err != nil || u.Scheme != "data" && u.Host != p.host() {
			p.faults = append(p.faults, "a request to "+address)
		}
	}
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		request(e.Request.URL)
	case *network.EventWebSocketCreated:
		request(e.URL)
	case *runtime.EventExceptionThrown:
		text, _ := json.Marshal(e.ExceptionDetails)
		p.faults = append(p.faults, "an exception: "+string(text))
	case *runtime.EventConsoleAPICalled:
		text, _ := json.Marshal(e.Args)
		p.faults = append(p.faults, "on the console: "+string(text))
	case *log.EventEntryAdded: // Breaches of the policy come here.
		// A request that the test cut off with the Wi-Fi is no fault; a refusal by the server is.
		cutOff := strings.Contains(e.Entry.Text, "net::ERR_") || strings.Contains(e.Entry.Text, "closed before receiving a handshake")
		// A refused WebSocket and the end of a polled connection are none either: the page mends both.
		mended := strings.Contains(e.Entry.Text, "Unexpected response code: 501") || strings.Contains(e.Entry.Text, "410 (Gone)")
		if e.Entry.Level == "error" && !cutOff && !mended {
			p.faults = append(p.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

func (p *phone) takeFaults() (faults []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	faults, p.faults = p.faults, nil
	return faults
}

func run[T any](p *phone, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.tab, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	check(p.t, err)
	return value
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

// read evaluates JavaScript, given as a format.
func read[T any](p *phone, format string, args ...any) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}

// await waits for JavaScript, given as a format, to be truthy.
func (p *phone) await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	pause := 10 * time.Millisecond
	for deadline := time.Now().Add(patience); !read[bool](p, "Boolean(%s)", condition); time.Sleep(pause) {
		pause = min(pause*3/2, longestPause)
		if time.Now().After(deadline) {
			p.shoot("failed")
			p.t.Fatalf("%q gave up waiting for %s\n%s", p.name, condition,
				read[string](p, "JSON.stringify(document.body.dataset) + document.body.innerText"))
		}
	}
}

func (p *phone) awaitScreen(name string) {
	p.t.Helper()
	p.await("document.body.dataset.screen === %q", name)
}

func (p *phone) awaitText(selector, text string) {
	p.t.Helper()
	p.await("document.querySelector(%q)?.innerText.includes(%q)", selector, text)
}

// usable is JavaScript for the first match that is shown, enabled and not behind a dialog.
func usable(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find(
		e => e.checkVisibility() && !e.disabled && e.ariaDisabled !== "true" &&
			e.closest("dialog") === document.querySelector("dialog[open]"))`, selector)
}

// finger is a tap on the middle of a control, once that is usable. It is meant
// for that control, so it does not wait out the page's guard against stray taps.
func (p *phone) finger(selector string) chromedp.Action[chromedp.Void] {
	p.t.Helper()
	p.await("%s", usable(selector))
	at := read[[2]float64](p, `(e => {
		delete document.body.dataset.guarded;
		e.scrollIntoView({block: "nearest", behavior: "instant"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(%s)`, usable(selector))
	return chromedp.TapXY(at[0], at[1])
}

func (p *phone) tap(selector string) {
	p.t.Helper()
	p.do(p.finger(selector))
}

// fill types over what a field holds.
func (p *phone) fill(selector, text string) {
	p.t.Helper()
	p.tap(selector)
	p.await("document.activeElement.matches(%q) && !document.activeElement.select()", selector)
	_, err := chromedp.Call(p.tab, input.InsertText, input.InsertTextParams{Text: text})
	check(p.t, err)
}

// choose sets a select, whose list is outside the page and cannot be tapped.
func (p *phone) choose(selector, value string) {
	p.t.Helper()
	p.await(`(e => {
		e.value = %q;
		return e.selectedIndex >= 0 && e.dispatchEvent(new Event("change", {bubbles: true}));
	})(document.querySelector(%q))`, value, selector)
}

func (p *phone) join(name string) {
	p.t.Helper()
	p.name = name
	// A link's invitation has a count of players, and moves the form when it comes.
	p.await(`!location.hash || /\d/.test(document.querySelector("#whose-game").textContent)`)
	p.fill("#name", name)
	p.tap("#join")
}

// openChest opens the lobby's sheet for a new table, in place of any that is open.
func (p *phone) openChest(game string) {
	p.t.Helper()
	p.awaitScreen("lobby")
	if read[bool](p, `document.querySelector("dialog[open]") !== null`) {
		p.tap(".close")
	}
	p.tap(`#chests [data-game="` + game + `"]`)
}

// pickCard picks one of a group of picture cards.
func (p *phone) pickCard(group, value string) {
	p.t.Helper()
	p.tap(group + ` [value="` + value + `"]`)
}

// create makes a table from the lobby, and returns the code in its link.
func (p *phone) create(game, name string) (code string) {
	p.t.Helper()
	p.openChest(game)
	p.fill("#game-name", name)
	p.tap("#create")
	p.awaitScreen("gathering")
	_, code, _ = strings.Cut(read[string](p, `document.querySelector("#table-link").innerText`), "#")
	return code
}
