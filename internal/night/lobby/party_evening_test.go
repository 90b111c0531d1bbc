package lobby_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// kept is the last record that a guest was sent.
func (g *guest) kept() (r record.Record) {
	equal(g.w.t, json.Unmarshal(g.record, &r), nil)
	return r
}

// score is the wins and the net of each name that has either.
type score map[string][2]int

func (g *guest) score() score {
	s := score{}
	for _, person := range g.table.Evening.People {
		s.add(person.Name, person.Wins, int(person.Net))
	}
	return s
}

func (s score) add(name string, wins, net int) {
	s[name] = [2]int{s[name][0] + wins, s[name][1] + net}
	if s[name] == [2]int{} {
		delete(s, name)
	}
}

func TestTheWinnerTakesEveryonesStake(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	equal(t, g[0].table.PlayedFor, "")
	equal(t, g[0].stake("lots").last().Code, protocol.Malformed)
	g[0].stake("2 sweets").send(request{Type: protocol.SetStake, Worth: 25, Unit: "$"})
	equal(t, g[1].table.PlayedFor, "For $0.25 a chip.")
	winner := w.playGame(g...)
	equal(t, g[1].table.PlayedFor, winner+" takes $2.25.")
	equal(t, g[1].score()[winner], [2]int{1, 150})
	equal(t, g[1].kept().Stake, record.Stake{Worth: 25, Unit: "$"})
	equal(t, len(g[1].table.Evening.Payments), 2)

	equal(t, g[0].stake("2 sweets").last().Text, "The unit cannot change once a game has counted.")
	equal(t, g[0].stake("1").table.PlayedFor, winner+" takes $2.25.")
	equal(t, g[0].ask(protocol.Next).table.PlayedFor, "For $1 a chip.")
	equal(t, g[0].ask(protocol.SetStake).table.PlayedFor, "")
}

func TestANewAnteSaysWhatItCosts(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	host := g[0].stake("$1")
	options := lcr.Options(lcr.Classic, 3).With(lcr.DotsKey, lenient.Switch(true))
	for !strings.Contains(host.table.PlayedFor, "dealt") {
		if host.table.Phase != protocol.Playing {
			host.send(request{Type: protocol.Next, Game: lcr.ID, Options: &options}).ask(protocol.StartNow)
			equal(t, host.table.PlayedFor, "For $1 a chip.")
		}
		id := host.table.Players[host.overview().Turn.Index()].ID
		g[slices.IndexFunc(g, func(g *guest) bool { return g.me.Player == id })].move()
	}
	equal(t, host.table.PlayedFor, "For $1 a chip. Chips dealt 2 times: $6 a player.")
	w.playOut(g...)
	var view lcr.View
	equal(t, json.Unmarshal(host.table.View, &view), nil)
	antes := view.Antes
	equal(t, host.table.PlayedFor, fmt.Sprintf("%s takes $%d. Chips dealt %d times: $%d a player.", host.winner(), 9*antes, antes, 3*antes))
}

func TestAGameThatIsForNothingSaysSo(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].stake("$1").ask(protocol.StartNow).move()
	g[1].news()
	equal(t, g[0].ask(protocol.Restart).overview().Moves, 0)
	equal(t, g[1].news(), "The host has restarted the game. An unfinished game is for nothing.")
	g[0].send(request{Type: protocol.Next, Game: flying.ID, On: true})
	equal(t, g[1].news(), "The host has stopped the game. An unfinished game is for nothing.")
	equal(t, g[1].table.PlayedFor, "Just for fun: no stake in this game.")
	w.playGame(g...)
	equal(t, g[1].table.PlayedFor, "")
	g[0].next(lcr.ID).send(request{Type: protocol.AddBot, Name: "Bolt"})
	w.playGame(g...)
	equal(t, g[1].table.PlayedFor, "Just for fun: a bot is playing.")

	g[0].remove("Bolt").ask(protocol.Next).ask(protocol.StartNow).remove("Ana").remove("Ben").remove("Cleo")
	equal(t, g[0].table.PlayedFor, "For nothing: the game was abandoned.")
	equal(t, g[0].table.Evening.Games, 2)
	equal(t, g[0].table.Evening.Counted, false)
}

func TestAnEveningEndsByTheHostOrAfterSixHours(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	winner := w.playGame(g[0].stake("$1"), g[1], g[2])
	first := g[0].kept().Evening
	ended := g[0].ask(protocol.EndEvening).table.Evening
	equal(t, ended.Ended && len(ended.Payments) == 2, true)
	prints(t, ended.Leaders, "["+winner+"]")

	w.playGame(g...)
	equal(t, g[0].kept().Evening == first, false)
	equal(t, g[0].table.Evening.Games == 1 && g[0].table.Evening.Counted, true)
	w.after(ledger.LongestBreak, func() bool { return g[1].table.Evening.Games == 0 })
	equal(t, len(g[1].table.Evening.Earlier), 2)
	equal(t, g[0].ask(protocol.Next).table.PlayedFor, "For $1 a chip.")
}

