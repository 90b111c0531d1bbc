package lcrgame

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/lcrtable"
)

// The proportions of the parts of a duel's roll. Its whole length is the event's, which is shorter in a repeat.
const (
	duelRattling = 0.2
	duelFlight   = 0.19
	duelTeeter   = 0.3
	duelFall     = 0.1
	duelVerdict  = 0.21
)

// duel stages the rolls that can end the game. Until the last die falls, it shows only what follows from the position.
type duel struct {
	lcrtable.Duel
	// position is the one that is on show, or was last. Open is set while the duel should be seen.
	position *lcr.View
	open     bool
	// language is the roller's. It is empty in a replay.
	language lang.Language
	// delay is the seconds for which the table is still left in view.
	delay float64
	// rattle and outburst run from 0 to 1, before the throw and after it.
	rattle, outburst float64
	// moods are the roller's and the rival's.
	moods  [2]art.Mood
	actors [2]render.Actor
}

// await opens the duel before a roll that is sure to have suspense, so that the roller sees what to hope for.
func (d *duel) await(v *lcr.View) {
	const lastRollRead = 0.7
	d.open, d.delay = false, lastRollRead
	if v.Deciding != nil && (v.Dice == 1 || v.NeedsDots) {
		d.begin(v)
	}
}

// AskIn words a take or a duel for its roller. A duel that is leaving keeps its words.
func (b *board) AskIn(l lang.Language) {
	b.askedIn = l
	if b.duel.open || b.duel.In == 0 {
		b.duel.language = l
	}
}

func (d *duel) begin(v *lcr.View) {
	d.position, d.open, d.Throw, d.Verdict, d.outburst = v, true, lcrtable.DuelThrow{}, "", 0
	d.moods = [2]art.Mood{art.Sweating, art.Hopeful}
	if v.NeedsDots {
		d.moods[0] = art.Hopeful
	}
}

// duelRoll throws the dice of a deciding roll close up, and leaves them lying on the table.
func (b *board) duelRoll(show *play.Show, e lcr.Event, after *lcr.View) {
	d, before := &b.duel, b.before
	part := func(seconds float64, share *float64, sound cue.Cue) {
		show.Add(tween.Step{Seconds: seconds, Tick: func(t float64) { *share = t }, End: func() { show.Cue(sound, 0) }})
	}
	show.Do(func() {
		b.forgetChanges()
		b.headline, d.delay = "", 0
		d.begin(before)
		for _, face := range []byte(e.Dice) {
			d.Throw.Dice = append(d.Throw.Dice, render.Showing(b.sides, face))
		}
		show.Music = cue.Heartbeat
		show.Cue(cue.Rattle, -0.5)
	})
	part(duelRattling, &d.rattle, cue.Bounce)
	part(duelFlight, &d.Throw.Flown, cue.Teeter)
	show.Add(tween.Step{Seconds: duelTeeter, Tick: func(t float64) { d.Throw.Teeter = t }})
	part(duelFall, &d.Throw.Fall, cue.DieLand)
	show.Add(tween.Step{
		Seconds: duelVerdict,
		Start: func() {
			d.moods = verdict(before, e.Dice, after.Winner)
			switch {
			case after.Winner != rules.Nobody:
				d.Verdict = show.Say("%s wins!", b.seat(after.Winner).Name)
			case d.moods[0] == art.Delighted:
				d.Verdict = show.Say("Still in!")
			default:
				d.Verdict = show.Say("No winner yet!")
			}
		},
		Tick: func(t float64) { d.outburst, d.Throw.Struck = t, tween.Span(t, 0, 0.7) },
		End: func() {
			d.open = after.Winner != rules.Nobody // The victory follows, with no return to the table.
			b.Throw = lcrtable.Throw{Seat: e.Seat.Index(), Number: before.Moves + 1, Dice: b.dice(e.Dice), Flown: 1}
		},
	})
}

// verdict is how the roller and the rival take a roll.
func verdict(before *lcr.View, roll rules.Move, winner rules.Seat) [2]art.Mood {
	safe := winner == rules.Nobody && !before.NeedsDots && strings.ContainsAny(string(roll), ".W")
	switch {
	case safe || winner == before.Turn:
		return [2]art.Mood{art.Delighted, art.Wincing}
	case winner == rules.Nobody:
		return [2]art.Mood{art.Wincing, art.Wincing}
	default:
		return [2]art.Mood{art.Wincing, art.Delighted}
	}
}

// slide moves the duel in or out by some seconds.
func (d *duel) slide(s *stage.Stage, seconds float64) {
	const sliding, leaving = 0.35, 0.15
	switch {
	case !d.open || s.Instant():
		d.In = max(0, d.In-seconds/leaving)
	case d.delay > 0 && d.In == 0:
		d.delay -= s.Seconds
		s.Stir()
	default:
		d.In = min(1, d.In+seconds/sliding)
	}
}

