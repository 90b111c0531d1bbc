package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/internal/play/games"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

func ask(t *testing.T, method, address string, edit func(*http.Request)) *httptest.ResponseRecorder {
	t.Helper()
	request, answer := httptest.NewRequestWithContext(t.Context(), method, address, http.NoBody), httptest.NewRecorder()
	if edit != nil {
		edit(request)
	}
	Handler().ServeHTTP(answer, request)
	return answer
}

func TestAPhoneDownloadsAtMost250KBBeforePictures(t *testing.T) {
	asBrowser := func(r *http.Request) { r.Header.Set("Accept-Encoding", "gzip, deflate") }
	total, largest := 0, 0
	for _, l := range lang.All() {
		largest = max(largest, ask(t, http.MethodGet, "/facts.json?lang="+string(l), asBrowser).Body.Len())
	}
	for address := range files() {
		answer := ask(t, http.MethodGet, address, asBrowser)
		if answer.Code != http.StatusOK || answer.Body.Len() == 0 {
			t.Errorf("%s: status %d with %d bytes", address, answer.Code, answer.Body.Len())
		}
		if address == "/facts.json" {
			total += largest
		} else if !isPicture(address) {
			total += answer.Body.Len()
		}
	}
	t.Log(total, "bytes, as sent")
	if total > 250_000 {
		t.Errorf("the page has %d bytes", total)
	}
}

func TestThePageNamesOnlyItsOwnFilesAndKeepsTextAsText(t *testing.T) {
	all := files()
	banned := regexp.MustCompile(`https?://|innerHTML|outerHTML|insertAdjacentHTML|\sstyle=|<style|` +
		`crypto\.|navigator\.(clipboard|serviceWorker)`)
	needsHTTPS := regexp.MustCompile(`navigator\.(share|wakeLock)`)
	named := regexp.MustCompile(`["(](?:\./)?((?:art/)?[\w-]+\.(?:js|css|png|jpg|json|ttf))[")]`)
	// SVG's namespace, a selector's pattern and an import of types look like addresses, but nothing is fetched from them.
	unfetched := regexp.MustCompile(`createElementNS\("http://www\.w3\.org/2000/svg"|\[style\*="[\w.]+"\]|"\./types\.js" \*/`)
	for address := range all {
		if isPicture(address) {
			continue
		}
		text := unfetched.ReplaceAllString(ask(t, http.MethodGet, address, nil).Body.String(), "")
		if found := banned.FindString(text); found != "" {
			t.Errorf("%s has %q", address, found)
		}
		for _, match := range needsHTTPS.FindAllStringSubmatch(text, -1) {
			if !strings.Contains(text, strconv.Quote(match[1])+" in navigator") {
				t.Errorf("%s uses %s without asking whether it is there", address, match[0])
			}
		}
		for _, match := range named.FindAllStringSubmatch(text, -1) {
			if all["/"+match[1]] == nil {
				t.Errorf("%s names %s, which is not served", address, match[1])
			}
		}
	}
}

func TestThePolicyIsStrictWhateverTheHost(t *testing.T) {
	for host, want := range map[string]string{
		"192.168.1.5:7777": "connect-src 'self' ws://192.168.1.5:7777 wss://192.168.1.5:7777;",
		"[::1]:7777":       "connect-src 'self';",
		"a; script-src *":  "connect-src 'self';",
	} {
		answer := ask(t, http.MethodGet, "/", func(r *http.Request) { r.Host = host })
		policy := answer.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || !strings.Contains(policy, want) ||
			strings.Contains(policy, "unsafe") {
			t.Errorf("for %q the policy is %q", host, policy)
		}
	}
}

func TestStatuses(t *testing.T) {
	tag := ask(t, http.MethodGet, "/main.js", nil).Header().Get("ETag")
	for _, c := range []struct {
		method, address string
		want            int
	}{
		{http.MethodGet, "/main.js", http.StatusNotModified},
		{http.MethodGet, "/link.js", http.StatusOK},
		{http.MethodGet, "/art/", http.StatusNotFound},
		{http.MethodPost, "/", http.StatusMethodNotAllowed},
	} {
		if got := ask(t, c.method, c.address, func(r *http.Request) { r.Header.Set("If-None-Match", tag) }).Code; got != c.want {
			t.Errorf("%s %s: status %d, want %d", c.method, c.address, got, c.want)
		}
	}
}

func TestFactsCountFromTheFirstSquareAndPiece(t *testing.T) {
	var f facts
	if err := json.Unmarshal(ask(t, http.MethodGet, "/facts.json", nil).Body.Bytes(), &f); err != nil {
		t.Fatal(err)
	}
	if len(f.Squares) != 100 || f.Squares[6-1] != flying.Mine || f.Columns[9-1] != 0 || f.Columns[10-1] != 1 {
		t.Errorf("the facts are %+v", f)
	}
}

func TestFactsHaveEachGamesDescription(t *testing.T) {
	var f facts
	if err := json.Unmarshal(ask(t, http.MethodGet, "/facts.json", nil).Body.Bytes(), &f); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, game := range f.Games {
		got = append(got, fmt.Sprint(game.ID, " ", game.Style, " ", game.Levels, game.Dice))
	}
	want := []string{
		"lcr turns [easy expert] [{{LCR Wild LCRW..} rules wild} {{LCR LCR...}  }]",
		"flying-chess turns [easy expert] [{{Flying Chess 123456}  }]",
		"lotto calls [easy normal sharp] []",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the games are %q", got)
	}
}

func TestOnlyAGamesOwnModuleNamesIt(t *testing.T) {
	for address, read := range files() {
		if path.Ext(address) != ".js" {
			continue
		}
		text, _ := read(nil)
		for _, game := range games.All() {
			named := strings.Contains(string(text), strconv.Quote(string(game.ID)))
			if own := strings.HasPrefix(string(game.ID), strings.TrimSuffix(address[1:], ".js")); named != own {
				t.Errorf("%s naming %s is %t", address, game.ID, named)
			}
		}
	}
}
