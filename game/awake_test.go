package game

import (
	"testing"

	"lcr/game/stage"
)

type menuScene struct{}

func (menuScene) Frame(*stage.Stage) {}

type gameScene struct {
	menuScene
	live bool
}

func (g gameScene) Live() bool { return g.live }

type lobbyScene struct{ gameScene }

func (lobbyScene) Connected() bool { return true }

func TestOnlyALobbyKeepsAMinimisedWindowsDisplayAwake(t *testing.T) {
	for _, c := range []struct {
		scene                    stage.Scene
		whenShown, whenMinimised bool
	}{
		{menuScene{}, false, false},
		{gameScene{live: false}, false, false},
		{gameScene{live: true}, true, false},
		{lobbyScene{gameScene{live: true}}, true, true},
	} {
		if needsDisplay(c.scene, false) != c.whenShown || needsDisplay(c.scene, true) != c.whenMinimised {
			t.Errorf("%#v: want %t when shown, %t when minimised", c.scene, c.whenShown, c.whenMinimised)
		}
	}
}
