package home_test

import (
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/night/protocol"
)

func fetch(t *testing.T, house *hometest.House, path string) (status int, body string) {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+hometest.Address+path, nil))
	response, err := house.Browser().Do(request)
	check(t, err)
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestAStrangerLearnsNothing(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		check(t, w.Invite(""))
		w.enter(house)
		w.send(protocol.Request{Type: protocol.Next, Game: "flying-chess"})
		stranger := house.Phone("Di")
		if welcome := stranger.Poll(0)[0]; welcome.Name != "Di" || !welcome.AtHome || stranger.Session.Lists.Free != nil {
			t.Fatalf("%+v, %+v", welcome, stranger.Session.Lists)
		}
		for _, ask := range []protocol.Ask{protocol.Browse, protocol.Create, protocol.Look, protocol.Enter, protocol.Watch} {
			stranger.Send(protocol.Request{Type: ask, Table: w.table().ID})
			if told := stranger.Poll(0); len(told) != 1 || told[0].Code != protocol.ByInvitation || told[0].Found != nil {
				t.Errorf("%s: %+v", ask, told)
			}
		}
		w.start()
		pass(time.Second)
		if told := stranger.Poll(0); len(told) > 0 {
			t.Errorf("%+v", told)
		}
		stranger.Send(protocol.Request{Type: protocol.Enter, Code: strings.ToLower(w.table().Code), Person: protocol.NewPerson})
		if stranger.Table() == nil {
			t.Error("the typed code does not lead in")
		}
	})
}

func TestABusyPortGivesWayAndABreakComesBackOnItsOwn(t *testing.T) {
	dir, busy := t.TempDir(), []string{":7777", ":7778"}
	var asked []string
	listen := func(addr string) (net.Listener, error) {
		if asked = append(asked, addr); slices.Contains(busy, addr) {
			return nil, hometest.ErrPortInUse
		}
		return net.Listen("tcp", "127.0.0.1:0")
	}
	named := home.Open(home.Config{Dir: t.TempDir(), Game: "lcr", Listen: listen})
	defer named.Close()
	if err := named.Invite(":7777"); err == nil {
		t.Error("a named port gave way")
	}
	config := home.Config{Dir: dir, Game: "lcr", Listen: listen, OrNextPort: true}
	asked = nil
	first := home.Open(config)
	check(t, first.Invite(":7777"))
	_, port, _ := net.SplitHostPort(first.Status().Addresses[0])
	first.Close()
	busy = nil
	second := home.Open(config)
	defer second.Close()
	check(t, second.Resume(":7777"))
	if want := []string{":7777", ":7778", ":7779", ":" + port}; !slices.Equal(asked, want) {
		t.Errorf("tried %v, want %v", asked, want)
	}
}
