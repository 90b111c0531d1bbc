package stats

import (
	"slices"

	"lcr/internal/files/store"
	"lcr/internal/night/awards"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/text/lang"
)

// Day words the evening's date, as its picture has it.
func (e Evening) Day(reader lang.Language) string { return e.facts.Day(reader) }

// Finale reads the evening's records again, for their awards.
// Somebody who is forgotten is not in it, and nobody takes their place.
func (e Evening) Finale(files *store.Store, reader lang.Language) (ledger.Finale, error) {
	facts := e.facts
	facts.Results = slices.Clone(facts.Results)
	for i, g := range e.games {
		result := &facts.Results[len(e.games)-1-i]
		deeds, err := deedsOf(files, g, result.Scores)
		if err != nil {
			return ledger.Finale{}, err
		}
		result.Deeds = deeds
	}
	var named party.Party
	for _, person := range e.People {
		named.Remembered = append(named.Remembered, party.Person{ID: person.Person, Name: person.Name, Character: person.Character})
	}
	finale := *facts.Finale(named, reader) // An evening of the book has a game, and so a champion.
	forgotten := func(h ledger.Honour) bool {
		return !slices.ContainsFunc(e.People, func(s Standing) bool { return s.Person == h.Person })
	}
	if slices.ContainsFunc(finale.Podium, func(h ledger.Honour) bool { return h.Place == 1 && forgotten(h) }) {
		finale.Headline = reader.Say("Game night")
	}
	finale.Podium = slices.DeleteFunc(finale.Podium, forgotten)
	finale.Awards = slices.DeleteFunc(finale.Awards, forgotten)
	return finale, nil
}

// deedsOf has a game's deeds under the ids of its scores in the evening, which a record may lack.
func deedsOf(files *store.Store, g game, scores []ledger.Score) (awards.Deeds, error) {
	r, err := files.Read(*g.Entry)
	if err != nil {
		return nil, err
	}
	recorded, _, err := awards.Read(r)
	deeds := awards.Deeds{}
	for i, score := range scores {
		deeds[score.Person] = recorded[g.Result.Scores[i].Person]
	}
	return deeds, err
}
