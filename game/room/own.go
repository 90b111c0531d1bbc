package room

import (
	"cmp"
	"reflect"
	"slices"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/home"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// Own says what the room of a window's own party needs.
type Own struct {
	// Listen is the address at which phones are let in.
	Listen string
	// LeftOff is the game whose save the first screen offers, whichever game that screen is for.
	LeftOff rules.GameID
	// Join, History and Book open the screens of those names.
	Join, History, Book func(s *stage.Stage)
}

// ownParty is the window's side of its own party.
type ownParty struct {
	Own
	status home.Status
	// resting is set while the calls are paused for a menu.
	resting bool
}

// NewOwn makes the scene of the window's own party.
func NewOwn(window *Window, own Own) *Room {
	r := New(window, Entry{}, window.Home.Client())
	r.own = &ownParty{Own: own}
	return r
}

// followHome takes in what the party's home has to say.
func (r *Room) followHome(s *stage.Stage) {
	h := r.window.Home
	r.own.status = h.Status()
	r.people.Open = r.people.Open && r.own.status.Inviting
	for _, notice := range h.Notices() {
		s.Notify("%s", notice)
	}
}

// rememberSetup keeps the options of a game that has just begun, for the next run.
func (r *Room) rememberSetup(s *stage.Stage) {
	c := &r.session
	if c.View == nil || c.View.Common().Moves > 0 || s.Kit(c.Table.Game).Style != rules.Turns || c.Table.Evening.InCup() {
		return
	}
	setup := c.Table.Setup()
	if own, ok := s.Kit(setup.Game).Chosen(); ok { // A phone may play a cup's final again, by the cup's rules.
		setup.Options = own
	}
	for i := range setup.Players {
		setup.Players[i].Crew = nil // Crews are dealt anew.
	}
	if !reflect.DeepEqual(setup, s.Settings.Setups[setup.Game]) {
		s.Settings.Setups[setup.Game] = setup
		s.Remember()
	}
}

// rememberPace keeps the pace of Lotto for the next run, in which its game may be continued.
func (r *Room) rememberPace(s *stage.Stage) {
	t, last := r.session.Table, &s.Settings.Lotto
	if s.Kit(t.Game).Style == rules.Calls && t.Pace != cmp.Or(last.Pace, protocol.Normal) {
		last.Pace = t.Pace
		s.Remember()
	}
}

// LeftOff is the game that was interrupted last before this run, until the party has left its first table.
func (r *Room) LeftOff() rules.GameID {
	if r.own == nil {
		return ""
	}
	return r.own.LeftOff
}

// restUnderMenus pauses the calls while something covers a table that only this screen plays at.
// The party's lobby has a clock of its own, so it is not enough to stop the picture.
func (r *Room) restUnderMenus(s *stage.Stage) {
	c := &r.session
	calling := c.Table != nil && s.Kit(c.Table.Game).Style == rules.Calls && c.May(protocol.Pause)
	covered := calling && !r.Connected() && (r.held() || s.SettingsOpen)
	if covered && !c.Table.Paused || !covered && calling && r.own.resting {
		c.Send(protocol.Request{Type: protocol.Pause, On: covered})
	}
	r.own.resting = covered
}

// Phones says whether the party lets phones in.
func (r *Room) Phones() start.Phones {
	switch {
	case r.own == nil:
		return start.Elsewhere
	case r.own.status.Inviting:
		return start.Invited
	case r.own.status.OnBreak:
		return start.OnBreak
	default:
		return start.NotInvited
	}
}

// Invite lets phones in.
func (r *Room) Invite(s *stage.Stage) { r.listen(s, r.window.Home.Invite) }

// Resume ends a break: it lets the phones back in, and goes on with their game.
func (r *Room) Resume(s *stage.Stage) { r.listen(s, r.window.Home.Resume) }

func (r *Room) listen(s *stage.Stage, open func(address string) error) {
	s.Jobs.Wait() // An open lobby may still be giving up the port.
	if err := open(r.own.Listen); err != nil {
		s.Notify("Cannot invite phones: %v.", err)
	}
}

// StopInviting sends the phones away, after asking if there are any.
func (r *Room) StopInviting(s *stage.Stage) {
	q := stage.Question{Title: s.Say("Stop inviting?"), Yes: s.Say("Stop"), Then: r.window.Home.StopInviting}
	if r.hasGuests() {
		q.Detail = s.Say("Your guests' phones are sent away, and their chairs play at this screen. Nothing else changes.")
	}
	r.ask(s, q)
}

// hasGuests reports whether anybody is at the own party by phone.
func (r *Room) hasGuests() bool {
	c := &r.session
	onPhone := func(chair protocol.Chair) bool { return chair.Bot == rules.Person && chair.ID != c.Me }
	return r.Phones() == start.Invited && (len(c.Table.Onlookers) > 0 || slices.ContainsFunc(c.Table.Chairs, onPhone))
}

// quitOwn ends the program, after warning of guests and of anything that is not yet written.
func (r *Room) quitOwn(s *stage.Stage) {
	var warnings []string
	if unwritten := r.window.Home.Status().Unwritten.In(s.Language); unwritten != "" {
		warnings = append(warnings, unwritten, s.Say("If you quit now, that is lost."))
	} else if r.hasGuests() {
		warnings = append(warnings, s.Say("The party takes a break. The game, the chairs and the score are kept."))
	}
	r.ask(s, stage.Question{
		Title: s.Say("Quit?"), Detail: s.Language.Sentences(warnings...), Yes: s.Say("Quit"), Then: func() { s.Done = true },
	})
}

// Links lead from the own party's start screen to the screens that are seldom needed.
func (r *Room) Links(s *stage.Stage) (links []stage.Action) {
	if r.own == nil { // Another screen would leave the party.
		return nil
	}
	add := func(id ui.ID, label lang.Text, open func(*stage.Stage)) {
		links = append(links, stage.Action{Button: ui.Button{ID: id, Label: s.Say(label)}, Do: func() { open(s) }})
	}
	if r.Phones() != start.Invited {
		add("open-join", "Join", r.own.Join)
	}
	add("history", "History", r.own.History)
	add("statistics", "Family book", r.own.Book)
	return links
}
