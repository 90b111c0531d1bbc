package lcrgame

import (
	"math"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render"
	"lcr/render/lcrtable"
)

// lesson is the start screen's demonstration: a die comes up L, C, R and a dot in turn.
type lesson struct {
	sides   [6]byte
	seconds float64
}

const (
	lessonFaces = "LCR."
	lessonBeat  = 3.0
)

func (l *lesson) frame(s *scene.Stage, r geom.Rect) {
	l.seconds += s.DemoSeconds()
	beats, into := math.Modf((l.seconds + 1) / lessonBeat) // It opens on a settled die, which suits reduced motion.
	step, t := int(beats)%len(lessonFaces), into*lessonBeat
	var legend []scene.Topic
	for i, line := range []string{
		"Pass a chip to your left", "Put a chip in the center pot", "Pass a chip to your right", "Keep your chip",
	} {
		legend = append(legend, scene.Topic{Picture: art.FlatDie(lessonFaces[i]), Text: line})
	}
	lit := step
	if t < 0.9 { // The die is still tumbling.
		lit = -1
	}
	const gist = "Roll a die for each chip, three at most.\nThe last player with chips wins the pot."
	l.demonstrate(s.Canvas, s.Lesson(r, "Left, Center, Right", gist, legend, lit), step, t)
}

// demonstrate draws the small table some seconds into a step.
func (l *lesson) demonstrate(c *canvas.Canvas, r geom.Rect, step int, t float64) {
	const chip = 46
	you := r.At(0.5, 0.87)
	targets := []geom.Point{r.At(0.13, 0.55), r.At(0.5, 0.14), r.At(0.87, 0.55)}
	flown := tween.Span(t, 1.3, 2)
	paid := func(target int) int {
		if step > target || step == target && flown == 1 {
			return 1
		}
		return 0
	}
	seat := func(at geom.Point, name string, chips int) {
		c.Glow(geom.Around(at.Shift(2, 8), chip*1.7, chip*1.1), art.Black.Alpha(0.5))
		lcrtable.Stack(c, at, chip, chips)
		c.Text(name, geom.Around(at.Shift(0, 30), 90, 24), canvas.Heavy(canvas.Body).Centered())
	}
	lcrtable.Heap(c, geom.Around(targets[1].Shift(0, 2), 150, 150*art.DishHeight), 2+paid(1))
	seat(targets[0], "Left", 2+paid(0))
	seat(targets[2], "Right", 2+paid(2))
	held := 4 - min(step, 3)
	if step < len(targets) && flown > 0 {
		held--
	}
	seat(you, "You", held)
	rest := r.At(0.5, 0.49)
	die := render.Die{
		Faces: render.Showing(l.sides, lessonFaces[step]),
		From:  you.Sub(rest), Spin: 0.2 * float64(step+1), Thrown: min(1, t),
	}
	die.Draw(c, rest, 70)
	if step < len(targets) && flown > 0 && flown < 1 {
		lcrtable.FlyChip(c, you.Shift(0, -20), targets[step].Shift(0, -12), flown, chip, chip)
	}
}
