package lottogame

import (
	"fmt"
	"slices"

	"lcr/game/openlobby"
	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/bingo"
	"lcr/render/lottocard"
)

// A lone player's number is pointed out, and then stamped for them, this many seconds into its call.
const pointedAt, stampedAt = 1.8, 3.4

// familyTable is the screen of a game by the family rule.
type familyTable struct {
	room    *room.Room
	screen  bigScreen
	victory results.Victory
	// stampAt is when the lone player's stamp comes down in this call.
	stampAt float64
}

func (t *familyTable) Hear(s *stage.Stage, c *client.Session, m protocol.Message) {
	view, last := c.View.(*lotto.View), t.screen.view
	switch {
	case last != nil && view.Call == last.Call+1 && len(m.Events) > 0:
		t.screen.call(view)
		t.stampAt = stampedAt
		s.Play(cue.Call)
		s.Stir()
	case last != nil && view.Call == last.Call && last != t.screen.before:
		t.screen.view = view
	default:
		t.screen.show(view)
		if view.Over { // As after a reconnection, which must not start the celebration again.
			t.victory.Settle()
		}
	}
}

func (t *familyTable) Frame(s *stage.Stage, c *client.Session, running bool) string {
	if running {
		t.pass(s, c)
	}
	if t.ended(s) {
		return ""
	}
	area := s.Bounds
	area.CutTop(s.Bars().Top.Bottom(), 12)
	cards := cardsOnShow(c, area)
	sc := scene{setup: c.Table.Setup(), area: area, cards: cards, left: shareLeft(c), notice: t.notice(s, c), numbered: c.Table.OnPaper()}
	sc.dress = func(i int, p *bingo.Player) {
		p.Absence = stage.Absence(s, c.Table.Players[i])
		if len(cards) == 1 && cards[0] == i {
			p.Stamped = stampedSince(s, t.screen.age-t.stampAt)
			p.Pointed = p.Stamped == 0 && t.screen.age >= pointedAt
		}
	}
	t.screen.draw(s, sc)
	if t.screen.cheering() {
		return ""
	}
	t.heading(s)
	t.counter(s, c)
	if len(cards) == 1 {
		t.takeStamp(s, cards[0])
	}
	return ""
}

func (t *familyTable) pass(s *stage.Stage, c *client.Session) {
	wasOver := t.ended(s)
	t.screen.advance(t.screen.age+s.Seconds, c.Table.Setup(), s.Play)
	if t.ended(s) && !wasOver {
		s.Play(cue.Victory)
	}
	if c.Table.Phase == protocol.Playing && !c.Table.Paused {
		s.Sound.Music(t.screen.music())
		if c.Table.TotalMs > 0 {
			s.Stir()
		}
	}
}

// cardsOnShow are the indexes of the seats that people at this screen play. If they do not all fit, those on paper give way.
func cardsOnShow(c *client.Session, area geom.Rect) []int {
	var here []int
	for i := range c.Table.Players {
		if c.Plays(rules.SeatAt(i)) {
			here = append(here, i)
		}
	}
	unprinted := slices.DeleteFunc(slices.Clone(here), func(i int) bool {
		return slices.ContainsFunc(c.Table.Chairs, func(chair protocol.Chair) bool { return chair.Seat == rules.SeatAt(i) && chair.Printed })
	})
	for _, cards := range [][]int{here, unprinted} {
		if layout := bingo.NewLayout(area, len(c.Table.Players), cards); layout.HasCards() {
			return cards
		}
	}
	return nil
}

func (t *familyTable) notice(s *stage.Stage, c *client.Session) string {
	switch {
	case c.Table.Paused:
		return s.Say("Paused")
	case t.screen.view.Call == 0:
		return s.Say("Cards ready!")
	default:
		return ""
	}
}

// heading names the prize between the corners' buttons, where the news takes its place.
func (t *familyTable) heading(s *stage.Stage) {
	if t.room.News(s) != "" {
		return
	}
	view, words := t.screen.asOf(countsAt), s.Say("First to a full card")
	if playsForALine(view) {
		words = s.Say("First to a line")
	}
	r, style := s.Bars().Top.Pad(stage.CornerWidth+12, -7), canvas.Title(canvas.Heading+8)
	if playsForALine(view) && view.Goal == lotto.FullGrid {
		then, small := s.Say("then a full card"), canvas.Heavy(canvas.Body).In(art.Lilac).Outlined()
		first, second := s.Width(words, style)+36, s.Width(then, small)+8
		if first+second < r.W {
			r = r.Middle(first+second, r.H)
			s.Text(then, r.CutRight(second, 0).Shift(0, 4), small)
		}
	}
	s.Text(words, r, style)
}

// counter has the host's pace and the button that calls, or else counts the calls.
func (t *familyTable) counter(s *stage.Stage, c *client.Session) {
	r := t.screen.layout.Counter.Pad(2, 7).Shift(0, 2)
	switch {
	case !c.May(protocol.SetPace):
		s.Text(s.Say("%d calls", t.screen.view.Call), r, canvas.Heavy(canvas.Lead).Outlined().Centered())
	case c.Table.Pace != protocol.ByPress:
		openlobby.NextPaceButton(s, c, r.Middle(min(r.W, 260), r.H))
	default:
		openlobby.NextPaceButton(s, c, r.CutLeft(r.H, 8))
		next := ui.Button{
			ID: "call", Label: s.Say("Next ball"), Main: true, Mashable: true, Silent: true, Disabled: !c.May(protocol.CallNext),
		}
		pressed := s.Button(r, next) || !next.Disabled && s.Focused() == "" && s.Take(ui.Space)
		// A ball must be seen at rest, and what it brings too, however fast the presses come.
		if pressed && (t.screen.age >= countsAt || s.Instant()) {
			c.Send(protocol.Request{Type: protocol.CallNext, Call: t.screen.view.Call})
		}
	}
}

// takeStamp lets the one player at this screen stamp the number called. It changes nothing in the game.
func (t *familyTable) takeStamp(s *stage.Stage, index int) {
	view := t.screen.view
	if !t.screen.has(index) || t.screen.age < landsAt || t.screen.age >= t.stampAt {
		return
	}
	box, pointing := lottocard.Box(t.screen.layout.Places[index].Card, &view.Seats[index].Grid, view.Piece), s.Pointing
	touch := s.Touch(box, ui.Spot{ID: "called-box", Label: fmt.Sprint(view.Piece), NoTab: true, Mashable: true})
	s.Pointing = pointing // Finding the box is the fun.
	if touch.Down || s.Focused() == "" && s.Take(ui.Space) {
		t.stampAt = t.screen.age
		s.Play(cue.Take)
	}
}

func (t *familyTable) ended(s *stage.Stage) bool {
	seconds := t.screen.seconds()
	if s.Instant() {
		seconds = landsAt
	}
	return t.screen.view.Over && t.screen.age >= seconds
}

func (t *familyTable) Dialogs(s *stage.Stage, _ *client.Session) {
	if t.ended(s) {
		t.room.Victory(s, &t.victory, resultOf(s, t.screen.view, ""))
	}
}
