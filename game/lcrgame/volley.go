package lcrgame

import (
	"math"

	"lcr/game/play"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/tween"
	"lcr/render/lcrtable"
)

// The seconds between two chips of a volley, and the most for which each is in the air.
const (
	chipsApart    = 0.18
	longestFlight = 0.5
)

// diePulse is the seconds for which a die swells as its chip leaves. It is nearly over when the next die's begins.
const diePulse = 0.24

// volley is the chips that one roll sends. Each is an event, but they are in the air together,
// so they share a clock that runs through the steps of all those events.
type volley struct {
	chips []thrownChip
	// seconds is the length of all the steps, and left and landed count the chips that have done so.
	seconds      float64
	left, landed int
	// settles is set if no other chip moves after these.
	settles bool
}

type thrownChip struct {
	giver, taker hand
	// die is the index of the die that sent it, or anyWild.
	die     int
	rescues bool
}

// hand is a seat, or nobody for the pot, and its chips once a chip has moved.
type hand struct {
	seat  rules.Seat
	chips int
}

// anyWild stands for the index of a die where a chip is taken by a W.
const anyWild = -1

// chipOf is the chip that a die asks for, or that a wild takes.
func chipOf(e lcr.Event) thrownChip {
	roller, other := hand{e.Seat, e.Chips()}, hand{e.Other, e.OtherChips()}
	if e.Kind == lcr.Took {
		return thrownChip{giver: other, taker: roller, die: anyWild}
	}
	if e.Other == rules.Nobody {
		other.chips = e.Pot()
	}
	return thrownChip{giver: roller, taker: other, die: e.Die() - 1, rescues: e.Rescues()}
}

// moveChip adds the chip of an event to the roll's volley. A wild's chip flies alone.
func (b *board) moveChip(show *play.Show, events []rules.Event, i int) {
	e := lcr.Event(events[i])
	if e.Kind == lcr.Took {
		show.Do(b.forgetChanges)
	}
	if e.Kind == lcr.Took || i == 0 || events[i-1].Kind != lcr.ChipMoved {
		b.volley = &volley{}
	}
	v, seconds := b.volley, chipFlight
	v.chips, v.settles = append(v.chips, chipOf(e)), lcr.LastPayment(events, i)
	if e.Rescues() {
		seconds += leaping
	}
	if v.settles {
		seconds += changePop
	}
	from, place := v.seconds, len(v.chips)
	v.seconds += seconds
	show.Add(tween.Step{
		Seconds: seconds,
		Tick:    func(t float64) { b.playVolley(show, v, from+t*seconds) },
		End: func() {
			if place == len(v.chips) {
				b.endVolley(show, v)
			}
		},
	})
}

// playVolley shows a volley some seconds in. The counts change as each chip leaves and as it lands.
func (b *board) playVolley(show *play.Show, v *volley, now float64) {
	if show.Calm {
		now = math.Inf(1)
	}
	flight := min(longestFlight, v.seconds-chipsApart*float64(len(v.chips)-1))
	b.Flights = b.Flights[:0]
	for i, chip := range v.chips {
		age := now - chipsApart*float64(i)
		if age < 0 {
			return
		}
		if i == v.left {
			v.left++
			giver := b.seat(chip.giver.seat)
			giver.Chips, giver.Mood = chip.giver.chips, art.Wincing
			giver.Change--
		}
		b.pulse(chip.die, tween.Span(age, 0, diePulse))
		if age < flight {
			b.Flights = append(b.Flights, b.flightOf(chip, age/flight))
			continue
		}
		if i == v.landed {
			b.land(show, v)
		}
		if chip.taker.seat != rules.Nobody {
			taker := b.seat(chip.taker.seat)
			taker.Leap = max(taker.Leap, tween.Span(age, flight, flight+hopping))
		}
	}
}

func (b *board) flightOf(chip thrownChip, done float64) lcrtable.Flight {
	flight := lcrtable.Flight{From: chip.giver.seat.Index(), To: chip.taker.seat.Index(), Done: done, Face: byte(lcr.WildFace)}
	if chip.die != anyWild {
		flight.Face = b.Throw.Dice[chip.die].Faces[0]
	}
	return flight
}

// land counts the next chip of a volley. A seat that had none is back in, to the cheers of those who are out.
func (b *board) land(show *play.Show, v *volley) {
	chip := v.chips[v.landed]
	v.landed++
	pile, pan := b.pile(chip.taker.seat), b.pan(chip.taker.seat)
	pile.Chips = chip.taker.chips
	pile.Change++
	if chip.taker.seat == rules.Nobody {
		show.Cue(cue.Pot, 0)
	} else {
		seat := b.seat(chip.taker.seat)
		seat.Passes, seat.Mood = 0, art.Delighted
		show.Cue(cue.Chip, pan)
	}
	if chip.rescues {
		b.seat(chip.taker.seat).Call = show.Say("Back in!")
		b.cheer(art.Delighted)
		show.Cue(cue.BackIn, pan)
	}
	if v.settles && v.landed == len(v.chips) {
		b.rejoice(show)
	}
}

func (b *board) endVolley(show *play.Show, v *volley) {
	b.playVolley(show, v, math.Inf(1))
	for i := range b.Seats {
		b.Seats[i].Call = ""
	}
}
