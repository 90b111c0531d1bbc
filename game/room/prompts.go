package room

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// promptSeconds is how long a prompt stands that needs no answer.
const promptSeconds = 20

// prompt is a question about the people that does not hold up play.
type prompt struct {
	// key tells it from other prompts.
	key, text string
	// who is the character of the person whom it concerns.
	who     cast.Character
	answers []stage.Action
	// stays is set if it must be answered, and so cannot be dismissed.
	stays bool
}

// prompts remembers how long each prompt has stood.
type prompts struct {
	// removed is the person whom this screen last removed.
	removed party.Person
	ages    map[string]float64
	// shown is the key of the prompt that was drawn since time last passed.
	shown string
}

func (p *prompts) pass(seconds float64) {
	if p.shown != "" {
		p.ages[p.shown] += seconds
	}
	p.shown = ""
}

// first picks the prompt to show, and forgets those that no longer apply.
func (p *prompts) first(all []prompt) (first prompt, ok bool) {
	ages := map[string]float64{}
	for _, one := range all {
		ages[one.key] = p.ages[one.key]
		if !ok && (one.stays || ages[one.key] < promptSeconds) {
			first, ok = one, true
		}
	}
	p.ages, p.shown = ages, first.key
	return first, ok
}

// DrawPrompt draws the most urgent prompt, and reports whether it did. The People dialog draws it while it is open.
func (r *Room) DrawPrompt(s *stage.Stage, area geom.Rect) bool {
	return !r.people.Open && r.drawPrompt(s, area)
}

func (r *Room) drawPrompt(s *stage.Stage, area geom.Rect) bool {
	const buttonHeight = 46
	shown, ok := r.prompts.first(slices.Concat(r.handOvers(s), r.undoes(s), r.takeBacks(s), r.renames(s), r.vacancies(s)))
	if !ok {
		return false
	}
	area = drawTeller(s, area, cmp.Or(shown.who, cast.Owl))
	var words geom.Rect
	if area.H > 2*buttonHeight { // A tall prompt has its words above its buttons.
		words = area.CutTop(area.H-buttonHeight-8, 0)
	}
	if !shown.stays {
		dismiss := ui.Button{ID: "dismiss", Label: s.Say("Got it"), Sign: art.SignCross, SignOnly: true}
		if s.Button(area.CutRight(buttonHeight, 8).Middle(buttonHeight, buttonHeight), dismiss) {
			r.prompts.ages[shown.key] = promptSeconds
		}
	}
	for _, answer := range slices.Backward(shown.answers) {
		width := s.Width(answer.Label, canvas.Heavy(canvas.Small+3)) + 34
		answer.Tint = art.Sky
		answer.Frame(s, area.CutRight(width, 8).Middle(width, buttonHeight))
	}
	s.Text(shown.text, cmp.Or(words, area), canvas.Plain(canvas.Body).In(art.Ink))
	return true
}

// drawTeller draws a prompt's gilded card, with a character who looks over its left end, and returns the room beside them.
func drawTeller(s *stage.Stage, card geom.Rect, who cast.Character) geom.Rect {
	s.Paper(card, art.Gold)
	room := card.Inset(7)
	room.H -= 2
	s.Fill(room, 14, art.Ivory)
	size := math.Floor(min(card.H+12, 92))
	place := room.CutLeft(size, 4)
	figure := render.Figure{Who: who, Mood: art.Hopeful, Look: geom.Pt(1, 0), Resting: true}
	figure.Draw(s.Canvas, geom.R(place.X, place.Bottom()-size, size, size))
	room.W -= 4
	return room
}

// answer is a button that sends a request.
func (r *Room) answer(s *stage.Stage, id ui.ID, label lang.Text, request protocol.Request) stage.Action {
	return way(s, id, label, func() { r.session.Send(request) })
}

// handOvers ask the host, and a person's own screen, whether a new phone may have that person's chair.
func (r *Room) handOvers(s *stage.Stage) (all []prompt) {
	c := &r.session
	for _, phone := range c.Table.Asking {
		isOurs := func(chair protocol.Chair) bool { return chair.Person.ID == phone.Person && chair.ID == c.Me }
		if !c.Hosts() && !slices.ContainsFunc(c.Table.Chairs, isOurs) {
			continue
		}
		refuse := protocol.Request{Type: protocol.HandOver, Player: phone.Player}
		allow := protocol.Request{Type: protocol.HandOver, Player: phone.Player, On: true}
		all = append(all, prompt{
			key: fmt.Sprint("asking ", phone.Player), text: s.Say("Another phone asks to play as %s.", phone.Name), stays: true,
			answers: []stage.Action{r.answer(s, "refuse", "Refuse", refuse), r.answer(s, "hand-over", "Allow", allow)},
		})
	}
	return all
}

// undoes offer to undo the removal that was made at this screen.
func (r *Room) undoes(s *stage.Stage) []prompt {
	who := r.prompts.removed
	if !slices.ContainsFunc(r.session.Table.Removed, func(gone protocol.Somebody) bool { return gone.Person == who.ID }) {
		return nil
	}
	undo := r.answer(s, "undo", "Undo", protocol.Request{Type: protocol.LetBack, Person: who.ID})
	return []prompt{{
		key: "removed " + string(who.ID), text: s.Say("%s was removed.", who.Name),
		who: who.Character, answers: []stage.Action{undo},
	}}
}

// takeBacks offer to mend a claim that was made by mistake.
func (r *Room) takeBacks(s *stage.Stage) (all []prompt) {
	c := &r.session
	for _, chair := range c.Table.Chairs {
		if invite.MayTakeBack(c, chair) {
			all = append(all, prompt{
				key: fmt.Sprint("moved ", chair.Person.ID, chair.ID), text: s.Say("%s now plays on another phone.", chair.Name),
				who: chair.Character, answers: []stage.Action{invite.TakeBack(s, c, chair)},
			})
		}
	}
	return all
}

// vacancies offer an onlooker a chair that is free.
func (r *Room) vacancies(s *stage.Stage) []prompt {
	c := &r.session
	isUs := func(onlooker protocol.Onlooker) bool { return onlooker.ID == c.Me }
	if !c.May(protocol.Sit) || !slices.ContainsFunc(c.Table.Onlookers, isUs) {
		return nil
	}
	sit := r.answer(s, "sit", "Take the chair", protocol.Request{Type: protocol.Sit})
	return []prompt{{key: "sit", text: s.Say("A chair is free."), answers: []stage.Action{sit}}}
}

// renames say that a new name keeps its person's score, in case somebody else has taken the chair.
func (r *Room) renames(s *stage.Stage) (all []prompt) {
	c := &r.session
	if !c.Hosts() || c.View != nil {
		return nil
	}
	for _, chair := range c.Table.Chairs {
		if chair.Was == "" {
			continue
		}
		fresh := protocol.Request{Type: protocol.SetChair, Person: chair.Person.ID, Becomes: protocol.NewPerson}
		all = append(all, prompt{
			key:     fmt.Sprint("renamed ", chair.Person.ID, chair.Name),
			text:    s.Say("%s played as %s, and keeps that score.", chair.Name, chair.Was),
			who:     chair.Character,
			answers: []stage.Action{r.answer(s, "somebody-new", "Somebody new", fresh)},
		})
	}
	return all
}
