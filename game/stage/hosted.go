package stage

import (
	"slices"

	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// Hosted is a party that a lobby keeps. While the stage has one, a start screen shows it, and changes it by requests.
type Hosted struct {
	*client.Session
	// Serving is set if this window runs the party's server.
	Serving bool
	// News takes the place of the instructions, while there is some.
	News string
	// Invitation draws the QR code. The others are what the buttons of those names do.
	Invitation  func(r geom.Rect)
	Leave, Quit func()

	// People are the chairs as last heard, with the changes that have been asked for since.
	People party.Party
	// agreed are the options of each game that the lobby has, or has been asked for.
	agreed map[rules.GameID]rules.Options
}

// Guest reports whether the party on show is somebody else's to run.
func (n *Navigation) Guest() bool { return n.Hosted != nil && !n.Hosted.Creator() }

// Follow takes up the party as the lobby has it. A host's own form is ahead of the lobby, and is left alone.
func (h *Hosted) Follow(s *Stage) {
	h.People = h.Table.People()
	_, known := h.agreed[h.Table.Game]
	if known && h.Creator() {
		return
	}
	if form := s.Kit(h.Table.Game).Options; form != nil {
		form.Set(h.Table.Options)
	}
	options, _ := s.Kit(h.Table.Game).Chosen()
	h.agree(h.Table.Game, options)
}

func (h *Hosted) agree(game rules.GameID, options rules.Options) {
	if h.agreed == nil {
		h.agreed = map[rules.GameID]rules.Options{}
	}
	h.agreed[game] = options
}

// Next makes a game the party's next, with the options of its start screen unless one of them is wrong.
func (h *Hosted) Next(kit Kit) {
	request := protocol.Request{Type: protocol.Next, Game: kit.ID}
	if options, ok := kit.Chosen(); ok {
		request.Options = &options
		h.agree(kit.ID, options)
	}
	h.Send(request)
}

// Ending is what ends the evening, or nil for a guest.
func (h *Hosted) Ending() func() {
	if !h.Creator() {
		return nil
	}
	return func() { h.Ask(protocol.EndEvening) }
}

// Score is the evening of the party on show, with what ends it.
func (s *Stage) Score() (tonight party.Tonight, end func()) {
	if s.Hosted == nil {
		return s.Tonight(), s.EndEvening
	}
	return *s.Hosted.Table.Evening, s.Hosted.Ending()
}

// SendOptions tells the lobby of a change to the start screen's options.
func (h *Hosted) SendOptions(kit Kit) {
	if options, ok := kit.Chosen(); ok && h.Creator() && !options.Same(h.agreed[kit.ID]) {
		h.Next(kit)
	}
}

// Chair is somebody's place at the party. One that has only been asked for is this screen's, and plays.
func (h *Hosted) Chair(name string) protocol.Chair {
	i := slices.IndexFunc(h.Table.Chairs, func(chair protocol.Chair) bool { return chair.Name == name })
	if i < 0 {
		return protocol.Chair{ID: h.Me, Seat: party.MaxChairs}
	}
	return h.Table.Chairs[i]
}

// Playing lists the chairs that the lobby has seated, in the order of their seats.
func (h *Hosted) Playing(people party.Party) (chairs []int) {
	seat := func(chair int) int { return int(h.Chair(people.Chairs[chair].Name).Seat) }
	for chair := range people.Chairs {
		if seat(chair) != int(rules.Nobody) {
			chairs = append(chairs, chair)
		}
	}
	slices.SortStableFunc(chairs, func(a, b int) int { return seat(a) - seat(b) })
	return chairs
}

// LeaveButton draws the way out of the party.
func (h *Hosted) LeaveButton(s *Stage, r geom.Rect) {
	leave := ui.Button{ID: "leave", Label: s.Say("Leave the party")}
	if h.Serving {
		leave = ui.Button{ID: "stop-inviting", Label: s.Say("Stop inviting")}
	}
	if s.Button(r, leave) {
		h.Leave()
	}
}

// Chosen are the options on a game's start screen, and whether all of them are allowed.
func (k Kit) Chosen() (options rules.Options, ok bool) {
	if k.Options == nil {
		return options, true
	}
	options, wrong := k.Options.Read(nil)
	return options, wrong == ""
}

// Stake is what a chip is worth at the party on show.
func (s *Stage) Stake() record.Stake {
	if s.Hosted != nil {
		return s.Hosted.Table.Evening.Stake
	}
	return s.Evening().Stake
}
