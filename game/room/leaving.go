package room

import (
	"cmp"
	"slices"

	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// Leaving says what would come of the player leaving their table. It is empty if that is nothing worth asking about.
func Leaving(s *stage.Stage, c *client.Session) string {
	t, rest := c.Table, others(c)
	playing, last := t.Phase == protocol.Playing, c.Creator() && len(rest) == 0
	switch {
	case last && t.Party:
		return s.Say("You are the last one here, so the party closes.")
	case last && playing:
		return s.Say("You are the last person here, so the game ends.")
	}
	var sentences []string
	if playing && c.Seat() != rules.Nobody {
		sentences = append(sentences, withoutMe(s, c, s.Kit(t.Game).Style))
	}
	hasChair := slices.ContainsFunc(t.Chairs, func(chair protocol.Chair) bool { return chair.ID == c.Me })
	if hasChair && len(sentences) == 0 {
		sentences = append(sentences, s.Say("You give up your chair. Your score stays in Tonight."))
	}
	if c.Creator() && !last {
		present := slices.IndexFunc(rest, isPresent)
		sentences = append(sentences, s.Say("%s becomes the host.", rest[max(0, present)].Name))
	}
	return s.Language.Sentences(sentences...)
}

// withoutMe says how a game in play would go on.
func withoutMe(s *stage.Stage, c *client.Session, style rules.Style) string {
	gone := func(p protocol.Player) bool { return p.Left || p.ID == c.Me }
	rivals := slices.DeleteFunc(slices.Clone(c.Table.Players), gone)
	switch {
	case style == rules.Calls && len(rivals) > 1:
		return s.Say("The game goes on, and you cannot come back to it.")
	case style == rules.Calls && slices.ContainsFunc(rivals, isPresent):
		return s.Say("The game ends, and %s wins.", rivals[0].Name)
	case style == rules.Calls || !slices.ContainsFunc(rivals, isPerson):
		return s.Say("You are the last person playing, so the game ends.")
	default:
		return s.Say("Your seat plays itself until the game ends, and you cannot come back to it.")
	}
}

func isPerson(p protocol.Player) bool  { return p.Bot == rules.Person }
func isPresent(p protocol.Player) bool { return isPerson(p) && !p.Away }

// others are the people who could run the table instead, in the order in which the lobby asks them.
func others(c *client.Session) []protocol.Player {
	people := slices.Clone(c.Table.Players)
	for _, chair := range c.Table.Chairs {
		if chair.Seat == rules.Nobody {
			people = append(people, invite.PlayerIn(chair))
		}
	}
	for _, onlooker := range c.Table.Onlookers {
		people = append(people, protocol.Player{ID: onlooker.ID, Name: onlooker.Name, Away: onlooker.Away})
	}
	return slices.DeleteFunc(people, func(p protocol.Player) bool { return p.ID == c.Me || p.Left || !isPerson(p) })
}

// atStake says what closing the room would throw away.
func (r *Room) atStake(s *stage.Stage) string {
	c := &r.session
	switch {
	case r.entry.Party && c.Table != nil:
		return stopping(s, c)
	case r.entry.Server != nil && r.entry.Server.HasGuests():
		return s.Say("You are the host: this ends the games of your guests too.")
	case c.Table != nil:
		return Leaving(s, c)
	default:
		return ""
	}
}

// stopping says what comes of this window no longer hosting its party.
func stopping(s *stage.Stage, c *client.Session) string {
	playing, guests := c.Table.Phase == protocol.Playing, len(others(c)) > 0
	switch {
	case playing && guests:
		return s.Say("This game is lost, and your guests are sent away. Tonight's score and the code are kept.")
	case playing:
		return s.Say("This game is lost. Tonight's score and the code are kept.")
	case guests:
		return s.Say("Your guests are sent away. Tonight's score and the code are kept.")
	default:
		return ""
	}
}

// found asks before the player gives up their place for the table of the link that they opened.
func (r *Room) found(s *stage.Stage, other *protocol.Sighting) {
	c, enter := &r.session, r.looked
	r.looked = nil
	if enter == nil || c.Table == nil || other.ID == c.Table.ID {
		return
	}
	r.moving = stage.Question{
		Title: s.Say("Go to %s?", other.Name), Yes: s.Say("Go there"),
		Detail: cmp.Or(Leaving(s, c), s.Say("You give up your place here.")),
		Then: func() {
			c.Ask(protocol.Leave)
			c.Send(*enter)
		},
	}
}
