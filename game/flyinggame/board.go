// Package flyinggame has the screens of Flying Chess.
package flyinggame

import (
	"cmp"
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/flyingboard"
)

// board turns the game's events into its picture.
type board struct {
	setup  table.Setup
	layout flyingboard.Layout
	turn   rules.Seat
	// told is the sentence for what last happened. It and the cards have been on show for some seconds.
	told              string
	toldFor, dealtFor float64
	// lingers is how many more seconds the camera stays on the last move.
	lingers float64
	flyingboard.Board
}

func newBoard(setup table.Setup) play.Board { return &board{setup: setup} }

// look is how a kind of square is drawn and explained.
func look(kind flying.Kind) flyingboard.Special {
	special := map[flying.Kind]flyingboard.Special{
		flying.Wheel:  {Thing: art.FairWheel(), Tint: 0xf09a10ff},
		flying.Mine:   {Thing: art.LiveMine(), Tint: 0xf03a40ff},
		flying.Pause:  {Thing: art.Storm(), Tint: 0x2456d8ff},
		flying.Tunnel: {Thing: art.Portal(), Tint: 0x9038e8ff},
	}[kind]
	special.Effect = kind.Effect()
	return special
}

func track() flyingboard.Track {
	t := flyingboard.Track{}
	for square := flying.Start; square <= flying.Finish; square++ {
		if kind := flying.KindOf(square); kind != flying.Plain {
			t[square] = look(kind)
		}
	}
	return t
}

// showing is the die with a face on top, and its opposite, which makes seven with it, below.
func showing(face byte) [6]byte {
	faces := render.Showing([6]byte([]byte(flying.Game().Die(rules.Options{}).Faces)), face)
	for i, other := range faces {
		if other-'0'+face-'0' == 7 {
			faces[i], faces[5] = faces[5], other
		}
	}
	return faces
}

func (b *board) Reset(view rules.View) {
	b.Board = flyingboard.Board{Track: track(), Planes: make([]flyingboard.Plane, len(b.setup.Players))}
	for i, who := range b.setup.Lineup() {
		player := b.setup.Players[i]
		player.Name, player.Character = b.setup.Names().Of(rules.SeatAt(i)), who
		b.Planes[i] = flyingboard.Plane{Who: who}
		for _, member := range player.Members() {
			b.Planes[i].Crew = append(b.Planes[i].Crew, flyingboard.Member{Name: member.Name, Who: member.Character, Bot: member.Bot != rules.Person})
		}
	}
	b.Settle(view)
	b.linger(atOnce)
	b.Pass(atOnce)
}

// atOnce is long enough, in seconds, for all that moves by itself to end.
const atOnce = 10

func (b *board) Settle(view rules.View) {
	v := view.(*flying.View)
	b.turn, b.Jolt, b.dealtFor = v.Turn, flyingboard.Jolt{}, 0
	b.Dimmed = v.Choosing && b.setup.Players[v.Turn.Index()].Member(v.Member).Bot == rules.Person
	for i, seat := range v.Seats {
		p, hasTurn := &b.Planes[i], rules.SeatAt(i) == v.Turn
		p.Square, p.Acting = seat.Square, v.Member-1
		p.ToPlay, p.Aiming = hasTurn || rules.SeatAt(i) == v.Winner, hasTurn && !v.Choosing && !v.Over
		p.Moved, p.Clouded, p.Reaction = 0, 0, art.Idle
		if seat.Paused {
			p.Clouded = 1
		}
		if v.Choosing && !hasTurn {
			p.Reaction = art.Sweating
		}
	}
	switch {
	case v.Over:
		b.watch(cmp.Or(v.Winner, rules.SeatAt(0)), flyingboard.Centre)
	case v.Choosing:
		b.watch(v.Turn, flyingboard.Outlook)
	default:
		b.lingers = 0.6
	}
}

// watch sends the camera to a seat's plane.
func (b *board) watch(seat rules.Seat, framing flyingboard.Framing) {
	b.lingers = 0
	b.Watch(seat.Index(), framing)
}

