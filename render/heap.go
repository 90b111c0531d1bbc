package render

import (
	"math"
	"math/rand/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

// fall is the share of the pouring for which each piece is in the air, and pieceWidth how wide each is.
const fall, pieceWidth = 0.3, 66

// Heap is a prize that rains down and piles up under the winner.
type Heap struct {
	// Pieces are the pictures that it is made of, among gold, and Height their height as a share of their width.
	Pieces []art.Sprite
	Height float64
}

// Risen is the share of its height that a heap has, a share of the way through its pouring.
func Risen(done float64) float64 { return tween.InOut(tween.Span(done, fall, 0.95)) }

// Pour draws the heap a share of the way through its pouring, at the end of which it fills a mound's rectangle.
func (h Heap) Pour(c *canvas.Canvas, mound geom.Rect, done float64) {
	const rows, apart = 8, 40
	scatter := rand.New(rand.NewPCG(3, 4))
	c.Glow(geom.Around(mound.At(0.5, 0.94), 1.35*mound.W, 90), art.Night.Alpha(Risen(2*done)))
	h.drawShower(c, mound, done)
	drawStacks(c, mound, Risen(done))
	for row := rows - 1; row >= 0; row-- { // The top is the farthest, and lands last.
		up := float64(row) / (rows - 1)
		width := geom.Lerp(mound.W-pieceWidth, 0.3*mound.W, math.Pow(up, 0.9))
		count := int(width/apart) + 1
		for i := range count {
			across := float64(i)/float64(count-1) - 0.5
			rest := mound.At(0.5, 1-up).Shift(across*width+12*scatter.Float64()-6, 10*scatter.Float64()-18-40*across*across*(1-up))
			start := (0.9 - fall) * (0.8*up + 0.2*scatter.Float64())
			tilt, kind := 0.9*across*math.Sqrt(up)+0.7*scatter.Float64()-0.35, 3*i+23*row
			if done <= start {
				continue
			}
			left := 1 - math.Pow(tween.Span(done, start, start+fall), 1.5)
			bounce := tween.Arc(tween.Span(done, start+fall, start+fall+0.1))
			at := rest.Shift(-0.3*across*width*left, -left*(rest.Y+pieceWidth)-22*bounce)
			shade := 0.35 * max(0, across+0.4-0.5*up) * (1 - left)
			h.drawPiece(c, kind, at, canvas.Posed(1+0.25*left, tilt*(1+9*left+bounce)).Tinted(art.White.Mix(art.Plum, shade)))
		}
	}
}

// Spill draws pieces that fly from the top of the mound and are left lying on the floor, some seconds after a stamp.
func (h Heap) Spill(c *canvas.Canvas, mound geom.Rect, seconds float64) {
	const pieces = 14
	for i := range pieces {
		far, side := math.Mod(0.618*float64(i), 1), float64(i%2*2-1)
		flown := tween.Span(seconds-0.05*float64(i), 0, 0.8)
		if flown == 0 {
			continue
		}
		rest := mound.At(0.5+side*(0.52+0.42*far), 0.55+0.35*float64(i)/pieces)
		at := mound.At(0.5+0.2*side, 0.1).Toward(rest, flown).Shift(0, -(170+150*far)*tween.Arc(flown))
		h.drawPiece(c, i, at, canvas.Posed(0.62+0.3*tween.Arc(flown), 9*side*(1-flown)))
	}
}

// drawStacks raises leaning stacks of coins behind the mound, to a share of their heights.
func drawStacks(c *canvas.Canvas, mound geom.Rect, risen float64) {
	const thickness = 1.05 * art.ChipThickness * pieceWidth
	for _, stack := range [...]struct{ right, coins float64 }{{-0.25, 13}, {0.27, 11}, {-0.35, 8}, {0.37, 6}} {
		for i := 0.0; i < math.Floor(risen*stack.coins); i++ {
			at := mound.At(0.5+stack.right, 0.5).Shift(0.4*stack.right*i*i+3*math.Sin(2.4*i), -thickness*i)
			pose := canvas.Posed(0.94, 0.05*stack.right*i).Tinted(art.White.Mix(art.Plum, 0.3-0.3*i/stack.coins))
			c.Moving(art.LyingCoin(), geom.Around(at, pieceWidth, pieceWidth*art.ChipHeight), pose)
		}
	}
}

// drawShower thickens the rain with smaller pieces, which fall behind the mound.
func (h Heap) drawShower(c *canvas.Canvas, mound geom.Rect, done float64) {
	const pieces = 80
	for i := range pieces {
		start := (1 - fall) * float64(i) / pieces
		fallen := tween.Span(done, start, start+fall)
		if fallen == 0 || fallen == 1 {
			continue
		}
		across := math.Mod(0.618*float64(i), 1) - 0.5
		at := geom.Pt(mound.Center().X+across*mound.W*(1.5-0.75*fallen), geom.Lerp(-pieceWidth, mound.Bottom()-40, fallen))
		h.drawPiece(c, i, at, canvas.Posed(0.72, float64(i)+14*across*fallen).Tinted(art.White.Mix(art.Plum, 0.25)))
	}
}

// drawPiece draws one of the heap's own pieces, or for most kinds a gold coin.
func (h Heap) drawPiece(c *canvas.Canvas, kind int, at geom.Point, pose canvas.Pose) {
	sprite, height := art.LyingCoin(), art.ChipHeight
	if kind%7 < 2 && len(h.Pieces) > 0 {
		sprite, height = h.Pieces[kind%len(h.Pieces)], h.Height
	}
	c.Moving(sprite, geom.Around(at, pieceWidth, pieceWidth*height), pose)
}
