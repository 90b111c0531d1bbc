package lobby_test

import (
	"path"
	"strings"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

func TestAServersFinaleAndItsPictureOutlastRestarts(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus")
	for range 2 {
		g[0].playOn()
		w.finish(g...)
		d.compareAcrossRestart(w, g)
	}
	g[0].ask(protocol.EndEvening)
	told := g[1].table.Evening.Finale
	d.compareAcrossRestart(w, g)
	name, _, _ := strings.Cut(path.Base(told.Picture), "?")
	pictured := w.lobby.Pictured(name, lang.English)
	equal(t, len(pictured.Podium)+len(pictured.Awards), len(g))
	for i, award := range pictured.Awards {
		equal(t, award, told.Awards[i])
		equal(t, strings.Contains(award.Title, award.Name), false) // That is the award for which no deed was found.
	}
	equal(t, w.lobby.Pictured("", lang.English), nil)
}
