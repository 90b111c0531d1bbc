package lcrgame

import (
	"cmp"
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
	duelRattling = 0.17
	duelFlight   = 0.16
	duelTeeter   = 0.29
	duelFall     = 0.09
	duelVerdict  = 0.29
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
	// rattle runs from 0 to 1 before the throw.
	rattle float64
	// moods are the roller's and the rival's.
	moods [2]art.Mood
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
	d.position, d.open, d.Throw, d.Verdict, d.Won = v, true, lcrtable.DuelThrow{}, "", false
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
			d.moods, d.Won = verdict(before, e.Dice, after.Winner), after.Winner != rules.Nobody
			switch {
			case d.Won:
				d.Verdict = show.Say("%s wins!", b.seat(after.Winner).Name)
			case d.moods[0] == art.Delighted:
				d.Verdict = show.Say("Still in!")
			default:
				d.Verdict = show.Say("No winner yet!")
			}
		},
		Tick: func(t float64) { d.Throw.Struck = t },
		End: func() {
			d.open = d.Won // The victory follows, with no return to the table.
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
	d.Stakes, d.Pot, d.Calm = v.Stakes(l), v.Pot, s.Settings.ReducedMotion
	if v.Dice == 1 && rival != rules.Nobody && !v.NeedsDots { // The pictures say who needs what.
		d.Stakes = l.Say("%s's last chip!", b.seat(v.Turn).Name)
	}
	d.Prize = ""
	if v.Pot > 0 {
		d.Prize = s.Say("%s at stake", cmp.Or(b.PotWorth, s.Say("%d chips", v.Pot)))
	}
	d.Roller, d.Rival, d.Onlookers = b.contender(v.Turn, l), nil, d.Onlookers[:0]
	d.Roller.Figure = d.withCup(d.Roller.Figure)
	d.act(&d.Roller, 1)
	d.answer(&d.Roller)
	if rival != rules.Nobody {
		d.Rival = new(b.contender(rival, l))
		d.Rival.Mood, d.Rival.Look = d.moods[1], geom.Pt(-1, 0.4)
		d.act(d.Rival, -1)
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
		if d.Won {
			d.collect(c)
		}
	case d.Won:
		c.Faces, c.Chips = "", 0
	default:
		c.Faces = ""
	}
}

// collect counts the winner's chips up to all that there are, as the pot's land.
func (d *duel) collect(c *lcrtable.Contender) {
	all, landed := d.position.Pot, tween.Span(d.Throw.Struck, 0.45, 0.95)
	for _, seat := range d.position.Seats {
		all += seat.Chips
	}
	if d.Calm {
		landed = 1
	}
	c.Chips += int(landed * float64(all-c.Chips))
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
