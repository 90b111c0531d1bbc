// Package phone_test plays on the phone page in Chromium, against the built program.
package phone_test

import (
	"context"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

// host stands for a laptop on home Wi-Fi: unlike 127.0.0.1, it is no secure context.
const host = "laptop.test"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// chromium is shared, as starting one costs more than most tests. Each phone has its own storage in it.
var chromium context.Context //nolint:gochecknoglobals // TestMain has no other way to hand it to the tests.

func TestMain(m *testing.M) {
	browser, quit := newBrowser()
	defer quit()
	if err := chromedp.Do(browser); err != nil {
		panic(err)
	}
	chromium = browser
	m.Run()
}

// newBrowser makes a Chromium that can look up no name but host.
func newBrowser() (browser context.Context, quit func()) {
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP * ~NOTFOUND"),
		// Each window would load the browser's own address bar as further pages.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("mute-audio", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // As root, it starts in no other way.
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, cancel := chromedp.NewContext(allocator)
	return browser, func() {
		cancel()
		release()
	}
}
