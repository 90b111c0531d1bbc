package start

import (
	"slices"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/ui"
)

// Roster is the party's chairs on a game's start screen, where they are changed.
type Roster struct {
	game rules.Game
	// party is the one that was last laid out.
	party *Party

	row     chairRow
	counter counter
	draft   *draft
	// edited is the person whose tray is open, if any. Adding opens the tray of remembered people.
	edited     party.ID
	adding     bool
	remembered ui.Pages
	question   stage.Question
	// moving is the person for whom the host is picking a crew, if any.
	moving party.ID
}

const noChair = -1

// NewRoster makes a game's roster.
func NewRoster(game rules.Game) *Roster {
	return &Roster{game: game, row: chairRow{turns: game.Style == rules.Turns}}
}

func (r *Roster) chairs() []protocol.Chair { return r.party.Table.Chairs }

// Refused is the number of players, if that is wrong.
func (r *Roster) Refused() ui.ID {
	if r.counter.table != nil && r.counter.field.Check() != "" {
		return "players"
	}
	return ""
}

// Covered reports whether a tray lies over the felt.
func (r *Roster) Covered() bool { return r.edited != "" || r.adding }

// add gives a remembered person the last chair.
func (r *Roster) add(s *stage.Stage, person party.Person) {
	r.closeName(s)
	r.party.seatAgain(person)
	s.Play(cue.Chirp(person.Character))
	r.adding = false
}

// addNew gives somebody new the last chair. Once it has come, their name is ready to be typed over.
func (r *Roster) addNew(s *stage.Stage) {
	r.closeName(s)
	r.party.Ask(protocol.AddSeat)
	r.adding, r.row.greetAt = false, len(r.chairs())+1
}

func (r *Roster) move(s *stage.Stage, person party.ID, to int) {
	r.closeName(s)
	r.party.change(person, protocol.Request{To: to + 1})
}

func chairID(part string, i int) ui.ID { return ui.ID(part + "-" + strconv.Itoa(i+1)) }

// justMe is the button that gives every chair but the first person's to a bot. Pressed again, it gives them back.
func (r *Roster) justMe(s *stage.Stage) stage.Action {
	chairs := r.chairs()
	isPerson := func(chair protocol.Chair) bool { return chair.Bot == rules.Person }
	me := max(0, slices.IndexFunc(chairs, isPerson))
	others := slices.DeleteFunc(slices.Clone(chairs), func(chair protocol.Chair) bool { return chair.Person.ID == chairs[me].Person.ID })
	button, level := ui.Button{ID: "just-me", Label: s.Say("Just me and bots"), Sign: art.SignBot, Disabled: len(others) == 0}, r.game.Levels[0]
	if !slices.ContainsFunc(others, isPerson) && !button.Disabled {
		button.Label, level, others = s.Say("No bots"), rules.Person, chairs
	}
	return stage.Action{Button: button, Do: func() {
		for _, chair := range others {
			if isPerson(chair) != (level == rules.Person) {
				r.change(s, chair.Person.ID, protocol.Request{Bot: &level})
			}
		}
	}}
}
