package lobby_test

import (
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
)

func TestAWindowsPartyTakesItsCodeBeforeAHelloUnderTheLimit(t *testing.T) {
	now := time.Unix(0, 0)
	l, _ := lobby.NewAtHome(now, table.NewDice(nil), lobby.Household{}, lobby.Opening{Game: "lcr"})
	l.Invite(now)
	guests := l.Household().Guests
	look := func(code string) protocol.Message {
		l.Drain()
		l.Handle(now, 9, protocol.Request{Type: protocol.Look, Code: code})
		return l.Drain().Deliveries[0].Message
	}
	if answer := look(""); answer.Code != protocol.ByInvitation || !answer.AtHome {
		t.Errorf("no code: %+v", answer)
	}
	if found := look(guests.Code).Found; found == nil || found.Host != "" || found.Name != "Game night" {
		t.Errorf("the code: %+v", found)
	}
	for range 30 {
		if answer := look("LLLLLL-" + guests.Secret); !strings.Contains(answer.Text, "has ended") {
			t.Fatalf("an old link: %+v", answer)
		}
	}
	if answer := look(guests.Code); answer.Code != protocol.TooManyGuesses {
		t.Errorf("after many guesses: %+v", answer)
	}
	if answer := look(guests.Code + protocol.SecretMark + guests.Secret); answer.Found == nil {
		t.Errorf("the link: %+v", answer)
	}
}
