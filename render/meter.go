package render

import (
	"fmt"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Percent writes a chance, without rounding what is still possible to none or all.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", 100*chance)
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
func Meter(c *canvas.Canvas, r geom.Rect, widths, chances []float64) {
	c.Fill(r, 8, art.Well)
	r = r.Inset(2)
	whole := r.W
	for i, share := range widths {
		part := r.CutLeft(whole*share, 0).Pad(0.75, 0)
		c.Fill(part, 6, art.SeatColor(i))
		emblem, style := part.H, canvas.Heavy(canvas.Body).In(art.Ink)
		switch {
		case part.W > emblem+54:
			part = part.Middle(emblem+52, part.H)
			c.Sprite(art.Emblem(i), part.CutLeft(emblem, 2), art.White)
			c.Text(Percent(chances[i]), geom.R(part.X, part.Y, 50, part.H), style)
		case part.W > 42: // A smaller emblem and figure, so that a table of twenty still shows both.
			part = part.Middle(42, part.H)
			c.Sprite(art.Emblem(i), part.CutLeft(17, 0).Middle(17, 17), art.White)
			c.Text(Percent(chances[i]), geom.R(part.X, part.Y+4, 26, part.H-8), canvas.Heavy(12).In(art.Ink))
		case part.W > 17:
			c.Sprite(art.Emblem(i), part.Middle(17, 17), art.White)
		}
	}
}
