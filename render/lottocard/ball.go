package lottocard

import (
	"lcr/internal/files/theme"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// digitSize is the type of a ball's numeral, as a share of the ball.
const digitSize = 0.55

// PrepareBalls bakes the parts of every numbered ball for a place, so that no call has to.
func PrepareBalls(c *canvas.Canvas, home geom.Rect) {
	for column := range lotto.Columns {
		c.Prepare(art.BareBall(10*column), home)
	}
	for digit := range 10 {
		c.Prepare(art.BallDigit(digit), home.Middle(digitSize*home.W, digitSize*home.W))
	}
}

// drawBall draws a piece. A numbered ball is put together from parts, as ninety whole ones cost too much to bake.
func drawBall(c *canvas.Canvas, t *theme.Theme, number int, r geom.Rect, pose canvas.Pose) {
	draw := func(sprite art.Sprite, place geom.Rect) {
		if pose.Angle == 0 && pose.Scale.X == 1 { // On whole pixels it is sharper, and cheaper.
			c.Sprite(sprite, place, pose.Tint)
		} else {
			c.Moving(sprite, place, pose)
		}
	}
	if !t.Printed(number) {
		draw(t.Piece(number), r)
		return
	}
	point := func(right, down float64) geom.Point {
		return r.Center().Add(geom.Pt(right, down).Mul(r.W * pose.Scale.X).Turn(geom.Polar(1, pose.Angle)))
	}
	digit := func(digit int, right float64) {
		draw(art.BallDigit(digit), geom.Around(point(right, 0), digitSize*r.W, digitSize*r.W))
	}
	draw(art.BareBall(number), r)
	if number >= 10 {
		digit(number/10, -0.28*digitSize)
		digit(number%10, 0.28*digitSize)
		return
	}
	digit(number, 0)
	if number == 6 || number == 9 {
		_, _, _, opacity := pose.Tint.Channels()
		c.Line([]geom.Point{point(-0.13, 0.27), point(0.13, 0.27)}, 0.05*r.W*pose.Scale.X, art.Ink.Alpha(opacity))
	}
}
