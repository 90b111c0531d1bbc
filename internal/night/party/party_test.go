package party_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

func seated(people ...string) party.Party {
	var p party.Party
	for _, name := range people {
		p = p.AddAnyway(party.Person{Name: name})
	}
	return p
}

func renamed(p party.Party, name, typed string) party.Party {
	p, _ = p.Rename(name, typed)
	return p
}

func nextLCR(p party.Party) table.Setup {
	return p.Setup(lcr.Game(), lcr.Game().Defaults(), party.MaxChairs)
}

func nextFlight(p party.Party) table.Setup {
	return p.Setup(flying.Game(), rules.Options{}, party.MaxChairs)
}

// describe lists the chairs, with a star on the first roll, and then who is absent.
func describe(p party.Party) string {
	var words []string
	for i, person := range p.Chairs {
		word := person.Name + ":" + string(person.Character)
		if i == p.Playing(party.MaxChairs)[0] {
			word = "*" + word
		}
		words = append(words, word)
	}
	for _, person := range p.Absent() {
		words = append(words, "("+person.Name+":"+string(person.Character)+")")
	}
	return strings.Join(words, " ")
}

func TestChanges(t *testing.T) {
	p := seated("Ada", "Ben", "")
	for _, c := range []struct {
		got  party.Party
		want string
	}{
		{p, "*Ada:fox Ben:frog Hoot:owl"},
		{p.Filled(4), "*Ada:fox Ben:frog Hoot:owl Misty:cat"},
		{seated("hopper", ""), "*hopper:fox Hopper 2:frog"},
		{renamed(p, "ADA", "  Ada   B "), "*Ada B:fox Ben:frog Hoot:owl"},
		{renamed(p.SetFirst("Ben"), "Ben", " "), "Ada:fox *Hopper:frog Hoot:owl"},
		{p.SetFirst("Ben").Remove("ben"), "Ada:fox *Hoot:owl (Ben:frog)"},
		{p.Remove("Hoot").Remove("Ada").Remove("Ben"), "(Ben:frog) (Ada:fox)"},
		{p.SetFirst("Ada").Move("Ada", 9), "Ben:frog Hoot:owl *Ada:fox"},
		{p.SetCharacter("Ada", cast.Frog), "*Ada:frog Ben:fox Hoot:owl"},
		{p.SetFirst("Hoot").SetCharacter("Ada", cast.Owl), "Ada:owl Ben:frog *Rusty:fox"},
		{seated("", "").SetCharacter("Rusty", cast.Frog), "*Hopper:frog Rusty:fox"},
		{p.SetFirst("Hoot").Speak("de"), "Ada:fox Ben:frog *Schuhu:owl"},
		{p.Speak("de").Filled(4).Played(nextLCR(p.Speak("de"))).Remove("Mieze"), "Ada:fox *Ben:frog Schuhu:owl"},
		{p.Speak("de").SetCharacter("Schuhu", cast.Dog), "*Ada:fox Ben:frog Keks:dog"},
		{seated("Hüpfer", "").Speak("de"), "*Hüpfer:fox Hüpfer 2:frog"},
		{seated("Hüpfer", "").Speak("de").Speak("fr"), "*Hüpfer:fox Rainette:frog"},
		{seated("Fuchsi").Speak("de").Speak("fr"), "*Fuchsi:fox"},
		{seated("Fuchsi").Remove("Fuchsi").Speak("de").Remember(), "(Fuchsi:fox)"},
		{renamed(p, "Ada", "Rusty").Speak("de"), "*Rusty:fox Ben:frog Schuhu:owl"},
		{renamed(renamed(p, "Ada", "Rusty"), "Rusty", "").Speak("de"), "*Fuchsi:fox Ben:frog Schuhu:owl"},
		{p.Remove("Ada").Remove("Ben").Forget("ADA"), "*Hoot:owl (Ben:frog)"},
		{p.Played(nextLCR(p)), "Ada:fox *Ben:frog Hoot:owl"},
		{p.Played(nextLCR(seated("Ben", "Ada", "Eve"))), "*Ada:fox Ben:frog Hoot:owl"},
		{renamed(p.Played(nextLCR(p)), "Ada", "Eve"), "Eve:fox *Ben:frog Hoot:owl (Ada:fox)"},
	} {
		if got := describe(c.got); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	p := seated("Zoë", "Ben")
	for typed, want := range map[string]error{"ZOE\u0308": party.ErrTaken, strings.Repeat("i", 17): party.ErrLong} {
		_, renaming := p.Rename("Ben", typed)
		_, adding := p.Add(party.Person{Name: typed})
		if !errors.Is(renaming, want) || !errors.Is(adding, want) {
			t.Errorf("%q: %v and %v, want %v", typed, renaming, adding, want)
		}
	}
	if _, err := p.Filled(99).Add(party.Person{}); !errors.Is(err, party.ErrFull) {
		t.Errorf("a chair too many: %v", err)
	}
}

func TestTheLeastRecentAreForgotten(t *testing.T) {
	var p party.Party
	for i := range party.MaxRemembered + 5 {
		p = p.Remember(party.Person{Name: fmt.Sprint(i), Character: cast.Fox})
	}
	if all := p.Absent(); len(all) != party.MaxRemembered || all[0].Name != "44" || all[len(all)-1].Name != "5" {
		t.Errorf("remembered: %v", all)
	}
}

func TestThoseWhoSatOutLongestPlayUnlessOthersArePicked(t *testing.T) {
	p := seated("A", "B", "C", "D", "E", "F")
	want := func(players string, firstChair int) {
		t.Helper()
		if got := nextFlight(p); strings.Join(got.Names(), "") != players || got.FirstChair != firstChair {
			t.Errorf("got %v from chair %d, want %s from %d", got.Names(), got.FirstChair, players, firstChair)
		}
	}
	want("ABCD", 0)
	p = p.Played(nextFlight(p))
	want("BCEF", 0)
	p = p.SetPick("A", party.Plays, 4).SetPick("E", party.Watches, 4)
	want("BCFA", 1)
	p = p.Played(nextFlight(p))
	want("CDEF", 0)
}

func TestAnUnfinishedGameFollowsItsPeople(t *testing.T) {
	p := seated("Ada", "Ben", "")
	saved := table.Setup{Players: []table.Player{{Name: "Ben"}, {Name: "Eve"}, {Name: "Player 3"}}}
	for want, after := range map[string]party.Party{
		"[Bo Eve Player 3]":  renamed(p, "Ben", "Bo"),
		"[Ben Eve Cleo]":     renamed(p, "Hoot", "Cleo"),
		"[Ben Eve Player 3]": renamed(p, "Ben", "eve"),
	} {
		if got := fmt.Sprint(party.Follow(saved, p, after).Names()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := party.Follow(saved, p, p.SetCharacter("Ben", cast.Pig)).Lineup(); got[0] != cast.Pig {
		t.Errorf("the characters are %v", got)
	}
}

func TestAContinuedGameHasTheBotsOfItsChairs(t *testing.T) {
	p, stake := seated("Ada", "Ben"), record.Stake{Worth: 100}
	saved := record.Record{Game: flying.ID, Players: rules.Names{"Ben", "Ada"}, Stake: stake}
	withBot := p.SetBot("Ada", rules.Sharp).Continued(saved, flying.Game())
	if got := table.SetupOf(withBot).Players; got[0].Bot != rules.Person || got[1].Bot != rules.Expert {
		t.Errorf("with Ada a bot: %+v", got)
	}
	if got := p.Continued(withBot, flying.Game()); got.Bots != nil || got.Stake.Worth != 0 {
		t.Errorf("with Ada back: %+v", got)
	}
	if got := p.Continued(saved, flying.Game()); got.Stake != stake {
		t.Errorf("with no change: %+v", got)
	}
	if got := seated("Ada").Continued(withBot, flying.Game()); !reflect.DeepEqual(got, withBot) {
		t.Errorf("with other people: %+v", got)
	}
}

func TestTheScoreFollowsNamesThroughLanguages(t *testing.T) {
	p := seated("", "Ben", "")
	var evening party.Evening
	var renamings party.Renamings
	for game, l := range []lang.Language{"de", "zh", "en", "de", "fr"} {
		evening = evening.Add(party.Result{Setup: nextLCR(p), Winner: rules.SeatAt(0), Each: 100})
		renamings, p = renamings.Then(p, p.Speak(l)), p.Speak(l)
		got := evening.Renamed(renamings).Tonight(p.Chairs, l).People
		wins := game + 1
		want := party.Score{Name: cast.Fox.Name(l), Character: cast.Fox, Wins: wins, Net: record.Hundredths(200 * wins)}
		if len(got) != 3 || got[0].Score != want {
			t.Errorf("in %s: %+v", l, got)
		}
	}
}

func change(p party.Party, random *rand.Rand) party.Party {
	typed := []string{"", "Ada", "ADA", "Rusty", "hopper", "Hopper 2", fmt.Sprint(random.IntN(99))}[random.IntN(7)]
	name, who := p.Chairs[random.IntN(len(p.Chairs))].Name, cast.Nth(random.IntN(cast.Count))
	return []party.Party{
		p.AddAnyway(party.Person{Name: typed, Character: who}), p.Remove(name).Filled(3), renamed(p, name, typed),
		p.Move(name, random.IntN(22)-1), p.Shuffle(random.Shuffle), p.SetCharacter(name, who), p.SetFirst(name),
		p.SetBot(name, rules.Sharp), p.SetPick(name, party.Plays, 4), p.SetPick(name, party.Watches, 4),
		p.Played(nextFlight(p)), p.Speak(lang.All()[random.IntN(len(lang.All()))]),
	}[random.IntN(12)]
}

func TestAnyChangesLeaveASoundParty(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := party.Party{}.Filled(3 + random.IntN(18))
		for range 60 {
			before := p.Clone()
			next := change(p, random)
			if !reflect.DeepEqual(p, before) {
				t.Fatalf("seed %d: a change altered the party that it was made from", seed)
			}
			p = next
			wantSound(t, p)
			wantPicksMet(t, p, p.Chairs[random.IntN(len(p.Chairs))].Name)
		}
	}
}

func wantSound(t *testing.T, p party.Party) {
	t.Helper()
	keys, characters := map[string]bool{}, map[cast.Character]bool{}
	for _, person := range p.Chairs {
		keys[names.Key(person.Name)], characters[person.Character] = true, true
	}
	if len(keys) != len(p.Chairs) || len(characters) != len(p.Chairs) || keys[""] || p.First != "" && p.Chair(p.First) < 0 {
		t.Fatalf("unsound: %+v", p)
	}
	setup := nextLCR(p)
	for i, player := range setup.Players {
		if sitter := p.Chairs[setup.Chair(rules.SeatAt(i))]; sitter.Name != player.Name || sitter.Character != player.Character {
			t.Fatalf("%+v plays in the chair of %+v", player, sitter)
		}
	}
	if again := nextLCR(p.Played(setup)); !reflect.DeepEqual(again, setup.Next()) {
		t.Fatalf("after %+v comes %+v", setup, again)
	}
	var read party.Party
	text, _ := json.Marshal(p)
	if err := json.Unmarshal(text, &read); err != nil || !reflect.DeepEqual(read, p) {
		t.Fatalf("%s reads as %+v, %v", text, read, err)
	}
}

func wantPicksMet(t *testing.T, p party.Party, name string) {
	t.Helper()
	plays := func(pick party.Pick) bool { return slices.Contains(p.SetPick(name, pick, 2).Playing(2), p.Chair(name)) }
	if !plays(party.Plays) || plays(party.Watches) {
		t.Fatalf("a pick of %s is not met in %+v", name, p)
	}
}

func TestNobodyWaitsLongerThanTheirTurn(t *testing.T) {
	for size := flying.MaxPlayers; size <= party.MaxChairs; size++ {
		p := party.Party{}.Filled(size)
		for range 2 * size {
			p = p.Played(nextFlight(p))
			if slices.ContainsFunc(p.Chairs, func(c party.Person) bool { return c.SatOut > (size-1)/flying.MaxPlayers }) {
				t.Fatalf("somebody has waited too long in %+v", p.Chairs)
			}
		}
	}
}
