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
)

// The keys that move the chair that has the focus.
const moveLeft, moveRight ui.Action = "l", "r"

// chairRow is the picture of the chairs, and what is being done to it.
type chairRow struct {
	layout chairLayout
	// lining says what the people sit in or stand on.
	lining art.Lining
	// turns is set in a game that has a first roll.
	turns bool
	// places are where the people are drawn, on their way to their chairs.
	places  map[party.Person]*place
	seconds float64
	drag    *drag
	// pointed is the chair under the mouse or with the focus.
	pointed int
	// hinted is set while a word about the chairs has the place of the gist.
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

// Lay places a party's chairs, and gives the logo the room that they leave.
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
	r.row.layout = newChairLayout(layout.table, s.Bounds.W, places, r.closestStep(s), p.WithPhones(), !p.HasCrews())
	r.row.lining = s.Kit(p.Table.Game).Chest.Lining
	layout.fitLogo(s, r.row.layout.top()+22, p.WithPhones())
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

// Poster is what a game shows of itself over the chairs.
type Poster struct {
	// DrawLogo draws in the Layout's Logo, and Gist says in a sentence what the game is.
	DrawLogo func()
	Gist     string
	Acting   Acting
}

// Frame draws the chairs and all that is above them, after Lay, and lets them be changed.
func (r *Roster) Frame(s *stage.Stage, layout Layout, poster Poster) {
	r.row.seconds += s.DemoSeconds()
	r.row.pointed, r.row.hinted = r.party.chairOf(r.edited), false
	if r.draft != nil {
		r.row.pointed = r.draft.chair
	}
	if r.Covered() || !r.party.DrawPrompt(s, layout.promptPlace()) {
		poster.DrawLogo()
	}
	for i, chair := range r.chairs() {
		if r.party.Hosts() || chair.ID == r.party.Me {
			r.touchChair(s, layout, i, chair.Person)
		}
	}
	r.dragChair(s)
	r.emptyChair(s, len(r.chairs()))
	r.row.draw(s, r.party, poster.Acting)
	if r.Covered() { // The tray lies where the names do.
		return
	}
	if r.party.Hosts() {
		r.names(s, layout)
	} else {
		r.fixedNames(s)
	}
	r.count(s, layout)
	if r.party.HasCrews() {
		r.crews(s, layout.crews)
	} else {
		r.moving = ""
	}
	r.sayGist(s, layout, poster.Gist)
}

// sayGist says under the logo what matters most: the news, how to move somebody or to join, or else what the game is.
func (r *Roster) sayGist(s *stage.Stage, layout Layout, gist string) {
	switch p := r.party; {
	case r.row.hinted:
	case p.News(s) != "":
		layout.say(s, p.News(s), art.Gold)
	case r.moving != "":
		layout.say(s, r.movingHint(s), art.Gold)
	case p.WithPhones():
		layout.say(s, p.WayIn(s), art.Ivory)
	case p.HasCrews():
		layout.say(s, crewsGist(s, p), art.Ivory)
	default:
		layout.say(s, gist, art.Ivory)
	}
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
		layout.say(s, hint, art.Gold)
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
	ring := geom.Around(drawVacancy(s, r.row.lining, square), 0.3*l.size+8, 0.3*l.size+8)
	s.Fill(ring, ring.W/2, art.Night.Alpha(0.5))
	s.Outline(ring, ring.W/2, 3, color)
	s.Sprite(art.SignPlus.Sprite(), ring.Inset(0.22*ring.W), color)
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
