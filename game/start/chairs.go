package start

import (
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The keys that move the chair that has the focus.
const moveLeft, moveRight ui.Action = "l", "r"

// chairRow is the picture of the chairs, and what is being done to it.
type chairRow struct {
	layout chairLayout
	// turns is set in a game that has a first roll.
	turns bool
	// places are where the people are drawn, on their way to their chairs.
	places  map[party.Person]*place
	seconds float64
	drag    *drag
	// pointed is the chair under the mouse or with the focus.
	pointed int
	// hinted is set while the felt has a word about the chairs in the place of the instructions.
	hinted bool
	// greetAt is the number of chairs at which the last one's name gets the focus, or zero.
	greetAt int
}

// drag is a press on a chair, which moves it once it has gone far enough.
type drag struct {
	person    party.ID
	chair, to int
	from, at  geom.Point
	moved     bool
}

// Acting is what the people do in a demonstration.
type Acting struct {
	// Moods are by chair. The others are idle.
	Moods map[int]art.Mood
	// Watching is what they all look at, unless it is zero.
	Watching geom.Point
}

// Lay places a party's chairs, and makes room for a crowd by shrinking the logo.
// It returns the chair that rolls first.
func (r *Roster) Lay(s *stage.Stage, p *Party, layout *Layout) (first int) {
	r.party = p
	if !s.InFront() && !r.Covered() {
		r.draft, r.row.drag = nil, nil
	}
	r.follow(s)

	places := len(r.chairs())
	if p.Hosts() { // There is an empty chair.
		places++
	}
	if layout.table != r.row.layout.table { // Nobody glides after a table that has moved.
		r.row.places = nil
	}
	places = max(1, min(places, party.MaxChairs))
	r.row.layout = newChairLayout(layout.table, s.Bounds.W, places, r.closestStep(s), p.WithPhones(), layout.roomy)
	if r.row.layout.staggered {
		layout.Logo = layout.Logo.Middle(0.78*layout.Logo.W, 0.78*layout.Logo.H).Shift(0, -24)
	}
	if layout.roomy {
		layout.Gist.Y = layout.Logo.Bottom() + 16
	}
	if playing := p.playing(); len(playing) > 0 {
		first = playing[0]
	}
	return first
}

// follow keeps a name that is being typed with its person, and ends what was being done to a chair that has gone.
func (r *Roster) follow(s *stage.Stage) {
	if r.party.chairOf(r.edited) == noChair {
		r.edited = ""
	}
	if d := r.row.drag; d != nil && r.party.chairOf(d.person) != d.chair {
		r.row.drag = nil
	}
	if r.draft == nil {
		return
	}
	chair := r.party.chairOf(r.draft.person)
	if chair == noChair {
		r.draft = nil
		s.Focus("")
		return
	}
	if s.Focused() == chairID("name", r.draft.chair) {
		s.Focus(chairID("name", chair))
	}
	r.draft.chair = chair
}

// Frame draws the chairs, after Lay, and lets them be changed.
func (r *Roster) Frame(s *stage.Stage, layout Layout, acting Acting) {
	r.row.seconds += s.DemoSeconds()
	r.row.pointed, r.row.hinted = r.party.chairOf(r.edited), false
	if r.draft != nil {
		r.row.pointed = r.draft.chair
	}
	for i, chair := range r.chairs() {
		if r.party.Hosts() || chair.ID == r.party.Me {
			r.touchChair(s, layout, i, chair.Person)
		}
	}
	r.dragChair(s)
	r.emptyChair(s, len(r.chairs()))
	r.row.draw(s, r.party, acting)
	switch {
	case r.Covered() && layout.roomy: // The tray lies where the names do.
	case r.party.Hosts():
		r.names(s, layout)
	default:
		r.fixedNames(s)
	}
	if r.Teaching() {
		r.row.hinted = r.drawNews(s, layout.felt())
	}
}

// drawNews puts a prompt or the news in the place of the instructions, and reports whether there was any.
func (r *Roster) drawNews(s *stage.Stage, felt geom.Rect) bool {
	if r.party.DrawPrompt(s, felt.Middle(felt.W, 86).Shift(0, 12)) {
		return true
	}
	news := r.party.News(s)
	s.Text(news, felt, canvas.Title(canvas.Heading))
	return news != ""
}

func (r *Roster) touchChair(s *stage.Stage, layout Layout, i int, person party.Person) {
	grip := r.row.layout.grip(i)
	t := s.Touch(grip, ui.Spot{ID: chairID("chair", i), Label: person.Name})
	s.FocusRing(grip.Pad(2, -8), 16, t)
	if t.Hover || t.Focused {
		r.row.pointed = i
	}
	if t.Down && r.party.Hosts() {
		at, _ := s.Grabbed(chairID("chair", i))
		r.row.drag = &drag{person: person.ID, chair: i, from: at}
	}
	if t.Clicked && (r.row.drag == nil || !r.row.drag.moved) {
		r.edit(s, person)
	}
	if t.Focused && r.party.Hosts() {
		r.hint(s, layout, s.Say("Enter changes this chair. L and R move it left and right."))
		r.moveByKey(s, i, person.ID)
	}
}

func (r *Roster) moveByKey(s *stage.Stage, from int, person party.ID) {
	to := from
	if s.Take(moveLeft) {
		to = max(0, from-1)
	}
	if s.Take(moveRight) {
		to = min(len(r.chairs())-1, from+1)
	}
	if to != from {
		r.move(s, person, to)
		s.Focus(chairID("chair", to))
	}
}

func (r *Roster) hint(s *stage.Stage, layout Layout, hint string) {
	if !r.row.hinted {
		s.Text(hint, layout.Legend, canvas.Heavy(canvas.Lead).Outlined().Centered())
	}
	r.row.hinted = true
}

func (r *Roster) dragChair(s *stage.Stage) {
	const slack = 10
	d := r.row.drag
	if d == nil {
		return
	}
	at, grabbed := s.Grabbed(chairID("chair", d.chair))
	d.at, d.moved = at, d.moved || at.Sub(d.from).Len() > slack
	d.to = min(r.row.layout.nearest(at.X), len(r.chairs())-1)
	if grabbed {
		return
	}
	r.row.drag = nil
	if d.moved && !r.Covered() {
		r.move(s, d.person, d.to)
		s.Play(cue.Chip)
	}
}

func (r *Roster) emptyChair(s *stage.Stage, chair int) {
	if !r.party.May(protocol.AddSeat) {
		return
	}
	l := r.row.layout
	t := s.Touch(l.grip(chair), ui.Spot{ID: "add", Label: s.Say("Add a player"), Mashable: true})
	color := art.Cream
	if t.Hover || t.Focused {
		color = art.Gold
	}
	square := l.figure(l.base(chair)).Shift(0, 0.06*l.size)
	render.ChairBack(s.Canvas, square, art.White)
	ring := geom.Around(square.At(0.5, 0.68), 0.36*l.size, 0.36*l.size)
	s.Pill(ring, color, 0)
	s.Sprite(art.SignPlus.Sprite(), ring.Inset(0.22*ring.W), art.Ink)
	s.FocusRing(ring, ring.W/2, t)
	switch {
	case !t.Clicked:
	case len(r.party.Table.Remembered) > 0:
		r.closeName(s)
		r.adding = true
	default:
		r.addNew(s)
	}
}

// closestStep is how close the chairs of one row may stand: closer, if every name is short.
func (r *Roster) closestStep(s *stage.Stage) float64 {
	const short, long, ends = 84, 112, 14
	if r.party.WithPhones() {
		return long
	}
	step := float64(short)
	for _, chair := range r.chairs() {
		step = max(step, s.Width(chair.Name, canvas.Heavy(canvas.Small))+ends)
	}
	return min(step, long)
}
