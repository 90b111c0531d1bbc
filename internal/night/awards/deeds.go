// Package awards finds something kind and true to say of each person, from the records of an evening.
//
// A record is read once, into counts by person. Counts can be summed, so an evening need not keep its games.
package awards

import "lcr/internal/play/record"

// Deed is something that can be counted of a person. Its spelling is stored.
type Deed string

// The deeds of any game.
const (
	played Deed = "played"
	won    Deed = "won"
	second Deed = "second"
	third  Deed = "third"
	rolled Deed = "rolled"
	opened Deed = "opened"
)

// The deeds of LCR.
const (
	cameBack  Deed = "back"
	gave      Deed = "gave"
	gaveLeft  Deed = "left"
	gaveRight Deed = "right"
	fedPot    Deed = "pot"
	openedPot Deed = "firstPot"
	got       Deed = "got"
	dots      Deed = "dots"
	keptAll   Deed = "kept"
	keptLast  Deed = "keptLast"
	held      Deed = "held"
	threeDice Deed = "threeDice"
	pairs     Deed = "pairs"
	triples   Deed = "triples"
	fullSets  Deed = "sets"
	wilds     Deed = "wilds"
	jackpots  Deed = "jackpots"
)

// The deeds of Flying Chess.
const (
	ones      Deed = "ones"
	twos      Deed = "twos"
	threes    Deed = "threes"
	fours     Deed = "fours"
	fives     Deed = "fives"
	sixes     Deed = "sixes"
	flew      Deed = "flew"
	reached   Deed = "reached"
	caught    Deed = "caught"
	tunnels   Deed = "tunnels"
	mines     Deed = "mines"
	pauses    Deed = "pauses"
	wheels    Deed = "wheels"
	clearSky  Deed = "clear"
	crewmates Deed = "crew"
)

// The deeds of Lotto.
const (
	marked    Deed = "marked"
	firstMark Deed = "firstMark"
	streak    Deed = "streak"
	firstLine Deed = "firstLine"
	evens     Deed = "evens"
	odds      Deed = "odds"
	lows      Deed = "lows"
	middles   Deed = "middles"
	highs     Deed = "highs"
	rounds    Deed = "rounds"
	twins     Deed = "twins"
	sevens    Deed = "sevens"
	singles   Deed = "singles"
	twenties  Deed = "twenties"
	fifties   Deed = "fifties"
	sixties   Deed = "sixties"
	eighties  Deed = "eighties"
	byThree   Deed = "byThree"
	highest   Deed = "highest"
	summed    Deed = "sum"
	cards     Deed = "cards"
)

// Tally counts one person's deeds. It has no zeros.
type Tally map[Deed]int

// add counts a deed. Of some, only the best counts.
func (t Tally) add(deed Deed, count int) {
	switch {
	case count <= 0:
	case deed == held, deed == reached, deed == crewmates, deed == streak, deed == highest:
		t[deed] = max(t[deed], count)
	default:
		t[deed] += count
	}
}

// addIf counts a deed once, if it was done.
func (t Tally) addIf(deed Deed, done bool) {
	if done {
		t.add(deed, 1)
	}
}

// Deeds are what each person did, in a game or in several.
type Deeds map[record.PersonID]Tally

// Sum adds up the deeds of several games, and leaves them as they were.
func Sum(games ...Deeds) Deeds {
	sum := Deeds{}
	for _, game := range games {
		for person, tally := range game {
			if sum[person] == nil {
				sum[person] = Tally{}
			}
			for deed, count := range tally {
				sum[person].add(deed, count)
			}
		}
	}
	return sum
}
