package lcrgame

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/lcrtable"
)

// act poses a contender for the moment. The die is to their right at a way of 1, and else to their left.
func (d *duel) act(c *lcrtable.Contender, way float64) {
	switch {
	case d.Calm:
	case d.Verdict != "" && c.Mood == art.Delighted:
		d.leap(c, way)
	case d.Verdict != "":
		d.sink(c, way)
	case d.Throw.Teeter > 0:
		d.peer(c, way)
	case d.Throw.Flown > 0 && way == 1:
		c.Lean = 0.22 * tween.Arc(d.Throw.Flown)
	case d.Throw.Flown > 0:
		c.Lean, c.Squash = 0.1*tween.Arc(d.Throw.Flown), -0.12*tween.Arc(d.Throw.Flown)
	case len(d.Throw.Dice) == 0:
	case way == 1: // The roller rears up, and wishes with shut eyes.
		c.Grow, c.Tilt, c.Blink = 0.22, -0.14, true
	default: // The rival cowers from the cup.
		c.Mood, c.Lean, c.Squash = art.Wincing, 0.14, 0.1
	}
}

// peer brings a contender's face close to the teetering die. They stare as it wanders their way, and cannot look as it leaves.
// The poses are held, as two faces so large are slow to paint at every frame.
func (d *duel) peer(c *lcrtable.Contender, way float64) {
	c.Grow, c.Hop, c.Back, c.Resting = 0.54, -0.24, 0.2, false
	switch nearing := -way * d.Throw.Sway(); {
	case d.Throw.Fall > 0:
		c.Mood, c.Hop, c.Look = art.Hopeful, -0.14, geom.Pt(way, -0.4)
	case nearing > 0:
		c.Mood, c.Lean, c.Tilt = art.Hopeful, 0.09*way, 0.08*way
	default:
		c.Mood, c.Blink, c.Tilt = art.Sweating, d.Throw.Teeter > 0.6, -0.12*way
	}
}

// leap has a contender crouch, spring out of the chair, and come down cheering.
func (d *duel) leap(c *lcrtable.Contender, way float64) {
	t := d.Throw.Struck
	air, again := tween.Arc(tween.Span(t, 0.06, 0.62)), tween.Arc(tween.Span(t, 0.68, 1))
	c.Feet, c.Resting, c.Look = true, false, geom.Pt(0.4*way, -0.6)
	c.Hop = 0.1*tween.Span(t, 0, 0.2) + 0.17*air + 0.1*again
	c.Lean, c.Tilt = way*(0.16*again-0.2*air), -0.14*way*air
	c.Squash = 0.2*tween.Arc(tween.Span(t, 0, 0.12)) - 0.1*air + 0.14*tween.Arc(tween.Span(t, 0.56, 0.74))
}

// sink has a contender reel, and slide down until little but their ears shows over the rim.
func (d *duel) sink(c *lcrtable.Contender, way float64) {
	reel, sunk := tween.Arc(tween.Span(d.Throw.Struck, 0, 0.45)), tween.InOut(tween.Span(d.Throw.Struck, 0.2, 1))
	c.Feet, c.Resting, c.Look = true, false, geom.Pt(-way, 0.8)
	c.Lean, c.Tilt, c.Squash = -0.24*way*reel, -way*(0.15*reel+0.2*sunk), -0.12*reel
	c.Hop, c.Dim = -0.34*sunk, 0.2*sunk
}

// withCup has the roller shake the cup, and tip it out towards the middle.
func (d *duel) withCup(f render.Figure) render.Figure {
	shake := math.Sin(7*math.Pi*d.rattle) * min(1, 3*tween.Arc(d.rattle))
	tipped := tween.Arc(tween.Span(d.Throw.Flown, 0, 0.6))
	f.Mood, f.Look, f.Holds, f.Side = d.moods[0], geom.Pt(1, 0.4), art.HoldsCup, 1
	if d.Throw.Flown > 0.6 { // The paw is needed for the verdict.
		f.Holds = art.HoldsNothing
	}
	f.Raise, f.Tip = 1.3*tween.Arc(d.rattle)+0.6*tipped+0.4*shake, 0.45*shake+1.6*tipped
	return f
}
