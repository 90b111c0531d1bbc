//go:build systems

// Package systems_test plays in another browser engine than Chromium, and runs the Windows package under Wine.
package systems_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"lcr/e2e/harness"
)

// The window is as narrow as MiniBrowser's toolbar allows.
const width, height = 448, 700

// webKit is Safari's engine in GTK's MiniBrowser, driven by the W3C's WebDriver protocol.
type webKit struct {
	t      *testing.T
	driver *harness.Program
	// address is the driver's, and then the session's.
	address string
}

// fields are the body of a command.
type fields map[string]any

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// newHome makes a home folder whose GTK settings ask for animations, or for reduced motion.
func newHome(t *testing.T, animated bool) string {
	t.Helper()
	home := t.TempDir()
	folder := filepath.Join(home, "gtk-3.0")
	check(t, os.Mkdir(folder, 0o700))
	settings := fmt.Appendf(nil, "[Settings]\ngtk-enable-animations=%t\n", animated)
	check(t, os.WriteFile(filepath.Join(folder, "settings.ini"), settings, 0o600))
	return home
}

func newWebKit(t *testing.T, animated bool) *webKit {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.?/MiniBrowser") // The pattern is well formed.
	if len(browsers) == 0 {
		t.Fatal("there is no MiniBrowser: run `make test-systems`, which installs it")
	}
	port, home := freePort(t), newHome(t, animated)
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	program := harness.StartProgram(t, driver, "HOME="+home, "XDG_CONFIG_HOME="+home, "no_proxy=*", "LC_ALL=C.UTF-8")
	w := &webKit{t: t, driver: program, address: "http://127.0.0.1:" + port}
	harness.Eventually(t, "the driver to listen", func() bool {
		return w.try(http.MethodGet, "/status", nil, new(struct{})) == nil
	})
	options := fields{"webkitgtk:browserOptions": fields{"binary": browsers[0], "args": []string{"--automation"}}}
	session := post[struct{ SessionID string }](w, "/session", fields{"capabilities": fields{"alwaysMatch": options}})
	w.address += "/session/" + session.SessionID
	t.Cleanup(func() { check(t, w.try(http.MethodDelete, "", nil, new(struct{}))) })
	t.Cleanup(func() {
		if t.Failed() {
			w.shoot("failed")
		}
	})
	post[struct{}](w, "/window/rect", fields{"width": width, "height": height})
	return w
}

// try gives a command, and decodes the value of its answer.
func (w *webKit) try(method, path string, body fields, value any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	if body == nil {
		text = nil
	}
	request, err := http.NewRequest(method, w.address+path, bytes.NewReader(text))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s %s: %s", method, path, text, answer.Value)
	}
	return json.Unmarshal(answer.Value, value)
}

func post[T any](w *webKit, path string, body fields) (value T) {
	w.t.Helper()
	check(w.t, w.try(http.MethodPost, path, body, &value))
	return value
}

// run runs the body of a JavaScript function, given as a format.
func run[T any](w *webKit, format string, args ...any) T {
	w.t.Helper()
	return post[T](w, "/execute/sync", fields{"script": fmt.Sprintf(format, args...), "args": []string{}})
}

// element is the path of the first match, once that can be used.
func (w *webKit) element(selector string) string {
	w.t.Helper()
	const idKey = "element-6066-11e4-a52e-4f735466cecf" // The standard fixes it.
	var found map[string]string
	harness.Eventually(w.t, selector+" to be usable", func() bool {
		found = run[map[string]string](w, `const e = document.querySelector(%q);
			return e?.offsetParent && !e.disabled && !document.body.dataset.guarded ? e : null`, selector)
		return found != nil
	})
	return "/element/" + found[idKey]
}

func (w *webKit) click(selector string) {
	w.t.Helper()
	element := w.element(selector)
	// The driver does not scroll to a control of which a sliver shows, and then misses it.
	run[struct{}](w, `document.querySelector(%q).scrollIntoView({block: "nearest"})`, selector)
	post[struct{}](w, element+"/click", fields{})
}

func (w *webKit) fill(selector, text string) {
	w.t.Helper()
	post[struct{}](w, w.element(selector)+"/value", fields{"text": text})
}

// shoot keeps a picture in the folder that LCR_SHOTS names, if it names one.
// It is taken from the display, as the driver's own command can hang.
func (w *webKit) shoot(name string) {
	w.t.Helper()
	folder := os.Getenv("LCR_SHOTS")
	if folder == "" {
		return
	}
	time.Sleep(time.Second) // The pixels come later than the page's state.
	var picture bytes.Buffer
	check(w.t, png.Encode(&picture, w.driver.Screenshot(image.Rect(0, 0, width, height))))
	check(w.t, os.MkdirAll(folder, 0o755))
	check(w.t, os.WriteFile(filepath.Join(folder, "webkit-"+name+".png"), picture.Bytes(), 0o644))
}
