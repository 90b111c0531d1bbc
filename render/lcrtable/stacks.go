package lcrtable

import (
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// A player's chips stand on the felt in two stacks at most. The tray has the true number.
const (
	tallestStack = 6
	// secondStack is how far the second stack stands to the side, in widths of a chip.
	secondStack = 0.45
)

// layStacks finds felt for everybody's chips, as large as they can be. If anybody has none, nobody has.
func (l *Layout) layStacks() {
	for _, chip := range []float64{72, 64, 54, 46} {
		if l.stacks = l.stacksOf(chip); l.stacks != nil {
			return
		}
	}
}

func (l *Layout) stacksOf(chip float64) (stacks []geom.Rect) {
	besideBowl := geom.R(l.bowl.X, l.bowl.At(0, 0.4).Y, l.bowl.W, 0.6*l.bowl.H).Pad(-60, 0) // For the pot's change.
	taken := []geom.Rect{l.bowl, besideBowl, l.DicePlace()}
	for _, p := range l.Places {
		taken = append(taken, p.tray, p.square(p.size).Pad(0.16*p.size, 0))
	}
	felt := l.Table.Pad(26+chip/2, 22+chip/3)
	free := func(r geom.Rect) bool {
		foot := r.At(0.5, 1).Shift(0, -chip/3).Sub(felt.Center())
		return math.Hypot(foot.X/felt.W, foot.Y/felt.H) < 0.5 && !slices.ContainsFunc(taken, r.Overlaps)
	}
	for _, p := range l.Places {
		spots := p.stackSpots((1+secondStack)*chip, (art.ChipHeight+(tallestStack-1)*art.ChipThickness)*chip)
		i := slices.IndexFunc(spots, free)
		if i < 0 {
			return nil
		}
		stacks, taken = append(stacks, spots[i]), append(taken, spots[i])
	}
	return stacks
}

// stackSpots are where a player could keep chips that need some room, the best first.
func (p *Place) stackSpots(w, h float64) (spots []geom.Rect) {
	add := func(inwards, foot float64) {
		spots = append(spots, geom.R(p.base.X+inwards*p.inward-w/2, foot-h, w, h))
	}
	if p.far {
		beside := (p.tray.W+w)/2 + 6
		add(beside, p.tray.Bottom())
		add(0, p.tray.Bottom()+h+1)
		add(-0.56*p.tray.W, p.tray.Bottom()+h+1)
		add(-beside, p.tray.Bottom())
		add(-beside, p.tray.Bottom()+20)
		add(-beside, p.tray.Bottom()+40)
		return spots
	}
	for _, inwards := range []float64{-p.rolling, -p.size, p.rolling} { // The cup is on the inner side.
		for _, up := range []float64{64, 84, 104, 124, 144, 164, 44} {
			add(0.42*inwards+math.Copysign(w/2, inwards), p.base.Y-up)
		}
	}
	return spots
}

// stackFoot is the middle of the lowest chip of a seat's first stack, which is the nearer to them, and that chip's width.
func (l *Layout) stackFoot(seat int) (at geom.Point, chip float64) {
	r := l.stacks[seat]
	chip = math.Round(r.W / (1 + secondStack))
	return r.At(0.5, 1).Shift(math.Copysign(secondStack*chip/2, l.Places[seat].base.X-r.Center().X), -art.ChipHeight*chip/2), chip
}

// drawStacks draws everybody's chips on the felt.
func (t *Table) drawStacks(c *canvas.Canvas, l *Layout) {
	for seat, r := range l.stacks {
		chips := t.Seats[seat].Chips
		if chips == 0 {
			continue
		}
		foot, chip := l.stackFoot(seat)
		coaster := geom.Around(foot.Shift(0, 0.14*chip), chip, chip) // Its colour says whose they are.
		c.Moving(art.Bead(), coaster, canvas.Pose{Scale: geom.Pt(1.75, 1.05), Tint: art.CharacterColor(t.Seats[seat].Who)})
		Stack(c, foot.Shift(2*(r.Center().X-foot.X), -0.24*chip), chip, min(chips-tallestStack, tallestStack))
		Stack(c, foot, chip, min(chips, tallestStack))
	}
}
