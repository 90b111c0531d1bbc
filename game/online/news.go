package online

import (
	"slices"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/names"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// news is what a table says of its people. It shows one sentence at a time, large enough for a sofa.
type news struct {
	waiting  []string
	shownFor float64
}

func (n *news) add(text string) {
	if text != "" && !slices.Contains(n.waiting, text) {
		n.waiting = append(n.waiting, text)
	}
}

// current is the news on show, or empty. It ages by some seconds, and stands for less while more is waiting.
func (n *news) current(seconds float64) string {
	const lingering, lettersASecond = 4, 14
	if len(n.waiting) == 0 {
		return ""
	}
	text := n.waiting[0]
	stands := 1 + float64(names.Length(text))/lettersASecond
	if len(n.waiting) == 1 {
		stands += lingering
	}
	n.shownFor += seconds
	if n.shownFor > stands {
		n.waiting, n.shownFor = n.waiting[1:], 0
	}
	return text
}

// drawNews hangs the news between the corners of a table.
func drawNews(s *scene.Stage, text string) {
	if text == "" {
		return
	}
	room := s.Bars().Top.Pad(scene.CornerWidth+30, 0).Shift(0, 8)
	room.H = 72
	style := canvas.Heavy(canvas.Heading - 2).In(art.Ink).Centered().AtTop()
	card := s.Measure(text, room, style).Pad(-20, -8)
	s.Fill(card, 22, art.Cream)
	s.Outline(card, 22, canvas.InkLine, art.Ink)
	s.Text(text, room, style)
}

// absence says in a word why somebody is not at their seat, or is empty.
func absence(player protocol.Player) string {
	switch {
	case player.Left:
		return "Gone"
	case player.Away:
		return "Away"
	default:
		return ""
	}
}

// markAbsent puts a sign on each seat of a board whose person is not there.
func markAbsent(s *scene.Stage, t *protocol.Table, board scene.Board) {
	for i, player := range t.Players {
		if word := absence(player); word != "" {
			plate := board.Plate(rules.SeatAt(i))
			pill := s.Pill(geom.Around(plate.At(0.5, 0).Shift(0, 10), 76, 28), art.Loss, 2)
			s.Text(word, pill, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
		}
	}
}

// drawWaiting lists, from the top of a column, those of a party who have no seat in this game.
func drawWaiting(s *scene.Stage, t *protocol.Table, r geom.Rect) {
	const mostNamed, row = 3, 30
	waiting := slices.DeleteFunc(slices.Clone(t.Chairs), func(c protocol.Chair) bool { return c.Seat != rules.Nobody })
	if len(waiting) == 0 {
		return
	}
	s.Text("Waiting to play", r.CutTop(24, 2), canvas.Heavy(canvas.Body).In(art.Gold).Outlined())
	if len(waiting) > mostNamed {
		for i, chair := range waiting {
			head := geom.R(r.X+float64(i%6)*row, r.Y+float64(i/6)*row, row, row)
			s.Sprite(art.Head(chair.Character), head, art.White)
		}
		return
	}
	for _, chair := range waiting {
		render.Portrait(s.Canvas, r.CutTop(row, 2), chair.Character, chair.Name, chair.Bot != rules.Person,
			canvas.Heavy(canvas.Body).Outlined())
	}
}
