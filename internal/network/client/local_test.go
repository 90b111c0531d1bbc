package client_test

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// solo is a person who plays against bots.
type solo struct {
	client.Client
	t      *testing.T
	grid   rules.Grid
	lists  *protocol.Lobby
	table  *protocol.Table
	events []rules.Event
}

func newSolo(t *testing.T, bots int, level rules.Level, seed int) *solo {
	s := &solo{Client: client.NewLocal("Pip", lang.English, bots, level, table.NewDice(new(uint64(seed)))), t: t}
	s.wait(0)
	return s
}

func (s *solo) wait(d time.Duration) {
	for _, m := range s.Poll(d) {
		switch m.Type {
		case protocol.Offer:
			s.grid = *m.Grid
		case protocol.Listing:
			s.lists = m.Lobby
		case protocol.Seated:
			s.table, s.events = m.Table, append(s.events, m.Events...)
		case protocol.Free:
			s.table = nil
		case protocol.Refused, protocol.Closing:
			s.t.Fatal(m.Text)
		}
	}
}

func (s *solo) do(r protocol.Request) *solo {
	s.Send(r)
	s.wait(0)
	return s
}

func (s *solo) enter() *solo {
	return s.do(protocol.Request{Type: protocol.Enter, Table: s.lists.Tables[0].ID})
}

func (s *solo) want(phase protocol.Phase, players int) {
	s.t.Helper()
	if s.table == nil || s.table.Phase != phase || s.table.Count != players {
		s.t.Fatalf("want %d players and %s, got %+v", players, phase, s.table)
	}
}

func (s *solo) view() (view lotto.View) {
	if err := json.Unmarshal(s.table.View, &view); err != nil {
		s.t.Fatal(err)
	}
	return view
}

func (s *solo) watch(step time.Duration) *solo {
	for s.table.Phase != protocol.Finished {
		s.wait(step)
	}
	return s
}

func TestAGameOfBotsIsAlwaysWaiting(t *testing.T) {
	s := newSolo(t, 2, rules.Easy, 1)
	for range 2 {
		s.wait(time.Hour)
		games := s.lists.Tables
		if len(games) != 1 || games[0].Name != "Bots" || games[0].Count != 2 || s.lists.FreeCount != 1 {
			t.Fatalf("lists: %+v", s.lists)
		}
		s.enter().wait(5*time.Second - 1)
		s.want(protocol.Countdown, 3)
		if me := s.table.Players[2]; s.table.Creator != me.ID || s.table.Players[0].Name == me.Name {
			t.Fatalf("table: %+v", s.table)
		}
		s.wait(1)
		s.want(protocol.Playing, 3)
		s.do(protocol.Request{Type: protocol.Leave})
	}
}

func TestBotsJoinACreatedGameAndItsRematch(t *testing.T) {
	s := newSolo(t, 19, rules.Sharp, 1).do(protocol.Request{Type: protocol.Create, Name: "Mine"})
	s.want(protocol.Countdown, 20)
	s.watch(time.Second).wait(9 * time.Minute)
	s.do(protocol.Request{Type: protocol.Rematch}).want(protocol.Countdown, 20)
	if s.watch(time.Second).view().Winner == rules.Nobody {
		t.Error("no bot won the rematch")
	}
}

func TestNeitherFrameRateNorPausesChangeTheGame(t *testing.T) {
	steady := newSolo(t, 3, rules.Normal, 7).enter().watch(time.Minute)
	s := newSolo(t, 3, rules.Normal, 7).enter()
	for s.wait(5 * time.Second); s.table.Phase != protocol.Finished; s.wait(700 * time.Millisecond) {
		seen := len(s.events)
		s.do(protocol.Request{Type: protocol.Pause, On: true}).wait(time.Minute)
		if len(s.events) != seen {
			t.Fatalf("while paused: %+v", s.events[seen:])
		}
		s.do(protocol.Request{Type: protocol.Pause})
	}
	if !reflect.DeepEqual(s.events, steady.events) {
		t.Error("the same seed gave another game")
	}
}

func TestBotGamesFinish(t *testing.T) {
	games := 60
	if os.Getenv("LCR_SOAK") != "" {
		games = 10000
	}
	won, slips := 0, 0
	for seed := range games {
		s := newSolo(t, 1+seed%19, []rules.Level{rules.Easy, rules.Normal, rules.Sharp}[seed%3], seed).enter().watch(time.Minute)
		if s.view().Winner != rules.Nobody {
			won++
		}
		if slices.ContainsFunc(s.events, func(e rules.Event) bool { return e.Kind == lotto.Erred }) {
			slips++
		}
	}
	// The person never claims, so their numbers can crowd out a lone bot's last one for 100 calls.
	t.Logf("of %d games, %d had a winner and %d a wrong claim", games, won, slips)
	if won < games*9/10 || slips == 0 {
		t.Fail()
	}
}

// The child takes 2.5 s over a piece, and overlooks every fourth call.
func TestAChildBeatsEasyBotsButNotSharpOnes(t *testing.T) {
	const games = 40
	wins := map[rules.Level]int{}
	for _, level := range []rules.Level{rules.Easy, rules.Normal, rules.Sharp} {
		for seed := range games {
			s := newSolo(t, 2, level, seed).enter()
			for s.wait(7500 * time.Millisecond); s.table.Phase == protocol.Playing; s.wait(3 * time.Second) {
				view := s.view()
				holds := func(line [5]int) bool { return slices.Contains(line[:], view.Piece) }
				if view.Call%4 != 0 && slices.ContainsFunc(s.grid[:], holds) {
					s.do(protocol.Request{Type: protocol.Claim, Call: view.Call})
				}
			}
			if s.view().Winner == 3 {
				wins[level]++
			}
		}
	}
	t.Logf("wins of %d: %v", games, wins)
	if wins[rules.Easy] < games/2 || wins[rules.Sharp] > games/5 {
		t.Fail()
	}
}

func TestALocalLobbysBotsAreNamedInThePlayersLanguage(t *testing.T) {
	c := client.NewLocal("Ada", "de", 1, rules.Easy, table.NewDice(new(uint64(1))))
	c.Send(protocol.Request{Type: protocol.Enter, Table: 1})
	messages := c.Poll(0)
	if bot := messages[len(messages)-1].Table.Players[0]; bot.Name != "Piep" {
		t.Errorf("the bot is %+v", bot)
	}
}
