package lobby

import (
	"slices"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// foretell says what would happen if a player left, or if a party's host removed a person. It changes nothing.
func (l *Lobby) foretell(p *player, r protocol.Request) *refusal {
	g := p.game
	var departure protocol.Departure
	switch {
	case r.Person == "":
		departure = g.ifLeft(p)
	case g.plain() || !g.hosts(p):
		return notCreator(g)
	case g.party.Chair(r.Person) < 0:
		return notHere()
	default:
		departure = g.ifRemoved(r.Person, p.language)
	}
	l.tell(p, protocol.Message{Type: protocol.Leaving, Leaving: &departure})
	return nil
}

func (g *game) ifLeft(p *player) protocol.Departure {
	var sentences []lang.Phrase
	others := slices.DeleteFunc(g.people(), func(other *player) bool { return other == p })
	leaves := func(s *seat) bool { return g.goesWith(s, p) }
	if g.phase == protocol.Playing && slices.ContainsFunc(g.seats, leaves) {
		sentences = g.ifSeatLeft(leaves)
	}
	if g.plain() {
		return protocol.Departure{Text: prose(p.language, sentences)}
	}
	h := g.party
	var going []party.ID
	for _, chair := range h.chairsOf(p) {
		going = append(going, chair.ID)
		if chair.ID != h.ownPerson(p) {
			sentences = append(sentences, lang.Later("%s plays on your device, and leaves with you.", chair.Name))
		}
	}
	sentences = append(sentences, h.ifLoansEnded(p)...)
	payments := h.debtsOf(going...).payments(p.language)
	switch {
	case !slices.ContainsFunc(others, func(other *player) bool { return other.online }):
		sentences = append(sentences, lang.Later("You are the last one here. The party will end, and its score goes with it."))
		payments = h.ledger.Show(h.Party, p.language).Open()
	case p.id == g.creator:
		sentences = append(sentences, lang.Later("Somebody else becomes the host."))
	}
	return departure("", sentences, payments, p.language)
}

func (g *game) ifRemoved(id party.ID, reader lang.Language) protocol.Departure {
	var sentences []lang.Phrase
	if at := g.seatOfPerson(id); g.phase == protocol.Playing && at != rules.Nobody {
		sentences = g.ifSeatLeft(func(s *seat) bool { return s.person == id })
	}
	if phone := g.party.ownerOf(id); !g.staysAtParty(phone) {
		sentences = append(sentences, lang.Later("Their phone is kept out until you let them back."))
		sentences = append(sentences, g.party.ifLoansEnded(phone)...)
	}
	return departure(id, sentences, g.party.debtsOf(id).payments(reader), reader)
}

// ifSeatLeft says what becomes of the game in play if some seats are left.
func (g *game) ifSeatLeft(leaves func(*seat) bool) []lang.Phrase {
	othersPlay := slices.ContainsFunc(g.seats, func(s *seat) bool { return s.isPerson() && !leaves(s) })
	switch {
	case g.byFamilyRule() && (othersPlay || g.screen):
		return []lang.Phrase{lang.Later("The card plays on, and can still win.")}
	case !othersPlay:
		return []lang.Phrase{lang.Later("The game ends with no winner.")}
	case g.playedBy(rules.Calls):
		return []lang.Phrase{lang.Later("There is no way back into this game.")}
	}
	if !slices.ContainsFunc(g.seats, func(s *seat) bool { return leaves(s) && !g.fliesOn(s, leaves) }) {
		return []lang.Phrase{lang.Later("The rest of the crew flies on.")}
	}
	sentences := []lang.Phrase{lang.Later("The seat plays itself until the game ends.")}
	if ledger.Counts(g.outcome.Stake, g.info, g.setup()) {
		sentences = append(sentences, lang.Later("It still pays for this game, and can still win it."))
	}
	return sentences
}

func departure(id party.ID, sentences []lang.Phrase, payments []ledger.Payment, reader lang.Language) protocol.Departure {
	return protocol.Departure{Person: id, Text: reader.Sentences(prose(reader, sentences), stillToPay(payments, reader)), Payments: payments}
}

func stillToPay(payments []ledger.Payment, reader lang.Language) (text string) {
	if len(payments) == 0 {
		return ""
	}
	for _, payment := range payments {
		text = reader.Sentences(text, payment.Text)
	}
	return reader.Say("Still to settle: %s", text)
}

// debts are the open payments, of any evening, that some people make or get. Later changes do not alter them.
type debts struct {
	ledger ledger.Ledger
	party  party.Party
	people []party.ID
}

func (h *liveParty) debtsOf(people ...party.ID) debts { return debts{h.ledger, h.Clone(), people} }

func (d debts) payments(reader lang.Language) []ledger.Payment {
	return slices.DeleteFunc(d.ledger.Show(d.party, reader).Open(), func(payment ledger.Payment) bool {
		return !slices.Contains(d.people, payment.FromPerson) && !slices.Contains(d.people, payment.ToPerson)
	})
}

func (d debts) In(reader lang.Language) string { return stillToPay(d.payments(reader), reader) }

// leftToSettle is a sentence on what a device's people owe or are owed. It is empty if there is nothing, or no party.
func (g *game) leftToSettle(p *player) lang.Phrase {
	if g.plain() {
		return lang.Phrase{}
	}
	owed := g.party.debtsOf()
	for _, chair := range g.party.chairsOf(p) {
		owed.people = append(owed.people, chair.ID)
	}
	if len(owed.payments(lang.English)) == 0 {
		return lang.Phrase{}
	}
	return lang.Later("%s", owed)
}
