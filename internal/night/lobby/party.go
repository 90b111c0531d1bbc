package lobby

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// hostWait is how long a party waits for a host who has dropped out, before the next person is host.
const hostWait = 30 * time.Second

// liveParty is a party with its devices. It outlasts its tables: each game gets a new one.
// Every device at the party has a seat at the current table, or is one of its watchers.
type liveParty struct {
	party.Party
	table *game

	// ledger is changed through setLedger, which also clears storedLedger, its JSON.
	ledger       ledger.Ledger
	storedLedger json.RawMessage
	// lapse ends an evening that has had no game for too long.
	lapse timer

	// devices has the device of each chair. It stays while a bot from bots plays the chair.
	devices, bots map[party.ID]*player
	// lent has the phone that each lent chair is lent to. The chair's device stays its owner.
	lent map[party.ID]*player
	// cohosts share the host's controls.
	cohosts []*player
	// known has the lineage of the browser that each person last used as their own.
	known map[party.ID]string
	// moved has the chairs that a phone has claimed, each with the device that had it before, or nil.
	moved  map[party.ID]*player
	claims []claim
	// removed has the latest last.
	removed []Removal
	locked  bool
	// founder is host again on coming back.
	founder protocol.PlayerID

	// turnSeconds and pace are put by during a game that has no use for them.
	turnSeconds int
	pace        protocol.Pace
	speed       float64
	places      int
	deal        party.Deal

	// home is nil unless this is a window's own party.
	home *home
}

func (l *Lobby) newParty(founder protocol.PlayerID, people party.Party) *liveParty {
	h := &liveParty{
		Party: people, founder: founder, speed: 1, deal: party.NewDeal(), known: map[party.ID]string{}, lent: map[party.ID]*player{},
		devices: map[party.ID]*player{}, bots: map[party.ID]*player{}, moved: map[party.ID]*player{},
	}
	h.lapse.fire = func() { l.changed(h.table) }
	return h
}

// playerOf is the bot or the device that plays a person's chair. It is nil for a person with no chair.
func (h *liveParty) playerOf(id party.ID) *player { return cmp.Or(h.bots[id], h.deviceOf(id)) }

// ownerOf is playerOf, were the chair not lent.
func (h *liveParty) ownerOf(id party.ID) *player { return cmp.Or(h.bots[id], h.devices[id]) }

// chairsOf lists the chairs that a device or a bot owns.
func (h *liveParty) chairsOf(p *player) []party.Person {
	return slices.DeleteFunc(slices.Clone(h.Chairs), func(chair party.Person) bool { return h.ownerOf(chair.ID) != p })
}

// chairMeant finds the chair that a request names, by its person or else by its name.
func (h *liveParty) chairMeant(r protocol.Request) (chair party.Person, found bool) {
	at := h.Chair(r.Person)
	if r.Person == "" {
		at = h.ChairNamed(r.Name)
	}
	if at < 0 {
		return party.Person{}, false
	}
	return h.Chairs[at], true
}

// ownPerson is the person whose own browser a device is, or empty.
func (h *liveParty) ownPerson(p *player) party.ID {
	for id, lineage := range h.known {
		if lineage == p.lineage() {
			return id
		}
	}
	return ""
}

// recognise notes that a device is a person's own, and forgets the browsers of people whom the party has forgotten.
func (h *liveParty) recognise(p *player, id party.ID) {
	maps.DeleteFunc(h.known, func(other party.ID, lineage string) bool {
		_, remembered := h.recall(other)
		return !remembered || lineage == p.lineage()
	})
	h.known[id] = p.lineage()
}

// recall finds somebody who has a chair, is remembered, or has played tonight.
func (h *liveParty) recall(id party.ID) (person party.Person, found bool) {
	if person, found := h.Find(id); found {
		return person, true
	}
	for _, score := range h.ledger.Tonight.Scores() {
		if score.Person == id {
			return party.Person{ID: id, Name: score.Name, Character: score.Character}, true
		}
	}
	return party.Person{}, false
}

func (h *liveParty) full() bool { return len(h.Chairs) >= party.MaxChairs }

// seatPerson gives somebody the last chair, under a numbered name if theirs is in use. There must be room.
// The device plays the chair whenever no bot does.
func (l *Lobby) seatPerson(h *liveParty, person party.Person, device *player) party.Person {
	if person.Name != "" {
		person.Name = h.FreeName(person.Name)
	}
	h.Party = h.AddAnyway(person)
	chair := h.Chairs[len(h.Chairs)-1]
	l.connectChair(h, chair, device)
	h.removed = slices.DeleteFunc(h.removed, func(r Removal) bool { return r.ID == chair.ID && r.Lineage == "" })
	return chair
}

