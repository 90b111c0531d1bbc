package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// doParty carries out a request that only a party knows.
func (l *Lobby) doParty(p *player, r protocol.Request) *refusal {
	g := p.game
	switch {
	case g.party == nil:
		return outOfPlace("This table is not a party.")
	case g.creator != p.id && r.Type == protocol.SetChair:
		return l.pickCharacter(g, p, r)
	case g.creator != p.id:
		return notCreator(g)
	case r.Type == protocol.Lock:
		g.party.locked = r.On
		l.publish(g, nil)
		return nil
	case r.Type == protocol.Restart:
		return l.restart(g)
	case r.Type == protocol.Next && (g.phase != protocol.Playing || r.On):
		return l.next(g, r)
	case g.phase == protocol.Playing:
		return outOfPlace("That can be done between games.")
	}
	if refused := l.changeParty(g, p, r); refused != nil {
		return refused
	}
	l.changed(g)
	return nil
}

func (l *Lobby) changeParty(g *game, host *player, r protocol.Request) *refusal {
	h := g.party
	switch r.Type {
	case protocol.Arrange:
		return arrange(g, r.Order)
	case protocol.SetChair:
		return l.setChair(h, host, r)
	case protocol.SetStake:
		return l.setStake(h, r)
	case protocol.Shuffle:
		h.Party = h.Shuffle(rand.Shuffle) // Not by the dice, so that a seed still gives the same games.
	default:
		h.evening = h.evening.End()
	}
	return nil
}

// unfit refuses a request with an error of the party's, as a sentence.
func unfit(err error) *refusal {
	code := protocol.Malformed
	if errors.Is(err, party.ErrUnitFixed) {
		code = protocol.OutOfPlace
	}
	return &refusal{code, lang.SentenceOf(err)}
}

func (l *Lobby) setStake(h *hostedParty, r protocol.Request) *refusal {
	stake := record.Stake{Worth: r.Worth, Unit: r.Unit}
	var err error
	if r.Text != "" {
		stake, err = money.Parse(r.Text)
	}
	if err == nil {
		h.evening, err = h.evening.SetStake(l.clock.now, stake)
	}
	if err != nil {
		return unfit(err)
	}
	return nil
}

// arrange puts those who play in a new order. Those who sit out keep their chairs.
func arrange(g *game, order []rules.Seat) *refusal {
	if g.started() {
		return outOfPlace("The game has started already.")
	}
	seats := make([]rules.Seat, len(g.seats))
	for i := range seats {
		seats[i] = rules.SeatAt(i)
	}
	if len(seats) == 0 || !slices.Equal(slices.Sorted(slices.Values(order)), seats) {
		return misuse(fmt.Sprintf("The order must have each seat from 1 to %d once.", len(seats)))
	}
	before, after := g.party.Party, g.party.Clone()
	for i, from := range order {
		person := before.Chairs[before.Chair(g.seats[from.Index()].label())]
		if len(seats) < len(before.Chairs) {
			person.Pick = party.Plays // Who sits out would otherwise depend on the order.
		}
		after.Chairs[before.Chair(g.seats[i].label())] = person
	}
	g.party.Party = after.SetFirst(g.seats[order[0].Index()].label())
	return nil
}

func (l *Lobby) setChair(h *hostedParty, host *player, r protocol.Request) *refusal {
	at, changed := h.Chair(r.Name), h.Party
	level, known := record.ParseLevel(string(*cmp.Or(r.Bot, new(rules.Person))))
	switch {
	case at < 0:
		return refuse(protocol.Malformed, "No chair has that name.")
	case !known:
		return unknownLevel()
	case r.Character != "" && !r.Character.Known():
		return misuse("There is no such character.")
	case r.Pick != "" && r.Pick != party.Plays && r.Pick != party.Watches:
		return misuse("A pick must be plays or watches.")
	}
	if r.Rename != nil {
		var err error
		changed, err = changed.Rename(r.Name, *r.Rename)
		if err != nil {
			return unfit(err)
		}
	}
	h.recast(changed.SetCharacter(changed.Chairs[at].Name, r.Character))
	name := h.Chairs[at].Name
	if r.Bot != nil && level != h.Chairs[at].Bot {
		h.Party = h.SetBot(name, level)
		h.players[names.Key(name)] = l.playerFor(h.Chairs[at], host)
	}
	if r.Pick != "" {
		h.pick(name, r.Pick, host.game.info)
	}
	if r.First {
		h.Party = h.SetFirst(name)
	}
	if r.To > 0 {
		h.Party = h.Move(name, r.To-1)
	}
	return nil
}

// pick has somebody play or watch. In a game of calls, the others at their device make way for them.
func (h *hostedParty) pick(name string, pick party.Pick, game rules.Game) {
	h.Party = h.SetPick(name, pick, game.MaxPlayers)
	if game.Style != rules.Calls {
		return
	}
	own := party.Party{Chairs: h.chairsOf(h.playerOf(name))}
	for _, chair := range own.SetPick(name, pick, 1).Chairs {
		h.Chairs[h.Chair(chair.Name)].Pick = chair.Pick
	}
}

// recast takes a change of names or characters that has moved nobody.
func (h *hostedParty) recast(changed party.Party) {
	players := map[string]*player{}
	for i, chair := range h.Chairs {
		players[names.Key(changed.Chairs[i].Name)] = h.playerOf(chair.Name)
	}
	h.Party, h.players = changed, players
}

// pickCharacter is the one change that a guest may make to their own chair.
func (l *Lobby) pickCharacter(g *game, p *player, r protocol.Request) *refusal {
	h := g.party
	holds := func(chair party.Person) bool {
		return chair.Character == r.Character && !names.Same(chair.Name, r.Name)
	}
	switch {
	case h.playerOf(r.Name) != p || r.Rename != nil || r.Bot != nil || r.To != 0 || r.First || r.Pick != "":
		return notCreator(g)
	case !r.Character.Known():
		return misuse("There is no such character.")
	case slices.ContainsFunc(h.Chairs, holds):
		return outOfPlace("Somebody has that character already.")
	case g.phase == protocol.Playing && g.seatNamed(r.Name) != rules.Nobody:
		return outOfPlace("That can be done between games.")
	}
	h.recast(h.SetCharacter(r.Name, r.Character))
	l.changed(g)
	return nil
}
