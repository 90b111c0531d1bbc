package stats

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

func played(game rules.GameID, minutesAgo int, winner rules.Seat, players ...string) store.Entry {
	return store.Entry{
		Game: game, Finished: time.Unix(-60*int64(minutesAgo), 0), Winners: []rules.Seat{winner}, Players: players,
		Lineup: cast.All()[:len(players)],
	}
}

// scored gives each entry a result with a score for each person.
func scored(entries []store.Entry) []store.Entry {
	for i, e := range entries {
		entries[i].Result.Scores = make([]ledger.Score, len(e.ByPerson().Players))
	}
	return entries
}

func of(entries []store.Entry) Stats {
	return Of(scored(entries), party.Party{}, ledger.Evening{}, nil)
}

func TestTalliesFollowNamesNotSeats(t *testing.T) {
	got := of([]store.Entry{
		played("lcr", 0, 1, "Zoë", "Ada", ""),
		played("lcr", 1, 2, "ada", "ZOË", "ADA"),
		played("lotto", 2, rules.Nobody, "Ada"),
	})
	want := []Tally{
		{record.NamedID("Zoë"), "Zoë", "lcr", 2, 2, cast.Fox}, {record.NamedID("Ada"), "Ada", "lcr", 2, 0, cast.Frog},
		{record.NamedID("Ada"), "Ada", "lotto", 1, 0, cast.Frog}, {record.NamedID("Player 3"), "Player 3", "lcr", 1, 0, cast.Owl},
	}
	if got.Games != 3 || !reflect.DeepEqual(got.Players, want) {
		t.Errorf("%+v", got)
	}
}

// won is a game that seat 1 has won, of players written as "Name=id" or "Name".
func won(players ...string) store.Entry {
	e := played("lcr", 0, 1, players...)
	for i, player := range players {
		if name, id, found := strings.Cut(player, "="); found {
			e.Players[i], e.People = name, append(e.People, party.ID(id))
		}
	}
	return e
}

