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

// id is that of the person whom seated has given a name.
func id(name string) party.ID { return record.NamedID(name) }

func seated(people ...string) party.Party {
	var p party.Party
	for _, name := range people {
		p = p.AddStored(party.Person{Name: name})
	}
	return p
}

func renamed(p party.Party, name, typed string) party.Party {
	p, _ = p.Rename(p.Chairs[p.ChairNamed(name)].ID, typed)
	return p
}

func nextLCR(p party.Party) table.Setup {
	return p.Setup(lcr.Game(), lcr.Game().Defaults(), party.MaxChairs)
}

func nextFlight(p party.Party) table.Setup {
	return p.Setup(flying.Game(), rules.Options{}, party.MaxChairs)
}

// describe lists the chairs, with a star on the first roll, and then who is remembered.
func describe(p party.Party) string {
	var words []string
	for i, person := range p.Chairs {
		word := person.Name + ":" + string(person.Character)
		if i == p.Playing(party.MaxChairs)[0] {
			word = "*" + word
		}
		words = append(words, word)
	}
	for _, person := range p.Unseated() {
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
		{renamed(p.SetFirst(id("Ben")), "Ben", " "), "Ada:fox *Hopper:frog Hoot:owl"},
		{p.SetFirst(id("Ben")).Remove(id("ben")), "Ada:fox *Hoot:owl (Ben:frog)"},
		{p.Remove(id("Hoot")).Remove(id("Ada")).Remove(id("Ben")), "(Ben:frog) (Ada:fox)"},
		{p.SetFirst(id("Ada")).Move(id("Ada"), 9), "Ben:frog Hoot:owl *Ada:fox"},
		{p.SetCharacter(id("Ada"), cast.Frog), "*Ada:frog Ben:fox Hoot:owl"},
		{p.SetFirst(id("Hoot")).SetCharacter(id("Ada"), cast.Owl), "Ada:owl Ben:frog *Rusty:fox"},
		{seated("", "").SetCharacter(id("Rusty"), cast.Frog), "*Hopper:frog Rusty:fox"},
		{p.SetFirst(id("Hoot")).Speak("de"), "Ada:fox Ben:frog *Schuhu:owl"},
		{p.Speak("de").AddStored(party.Person{}).Played(nextLCR(p)).Remove(id("Mieze")), "Ada:fox *Ben:frog Schuhu:owl"},
		{p.Speak("de").SetCharacter(id("Hoot"), cast.Dog), "*Ada:fox Ben:frog Keks:dog"},
		{seated("Hüpfer", "").Speak("de"), "*Hüpfer:fox Hüpfer 2:frog"},
		{seated("Hüpfer", "").Speak("de").Speak("fr"), "*Hüpfer:fox Rainette:frog"},
		{seated("Fuchsi").Speak("de").Speak("fr"), "*Fuchsi:fox"},
		{seated("Fuchsi").Remove(id("Fuchsi")).Speak("de").Remember(), "(Fuchsi:fox)"},
		{renamed(p, "Ada", "Rusty").Speak("de"), "*Rusty:fox Ben:frog Schuhu:owl"},
		{renamed(renamed(p, "Ada", "Rusty"), "Rusty", "").Speak("de"), "*Fuchsi:fox Ben:frog Schuhu:owl"},
		{p.Remove(id("Ada")).Remove(id("Ben")).Forget(id("ADA")), "*Hoot:owl (Ben:frog)"},
		{p.Played(nextLCR(p)), "Ada:fox *Ben:frog Hoot:owl"},
		{p.Played(nextLCR(seated("Cleo", "Dev", "Eve"))), "*Ada:fox Ben:frog Hoot:owl"},
		{renamed(p.Played(nextLCR(p)), "Ada", "Eve"), "Eve:fox *Ben:frog Hoot:owl"},
		{p.SetFirst(id("Ben")).Replace(id("Ben"), party.Person{ID: "new", Name: "ada", Character: cast.Owl}), "Ada:fox *ada 2:frog Hoot:owl"},
	} {
		if got := describe(c.got); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	p := seated("Zoë", "Ben")
	for typed, want := range map[string]error{"ZOE\u0308": party.ErrTaken, strings.Repeat("i", 17): party.ErrLong} {
		_, renaming := p.Rename(id("Ben"), typed)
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
		p = p.Remember(party.Person{ID: id(fmt.Sprint(i)), Name: fmt.Sprint(i), Character: cast.Fox})
	}
	if all := p.Unseated(); len(all) != party.MaxRemembered || all[0].Name != "44" || all[len(all)-1].Name != "5" {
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
	p = p.SetPick(id("A"), party.Plays, 4).SetPick(id("E"), party.Watches, 4)
	want("BCFA", 1)
	p = p.Played(nextFlight(p))
	want("CDEF", 0)
}

func TestAnUnfinishedGameFollowsItsPeople(t *testing.T) {
	p := seated("Ada", "Ben", "")
	saved := table.Setup{Players: []table.Player{{Name: "Ben"}, {Name: "Eve"}, {}}}
	for want, after := range map[string]party.Party{
		"[Bo Eve Hoot]":      renamed(p, "Ben", "Bo"),
		"[Ben Eve Schuhu]":   p.Speak("de").Renewed(),
		"[eve Eve 2 Hoot]":   renamed(p, "Ben", "eve"),
		"[Ben Eve Player 3]": seated("Ada"),
	} {
		if got := fmt.Sprint(after.Continued(saved, lcr.Game()).Names()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	numbered := table.Setup{Players: []table.Player{{Name: "Ben"}, {Name: "Eve"}, {Name: "Player 3"}}}
	if got := p.Continued(numbered, lcr.Game()).Names(); got[2] != "Player 3" {
		t.Errorf("a stored name was lost: %v", got)
	}
	if got := p.SetCharacter(id("Ben"), cast.Pig).Continued(saved, lcr.Game()).Lineup(); got[0] != cast.Pig {
		t.Errorf("the characters are %v", got)
	}
	if got := renamed(p, "Hoot", "Cleo").Continued(nextLCR(p), lcr.Game()).Names(); got[2] != "Cleo" {
		t.Errorf("the names are %v", got)
	}
}

func TestAContinuedGameHasTheBotsOfItsChairs(t *testing.T) {
	p := seated("Ada", "Ben")
	saved := nextFlight(p)
	withBot := p.SetBot(id("Ben"), rules.Sharp).Continued(saved, flying.Game())
	if got := withBot.Players; got[0].Bot != rules.Person || got[1].Bot != rules.Expert {
		t.Errorf("with Ben a bot: %+v", got)
	}
	if got := p.Continued(withBot, flying.Game()); !reflect.DeepEqual(got, saved) {
		t.Errorf("with Ben back: %+v", got)
	}
	if got := seated("Eve").Continued(withBot, flying.Game()); !reflect.DeepEqual(got.Players[1], withBot.Players[1]) {
		t.Errorf("with other people: %+v", got)
	}
}

func TestOnlyChairsWithANameKeepTheirPersonOvernight(t *testing.T) {
	p := seated("Ada", "")
	if got := p.Renewed().Chairs; got[0] != p.Chairs[0] || got[1].ID == p.Chairs[1].ID || got[1].Name != "Hopper" {
		t.Errorf("%+v become %+v", p.Chairs, got)
	}
}

func TestPlayersWithoutIDsAreKnownByName(t *testing.T) {
	p := renamed(seated("Ada", "Ben"), "Ada", "Addy").Remove(id("Ben"))
	got := p.Identify(rules.Names{"ADDY", "ben", "Eve", "Ada"})
	if !slices.Equal(got[:3], []party.ID{id("Ada"), id("Ben"), id("Eve")}) || slices.Contains(got[:3], got[3]) {
		t.Errorf("the ids are %v", got)
	}
}

func change(p party.Party, random *rand.Rand) party.Party {
	typed := []string{"", "Ada", "ADA", "Rusty", "hopper", "Hopper 2", fmt.Sprint(random.IntN(99))}[random.IntN(7)]
	chair, who := p.Chairs[random.IntN(len(p.Chairs))], cast.Nth(random.IntN(cast.Count))
	return []party.Party{
		p.AddAnyway(party.Person{Name: typed, Character: who}), p.Remove(chair.ID).Filled(3), renamed(p, chair.Name, typed),
		p.Move(chair.ID, random.IntN(22)-1), p.Shuffle(random.Shuffle), p.SetCharacter(chair.ID, who), p.SetFirst(chair.ID),
		p.SetBot(chair.ID, rules.Sharp), p.SetPick(chair.ID, party.Plays, 4), p.SetPick(chair.ID, party.Watches, 4),
		p.Played(nextFlight(p)), p.Speak(lang.All()[random.IntN(len(lang.All()))]),
		p.Renewed(), p.Replace(chair.ID, party.Person{ID: record.NewPersonID(), Name: "Ada", Character: who}),
	}[random.IntN(14)]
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
			wantPicksMet(t, p, p.Chairs[random.IntN(len(p.Chairs))].ID)
		}
	}
}

func wantSound(t *testing.T, p party.Party) {
	t.Helper()
	keys, characters := map[string]bool{}, map[cast.Character]bool{}
	for i, person := range p.Chairs {
		if person.ID == "" || p.Chair(person.ID) != i {
			t.Fatalf("chair %d has no id of its own: %+v", i, p)
		}
		keys[names.Key(person.Name)], characters[person.Character] = true, true
	}
	if len(keys) != len(p.Chairs) || len(characters) != len(p.Chairs) || keys[""] || p.First != "" && p.ChairNamed(p.First) < 0 {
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

func wantPicksMet(t *testing.T, p party.Party, person party.ID) {
	t.Helper()
	plays := func(pick party.Pick) bool {
		return slices.Contains(p.SetPick(person, pick, 2).Playing(2), p.Chair(person))
	}
	if !plays(party.Plays) || plays(party.Watches) {
		t.Fatalf("a pick of %s is not met in %+v", person, p)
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
