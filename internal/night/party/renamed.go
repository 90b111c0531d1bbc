package party

import (
	"slices"

	"lcr/internal/night/cast"
)

// Renaming is a character whose name changed with the language. The records of earlier games keep the old one.
type Renaming struct {
	Character cast.Character `json:"character"`
	From      string         `json:"from"`
	To        string         `json:"to"`
}

// Renamings lead from each earlier name straight to today's.
type Renamings []Renaming

// Then adds the names that Speak has changed.
func (r Renamings) Then(before, after Party) Renamings {
	r = slices.Clone(r)
	for chair, old := range before.Chairs {
		now := after.Chairs[chair].Name
		for i := range r {
			if r[i].Character == old.Character && r[i].To == old.Name {
				r[i].To = now
			}
		}
		if latest := (Renaming{old.Character, old.Name, now}); !slices.Contains(r, latest) {
			r = append(r, latest)
		}
	}
	return slices.DeleteFunc(r, func(one Renaming) bool { return one.From == one.To })
}

// Renamed adds up what was scored under earlier names, under today's.
func (e Evening) Renamed(renamings Renamings) Evening {
	if len(renamings) == 0 {
		return e
	}
	var merged []Score
	for _, score := range e.People {
		renames := func(r Renaming) bool { return r.Character == score.Character && r.From == score.Name }
		if i := slices.IndexFunc(renamings, renames); i >= 0 {
			score.Name = renamings[i].To
		}
		if at := findScore(merged, score.Name); at >= 0 {
			merged[at].Wins += score.Wins
			merged[at].Net += score.Net
		} else {
			merged = append(merged, score)
		}
	}
	e.People = merged
	return e
}
