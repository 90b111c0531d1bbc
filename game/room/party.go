package room

import (
	"reflect"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// keepParty has the window's own party follow the one that it hosts, so that nothing is lost however that ends.
func (r *Room) keepParty(s *stage.Stage) {
	c, before := &r.session, s.Settings.Clone()
	r.entry.Back = s.Kit(c.Table.Game).Start
	s.Settings.Party = atScreen(c, s.Settings.Party)
	if c.View != nil && s.Kit(c.Table.Game).Style == rules.Turns {
		s.Settings.Setups[c.Table.Game] = c.Table.Setup()
	}
	if !reflect.DeepEqual(before, s.Settings) {
		s.Remember()
	}
	keepEvening(s, c.Table)
}

// keepEvening stores what of a hosted evening does not follow from its games.
func keepEvening(s *stage.Stage, t *protocol.Table) {
	own := s.Evening()
	if t.Evening.Ended {
		if !own.Ended {
			s.EndEvening()
		}
		return
	}
	if code, _ := s.PartyCode(); code != t.Code || !s.Inviting() {
		s.KeepPartyCode(t.Code, t.Secret)
		s.SetInviting(true)
	}
	if own.Stake != t.Evening.Stake {
		_ = s.SetStake(t.Evening.Stake) // The lobby has allowed it for the same evening.
	}
}

// atScreen is the party without its guests, who are remembered, as are those whose chairs have gone.
func atScreen(c *client.Session, before party.Party) party.Party {
	people := c.Table.People()
	gone := slices.DeleteFunc(slices.Clone(before.Chairs), func(old party.Person) bool {
		renamed := func(chair protocol.Chair) bool { return chair.Character == old.Character && chair.ID == c.Me }
		return people.Chair(old.Name) >= 0 || slices.ContainsFunc(c.Table.Chairs, renamed)
	})
	people.Language = before.Language
	people.Remembered = before.Remember(gone...).Remembered
	for _, chair := range c.Table.Chairs {
		if chair.ID != c.Me && chair.Bot == rules.Person {
			people = people.Remove(chair.Name)
		}
	}
	return people
}
