package lobby

import (
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// So many of a player's reactions may come at once, and then one in each such time.
const reactionBurst, reactionEvery = 3, 2 * time.Second

// react passes an emote on to everyone at the table. It changes nothing, so nothing is stored.
// One that comes too soon is dropped without a word: a child who drums on the button has done no wrong.
func (l *Lobby) react(p *player, emote protocol.Emote) *refusal {
	if !emote.Known() {
		return misuse("An emote must be cheer, laugh, gasp or groan.")
	}
	if !p.reactions.AllowN(l.clock.now, 1) {
		return nil
	}
	g := p.game
	reaction := &protocol.Reaction{Emote: emote, Player: p.id, Name: g.nameOf(p)}
	if g.seated(p) {
		reaction.Seat = g.seatOf(p)
	}
	reaction.Character = g.characterOf(p, reaction.Seat)
	reaction.Seat = g.seatInRules(reaction.Seat)
	for _, reader := range g.appendLanguages(nil, nil) {
		l.send(protocol.Message{Type: protocol.Reacted, Reaction: reaction}, g.readersOf(reader, nil)...)
	}
	return nil
}

// characterOf is that of a player's seat, or else of the chair in which they wait.
func (g *game) characterOf(p *player, at rules.Seat) cast.Character {
	if at != rules.Nobody {
		return g.seats[at.Index()].character
	}
	if g.plain() {
		return ""
	}
	if chairs := g.party.chairsOf(p); len(chairs) > 0 {
		return chairs[0].Character
	}
	return ""
}
