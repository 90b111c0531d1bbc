package evenings_test

import (
	"fmt"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

const fewestChairs, mostChairs = 3, 7

func (f *family) peopleActs() []act {
	between, guests := f.game == nil, f.chairsWhere((*person).connected)
	turns := between || f.game.id != lotto.ID
	room, plenty := len(f.chairs) < mostChairs, len(f.chairs) > fewestChairs
	return []act{
		{"a chair is renamed", 2, between, f.rename},
		{"a chair gets another animal", 2, between, f.changeAnimal},
		{"the language changes", 1, between, f.changeLanguage},
		{"a chair becomes a bot's", 1, between, f.makeBot},
		{"a bot's chair becomes a person's", 6, between && len(f.chairsWhere(isBot)) > 0, f.unmakeBot},
		{"somebody is removed", 2, between && plenty, f.remove},
		{"somebody is removed in play, and let back", 2, !between && turns && len(guests) > 0 && plenty, f.removeInPlay},
		{"a guest arrives", 5, f.inviting && room && turns, f.arrive},
		{"a guest returns", 5, f.inviting && room && turns && len(f.couldReturn()) > 0, f.returnGuest},
		{"somebody moves to another browser", 3, f.inviting && turns && len(f.chairsWhere(claimable)) > 0, f.changeBrowser},
		{"a guest mends their name", 1, len(guests) > 0, f.mendName},
		{"a guest leaves", 3, len(guests) > 0 && plenty && turns, f.leave},
		{"a phone is gone for hours", 2, len(guests) > 0 && between && !f.diskFull, f.loseAPhone},
		{"a phone wakes", 2, len(f.chairsWhere(isAsleep)) > 0, f.wakeAPhone},
	}
}

func (p *person) connected() bool { return p.onPhone && !p.asleep }
func isBot(p *person) bool        { return p.bot }
func isAsleep(p *person) bool     { return p.asleep }
func claimable(p *person) bool    { return !p.bot && p.name != "" }

func (f *family) chairsWhere(test func(*person) bool) []*person {
	return slices.DeleteFunc(slices.Clone(f.chairs), func(p *person) bool { return !test(p) })
}

// meet notes the id of somebody new in a chair, which nobody may have had before.
func (f *family) meet(chair int, p *person) *person {
	f.t.Helper()
	id := f.Table().Chairs[chair].Person.ID
	f.want("a newcomer has somebody's id", slices.ContainsFunc(f.everyone, func(p *person) bool { return p.id == id }), false)
	p.id = id
	if !slices.Contains(f.everyone, p) {
		f.everyone = append(f.everyone, p)
	}
	return p
}

func (f *family) toStartScreen() {
	if f.Table().Phase == protocol.Finished {
		f.Click("menu")
	}
}

// toChairs goes to a start screen that shows the chairs.
func (f *family) toChairs() {
	f.toStartScreen()
	if f.Table().Game == lotto.ID && !f.inviting {
		f.Click("tab-lcr")
	}
}

func (f *family) openChair(p *person) {
	f.toChairs()
	f.note("chair", slices.Index(f.chairs, p)+1, p.name)
	f.Click(fmt.Sprint("chair-", slices.Index(f.chairs, p)+1))
}

func (f *family) freshName() string {
	f.names++
	return fmt.Sprintf("Kim%02d", f.names)
}

func (f *family) renameChair(i int) {
	p := f.chairs[i]
	p.name, p.spare, p.renewed = f.freshName(), false, false
	f.note("chair", i+1, "is", p.name)
	f.Type(fmt.Sprint("name-", i+1), p.name)
	f.Press(ui.Back)
	f.Pass(0)
}

func (f *family) rename() {
	f.toChairs()
	i := f.random.IntN(len(f.chairs))
	before := *f.chairs[i]
	f.renameChair(i)
	asked := slices.IndexFunc(f.Table().Chairs, func(c protocol.Chair) bool { return c.Was != "" })
	if asked == i && before.phone == nil && f.Offers("somebody-new") && f.oneIn(2) {
		f.note("somebody new")
		f.Click("somebody-new")
		f.chairs[i] = f.meet(i, &person{name: f.chairs[i].name, bot: before.bot})
	}
}

func (f *family) changeAnimal() {
	p := pick(f, f.chairs)
	f.openChair(p)
	f.Click(string(pick(f, cast.All())), "close")
	p.spare = false
}

func (f *family) changeLanguage() {
	f.toStartScreen()
	f.language = pick(f, []lang.Language{"en", "de", "es", "fr"})
	f.note(f.language)
	f.Click("language", "language-"+string(f.language), "close")
}

func (f *family) makeBot() {
	p := pick(f, f.chairs)
	if p.onPhone { // The window has no control for this, but a host on a phone may send it.
		f.note(p.name, "on a phone, and back")
		f.toStartScreen()
		for _, level := range []rules.Level{rules.Easy, rules.Person} {
			f.App.Party.Session().Send(protocol.Request{Type: protocol.SetChair, Person: p.id, Bot: &level})
		}
		return
	}
	f.openChair(p)
	f.Click("easy", "close")
	p.bot, p.spare = true, false
}

func (f *family) unmakeBot() {
	p := pick(f, f.chairsWhere(isBot))
	f.openChair(p)
	f.Click("person", "close")
	p.bot = false
}

func (f *family) remove() {
	p := pick(f, f.chairs)
	f.openChair(p)
	f.Click("remove", "yes")
	if !p.asleep && f.oneIn(2) {
		f.note("undone")
		f.Click("undo")
		return
	}
	if p.connected() {
		p.phone.Close()
		p.phone.Name = "Nobody"
		p.phone.Redial()
		f.enter(p, protocol.NewPerson)
		f.want("a removed guest is back in under another name", p.phone.Table() != nil, false)
	}
	f.unseat(p)
	if p.phone != nil {
		p.phone.Drop()
		p.phone = nil
	}
}

func (f *family) removeInPlay() {
	p := pick(f, f.chairsWhere((*person).connected))
	f.note(p.name, p.id)
	place := slices.Index(f.chairs, p) + 1
	f.Click("people", fmt.Sprint("person-", place), fmt.Sprint("remove-", place), "yes", "undo", "close")
}

func (f *family) unseat(p *person) {
	f.chairs = f.chairsWhere(func(other *person) bool { return other != p })
	p.onPhone, p.asleep = false, false
}

// seat gives a guest the first spare chair, or else the last place, and returns its index.
func (f *family) seat(p *person) int {
	p.onPhone = true
	i := slices.IndexFunc(f.chairs, func(p *person) bool { return p.spare })
	if i < 0 || f.game != nil {
		f.chairs = append(f.chairs, p)
		return len(f.chairs) - 1
	}
	f.chairs[i] = p
	return i
}

func (f *family) enter(p *person, as party.ID) {
	p.phone.Send(protocol.Request{Type: protocol.Enter, Code: f.Table().Code, Person: as})
	f.Pass(0)
}

func (f *family) arrive() {
	p := &person{name: pick(f, []string{"Ben", "Ben", "Mia"})}
	f.note(p.name)
	p.phone = f.house.Phone(p.name)
	f.enter(p, protocol.NewPerson)
	f.meet(f.seat(p), p)
}

// couldReturn are the people whose phones know the party, and are not at it.
func (f *family) couldReturn() []*person {
	return slices.DeleteFunc(slices.Clone(f.everyone), func(p *person) bool { return p.phone == nil || p.onPhone || p.bot })
}

func (f *family) returnGuest() {
	p := pick(f, f.couldReturn())
	f.note(p.name, p.id)
	p.phone.Redial()
	f.enter(p, "")
	p.onPhone = true
	if slices.Contains(f.chairs, p) {
		return
	}
	// Which spare chair gives way depends on the animals.
	if i := f.Table().People().Chair(p.id); i >= 0 && i < len(f.chairs) && f.chairs[i].spare {
		f.chairs[i] = p
		return
	}
	f.seat(p)
}

func (f *family) changeBrowser() {
	p := pick(f, f.chairsWhere(claimable))
	f.note(p.name, p.id)
	old, inUse := p.phone, p.connected()
	p.phone = f.house.Phone(p.name)
	f.enter(p, p.id)
	f.want("the new browser waits for a yes", p.phone.Table() == nil, inUse)
	switch {
	case !inUse:
	case f.Offers("hand-over") && f.oneIn(2):
		f.Click("hand-over")
	default:
		old.Send(protocol.Request{Type: protocol.HandOver, Player: p.phone.Session.Me, On: true})
	}
	if old != nil {
		old.Close()
	}
	p.onPhone, p.asleep = true, false
}

func (f *family) mendName() {
	p := pick(f, f.chairsWhere((*person).connected))
	p.name = f.freshName()
	f.note(p.id, "is", p.name)
	p.phone.Send(protocol.Request{Type: protocol.SetChair, Person: p.id, Rename: &p.name})
}

func (f *family) leave() {
	p := pick(f, f.chairsWhere((*person).connected))
	f.note(p.name, p.id)
	p.phone.Send(protocol.Request{Type: protocol.Leave})
	p.phone.Close()
	f.unseat(p)
}

// The clock moves by amounts that never add up to just six hours, where a second would decide.
const (
	hours     = 130 * time.Minute
	overnight = 7 * time.Hour
	setBack   = 110 * time.Minute
)

func (f *family) loseAPhone() {
	p := pick(f, f.chairsWhere((*person).connected))
	f.note(p.name, p.id)
	f.closeSecond()
	p.phone.Drop()
	p.asleep = true
	f.Pass(hours)
}

func (f *family) wakeAPhone() {
	p := pick(f, f.chairsWhere(isAsleep))
	f.note(p.name, p.id)
	p.phone.Redial()
	p.asleep = false
}
