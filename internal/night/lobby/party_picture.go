package lobby

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"

	"lcr/internal/night/ledger"
	"lcr/internal/text/lang"
)

// PicturePath is where a door serves the pictures of finales.
const PicturePath = "/picture/"

// showEvening is the party's evening, with the path of its picture once it has one.
func (h *liveParty) showEvening(reader lang.Language) *ledger.Tonight {
	tonight := h.ledger.Show(h.Party, reader)
	if name := h.pictureName(); name != "" && tonight.Finale != nil {
		tonight.Finale.Picture = PicturePath + name + "?lang=" + string(reader.OrEnglish())
	}
	return &tonight
}

// pictureName follows from the party's secret, so that it outlasts a restart, and does not give the secret away.
func (h *liveParty) pictureName() string {
	if h.table.secret == "" || !h.ledger.Tonight.Ended {
		return ""
	}
	sum := sha256.Sum256([]byte(h.table.secret + " " + h.ledger.Tonight.ID))
	return fmt.Sprintf("%x.png", sum[:16])
}

// Pictured is the finale whose picture has a name, or nil.
func (l *Lobby) Pictured(name string, reader lang.Language) *ledger.Finale {
	for _, g := range l.byCode {
		if !g.plain() && name != "" && subtle.ConstantTimeCompare([]byte(name), []byte(g.party.pictureName())) == 1 {
			return g.party.ledger.Tonight.Finale(g.party.Party, reader)
		}
	}
	return nil
}
