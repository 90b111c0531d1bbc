package server

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/files/settings"
	"lcr/internal/night/protocol"
)

// farAway delays whatever is read through it.
type farAway struct{ io.ReadWriteCloser }

const tunnelDelay = 300 * time.Millisecond

func (f farAway) Read(into []byte) (int, error) {
	n, err := f.ReadWriteCloser.Read(into)
	time.Sleep(tunnelDelay)
	return n, err
}

// tunnel is a slow TLS proxy that replaces the Host header, as many tunnels do.
func tunnel(t *testing.T, s *Server) *httptest.Server {
	target, transport := must(url.Parse("http://"+s.Addr().String())), &http.Transport{DisableKeepAlives: true}
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{
		Transport: transport,
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ModifyResponse: func(response *http.Response) error {
			time.Sleep(tunnelDelay)
			if socket, upgraded := response.Body.(io.ReadWriteCloser); upgraded {
				response.Body = farAway{socket}
			}
			return nil
		},
	})
	t.Cleanup(proxy.Close)
	return proxy
}

func TestAGuestPlaysThroughATunnelFromThePublicLinkAlone(t *testing.T) {
	s, ctx := start(t, Config{}), bounded(t)
	proxy := tunnel(t, s)
	dial := func(origin string) (*websocket.Conn, error) {
		options := &websocket.DialOptions{HTTPClient: proxy.Client(), HTTPHeader: http.Header{"Origin": {origin}}}
		ws, _, err := websocket.Dial(ctx, proxy.URL+"/ws", options) //nolint:bodyclose // The library closes it.
		return ws, err
	}
	refused := func(origin string) {
		if _, err := dial(origin); err == nil || !strings.Contains(err.Error(), "403") {
			t.Fatalf("from %s: %v", origin, err)
		}
	}
	refused(proxy.URL)
	link, _ := settings.ParsePublicLink(proxy.URL + "/")
	s.SetPublicLink(link)
	refused("https://other.example")
	refused(strings.Replace(proxy.URL, "https", "http", 1))

	host := join(t, s)
	host.say(`{"type":"create","game":"lcr","private":true}`)
	code := host.await(protocol.Seated).Table.LinkCode()
	aunt := guest{t, ctx, must(dial(proxy.URL))}
	defer func() { _ = aunt.ws.CloseNow() }()
	aunt.say(`{"type":"hello","version":1,"name":"Aunt"}`)
	aunt.say(`{"type":"enter","code":"` + code + `"}`)
	aunt.await(protocol.Seated)
	host.say(`{"type":"add-bot"}`)
	host.say(`{"type":"start"}`)
	host.say(`{"type":"move","seat":1,"intent":"roll"}`)
	for table := new(protocol.Table); !strings.Contains(string(table.View), `"moves":1`); {
		table = aunt.await(protocol.Seated).Table
	}
}

func TestScoresLeaveOutPrivateTablesAndAWindowsEarlierGames(t *testing.T) {
	for inWindow, want := range map[bool]string{false: "earlier open", true: "open"} {
		dir := t.TempDir()
		start(t, Config{DataDir: dir}).door.AddScores([]protocol.Score{{Name: "earlier"}})
		s := start(t, Config{DataDir: dir, InWindow: inWindow})
		s.door.AddScores([]protocol.Score{{Name: "private", Private: true}, {Name: "open"}})
		if got := scoresUpTo(t, s, "open"); got != want {
			t.Errorf("in a window %t: %q, want %q", inWindow, got, want)
		}
	}
}

// scoresUpTo names the games that /scores has, from its first to one with a name.
func scoresUpTo(t *testing.T, s *Server, last string) string {
	request := must(http.NewRequestWithContext(bounded(t), http.MethodGet, "http://"+s.Addr().String()+"/scores", nil))
	request.Header.Set("Last-Event-ID", "0")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var names []string
	for lines := bufio.NewScanner(response.Body); !slices.Contains(names, last) && lines.Scan(); {
		if score, ok := parseScore(lines.Bytes()); ok {
			names = append(names, score.Name)
		}
	}
	return strings.Join(names, " ")
}
