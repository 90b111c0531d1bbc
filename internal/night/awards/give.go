package awards

import (
	"cmp"
	"slices"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// Award is one person's.
type Award struct {
	Title, Fact lang.Phrase
	// Symbol is the number of the Lotto symbol on its rosette.
	Symbol int
}

// Guest is somebody who is to have an award. No two have the same name.
type Guest struct {
	Person record.PersonID
	Name   string
}

// claim is an award that a guest could have. Both are indexes.
type claim struct {
	guest, kind int
	merit       float64
}

// Give finds each guest a different award, in their order. It prefers rare deeds, and whoever did a thing most.
func Give(deeds Deeds, guests []Guest) []Award {
	all := kinds()
	c := contest{claims: claimsOf(deeds, guests, all), holders: map[int]int{}}
	c.settle(len(guests))
	given := make([]Award, len(guests))
	for i, guest := range guests { // This is left for whoever did only what others did too. The name makes it their own.
		given[i] = Award{lang.Later("The one and only %s", guest.Name), lang.Later("Joined in the fun"), star}
	}
	for index, guest := range c.holders {
		k := all[index]
		given[guest] = Award{lang.Later(k.title), lang.Later(k.fact, deeds[guests[guest].Person][k.deed]), k.symbol}
	}
	return given
}

// claimsOf has the greatest merit first.
func claimsOf(deeds Deeds, guests []Guest, all []kind) (claims []claim) {
	for index, k := range all {
		most := 0
		for _, tally := range deeds {
			most = max(most, tally[k.deed])
		}
		for i, guest := range guests {
			if count := deeds[guest.Person][k.deed]; count >= k.least {
				// A deed that was done once is less of a story than a habit.
				share := float64(count) / (float64(most) + 0.5)
				claims = append(claims, claim{i, index, share * float64(k.flair)})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.merit, a.merit) })
	return claims
}

// contest matches guests with kinds of award.
type contest struct {
	claims []claim
	// holders has the guest who holds each kind.
	holders map[int]int
}

// settle grants the best claims first, and then makes room for whoever has been left out.
func (c contest) settle(guests int) {
	served := make([]bool, guests)
	for _, claim := range c.claims {
		if _, taken := c.holders[claim.kind]; !taken && !served[claim.guest] {
			c.holders[claim.kind], served[claim.guest] = claim.guest, true
		}
	}
	for guest := range guests {
		if !served[guest] {
			c.makeRoom(guest, map[int]bool{})
		}
	}
}

// makeRoom finds a guest a kind that is free, or whose holder can be found another.
func (c contest) makeRoom(guest int, tried map[int]bool) bool {
	for _, claim := range c.claims {
		if claim.guest != guest || tried[claim.kind] {
			continue
		}
		tried[claim.kind] = true
		if holder, taken := c.holders[claim.kind]; !taken || c.makeRoom(holder, tried) {
			c.holders[claim.kind] = guest
			return true
		}
	}
	return false
}
