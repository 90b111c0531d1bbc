package server

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

func TestBadMessagesHarmNobodyElse(t *testing.T) {
	s := start(t, Config{})
	ada, clumsy, hasty := join(t, s), join(t, s), join(t, s)
	clumsy.say(`{"type":`)
	clumsy.expect(protocol.Refused, protocol.Malformed)
	clumsy.say(fmt.Sprintf("%4096s", `{"type":"leave"}`))
	clumsy.expect(protocol.Refused, protocol.OutOfPlace)
	clumsy.say(fmt.Sprintf("%4097s", `{"type":"leave"}`))
	clumsy.expect(protocol.Refused, protocol.TooLarge)
	clumsy.say(strings.Repeat(" ", 33<<10))
	for range 90 {
		hasty.say(`{"type":"new-grid"}`)
	}
	hasty.expect(protocol.Refused, protocol.TooFast)
	for range 2 * maxFaults {
		hasty.say("?")
	}
	hasty.expect(protocol.Closing, codeFlood)
	eventually(t, "one connection", func() bool { return s.Connections() == 1 })
	ada.say(`{"type":"create","name":"Friday"}`)
	ada.await(protocol.Seated)
}

func TestGreetingsAreRefusedWithAReason(t *testing.T) {
	settings := lobby.Defaults()
	settings.MaxPlayers = 2
	s := start(t, Config{Lobby: settings})
	join(t, s)
	join(t, s)
	for text, code := range map[string]protocol.Code{
		`{"type":"hello","version":1}`:         protocol.ServerFull,
		`{"type":"hello","version":2,"hat":1}`: protocol.WrongVersion,
		`{"type":"leave"}`:                     protocol.HelloFirst,
	} {
		g := connect(t, s)
		g.say(text)
		g.expect(protocol.Closing, code)
	}
}

func TestOnlyTheServersOwnOriginIsLetIn(t *testing.T) {
	own := "http://" + start(t, Config{}).Addr().String()
	for origin, want := range map[string]int{
		own:                        http.StatusSwitchingProtocols,
		"http://elsewhere.invalid": http.StatusForbidden,
	} {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
		ws, response, err := websocket.Dial(bounded(t), own+"/ws", options) //nolint:bodyclose // The library closes it.
		if err == nil {
			_ = ws.CloseNow()
		}
		if response == nil || response.StatusCode != want {
			t.Errorf("%s: %v, want %d", origin, err, want)
		}
	}
}

func TestSilenceIsTimedOut(t *testing.T) {
	s := start(t, Config{timeout: 500 * time.Millisecond})
	mute := must(net.Dial("tcp", s.Addr().String()))
	defer mute.Close()
	quiet := join(t, s)
	ended := make(chan protocol.Code, 1)
	go func() {
		defer close(ended)
		ended <- quiet.await(protocol.Closing).Code // Reading answers pings.
		_ = quiet.ws.CloseNow()
	}()
	join(t, s) // This one answers none.
	connect(t, s).expect(protocol.Closing, codeSilent)
	eventually(t, "the dead client to go", func() bool { return s.Connections() == 1 })
	_ = mute.SetDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(mute); err != nil {
		t.Error("the silent handshake stayed open:", err)
	}
	s.Close()
	if code := <-ended; code != protocol.ShuttingDown {
		t.Errorf("the quiet client got %q", code)
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	s := start(t, Config{timeout: time.Hour})
	join(t, s)
	ada, stuck := join(t, s), s.door.peer(1)
	long := unusable(protocol.Malformed, strings.Repeat("x", 64<<10))
	eventually(t, "the drop", func() bool {
		s.door.tell(stuck, long)
		return s.Connections() == 1
	})
	ada.say(`{"type":"new-grid"}`)
	ada.await(protocol.Offer)
}

func TestAPortInUseIsSaidPlainly(t *testing.T) {
	addr := start(t, Config{}).Addresses()[0]
	if _, err := Start(Config{Addr: addr}); err == nil || !strings.Contains(err.Error(), "is already in use, perhaps") {
		t.Error(err)
	}
}

func TestHomeNetworksAreGivenOutFirst(t *testing.T) {
	ip := netip.MustParseAddr
	got := giveOut([]Adapter{
		{"eth1", ip("169.254.1.1"), false}, {"docker0", ip("172.17.0.1"), false},
		{"eth0", ip("10.0.0.2"), false}, {"Wi-Fi", ip("192.168.1.2"), false},
	}, nil, 7)
	if want := []string{"192.168.1.2:7", "10.0.0.2:7", "172.17.0.1:7", "169.254.1.1:7"}; !slices.Equal(got, want) {
		t.Error(got)
	}
	if got := giveOut([]Adapter{{"en0", ip("192.0.0.2"), false}}, nil, 7); got != nil {
		t.Error(got)
	}
}
