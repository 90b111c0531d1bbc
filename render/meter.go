package render

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Chance writes a chance as a percentage, without rounding what is still possible to none or all.
func Chance(chance float64, l lang.Language) string {
	switch {
	case chance > 0 && chance < 0.005:
		return l.Say("<1%%")
	case chance >= 0.995 && chance < 1:
		return l.Say(">99%%")
	default:
		return l.Say("%.0f%%", 100*chance)
	}
}

// MeterShares divides a bar of some width by the chances, but leaves everyone who can still win the room for their figure.
func MeterShares(chances []float64, width float64) []float64 {
	const figureWidth = 46
	least := min(figureWidth/width, 1/float64(len(chances)))
	shares, scale := make([]float64, len(chances)), 1.0
	// Widening the narrow ones squeezes the rest, of which some may then need it too.
	for range chances {
		free, weight := 1.0, 0.0
		for i, chance := range chances {
			shares[i] = chance * scale
			if chance > 0 && shares[i] <= least {
				shares[i], free = least, free-least
			} else {
				weight += chance
			}
		}
		if weight > 0 {
			scale = free / weight
		}
	}
	return shares
}

// Meter draws one bar that the players share by their chances. The widths may lag behind MeterShares, as they glide.
func Meter(c *canvas.Canvas, r geom.Rect, lineup []cast.Character, widths, chances []float64) {
	c.Fill(r, 10, art.Ink)
	r = r.Inset(2)
	whole := r.W
	for i, share := range widths {
		part, color := r.CutLeft(whole*share, 0).Pad(1, 0), art.CharacterColor(lineup[i])
		c.Shade(part, 8, color.Mix(art.White, 0.3), color)
		head, size := art.Head(lineup[i]), part.H+6
		switch {
		case part.W > size+54:
			part = part.Middle(min(part.W, size+72), part.H)
			c.Sprite(head, part.CutLeft(size, 2).Middle(size, size), art.White)
			c.Text(Chance(chances[i], c.Language), part, canvas.Heavy(canvas.Body).In(art.Ink))
		case part.W > 42: // The figure needs the whole width, so a smaller head sits on top.
			c.Sprite(head, geom.Around(part.At(0.5, 0).Shift(0, -6), 19, 19), art.White)
			c.Text(Chance(chances[i], c.Language), part.Pad(-1, -2), canvas.Plain(canvas.Small).In(art.Ink).Centered())
		case part.W > 19:
			c.Sprite(head, part.Middle(19, 19), art.White)
		}
	}
}
