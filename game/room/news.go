package room

import (
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
	"lcr/render"
)

// news is what a table has lately said of its people. The newest shows at once, after as much of the rest as fits.
type news struct {
	items    []newsItem
	language lang.Language
	// chairs and removed are as they were at the last message.
	chairs  []protocol.Chair
	removed []protocol.Somebody
}

type newsItem struct {
	text string
	// left is how many seconds it has yet to stand.
	left float64
	// about is the person who came or went, if one did.
	about party.Person
	came  bool
}

// hear takes in a message. An arrival replaces the one before, and an undone removal takes its news with it.
func (n *news) hear(text string, t *protocol.Table) {
	item := newsItem{text: text}
	if item.about, item.came = onlyIn(t.Chairs, n.chairs); !item.came {
		item.about, _ = onlyIn(n.chairs, t.Chairs)
	}
	undone := slices.ContainsFunc(n.removed, func(gone protocol.Somebody) bool { return gone.Person == item.about.ID })
	n.chairs, n.removed = t.Chairs, t.Removed
	if item.came {
		n.items = slices.DeleteFunc(n.items, func(old newsItem) bool { return old.came || old.about.ID == item.about.ID })
	}
	// A start screen drops a newcomer into a chair, which says it all.
	shown := t.Party && t.View == nil && text == n.language.Say("%s is here.", item.about.Name)
	if !item.came || !undone && !shown {
		n.add(item)
	}
}

// onlyIn finds a person who has one of some chairs, and none of some others.
func onlyIn(chairs, others []protocol.Chair) (person party.Person, found bool) {
	for _, chair := range chairs {
		if !slices.ContainsFunc(others, func(other protocol.Chair) bool { return other.Person.ID == chair.Person.ID }) {
			return chair.Person, true
		}
	}
	return person, false
}

func (n *news) add(item newsItem) {
	const noticing, lettersASecond, mostLetters = 4, 14, 100
	if item.text == "" {
		return
	}
	item.left = noticing + float64(names.Length(item.text))/lettersASecond
	n.items = append(n.items, item)
	for len(n.items) > 1 && names.Length(n.text()) > mostLetters {
		n.items = n.items[1:]
	}
}

func (n *news) pass(seconds float64) {
	for i := range n.items {
		n.items[i].left -= seconds
	}
	n.items = slices.DeleteFunc(n.items, func(item newsItem) bool { return item.left <= 0 })
}

func (n *news) text() string {
	var sentences []string
	for _, item := range n.items {
		sentences = append(sentences, item.text)
	}
	return n.language.Sentences(sentences...)
}

// draw hangs the news between the corners of a table, large enough for a sofa.
// A victory has its winner's name there, so then it stands under the right corner.
func (n *news) draw(s *stage.Stage, phase protocol.Phase) {
	if len(n.items) == 0 {
		return
	}
	top := s.Bars().Top
	room := geom.R(top.X+stage.CornerWidth+30, top.Y+6, top.W-2*(stage.CornerWidth+30), 76)
	if phase == protocol.Finished {
		room = geom.R(top.Right()-stage.CornerWidth-14, top.Bottom()+90, stage.CornerWidth, 180)
	}
	style := canvas.Heavy(canvas.Body + 2).In(art.Ink).Centered().AtTop()
	s.NewsCard(s.Measure(n.text(), room, style).Pad(-18, -8))
	s.Text(n.text(), room, style)
}

// markAbsent puts a sign on each seat of a board whose person is not there.
func markAbsent(s *stage.Stage, t *protocol.Table, board play.Board) {
	for i, player := range t.Players {
		if word := stage.Absence(s, player); word != "" {
			plate := board.Plate(rules.SeatAt(i))
			plate.W = min(plate.W, plate.H) // A wide plate has its character at the left, and then the name.
			style := canvas.Heavy(canvas.Small / s.TextScale()).In(art.Ink).Centered()
			width := s.Width(word, style) + 18
			pill := s.Pill(geom.Around(plate.At(0.5, 0.42), width, 30), art.Loss, 2)
			s.Text(word, pill.Pad(0, -2), style)
		}
	}
}

// waitingAt lists those of a party who have no seat in the game in play.
func waitingAt(t *protocol.Table) []protocol.Chair {
	return slices.DeleteFunc(slices.Clone(t.Chairs), func(chair protocol.Chair) bool {
		return chair.Seat != rules.Nobody || t.Phase != protocol.Playing
	})
}

// drawWaiting shows them in a strip.
func drawWaiting(s *stage.Stage, waiting []protocol.Chair, r geom.Rect) {
	s.Fill(r, r.H/2, art.Night.Alpha(0.85))
	r = r.Pad(10, 1)
	style := canvas.Heavy(canvas.Small / s.TextScale()).Outlined()
	r.CutLeft(s.Text(s.Say("Waiting (for a seat)"), r, style.In(art.Gold)).W, 4)
	step := min(r.H, (r.W-r.H)/float64(len(waiting)))
	for _, chair := range waiting {
		s.Sprite(art.Head(chair.Character), geom.R(r.X, r.Y, r.H, r.H), art.White)
		r.CutLeft(step, 0)
	}
	if r = r.Pad(4, 0); len(waiting) == 1 && r.W > 2*canvas.Small {
		s.Text(render.Shortened(s.Canvas, waiting[0].Name, r, style), r, style)
	}
}
