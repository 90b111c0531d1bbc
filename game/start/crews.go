package start

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// HasCrews reports whether the next game is played in crews.
func (p *Party) HasCrews() bool { return len(p.Table.Players) > 0 && p.Table.Players[0].Crew != nil }

// crewOf is the number of the crew at a seat, as a request gives it.
func (p *Party) crewOf(seat rules.Seat) int {
	return (seat.Index()+p.Table.FirstChair)%len(p.Table.Players) + 1
}

// crews lays the crews out on the felt. The host clicks a face, and then another crew, or a face to change places with.
func (r *Roster) crews(s *stage.Stage, row geom.Rect) {
	const dealWidth, gap = 104, 10
	p := r.party
	if r.movingFrom() == rules.Nobody || !p.May(protocol.DealCrews) || s.Take(ui.Back) {
		r.moving = ""
	}
	var deal geom.Rect
	if p.May(protocol.DealCrews) {
		deal = row.CutRight(dealWidth, gap).Pad(0, 6)
	}
	titles, count := p.Table.Setup().Titles(s.Language), len(p.Table.Players)
	for place := range count {
		seat := rules.SeatAt((place + count - p.Table.FirstChair) % count)
		mat := row.Cell(place, count, 1, gap)
		hull := mat.CutBottom(34, 0)
		r.crewFaces(s, mat, seat)
		r.hull(s, hull, seat, titles.Of(seat))
	}
	if p.May(protocol.DealCrews) && s.Button(deal, ui.Button{ID: "deal-crews", Label: s.Say("Deal again"), Tint: art.Mint, Mashable: true}) {
		r.moving = ""
		p.Ask(protocol.DealCrews)
	}
}

func crewsGist(s *stage.Stage, p *Party) string {
	if _, saved := p.saved(); saved {
		return s.Say("These crews are for a new game:")
	}
	return s.Say("Crews take turns to roll. Click a face to move it.")
}

func (r *Roster) movingHint(s *stage.Stage) string {
	name := r.chairs()[r.party.chairOf(r.moving)].Name
	if r.movingAlone() {
		return s.Say("%s flies alone. Swap with a face.", name)
	}
	return s.Say("%s: which crew? Or swap with a face.", name)
}

// crewFaces sit in a row on their plane, in the order in which they roll.
func (r *Roster) crewFaces(s *stage.Stage, row geom.Rect, seat rules.Seat) {
	const tail = 14
	p, members := r.party, r.party.Table.Players[seat.Index()].Members
	row.CutLeft(tail, 0)
	size := 54.0
	if row.W < 44*float64(len(members)) {
		size = 42
	}
	row = row.Middle(min(row.W-4, size*float64(len(members))), row.H)
	for i, member := range members {
		cell := row.Cell(i, len(members), 1, 0)
		head := geom.Around(cell.At(0.5, 1).Shift(0, 6-size/2), size, size)
		var t ui.Touch
		if p.May(protocol.DealCrews) {
			spot := ui.Spot{ID: chairID("member", p.chairOf(member.Person)), Label: member.Name, Selected: member.Person == r.moving}
			t = s.Touch(cell.Pad(1, 1), spot)
		}
		if t.Hover || member.Person == r.moving {
			head.Y -= 6
		}
		if member.Person == r.moving {
			s.Pill(head, art.Gold, 0)
		}
		s.Sprite(art.Head(member.Character), head, art.White)
		s.FocusRing(cell, 14, t)
		if t.Clicked {
			s.Play(cue.Chirp(member.Character))
			r.clickFace(member.Person, seat)
		}
	}
}

func (r *Roster) clickFace(person party.ID, seat rules.Seat) {
	switch from := r.movingFrom(); {
	case person == r.moving:
		r.moving = ""
	case from == rules.Nobody, from == seat:
		r.moving = person
	default:
		r.party.change(person, protocol.Request{Crew: new(r.party.crewOf(from))})
		r.moveTo(seat)
	}
}

// movingFrom is the seat of whoever is being moved, or nobody.
func (r *Roster) movingFrom() rules.Seat {
	has := func(crew protocol.Player) bool { return slices.Contains(crew.Crew, r.moving) }
	return rules.SeatAt(slices.IndexFunc(r.party.Table.Players, has))
}

// movingAlone reports whether whoever is being moved would leave a plane empty.
func (r *Roster) movingAlone() bool {
	return len(r.party.Table.Players[r.movingFrom().Index()].Members) == 1
}

func (r *Roster) moveTo(seat rules.Seat) {
	r.party.change(r.moving, protocol.Request{Crew: new(r.party.crewOf(seat))})
	r.moving = ""
}

// hull is a crew's plane with its name. It is a button while somebody of another crew is being moved.
func (r *Roster) hull(s *stage.Stage, hull geom.Rect, seat rules.Seat, title string) {
	const plane = 62
	crew := r.party.Table.Players[seat.Index()]
	livery := crew.Character
	hull.CutLeft(plane/2, 0)
	color := art.CharacterColor(livery)
	if from := r.movingFrom(); from != rules.Nobody && from != seat && !r.movingAlone() {
		t := s.Touch(hull, ui.Spot{ID: chairID("crew", r.party.crewOf(seat)-1), Label: title})
		s.Halo(hull.Inset(-2), hull.H/2, 10, art.Gold)
		s.FocusRing(hull, hull.H/2, t)
		if t.Hover {
			color = art.Gold
		}
		if t.Clicked {
			s.Play(cue.Chip)
			r.moveTo(seat)
		}
	}
	s.Pill(hull, color, 0)
	s.Sprite(art.Airliner(livery), geom.Around(hull.At(0, 0.5).Shift(-2, -10), plane, plane), art.White)
	hull.CutLeft(plane/2, 0)
	hull.CutRight(8, 0)
	style := canvas.Heavy(canvas.Small).In(art.Ink).Centered()
	if render.Shortened(s.Canvas, title, hull, style) != title { // A whole name says more than most of a title.
		title = crew.Name
	}
	s.Text(render.Shortened(s.Canvas, title, hull, style), hull, style)
}

// liveryOf gives a chair's name and plane their colour: it is its own character, or else its crew's.
func (p *Party) liveryOf(chair protocol.Chair) cast.Character {
	if chair.Seat != rules.Nobody && p.HasCrews() {
		return p.Table.Players[chair.Seat.Index()].Character
	}
	return chair.Character
}
