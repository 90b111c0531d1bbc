package lobby

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// chairsChanged publishes a change of the chairs that somebody has asked for.
func (l *Lobby) chairsChanged(g *game) *refusal {
	if home := g.party.home; home != nil {
		home.fillers = nil
	}
	g.party.followChairs()
	l.changed(g)
	return nil
}

func noChair() *refusal {
	return refuse(protocol.GameFull, "All %d chairs are taken.", party.MaxChairs)
}

// addChair adds a chair for a bot, or for a person at the host's screen.
func (l *Lobby) addChair(host *player, r protocol.Request) *refusal {
	g, h := host.game, host.game.party
	person, refused := h.personToAdd(r)
	switch {
	case refused != nil:
		return refused
	case h.full():
		return noChair()
	}
	picked := person.Character != ""
	person = l.seatPerson(h, person, g.find(g.creator))
	if !picked {
		h.tellApart(person.ID)
	}
	if r.To > 0 {
		h.Party = h.Move(person.ID, r.To-1)
	}
	l.returnToSeat(g, person.ID)
	return l.chairsChanged(g)
}

func (h *liveParty) personToAdd(r protocol.Request) (party.Person, *refusal) {
	person := party.Person{Name: fit(names.Clean(r.Name), names.Max), Character: r.Character}
	if r.Person != "" && r.Person != protocol.NewPerson {
		var refused *refusal
		person, refused = h.unseated(r.Person)
		if refused != nil {
			return person, refused
		}
	}
	if r.Type == protocol.AddBot {
		level, known := record.ParseLevel(string(r.Level))
		if !known {
			return person, unknownLevel()
		}
		person.Bot = cmp.Or(level, rules.Easy)
	}
	// Counting the players before the phones are invited asks for places, not for particular people.
	person.Spare = person == party.Person{} && h.home != nil && !h.home.inviting
	return person, nil
}

// unseated recalls somebody who could be given a chair.
func (h *liveParty) unseated(id party.ID) (party.Person, *refusal) {
	person, found := h.recall(id)
	switch {
	case !found:
		return person, notHere()
	case h.Chair(id) >= 0:
		return person, outOfPlace("%s has a chair already.", person.Name)
	default:
		return person, nil
	}
}

// setChair changes a chair. A guest may mend their own name, and pick their language and a free character.
func (l *Lobby) setChair(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	chair, found := h.chairMeant(r)
	level, known := record.ParseLevel(string(*cmp.Or(r.Bot, new(rules.Person))))
	hostOnly := r.Bot != nil || r.To != 0 || r.First || r.Pick != "" || r.Crew != nil || r.Becomes != ""
	recasts := r.Character != "" && r.Character != chair.Character
	switch {
	case !g.hosts(p) && (hostOnly || h.playerOf(chair.ID) != p):
		return notCreator(g)
	case g.phase == protocol.Playing && (hostOnly || recasts && h.inPlay(chair, r.Character)):
		return notBetweenGames()
	case !found:
		return refuse(protocol.Malformed, "No chair has that name.")
	case !known:
		return unknownLevel()
	case r.Character != "" && !r.Character.Known():
		return misuse("There is no such character.")
	case r.Language != "" && r.Language != protocol.ScreensLanguage && !slices.Contains(lang.All(), r.Language):
		return misuse("There is no such language.")
	case r.Pick != "" && r.Pick != party.Plays && r.Pick != party.Watches:
		return misuse("A pick must be plays or watches.")
	case !g.hosts(p) && recasts && slices.Contains(h.takenCharacters(), r.Character):
		return outOfPlace("Somebody has that character already.")
	}
	if refused := h.checkCrewPick(*cmp.Or(r.Crew, new(0))); refused != nil {
		return refused
	}
	id, refused := h.nameChair(chair, r)
	if refused != nil {
		return refused
	}
	h.Party = h.Touch(id).SetCharacter(id, r.Character)
	h.setLanguage(id, r.Language)
	if r.Bot != nil {
		h.Party = h.SetBot(id, level)
	}
	if changed := h.Chairs[h.Chair(id)]; changed.Bot != chair.Bot {
		l.connectChair(h, changed, cmp.Or(h.devices[id], g.find(g.creator)))
	}
	h.placeChair(id, r)
	return l.chairsChanged(g)
}

func (h *liveParty) setLanguage(id party.ID, wish lang.Language) {
	if wish == protocol.ScreensLanguage {
		h.Party = h.SetLanguage(id, "")
	} else if wish != "" {
		h.Party = h.SetLanguage(id, wish)
	}
}

