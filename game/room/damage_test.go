package room_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"
	"time"

	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/odds"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lenient"
)

type wholeGame struct {
	name    string
	game    rules.GameID
	options rules.Options
	party   bool
}

func wholeGames() []wholeGame {
	dots := func(set lcr.RuleSet) rules.Options {
		return lcr.Options(set, 3).With(lcr.DotsKey, lenient.Switch(true))
	}
	return []wholeGame{
		{"classic", lcr.ID, lcr.Options(lcr.Classic, 3), false},
		{"last seat with dots", lcr.ID, dots(lcr.LastSeat), false},
		{"wild with dots", lcr.ID, dots(lcr.Wild), false},
		{"flying", flying.ID, rules.Options{}, false},
		{"lotto", lotto.ID, rules.Options{}, false},
		{"a party of LCR", lcr.ID, lcr.Options(lcr.Classic, 3), true},
		{"a party of lotto", lotto.ID, rules.Options{}, true},
	}
}

// start seats Ada with two bots. A party also has a stake and an onlooker.
func (g wholeGame) start(s *server) []protocol.Message {
	if !g.party {
		return startAgainstBots(s, g.game, g.options)
	}
	create := protocol.Request{Type: protocol.Create, Game: g.game, Options: &g.options, Party: true}
	stake := protocol.Request{Type: protocol.SetStake, Text: "$1"}
	timer := protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MinTurnSeconds}
	return slices.Concat(
		s.do(ada, hello("Ada"), create),
		s.do(ada, ask(protocol.AddBot)), s.do(ada, ask(protocol.AddBot)), s.do(ada, stake),
		s.do(dan, hello("Dan"), protocol.Request{Type: protocol.Watch, Table: 1}),
		s.do(ada, timer, ask(protocol.StartNow)))
}

// play returns all that Ada is sent in a game against bots. Her turns time out, and she claims every piece.
// In Lotto another player comes late, and leaves.
func (g wholeGame) play(seed uint64) []protocol.Message {
	s := newServer(seed)
	messages := g.start(s)
	enter := protocol.Request{Type: protocol.Enter, Table: 1}
	messages = append(messages, s.do(2, hello("Ben"), enter, ask(protocol.Leave))...)
	for {
		news := s.tick()
		if len(news) > 0 && len(news[0].Events) > 0 && news[0].Events[0].Kind == lotto.Called {
			claim := protocol.Request{Type: protocol.Claim, Call: lotto.Event(news[0].Events[0]).Call()}
			news = append(news, s.do(ada, claim)...)
		}
		for _, m := range news {
			messages = append(messages, m)
			if m.Table != nil && m.Table.Phase == protocol.Finished {
				return messages
			}
		}
	}
}

func TestWholeGamesAreShownAndKeptOnce(t *testing.T) {
	for _, g := range wholeGames() {
		t.Run(g.name, func(t *testing.T) {
			w, messages := newWindow(t), g.play(1)
			w.hear(messages...)
			w.hear(messages[0], messages[len(messages)-1])
			if screen := w.settle(); screen != "victory" {
				t.Errorf("it ends on %s", screen)
			}
			w.Window.Close()
			if kept, _ := w.Store.History(); len(kept) != 1 {
				t.Errorf("the history has %v", kept)
			}
		})
	}
}

func TestNothingThatTheLobbySendsIsRefused(t *testing.T) {
	for _, g := range wholeGames() {
		for seed := range uint64(10) {
			var reader client.Reader
			for _, m := range g.play(seed) {
				text := must(json.Marshal(m))
				if _, err := reader.Read(text); err != nil {
					t.Fatalf("%v\n%s", err, text)
				}
			}
		}
	}
}

// damage replaces one value of a message: a number, a seat, a word or a switch, or a flat object or list.
func damage(text []byte, random *rand.Rand) []byte {
	patterns := []string{
		`[:,\[](-?\d+|null)`,
		`"(?:seat|other|turn|winner|rival|number|takenBy|wins|games)":(-?\d+|null)`,
		`:("[^"]*"|true|false)`,
		`(\{[^{}]*\}|\[[^\[\]]*\])`,
	}
	found := regexp.MustCompile(patterns[random.IntN(len(patterns))]).FindAllSubmatchIndex(text, -1)
	if len(found) == 0 {
		return text
	}
	at := found[random.IntN(len(found))]
	old := string(text[at[2]:at[3]])
	values := []string{"null", "0", "-1", "1", "3", "5", "21", "101", "4000000000"}
	switch old[0] {
	case '"':
		values = []string{`""`, `"x"`, `"LLLL"`, `"6"`, `"lotto"`, `"lcr"`, `"rolled"`, `"pays"`, `"chip"`, `"won"`, `"took"`}
	case 't', 'f':
		values = []string{"true", "false"}
	case '{':
		values = []string{"null", "{}", old + "," + old}
	case '[':
		values = []string{"null", "[]"}
	}
	return slices.Concat(text[:at[2]], []byte(values[random.IntN(len(values))]), text[at[3]:])
}

// target picks which of a game's messages to damage. Those before seated are the lobby's.
func (g wholeGame) target(trial, seated, messages int, random *rand.Rand) int {
	switch {
	case trial%8 == 0: // Only the end has a winner and standings.
		return messages - 1 - random.IntN(2)
	case g.party && trial%4 == 1: // Only the beginning shows a party's start screen.
		return seated + random.IntN(5)
	default:
		return 1 + random.IntN(messages-1)
	}
}

func TestADamagedMessageIsRefusedOrShown(t *testing.T) {
	trials := 250
	if os.Getenv("LCR_SOAK") != "" {
		trials = 8000
	}
	if testing.Short() {
		trials = 30
	}
	for _, g := range wholeGames() {
		t.Run(g.name, func(t *testing.T) {
			w, random := newWindow(t), rand.New(rand.NewPCG(1, 2))
			messages := g.play(1)
			seated := slices.IndexFunc(messages, func(m protocol.Message) bool { return m.Type == protocol.Seated })
			shown := 0
			for trial := range trials {
				w.Unpainted = trial >= 1000 // By then the pictures have been tried, and baking is half of the work.
				i := g.target(trial, seated, len(messages), random)
				w.enter("")
				w.hear(slices.Concat(messages[:seated], messages[i-1:i])...)
				m := messages[i]
				m.Record = nil // It has its own reader, and would draw most of the damage.
				if w.showDamaged(damage(must(json.Marshal(m)), random)) {
					shown++
				}
			}
			if shown < trials/10 || shown > trials*9/10 {
				t.Errorf("%d of %d were shown, which tests little", shown, trials)
			}
		})
	}
}

// showDamaged animates a message, answers it and works out its odds, unless it is refused.
func (w *window) showDamaged(text []byte) (shown bool) {
	defer func() {
		if fault := recover(); fault != nil {
			w.t.Fatalf("%v\n%s", fault, text)
		}
	}()
	if w.receive(text) != nil {
		return false
	}
	var session client.Session
	session.Hear(w.inbox[0])
	for _, elapsed := range []time.Duration{0, 300 * time.Millisecond, time.Second, time.Minute} {
		w.Frame(elapsed, ui.Input{})
	}
	w.Press("1")
	w.Press("1")
	for _, id := range []string{"people", "close", "tonight", "close", "chair-1"} {
		if _, shown := w.Control(id); shown && session.Table != nil && session.Table.Party {
			w.click(id)
		}
	}
	if session.View != nil {
		ctx, cancel := context.WithTimeout(w.t.Context(), time.Millisecond)
		defer cancel()
		odds.Estimate(ctx, session.View, func(odds.Result) {})
	}
	return true
}
