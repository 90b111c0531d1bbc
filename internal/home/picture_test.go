package home_test

import (
	"image/png"
	"net/http"
	"strings"
	"testing"

	"lcr/internal/home/hometest"
	"lcr/internal/night/protocol"
)

func TestThePictureIsServedOnlyAtThePathThatThePartyIsTold(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		check(t, w.Invite(""))
		w.enter(house)
		w.send(protocol.Request{Type: protocol.EndEvening})
		path := w.table().Evening.Finale.Picture
		status, file := fetch(t, house, path)
		if _, err := png.DecodeConfig(strings.NewReader(file)); status != http.StatusOK || err != nil {
			t.Fatalf("%s: %d, %v", path, status, err)
		}
		if _, again := fetch(t, house, path); again != file {
			t.Error("a second phone gets another picture")
		}
		if at := w.table(); strings.Contains(strings.ToUpper(path), at.Code) || strings.Contains(strings.ToUpper(path), at.Secret) {
			t.Errorf("%s gives the way in away", path)
		}
		w.send(protocol.Request{Type: protocol.Next, Start: true}) // A new evening begins.
		for _, wrong := range []string{path, "/picture/" + strings.Repeat("0", 32) + ".png", "/picture/.png", "/picture/"} {
			if status, _ := fetch(t, house, wrong); status != http.StatusNotFound {
				t.Errorf("%s: %d", wrong, status)
			}
		}
	})
}