func TestTalliesAreByPerson(t *testing.T) {
	chair := func(id party.ID, name string, who cast.Character) party.Party {
		return party.Party{Chairs: []party.Person{{ID: id, Name: name, Character: who}}}
	}
	german, typed := cast.Fox.Name("de"), chair("a", "Rusty", cast.Fox)
	typed.Chairs[0].Typed = true
	for name, c := range map[string]struct {
		entries []store.Entry
		people  party.Party
		want    string
	}{
		"a mended name":      {[]store.Entry{won("Ada=a"), won("Adda=a")}, party.Party{}, "Ada 2;"},
		"today's name":       {[]store.Entry{won("Adda=a")}, chair("a", "Ada", cast.Owl), "Ada 1;"},
		"an old chair":       {[]store.Entry{won("Adda")}, chair(record.NamedID("Adda"), "Ada", cast.Owl), "Ada 1;"},
		"no ids":             {[]store.Entry{won("Ada=a"), won("ADA")}, party.Party{}, "Ada 2;"},
		"two of one name":    {[]store.Entry{won("Ben=a"), won("Ben=b"), won("Ben=b")}, chair("b", "Ben", cast.Owl), "Ben 2;Ben 2 1;"},
		"unnamed chairs":     {[]store.Entry{won(german + "=a"), won("Rusty=b"), won("Rusty")}, chair("c", "Rusty", cast.Fox), "Rusty 3;"},
		"named since":        {[]store.Entry{won("Rusty=a"), won("Rusty=b")}, chair("a", "Ada", cast.Fox), "Ada 1;Rusty 1;"},
		"an old Rusty":       {[]store.Entry{won("Rusty")}, chair(record.NamedID("Rusty"), "Ada", cast.Fox), "Rusty 1;"},
		"really named Rusty": {[]store.Entry{won("Rusty=b"), won("Rusty=a"), won("Rusty=a")}, typed, "Rusty 2;Rusty 2 1;"},
	} {
		got := ""
		for _, tally := range Of(scored(c.entries), c.people, ledger.Evening{}, nil).Players {
			got += fmt.Sprint(tally.Name, " ", tally.Wins, ";")
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEachDieIsCountedApart(t *testing.T) {
	got := of([]store.Entry{
		{Game: "lcr", Options: lcr.Options(lcr.Wild, 3), BotsThrew: "WW."},
		{Game: "lcr", Options: lcr.Options(lcr.Classic, 3), PeopleThrew: "L..", BotsThrew: "C"},
		{Game: "lcr", Options: lcr.Options(lcr.Knockout, 3), PeopleThrew: "R."},
	}).Dice
	const sixth = 1.0 / 6
	few, none := lang.Later("Too few throws to tell: it takes at least %d.", 30), lang.Later("No throws yet.")
	want := []Die{
		{"LCR", []Face{{"L", sixth}, {"C", sixth}, {"R", sixth}, {".", 0.5}},
			Throws{5, []int{1, 0, 1, 3}, few, ""}, Throws{1, []int{0, 1, 0, 0}, few, ""}},
		{"LCR Wild", []Face{{"L", sixth}, {"C", sixth}, {"R", sixth}, {"W", sixth}, {".", 1.0 / 3}},
			Throws{0, make([]int, 5), none, ""}, Throws{3, []int{0, 0, 0, 2, 1}, few, ""}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}

func judge(thrown string) string {
	return of([]store.Entry{{Game: "flying-chess", PeopleThrew: thrown}}).Dice[0].People.Verdict.String()
}

func TestVerdicts(t *testing.T) {
	for thrown, want := range map[string]string{
		strings.Repeat("6", 29):      "Too few",
		strings.Repeat("6", 30):      "Very uneven",
		strings.Repeat("123456", 5):  "so few throws",
		strings.Repeat("123456", 50): "usual by chance",
		// 125 and 75 where 100 are due: a chi-square of 12.5, and a chance of 0.0285.
		strings.Repeat("123456", 75) + strings.Repeat("234566", 25): "about 1 time in 35.",
	} {
		if got := judge(thrown); !strings.Contains(got, want) || len(got) > 110 {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTailAtTheUsualCriticalValues(t *testing.T) {
	for freedom, critical := range map[int][2]float64{3: {7.815, 16.266}, 4: {9.488, 18.467}, 5: {11.070, 20.515}} {
		for i, want := range []float64{0.05, 0.001} {
			if got := tail(critical[i], freedom); math.Abs(got/want-1) > 0.001 {
				t.Errorf("tail(%v, %d) = %v, want %v", critical[i], freedom, got, want)
			}
		}
	}
}

func TestFairDiceAreDoubtedOneTimeInTwenty(t *testing.T) {
	dice, doubted, thrown := table.NewDice(new(uint64(1))), 0, make([]byte, 600)
	for range 2000 {
		for i := range thrown {
			thrown[i] = "123456"[dice.IntN(6)]
		}
		if !strings.HasPrefix(judge(string(thrown)), "Looks fair") {
			doubted++
		}
	}
	if doubted < 70 || doubted > 130 { // 100, give or take three standard deviations.
		t.Errorf("doubted %d of 2000", doubted)
	}
}

func TestAllOfACrewHaveItsGameAndItsWin(t *testing.T) {
	e := played("flying-chess", 0, 2, "Ada", "Cy")
	e.Crews = []table.Player{
		table.CrewOf([]table.Player{{Name: "Ada"}, {Name: "Ben"}}), table.CrewOf([]table.Player{{Name: "Cy"}, {Name: "Dev"}}),
	}
	got := ""
	for _, tally := range of([]store.Entry{e}).Players {
		got += fmt.Sprintf("%s %d/%d;", tally.Name, tally.Wins, tally.Games)
	}
	if got != "Cy 1/1;Dev 1/1;Ada 0/1;Ben 0/1;" {
		t.Error(got)
	}
}
