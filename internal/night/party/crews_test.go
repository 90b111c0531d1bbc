package party_test

import (
	"slices"
	"testing"

	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func spread(counts []int) int { return slices.Max(counts) - slices.Min(counts) }

func TestCrewsAreEvenAndPeopleAreSpreadBeforeBots(t *testing.T) {
	for size := flying.MaxPlayers + 1; size <= party.MaxChairs; size++ {
		p := party.Party{}.Filled(size)
		for bots, chair := range p.Chairs {
			deal := party.Deal{Seed: uint64(bots)}
			setup := p.CrewSetup(flying.Game(), rules.Options{}, flying.MaxPlayers, deal)
			sizes, people := make([]int, flying.MaxPlayers), make([]int, flying.MaxPlayers)
			everyone, seats := setup.Everyone()
			for i, member := range everyone.Players {
				sizes[seats[i].Index()]++
				if member.Bot == rules.Person {
					people[seats[i].Index()]++
				}
			}
			if len(seats) != size || spread(sizes) > 1 || spread(people) > 1 {
				t.Errorf("%d chairs with %d bots make crews of %v, with people %v", size, bots, sizes, people)
			}
			p = p.SetBot(chair.ID, rules.Easy)
		}
	}
}

func TestAPickMovesAtMostOneOtherAndLeavesNoPlaneEmpty(t *testing.T) {
	p, deal := party.Party{}.Filled(11), party.Deal{Seed: 3}
	deal = deal.After(p.CrewSetup(flying.Game(), rules.Options{}, flying.MaxPlayers, deal))
	for i, chair := range p.Chairs {
		p = p.SetCrew(chair.ID, 2)
		after := deal.After(p.CrewSetup(flying.Game(), rules.Options{}, flying.MaxPlayers, deal))
		moved, used := 0, map[int]bool{}
		for id, crew := range after.Crews {
			used[crew] = true
			if crew != deal.Crews[id] {
				moved++
			}
		}
		if len(used) != flying.MaxPlayers || i < 8 && (moved > 2 || after.Crews[chair.ID] != 2) {
			t.Fatalf("pick %d turned %v into %v", i+1, deal.Crews, after.Crews)
		}
		deal = after
	}
}