// passDuel lets some seconds pass, and casts the duel from its position.
func (b *board) passDuel(s *stage.Stage, seconds float64) {
	d := &b.duel
	d.slide(s, seconds)
	if d.In == 0 {
		return
	}
	v := d.position
	rival := v.Rival()
	l := cmp.Or(d.language, s.Language)
	d.Stakes, d.Pot = v.Stakes(l), v.Pot
	if v.Dice == 1 && rival != rules.Nobody && !v.NeedsDots { // The pictures say who needs what.
		d.Stakes = l.Say("%s's last chip!", b.seat(v.Turn).Name)
	}
	d.Prize = ""
	if v.Pot > 0 {
		d.Prize = s.Say("%s at stake", cmp.Or(b.PotWorth, s.Say("%d chips", v.Pot)))
	}
	d.Roller, d.Rival, d.Onlookers = b.contender(v.Turn, l), nil, d.Onlookers[:0]
	d.Roller.Figure = d.actors[0].Act(d.leaning(d.withCup(d.Roller.Figure), 1), seconds)
	d.answer(&d.Roller)
	if rival != rules.Nobody {
		d.Rival = new(b.contender(rival, l))
		d.Rival.Mood, d.Rival.Look = d.moods[1], geom.Pt(-1, 0.4)
		d.Rival.Figure = d.actors[1].Act(d.leaning(d.Rival.Figure, -1), seconds)
		d.answer(d.Rival)
	}
	for i, seat := range b.Seats {
		if number := rules.SeatAt(i); number != v.Turn && number != rival {
			mood := [...]art.Mood{art.Hopeful, art.Sweating, art.Wincing}[i%3]
			if d.Throw.Fall == 1 {
				mood = art.Delighted
			}
			d.Onlookers = append(d.Onlookers, render.Figure{Who: seat.Who, Bot: seat.Bot, Mood: mood})
		}
	}
}

// answer grants a contender's wish at the verdict, or takes it away.
func (d *duel) answer(c *lcrtable.Contender) {
	switch {
	case d.Verdict == "":
	case c.Mood == art.Delighted:
		for _, faces := range d.Throw.Dice {
			c.Granted += string(faces[0])
		}
	default:
		c.Faces = ""
	}
}

// leaning has a contender act towards the die, which is to the right at 1. They lean away from the cup, loom over the
// teetering die and hold their breath, and then leap for joy or sink behind the table.
func (d *duel) leaning(f render.Figure, way float64) render.Figure {
	looming := tween.Out(tween.Span(d.Throw.Teeter, 0, 0.3)) * (1 - tween.Out(tween.Span(d.outburst, 0, 0.2)))
	f.Lean = way * (0.17*looming - 0.12*tween.Arc(d.rattle))
	f.Tilt, f.Grow, f.Squash = -0.06*way*looming, 0.2*looming, 0.12*tween.Arc(d.rattle)
	f.Feet, f.Resting = d.Verdict != "", f.Resting && d.Throw.Teeter == 0
	burst := tween.Out(tween.Span(d.outburst, 0, 0.35))
	switch {
	case d.Verdict == "" && d.Throw.Teeter > 0.6: // Both sweat by now, and the roller cannot look.
		f.Mood, f.Blink = art.Sweating, way == 1
	case d.Verdict == "":
	case f.Mood == art.Delighted:
		f.Hop, f.Lean, f.Tilt = 0.1*burst+0.14*tween.Arc(d.outburst), -0.1*way*burst, -0.12*way*burst
		f.Squash, f.Look = -0.1*tween.Arc(d.outburst), geom.Pt(0.4*way, -0.6)
	default:
		f.Hop, f.Lean, f.Tilt, f.Squash = -0.14*burst, -0.14*way*burst, -0.2*way*burst, 0.1*burst
		f.Dim, f.Look = 0.15, geom.Pt(-way, 0.8)
	}
	return f
}

// withCup has the roller shake the cup, and tip it out towards the middle.
func (d *duel) withCup(f render.Figure) render.Figure {
	shake := math.Sin(6*math.Pi*d.rattle) * min(1, 3*tween.Arc(d.rattle))
	tipped := tween.Arc(tween.Span(d.Throw.Flown, 0, 0.6))
	f.Mood, f.Look, f.Holds, f.Side = d.moods[0], geom.Pt(1, 0.4), art.HoldsCup, 1
	if d.Throw.Flown > 0.6 { // The paw is needed for the verdict.
		f.Holds = art.HoldsNothing
	}
	f.Raise, f.Tip = 1.6*max(tween.Arc(d.rattle), tipped)+0.3*shake, 0.45*shake+1.6*tipped
	return f
}

// contender is a seat with the faces that win for it. A roller who cannot win needs any face that does not lose.
func (b *board) contender(number rules.Seat, l lang.Language) lcrtable.Contender {
	v, seat := b.duel.position, b.seat(number)
	c := lcrtable.Contender{
		Figure: render.Figure{Who: seat.Who, Bot: seat.Bot, Resting: true}, Name: seat.Name,
		Chips: seat.Chips, Wish: l.Say("wins on"), Or: l.Say("or"), Times: v.Dice,
	}
	harmless := ""
	for _, face := range "LCRW." {
		switch winner := v.Deciding.WinsOn[string(face)]; {
		case !slices.Contains(b.sides[:], byte(face)):
		case winner == number:
			c.Faces += string(face)
		case winner == rules.Nobody:
			harmless += string(face)
		}
	}
	if number == v.Turn && c.Faces == "" && len(v.Deciding.WinsOn) > 0 {
		c.Wish, c.Faces, c.Times = l.Say("needs"), harmless, 1
	}
	return c
}