// connectChair gives a chair its device, and its bot if it has one.
func (l *Lobby) connectChair(h *liveParty, chair party.Person, device *player) {
	h.devices[chair.ID] = device
	delete(h.bots, chair.ID)
	delete(h.lent, chair.ID)
	if chair.Bot != rules.Person {
		h.bots[chair.ID] = l.newPlayer(chair.Name, chair.Bot)
	}
}

func (h *liveParty) removeChair(id party.ID) {
	h.Party = h.Remove(id)
	delete(h.devices, id)
	delete(h.bots, id)
	delete(h.lent, id)
	delete(h.moved, id)
}

// replacePerson lets another person's id take over a chair's device and bot.
func (h *liveParty) replacePerson(old, now party.ID) {
	if old == now {
		return
	}
	rekey(h.devices, old, now)
	rekey(h.bots, old, now)
	rekey(h.lent, old, now)
	rekey(h.moved, old, now)
	rekey(h.known, old, now)
	rekey(h.deal.Crews, old, now)
	if h.home != nil && h.home.onBreak != nil {
		h.home.onBreak = h.home.onBreak.replacing(old, now)
	}
}

func rekey[V any](byPerson map[party.ID]V, old, now party.ID) {
	if value, ok := byPerson[old]; ok {
		byPerson[now] = value
		delete(byPerson, old)
	}
}

// absent lists the people whom a game leaves out, unless the host says otherwise.
func (h *liveParty) absent(info rules.Game) (people []party.ID) {
	if h.Crowds(info) {
		return nil
	}
	for _, chair := range h.Chairs {
		if info.Style == rules.Turns && h.playerOf(chair.ID).absent() {
			people = append(people, chair.ID)
		}
	}
	return people
}

// setup is the next game on some terms.
func (h *liveParty) setup(t terms, everyone bool) table.Setup {
	if h.Crowds(t.info) {
		return h.CrewSetup(t.info, t.options, h.placesIn(t.info), h.deal)
	}
	able := h.Party
	if t.isRace() {
		able = h.oneToADevice()
	}
	if !everyone {
		for _, id := range h.absent(t.info) {
			able = able.Remove(id)
		}
	}
	return able.Setup(t.info, t.options, h.placesIn(t.info))
}

// placesIn is how many seats a game has. Only the host of a party that is too large for it has a say.
func (h *liveParty) placesIn(info rules.Game) int {
	if len(h.Chairs) <= info.MaxPlayers || h.places < info.MinPlayers {
		return info.MaxPlayers
	}
	return h.places
}

// oneToADevice is the party with only the chair of each device that plays next.
func (h *liveParty) oneToADevice() party.Party {
	able := h.Party
	for _, chair := range h.Chairs {
		own := party.Party{Chairs: h.chairsOf(h.ownerOf(chair.ID))}
		if own.Chairs[own.Playing(1)[0]] != chair {
			able = able.Remove(chair.ID)
		}
	}
	return able
}

// reseat gives the party's table, before its start, the seats of a set-up.
func (h *liveParty) reseat(setup table.Setup) {
	g := h.table
	people := g.people()
	g.seats, g.firstChair = nil, setup.FirstChair
	everyone, _ := setup.Everyone()
	for _, chair := range everyone.Players {
		g.addSeatFor(chair, h.playerOf(chair.Person))
	}
	g.markCrews(setup)
	h.deal = h.deal.After(setup)
	g.watchers = slices.DeleteFunc(people, g.seated)
}

func (g *game) addSeatFor(chair table.Player, p *player) {
	p.game, p.level = g, chair.Bot
	g.seats = append(g.seats, &seat{player: p, person: chair.Person, alias: chair.Name, character: chair.Character})
}

// followChairs gives the seats of a game in play their chairs' names.
func (h *liveParty) followChairs() {
	g := h.table
	if g.phase != protocol.Playing {
		return
	}
	for i, s := range g.seats {
		if at := h.Chair(s.person); at >= 0 && s.alias != h.Chairs[at].Name {
			s.alias = h.Chairs[at].Name
			played := g.seatInRules(rules.SeatAt(i))
			g.table.Reseat(played, g.setup().Players[played.Index()])
			g.keep(g.table.View())
		}
	}
}
