package stats

import (
	"slices"
	"strings"

	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/store"
)

// Die is how one kind of die has fallen.
type Die struct {
	Title  string `json:"title"`
	Faces  []Face `json:"faces"`
	People Throws `json:"people"`
	Bots   Throws `json:"bots"`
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
	Counts  []int  `json:"counts"`
	Verdict string `json:"verdict"`
}

// kind is a die, and the games that are played with it.
type kind struct {
	title, sides string
	usedIn       func(store.Entry) bool
}

func kinds() []kind {
	lcrKind := func(title string, set lcr.RuleSet) kind {
		die := lcr.Die(set)
		return kind{title, string(die[:]), func(e store.Entry) bool { return e.Game == lcr.ID && lcr.Die(e.Rules) == die }}
	}
	return []kind{
		lcrKind("LCR", lcr.Knockout),
		lcrKind("LCR Wild", lcr.Wild),
		{flying.Game().Title, flying.Faces, func(e store.Entry) bool { return e.Game == flying.ID }},
	}
}

func dice(entries []store.Entry) []Die {
	thrown := []Die{}
	for _, k := range kinds() {
		faces := facesOf(k.sides)
		die := Die{Title: k.title, Faces: faces, People: Throws{Counts: make([]int, len(faces))}, Bots: Throws{Counts: make([]int, len(faces))}}
		for _, e := range entries {
			if k.usedIn(e) {
				die.People.add(e.PeopleThrew, faces)
				die.Bots.add(e.BotsThrew, faces)
			}
		}
		if die.People.Total+die.Bots.Total > 0 {
			die.People.Verdict, die.Bots.Verdict = verdict(die.People, faces), verdict(die.Bots, faces)
			thrown = append(thrown, die)
		}
	}
	return thrown
}

func facesOf(sides string) (faces []Face) {
	for side := range strings.SplitSeq(sides, "") {
		if face := (Face{side, float64(strings.Count(sides, side)) / float64(len(sides))}); !slices.Contains(faces, face) {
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
