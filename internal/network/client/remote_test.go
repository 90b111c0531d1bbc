package client

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"lcr/internal/night/protocol"
)

func TestParseAddress(t *testing.T) {
	for text, want := range map[string]string{
		"den":                    "ws://den:7777/ws",
		" 192.168.1.2 : 80\n":    "ws://192.168.1.2:80/ws",
		"１０.０.０.１：８":             "ws://10.0.0.1:8/ws",
		"::1":                    "ws://[::1]:7777/ws",
		"HTTP://den:9/?a#b":      "ws://den:9/ws",
		"<https://den.test/lcr>": "wss://den.test/lcr/ws",
		"ws://[::1]:9/ws":        "ws://[::1]:9/ws",
		"":                       "", "7777": "", ":7777": "", "1.2.3": "",
		"a b": "", "den:0": "", "ftp://den": "", "me@den": "",
	} {
		if got, err := ParseAddress(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestCodeIn(t *testing.T) {
	for text, want := range map[string]string{
		"den": "", "den:7777#k7m2qp": "K7M2QP", " <http://den:7777/#K7M 2QP>\n": "K7M2QP",
		"den/#K7M%202QP": "K7M2QP", "den #100%": "100%",
	} {
		if _, err := ParseAddress(text); CodeIn(text) != want || err != nil {
			t.Errorf("%q: %q, %v", text, CodeIn(text), err)
		}
	}
}

func TestFetchThemeRefusesWhatIsNoPicture(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"status 404":  http.NotFound,
		"not a PNG":   func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") },
		"over 32 MiB": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 33<<20)) },
	} {
		t.Run(want, func(t *testing.T) {
			if _, err := FetchTheme(mock(t, handler).URL, ""); err == nil || !strings.Contains(err.Error(), want) {
				t.Error(err)
			}
		})
	}
}

const welcome = `{"type":"welcome","version":1,"features":["people"],"token":"secret"}`

// mock serves a handler, and checks at the end that nothing was left running.
func mock(t *testing.T, handler http.Handler) *httptest.Server {
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, before) })
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

// answering replies to a hello, reports it, and then falls silent.
func answering(t *testing.T, reply string, hellos chan<- string, more ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = ws.CloseNow() }()
		_, hello, _ := ws.Read(t.Context())
		_ = ws.Write(t.Context(), websocket.MessageText, []byte(reply))
		for _, message := range more {
			_ = ws.Write(t.Context(), websocket.MessageText, []byte(message))
		}
		select {
		case hellos <- string(hello):
		default:
		}
		<-t.Context().Done()
	}
}

// dialQuickly returns a client, and a wait that only its wake can end.
func dialQuickly(t *testing.T, address string) (*remote, func(Link) string) {
	return dialFrom(t, thisSystem(), address, 500*time.Millisecond)
}

func dialFrom(t *testing.T, from system, address string, redial time.Duration) (*remote, func(Link) string) {
	woken := make(chan struct{}, 1)
	r := dial(address, protocol.Request{Type: protocol.Hello, Name: "Ada"}, func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}, from, timing{
		answer: time.Second, ping: time.Millisecond, redial: redial,
		minBackOff: time.Millisecond, maxBackOff: 20 * time.Millisecond,
	})
	t.Cleanup(r.Close)
	return r, func(want Link) string {
		t.Helper()
		for {
			link, reason := r.Link()
			if link == want {
				return reason.String()
			}
			select {
			case <-woken:
			case <-time.After(time.Minute):
				t.Fatalf("link %d (%s), want %d", link, reason, want)
			}
		}
	}
}

func TestFailuresAreSaidPlainly(t *testing.T) {
	for reply, want := range map[string]string{
		"":                               "not an LCR server",
		"hi":                             "not an LCR server",
		`{"type":"welcome","version":2}`: "another version",
		`{"type":"welcome","version":1,"features":["party"]}`:                        "an older version",
		`{"type":"refused","code":"malformed","text":"There is no field language."}`: "older version of LCR",
		`{"type":"closing","text":"It is\u001b\u202e full."}`:                        "It is full.",
	} {
		t.Run(want, func(t *testing.T) {
			handler := answering(t, reply, nil)
			if reply == "" {
				handler = func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") }
			}
			_, await := dialQuickly(t, mock(t, handler).URL)
			if reason := await(Failed); !strings.Contains(reason, want) {
				t.Error(reason)
			}
		})
	}
}

func TestAnUnusableMessageEndsTheConnectionAndIsNotHandedOn(t *testing.T) {
	server := mock(t, answering(t, welcome, nil, `{"type":"table"}`))
	r, await := dialQuickly(t, server.URL)
	if reason := await(Failed); !strings.Contains(reason, "cannot show: the table is missing.") {
		t.Error(reason)
	}
	if messages := r.Poll(0); len(messages) != 1 {
		t.Errorf("%+v", messages)
	}
}

func TestASilentServerIsRedialledWithTheTokenForAWhile(t *testing.T) {
	hellos := make(chan string, 2)
	record := strings.Repeat("x", 100_000)
	server := mock(t, answering(t, `{"type":"welcome","version":1,"features":["people"],"token":"secret","record":"`+record+`"}`, hellos))
	r, await := dialQuickly(t, server.URL)
	for _, resumes := range []bool{false, true} {
		select {
		case hello := <-hellos:
			if strings.Contains(hello, "secret") != resumes {
				t.Error(hello)
			}
		case <-time.After(time.Minute):
			t.Fatal("no hello came")
		}
	}
	server.Close()
	await(Redialling)
	if reason := await(Failed); !strings.Contains(reason, "was lost") {
		t.Error(reason)
	}
	if messages := r.Poll(0); len(messages) == 0 || messages[0].Type != protocol.Welcome {
		t.Errorf("%d messages", len(messages))
	}
}

func TestAPartysBreakIsWaitedOutWithTheHostsWords(t *testing.T) {
	const (
		party  = `{"type":"table","table":{"id":1,"game":"lcr","party":true}}`
		taking = `{"type":"closing","code":"shutting-down","text":"The host is taking a break."}`
	)
	before, after := make(chan string, 1), make(chan string, 1)
	var visits atomic.Int32
	routes := func(w http.ResponseWriter, r *http.Request) {
		if visits.Add(1) == 1 {
			answering(t, welcome, before, party, taking)(w, r)
		} else {
			answering(t, welcome, after)(w, r)
		}
	}
	server, denials := mock(t, http.HandlerFunc(routes)), make(chan bool)
	r, await := dialFrom(t, denying("linux", denials), server.URL, -time.Second) // At a plain table it would give up at once.
	denials <- false
	for range 3 {
		denials <- true
	}
	if reason := await(Redialling); reason != "The host is taking a break." {
		t.Errorf("the reason is %q", reason)
	}
	r.Send(protocol.Request{Type: protocol.Speak, Language: "de"})
	close(denials)
	if hello := <-after; !strings.Contains(hello, `"secret"`) || !strings.Contains(hello, `"de"`) {
		t.Error("came back with", hello)
	}
}