// linger lets time pass, and sends the camera on to whoever rolls next once the last move has been seen.
func (b *board) linger(seconds float64) {
	if b.lingers > 0 && b.lingers <= seconds {
		b.watch(b.turn, flyingboard.Outlook)
	}
	b.lingers = max(0, b.lingers-seconds)
}

// behind reports whether the camera has yet to reach whoever plays next.
func (b *board) behind() bool { return b.lingers > 0 || b.Gliding() }

// SetWins shows the evening's wins on the strip.
func (b *board) SetWins(wins []int) {
	for i := range b.Planes {
		b.Planes[i].Wins = wins[i]
	}
}

func (b *board) Plate(seat rules.Seat) geom.Rect { return b.Pin(seat.Index()) }

func (b *board) Preview(offers []play.Offer) {
	b.Previews = b.Previews[:0]
	for _, o := range offers {
		b.plane(o.Rival).Reaction = b.prospect(o.Choice, false)
		if !o.Lit { // Every choice at once would be a tangle.
			continue
		}
		b.Previews = append(b.Previews, flyingboard.Preview{Plane: o.Rival.Index(), To: o.RivalCount})
		if o.Verb == flying.Swap {
			b.Previews = append(b.Previews, flyingboard.Preview{Plane: b.turn.Index(), To: o.Count})
		}
	}
}

// prospect is the face that a rival makes at a choice, which is stronger while the choice is lit.
func (b *board) prospect(choice rules.Choice, lit bool) art.Mood {
	gains := choice.RivalCount > b.plane(choice.Rival).Square
	switch {
	case gains && lit:
		return art.Delighted
	case gains:
		return art.Hopeful
	case lit:
		return art.Wincing
	default:
		return art.Sweating
	}
}

func (b *board) CardPlace(index, cards int) geom.Rect { return b.layout.Card(index, cards) }

func (b *board) DrawCard(s *stage.Stage, r geom.Rect, dealt play.Card) {
	const dealing = 0.3
	// A verb is shown on the rival who leads.
	choice := slices.MaxFunc(dealt.Choices, func(one, other rules.Choice) int { return b.plane(one.Rival).Square - b.plane(other.Rival).Square })
	mover, to := b.plane(choice.Rival), choice.RivalCount
	card := flyingboard.Card{Title: s.Say("Bomb"), Gist: s.Say("Blow a rival back"), Bombs: true, Chooser: b.plane(b.turn), Rival: mover}
	if choice.Verb == flying.Swap {
		mover, to = b.plane(b.turn), choice.Count
		card.Title, card.Gist, card.Bombs = s.Say("Swap"), s.Say("Trade places"), false
	}
	if len(dealt.Choices) == 1 {
		card.Outcome = &flyingboard.Outcome{Who: mover.Who, From: mover.Square, To: to}
	}
	if dealt.Rival {
		card.Mood = b.prospect(choice, dealt.Lit)
		card.DrawRival(s.Canvas, &b.layout, r)
		return
	}
	s.Pop(r.Center(), 0.5*(tween.Overshoot(tween.Span(b.dealtFor, 0, dealing))-1))
	card.DrawVerb(s.Canvas, &b.layout, r)
	s.Pop(r.Center(), 0)
}

// pass lets this frame's time pass for what no event waits for.
func (b *board) pass(s *stage.Stage) {
	seconds := s.Seconds * s.Settings.Speed.Rate()
	if s.Instant() {
		seconds = atOnce
	}
	if b.linger(seconds); b.behind() {
		s.Stir()
	}
	if s.Settings.ReducedMotion {
		seconds = atOnce
	}
	b.Pass(seconds)
	b.dealtFor += seconds
}

func (b *board) Frame(s *stage.Stage, area geom.Rect) {
	b.pass(s)
	area.CutTop(max(0, s.Bars().Below().Y-area.Y), 0)
	area = area.Pad(4, 2)
	room := flyingboard.Room{Area: area}
	if roll := play.RollPlace(s); area.Overlaps(roll) {
		room.Corner = area.Right() - roll.X + 10
	}
	if room != b.layout.Room {
		b.layout = flyingboard.NewLayout(room)
		b.rehearseCaptions(s)
	}
	b.Draw(s.Canvas, &b.layout)
}
