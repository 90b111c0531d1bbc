// Package lottocard draws Lotto's parlour, card and pieces from plain values, in a theme.
package lottocard

import (
	"math"
	"slices"

	"lcr/internal/files/theme"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// Background fills the window with the theme's picture, or with the room and a table, which may be empty.
func Background(c *canvas.Canvas, t *theme.Theme, table geom.Rect) {
	picture, own := t.Background()
	if !own {
		c.Room(table)
		return
	}
	c.Room(geom.Rect{})
	c.Sprite(picture, c.Bounds, art.White)
	c.Fill(c.Bounds.Inset(-2), 0, art.Black.Alpha(0.35)) // Keeps the titles readable on any picture.
}

// Fit is the largest card in an area.
func Fit(area geom.Rect) geom.Rect {
	scale := min(area.W/theme.CardWidth, area.H/theme.CardHeight)
	return area.Middle(scale*theme.CardWidth, scale*theme.CardHeight)
}

// Box is the place of a number on a card.
func Box(card geom.Rect, grid *rules.Grid, number int) geom.Rect {
	line := max(0, slices.IndexFunc(grid[:], func(l [5]int) bool { return slices.Contains(l[:], number) }))
	return boxes(card).Cell(line*lotto.Columns+lotto.Column(number), lotto.Columns, lotto.Lines, 0)
}

func boxes(card geom.Rect) geom.Rect { return card.Inset(card.W * theme.CardMargin / theme.CardWidth) }

// Card draws a grid. A filled box is stamped; nothing else tells its boxes apart.
func Card(c *canvas.Canvas, t *theme.Theme, card geom.Rect, grid *rules.Grid, marked []int) {
	c.Halo(card.Shift(0, 5), 14, 18, art.Black.Alpha(0.5))
	c.Sprite(t.Card(), card, art.White)
	if grid != nil {
		Print(c, t, card, grid, marked)
	}
}

// Mark is how a card shows a number: in figures, to be tinted, or as its picture.
func Mark(t *theme.Theme, number int) art.Sprite {
	if t.Printed(number) {
		return art.PrintedNumber(number)
	}
	return t.Piece(number)
}

// Line is the place of a card's line, counted from 0.
func Line(card geom.Rect, line int) geom.Rect { return boxes(card).Cell(line, 1, lotto.Lines, 0) }

func faceOf(box geom.Rect) geom.Rect {
	return box.Middle(math.Round(box.W*0.92), math.Round(box.W*0.92))
}

// Print draws a grid's numbers on an empty card.
func Print(c *canvas.Canvas, t *theme.Theme, card geom.Rect, grid *rules.Grid, marked []int) {
	for _, line := range grid {
		for _, number := range line {
			box := Box(card, grid, number)
			face := faceOf(box)
			switch {
			case slices.Contains(marked, number):
				Stamp(c, t, box, number, 1)
			case t.Printed(number):
				c.Sprite(art.PrintedNumber(number), box.Middle(math.Round(box.W), math.Round(box.W)), art.Ink)
			default:
				c.Sprite(t.Piece(number), face, art.White)
			}
		}
	}
}

// Stamp draws a box that is won, at some times its size.
func Stamp(c *canvas.Canvas, t *theme.Theme, box geom.Rect, number int, scale float64) {
	face := faceOf(box)
	crooked := 0.07 * float64(number%5-2)
	c.Moving(art.Daub(), face, canvas.Posed(1.04*scale, float64(number)))
	if t.Printed(number) {
		c.Moving(art.PrintedNumber(number), face, canvas.Posed(0.86*scale, crooked).Tinted(art.Ivory))
		return
	}
	c.Moving(t.Piece(number), face, canvas.Posed(0.7*scale, crooked).Tinted(art.White.Alpha(0.45)))
	c.Moving(art.SignCheck.Sprite(), face, canvas.Posed(0.6*scale, crooked))
}

// Gleam runs a light along a line of the card, counted from 0.
func Gleam(c *canvas.Canvas, card geom.Rect, line int, done float64) {
	r := Line(card, line)
	c.Outline(r.Inset(-3), 10, 5, art.Green.Alpha(1-tween.Span(done, 0.8, 1)))
	c.Glow(geom.Around(r.At(tween.InOut(done), 0.5), 3*r.H, 1.8*r.H), art.White.Alpha(0.9*tween.Arc(done)))
}

// Piece draws a piece that is baked for a place, but moved, turned and faded.
func Piece(c *canvas.Canvas, t *theme.Theme, number int, home geom.Rect, at geom.Point, pose canvas.Pose) {
	size := home.W * pose.Scale.X
	_, _, _, alpha := pose.Tint.Channels()
	c.Glow(geom.Around(at.Shift(0.05*size, 0.12*size), 1.4*size, 1.35*size), art.Black.Alpha(0.5*alpha))
	drawBall(c, t, number, geom.Around(at, home.W, home.H), pose)
}
