package server

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"lcr/internal/files/theme"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
)

func TestTheHostsThemeReachesAClient(t *testing.T) {
	folder := t.TempDir()
	piece, _ := must(theme.Open(theme.Symbols)).File("piece-07.png")
	if err := os.WriteFile(filepath.Join(folder, "piece-07.png"), piece, 0o600); err != nil {
		t.Fatal(err)
	}
	own := must(theme.Open(folder))
	s := start(t, Config{Theme: own})
	for server, want := range map[*Server]bool{s: true, start(t, Config{}): false} {
		g := connect(t, server)
		g.say(`{"type":"hello","version":1}`)
		if id := g.await(protocol.Welcome).Theme; (id != "") != want {
			t.Errorf("theme %q, want one: %t", id, want)
		}
	}
	fetched := must(client.FetchTheme("http://"+s.Addr().String()+"/#K7M2QP", ""))
	if got, _ := fetched.File("piece-07.png"); !bytes.Equal(got, piece) || fetched.ID() != own.ID() {
		t.Error("the fetched theme differs")
	}

	get := func(name, tag string) (int, string) {
		request := must(http.NewRequestWithContext(bounded(t), http.MethodGet, "http://"+s.Addr().String()+"/theme/"+name, nil))
		request.Header.Set("If-None-Match", tag)
		request.Close = true
		response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // It is closed below.
		defer response.Body.Close()
		return response.StatusCode, response.Header.Get("ETag")
	}
	first, tag := get("card.png", "")
	again, _ := get("card.png", tag)
	missing, _ := get("piece-91.png", "")
	if first != http.StatusOK || again != http.StatusNotModified || missing != http.StatusNotFound {
		t.Error(first, again, missing)
	}
}

func TestAChangeOfThemeIsToldAndServed(t *testing.T) {
	s, symbols := start(t, Config{}), must(theme.Open(theme.Symbols))
	ada, late := join(t, s), connect(t, s)
	s.SetTheme(symbols)
	if id := ada.await(protocol.Themed).Theme; id != symbols.ID() {
		t.Errorf("told of the theme %q", id)
	}
	late.say(`{"type":"hello","version":1}`)
	if first := late.next(); first.Type != protocol.Welcome || first.Theme != symbols.ID() {
		t.Errorf("a newcomer first hears %+v", first)
	}
	want, _ := symbols.File("piece-45.png")
	if got, _ := must(client.FetchTheme(s.Addr().String(), "")).File("piece-45.png"); !bytes.Equal(got, want) {
		t.Error("the old picture is served")
	}

	s.SetTheme(must(theme.Open(theme.Symbols)))
	s.SetTheme(nil)
	if id := ada.await(protocol.Themed).Theme; id != "" {
		t.Errorf("told again of the theme %q", id)
	}
}
