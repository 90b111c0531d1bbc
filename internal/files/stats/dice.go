package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lcr/internal/files/store"
	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Die is how one kind of die has fallen.
type Die struct {
	Title  lang.Text `json:"title"`
	Faces  []Face    `json:"faces"`
	People Throws    `json:"people"`
	Bots   Throws    `json:"bots"`
}

// Face is one of the different faces of a die.
type Face struct {
	// Face is the character that records use.
	Face string `json:"face"`
	// Expected is its share of a fair die's throws, from 0 to 1.
	Expected float64 `json:"expected"`
}

// Throws counts single dice: a roll of three is three throws.
type Throws struct {
	Total int `json:"total"`
	// Counts is in the order of the die's Faces.
	Counts  []int       `json:"counts"`
	Verdict lang.Phrase `json:"-"`
	// Worded is the verdict for JSON, once Stats.In has chosen its language.
	Worded string `json:"verdict"`
}

// dice lists the dice that have been thrown, game by game, and then by title.
func dice(entries []store.Entry) []Die {
	thrown := []Die{}
	for _, game := range games.All() {
		played := byDie(game, entries)
		kinds := slices.SortedFunc(maps.Keys(played), func(a, b rules.Die) int { return cmp.Compare(a.Title, b.Title) })
		for _, kind := range kinds {
			if die := countThrows(kind, played[kind]); die.People.Total+die.Bots.Total > 0 {
				thrown = append(thrown, die)
			}
		}
	}
	return thrown
}

// byDie sorts the entries of one game by the die that they were played with.
func byDie(game rules.Game, entries []store.Entry) map[rules.Die][]*store.Entry {
	if game.Die == nil {
		return nil
	}
	played := map[rules.Die][]*store.Entry{}
	for i, e := range entries {
		if e.Game == game.ID {
			die := game.Die(e.Options)
			played[die] = append(played[die], &entries[i])
		}
	}
	return played
}

func countThrows(kind rules.Die, entries []*store.Entry) Die {
	faces := facesOf(kind.Faces)
	die := Die{Title: kind.Title, Faces: faces}
	die.People.Counts = make([]int, len(faces))
	die.Bots.Counts = make([]int, len(faces))
	for _, e := range entries {
		die.People.add(e.PeopleThrew, faces)
		die.Bots.add(e.BotsThrew, faces)
	}
	die.People.Verdict = verdict(die.People, faces)
	die.Bots.Verdict = verdict(die.Bots, faces)
	return die
}

func facesOf(sides string) (faces []Face) {
	for side := range strings.SplitSeq(sides, "") {
		face := Face{side, float64(strings.Count(sides, side)) / float64(len(sides))}
		if !slices.Contains(faces, face) {
			faces = append(faces, face)
		}
	}
	return faces
}

func (t *Throws) add(thrown string, faces []Face) {
	for i, face := range faces {
		count := strings.Count(thrown, face.Face)
		t.Counts[i] += count
		t.Total += count
	}
}
