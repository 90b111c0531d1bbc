package identity_test

import (
	"slices"
	"testing"

	"lcr/internal/files/identity"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

func chairs(people ...party.Person) party.Party { return party.Party{Chairs: people} }

func TestWhoANameIs(t *testing.T) {
	ada, ben := record.NamedID("Ada"), record.NamedID("Ben")
	guest := []identity.Seating{{Names: rules.Names{"ADA"}, People: []party.ID{"guest"}}}
	seated := party.Person{ID: "seated", Name: "ada"}
	for name, c := range map[string]struct {
		others []identity.Seating
		people party.Party
		want   party.ID
	}{
		"a stranger":                {want: ada},
		"renamed since":             {guest, chairs(seated, party.Person{ID: ada, Name: "Adele"}), ada},
		"in another game":           {guest, chairs(seated), "guest"},
		"in a chair":                {nil, chairs(seated), "seated"},
		"remembered":                {nil, party.Party{Remembered: []party.Person{seated}}, "seated"},
		"Ben has taken on her name": {nil, chairs(party.Person{ID: ben, Name: "Ada"}), ada},
	} {
		seatings := append(slices.Clone(c.others), identity.Seating{Names: rules.Names{"Ada", "Ben"}})
		identity.Fill(seatings, c.people)
		if got := seatings[len(c.others)].People; !slices.Equal(got, []party.ID{c.want, ben}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestTypedNamesAreDifferentPeople(t *testing.T) {
	wasAda := party.Person{ID: record.NamedID("Ada"), Name: "Ben"}
	got := identity.Typed(rules.Names{"Ada", "ben", "Cleo", "Dan"}, chairs(wasAda, party.Person{ID: "cleo", Name: "Cleo"}))
	if want := []party.ID{record.NamedID("Ada 2"), wasAda.ID, "cleo", record.NamedID("Dan")}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