// randomEvening is a party at which anything may happen. Its host stays.
type randomEvening struct {
	*world
	disk   *disk
	random *rand.Rand
	guests []*guest
	// records are those that the host was sent, by their ids.
	records map[string]record.Record
}

func (e *randomEvening) betweenGames() {
	host := e.guests[0]
	game := []rules.GameID{lcr.ID, lcr.ID, lcr.ID, lcr.ID, flying.ID, lotto.ID}[e.random.IntN(6)]
	r := request{Type: protocol.Next, Game: game}
	if game == lcr.ID {
		options := []string{`{}`, `{"rules":"wild","chips":4}`, `{"dotsToWin":true}`}[e.random.IntN(3)]
		equal(e.t, json.Unmarshal([]byte(options), &r.Options), nil)
	}
	equal(e.t, host.send(r).table.Phase, protocol.Waiting)
	host.send(request{Type: protocol.SetStake, Worth: record.Hundredths(e.random.IntN(5) * 35), Unit: "$"})
	host.chair(request{Name: "Ana", To: 1 + e.random.IntN(5)}).ask(protocol.StartNow)
}

func (e *randomEvening) play() {
	host := e.guests[0]
	for _, g := range e.guests {
		switch {
		case g.isFree() || g.table.Phase != protocol.Playing || g.seat() == rules.Nobody:
		case g.table.Game != lotto.ID:
			g.move()
		case g.needs(g.view().Piece):
			g.claim()
		}
	}
	e.nextCall(host)
}

func (e *randomEvening) step() {
	host, other := e.guests[0], e.guests[1+e.random.IntN(len(e.guests)-1)]
	switch n := e.random.IntN(100); {
	case n < 2:
		other.ask(protocol.Leave)
	case n < 10:
		other.byCode(host.table.LinkCode())
	case n == 10:
		e.disk.compareAcrossRestart(e.world, e.guests)
	case n == 11:
		host.ask(protocol.Restart)
	case n == 12 && host.table.People().ChairNamed("Bolt") < 0:
		host.send(request{Type: protocol.AddBot, Name: "Bolt"})
	case n < 16:
		host.remove("Bolt")
	case host.table.Phase == protocol.Playing:
		e.play()
	default:
		e.betweenGames()
	}
	if e.guests[0].record != nil {
		r := e.guests[0].kept()
		e.records[r.ID], e.guests[0].record = r, nil
	}
}

// scoreOf works the score out from records alone, without the party's arithmetic.
func scoreOf(records map[string]record.Record) score {
	s := score{}
	for _, r := range records {
		antes := 1
		played := must(table.Retell(r, nil, lang.English, func(u table.Update) {
			if slices.ContainsFunc(u.Events, func(e rules.Event) bool { return e.Kind == "ante" }) {
				antes++
			}
		}))
		var options struct{ Chips int }
		_ = json.Unmarshal(must(json.Marshal(r.Options)), &options) // It has just been encoded.
		each := int(r.Stake.Worth) * options.Chips * antes
		for _, name := range r.Players {
			s.add(name, 0, -each)
		}
		for _, winner := range played.Setup().Players[played.Status().Winner.Index()].Members() {
			s.add(winner.Name, 1, each*len(r.Players))
		}
	}
	return s
}

func checkPayments(t *testing.T, tonight *ledger.Tonight) {
	open, sum := score{}, 0
	for _, person := range tonight.People {
		open.add(person.Name, 0, int(person.Net))
		sum += int(person.Net)
	}
	for _, payment := range tonight.Payments {
		open.add(payment.From, 0, int(payment.Amount))
		open.add(payment.To, 0, -int(payment.Amount))
	}
	equal(t, sum, 0)
	equal(t, len(open), 0)
	equal(t, len(tonight.Payments) < len(tonight.People), true)
}

func TestTheScoreOfAnyEveningIsWhatItsRecordsGive(t *testing.T) {
	staked, played := 0, map[rules.GameID]bool{}
	for seed := range uint64(6) {
		w, d := storingWorld(t)
		e := randomEvening{world: w, disk: d, random: rand.New(rand.NewPCG(seed, 13)), records: map[string]record.Record{}}
		e.guests = w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev", "Eve")
		for range 400 {
			e.step()
			checkPayments(t, e.guests[0].table.Evening)
			equal(t, e.guests[0].table.Evening.Games, len(e.records))
		}
		prints(t, e.guests[0].score(), fmt.Sprint(scoreOf(e.records)))
		for _, r := range e.records {
			played[r.Game] = true
			if r.Stake.Worth > 0 {
				staked++
				equal(t, r.Game == lcr.ID && !slices.Contains(r.Players, "Bolt"), true)
			}
		}
	}
	if staked < 10 || len(played) < len(games.All()) {
		t.Errorf("only %d games had a stake, and the games played were %v", staked, played)
	}
}