// inPlay reports whether giving a chair a character would change somebody in the current game.
func (h *liveParty) inPlay(chair party.Person, character cast.Character) bool {
	return slices.ContainsFunc(h.table.seats, func(s *seat) bool {
		return !s.left && (s.person == chair.ID || s.character == character)
	})
}

// nameChair gives a chair another name, another person, or both. It returns the id of whoever is then in it.
func (h *liveParty) nameChair(chair party.Person, r protocol.Request) (party.ID, *refusal) {
	changed, id := h.Party, chair.ID
	switch r.Becomes {
	case "", chair.ID:
	case protocol.NewPerson:
		id = record.NewPersonID()
		if r.Rename != nil { // Otherwise the chair has the newcomer's name already.
			changed = changed.Remember(chair)
		}
		changed = changed.Replace(chair.ID, party.Person{
			ID: id, Name: chair.Name, Character: chair.Character, Bot: chair.Bot, Typed: chair.Typed,
		})
	default:
		person, refused := h.unseated(r.Becomes)
		if refused != nil {
			return id, refused
		}
		id = person.ID
		changed = changed.Remember(chair).Replace(chair.ID, person)
	}
	if r.Rename != nil {
		var err error
		changed, err = changed.Rename(id, *r.Rename)
		if err != nil {
			return id, unfit(err)
		}
	}
	h.Party = changed
	h.replacePerson(chair.ID, id)
	return id, nil
}

func (h *liveParty) placeChair(id party.ID, r protocol.Request) {
	if r.Pick != "" {
		h.pick(id, r.Pick)
	}
	switch {
	case r.Crew == nil:
	case *r.Crew == 0:
		h.Party = h.SetCrew(id, 0)
	default:
		h.Party, h.deal = h.MoveToCrew(id, *r.Crew, h.deal)
	}
	if r.First {
		h.Party = h.SetFirst(id)
	}
	if r.To > 0 {
		h.Party = h.Move(id, r.To-1)
	}
}

// pick has somebody play or watch. In a race, the others at their device make way for them.
func (h *liveParty) pick(id party.ID, pick party.Pick) {
	if h.Crowds(h.table.info) {
		h.Party = h.SetWatching(id, pick)
		return
	}
	h.Party = h.SetPick(id, pick, h.placesIn(h.table.info))
	if !h.table.isRace() {
		return
	}
	own := party.Party{Chairs: h.chairsOf(h.ownerOf(id))}
	for _, chair := range own.SetPick(id, pick, 1).Chairs {
		h.Chairs[h.Chair(chair.ID)].Pick = chair.Pick
	}
}

// arrange puts those who play in a new order. Those who sit out keep their chairs.
func (l *Lobby) arrange(p *player, r protocol.Request) *refusal {
	g := p.game
	seats := make([]rules.Seat, g.seatCount())
	for i := range seats {
		seats[i] = rules.SeatAt(i)
	}
	if len(seats) == 0 || !slices.Equal(slices.Sorted(slices.Values(r.Order)), seats) {
		return misuse(fmt.Sprintf("The order must have each seat from 1 to %d once.", len(seats)))
	}
	if g.hasCrews() {
		g.party.arrangeCrews(r.Order)
		return l.chairsChanged(g)
	}
	before, after := g.party.Party, g.party.Clone()
	for i, from := range r.Order {
		person := before.Chairs[before.Chair(g.seats[from.Index()].person)]
		if len(seats) < len(before.Chairs) {
			person.Pick = party.Plays // Who sits out would otherwise depend on the order.
		}
		after.Chairs[before.Chair(g.seats[i].person)] = person
	}
	g.party.Party = after.SetFirst(g.seats[r.Order[0].Index()].person)
	return l.chairsChanged(g)
}

func (l *Lobby) shuffle(p *player, _ protocol.Request) *refusal {
	h := p.game.party
	h.Party = h.Shuffle(rand.Shuffle) // Not by the dice, so that a seed still gives the same games.
	return l.chairsChanged(p.game)
}

func (l *Lobby) setPlaces(p *player, r protocol.Request) *refusal {
	g := p.game
	if r.Places != 0 && (r.Places < g.info.MinPlayers || r.Places > g.info.MaxPlayers) {
		return misuse(fmt.Sprintf("The places must be from %d to %d, or 0.", g.info.MinPlayers, g.info.MaxPlayers))
	}
	g.party.places = r.Places
	l.changed(g)
	return nil
}

func (l *Lobby) forgetPerson(p *player, r protocol.Request) *refusal {
	p.game.party.Party = p.game.party.Forget(r.Person)
	l.changed(p.game)
	return nil
}
