package client

import (
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

func TestAServerThatSpeaksOnlyEnglishIsWordedByItsCodes(t *testing.T) {
	const full = "That game is full: all its 4 seats are used."
	for _, c := range []struct {
		features []protocol.Feature
		code     protocol.Code
		reader   lang.Language
		want     string
	}{
		{nil, protocol.GameFull, "de", "Dieses Spiel ist voll."},
		{nil, protocol.GameFull, lang.English, full},
		{nil, "a-later-code", "de", full},
		{[]protocol.Feature{protocol.Languages}, protocol.GameFull, "de", full},
	} {
		session := Session{Features: c.features}
		if got := session.Refusal(protocol.Message{Code: c.code, Text: full}).In(c.reader); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestAClosingBeforeTheWelcomeIsWordedByItsCode(t *testing.T) {
	err := dismissal(protocol.Message{Code: protocol.ServerFull, Text: "It takes 2 players."})
	if got := explain("linux", err, "ws://den:7/ws").In("de"); got != "Der Server ist voll." {
		t.Error(got)
	}
}
