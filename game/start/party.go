package start

import (
	"slices"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/geom"
)

// Screen is a game's start screen.
type Screen interface {
	Frame(s *stage.Stage, p *Party)
}

// Phones says whether a party lets phones in.
type Phones int

// The states.
const (
	// NotInvited is a party round this screen alone.
	NotInvited Phones = iota
	// OnBreak is a party whose phones wait for this window to go on.
	OnBreak
	// Invited is a party that this window has opened to phones.
	Invited
	// Elsewhere is a party that another computer runs.
	Elsewhere
)

// Room does for a start screen all that takes more than a request.
type Room interface {
	Phones() Phones
	// LeftOff is a game whose save is offered before that of the table's own game, or empty.
	LeftOff() rules.GameID
	Invite(s *stage.Stage)
	Resume(s *stage.Stage)
	StopInviting(s *stage.Stage)
	Leave(s *stage.Stage)
	// Remove takes a chair away, after asking.
	Remove(s *stage.Stage, who party.Person)
	// Forget drops a remembered person, after asking.
	Forget(s *stage.Stage, who party.Person)
	// Deal sends a request that starts or continues a game, after asking about anybody who is absent.
	Deal(s *stage.Stage, request protocol.Request)
	// DrawInvitation draws the QR code on a card, and WayIn says how else to join.
	DrawInvitation(s *stage.Stage, r geom.Rect)
	WayIn(s *stage.Stage) string
	// People is the button that opens the list of people.
	People(s *stage.Stage) stage.Action
	// DrawPrompt draws a question that does not hold up play, and reports whether there is one.
	DrawPrompt(s *stage.Stage, r geom.Rect) bool
	// News is what has lately been said of the people.
	News(s *stage.Stage) string
	// Links lead to the screens that are seldom needed.
	Links(s *stage.Stage) []stage.Action
}

// Party is what a start screen shows: a session at a party's table, and the room that it is in.
type Party struct {
	*client.Session
	Room
	Shelf Shelf
	Cup   results.CupPage

	// asked are the options that were last sent, until the table is next heard of.
	asked *rules.Options
	// heard is the table as it was last heard of, or nil.
	heard *protocol.Table
}

// WithPhones reports whether phones can join now.
func (p *Party) WithPhones() bool { return p.Phones() == Invited || p.Phones() == Elsewhere }

// Follow takes up the table's options. The host's own form is ahead of the lobby, and is left alone,
// unless another host has changed them. A cup only borrows the form, so the house rules outlast it.
func (p *Party) Follow(s *stage.Stage) {
	form, inCup := s.Kit(p.Table.Game).Options, p.Table.Evening.InCup()
	for _, kit := range s.Kits {
		if !inCup || kit.ID != p.Table.Game {
			kit.Options.TakeBack()
		}
	}
	switch {
	case inCup && p.asked == nil:
		form.Lend(p.Table.Options)
	case p.heard == nil || !p.Hosts() || p.changedElsewhere():
		form.Set(p.Table.Options)
	}
	p.asked, p.heard = nil, p.Table
}

func (p *Party) changedElsewhere() bool {
	changed := p.heard.Game != p.Table.Game || !p.heard.Options.Same(p.Table.Options)
	return changed && p.asked == nil && len(p.Table.Cohosts) > 0
}

// Next makes a game the party's next, with the options of its start screen unless one of them is wrong.
func (p *Party) Next(kit stage.Kit) {
	request := protocol.Request{Type: protocol.Next, Game: kit.ID}
	if options, ok := kit.Chosen(); ok {
		request.Options = &options
	}
	p.Send(request)
}

// sendOptions tells the lobby of a change to the start screen's options.
func (p *Party) sendOptions(kit stage.Kit) {
	agreed, _ := kit.ReadOptions(p.Table.Options) // The lobby has checked them.
	if p.asked != nil {
		agreed = *p.asked
	}
	if options, ok := kit.Chosen(); ok && p.May(protocol.Next) && !options.Same(agreed) {
		p.asked = &options
		p.Next(kit)
	}
}

// chairOf is the index of a person's chair, or noChair.
func (p *Party) chairOf(person party.ID) int {
	return slices.IndexFunc(p.Table.Chairs, func(chair protocol.Chair) bool { return chair.Person.ID == person })
}

// change asks for a change to a person's chair.
func (p *Party) change(person party.ID, request protocol.Request) {
	request.Type, request.Person = protocol.SetChair, person
	p.Send(request)
}

// atScreen reports whether a chair plays at this screen, and not on a device of its own.
func (p *Party) atScreen(chair protocol.Chair) bool {
	return chair.Bot != rules.Person || chair.ID == p.Me
}

// playing lists the chairs that play next, from the one that rolls first.
func (p *Party) playing() (chairs []int) {
	for _, player := range p.Table.Players {
		for _, member := range player.Everyone() {
			if chair := p.chairOf(member.Person); chair != noChair {
				chairs = append(chairs, chair)
			}
		}
	}
	return chairs
}

// saved is the unfinished game that Continue would go on with, if there is one.
func (p *Party) saved() (saved protocol.SavedGame, ok bool) {
	// A cup or a final has set out its own game.
	if saved, ok := p.Table.SaveOf(p.LeftOff()); ok && p.Table.Round.Title == "" {
		return saved, true
	}
	return p.Table.SaveOf(p.Table.Game)
}
