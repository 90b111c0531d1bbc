package render

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// drawLines draws each player's line, and their head on it at a moment, so that colour is not all.
func (ch *Chart) drawLines(c *canvas.Canvas, plot geom.Rect, top float64, pointed, moment int) {
	at := func(i, player int) geom.Point {
		// Equal values are drawn a little apart, so that no line hides another.
		apart := 4 * (float64(player) - float64(len(ch.Names)-1)/2)
		return plot.At(float64(i)/float64(len(ch.Points)-1), 1-ch.Points[i][player]/top).Shift(0, apart)
	}
	for player := range ch.Names {
		for i := 1; i < len(ch.Points); i++ {
			c.Line([]geom.Point{at(i-1, player), at(i, player)}, 4, ch.color(player, pointed))
		}
	}
	for player, who := range ch.Lineup {
		// Heads of equal values stand side by side.
		place := at(moment, player)
		for _, other := range ch.Points[moment][:player] {
			if other == ch.Points[moment][player] {
				place = place.Toward(geom.Pt(plot.Center().X, place.Y), 42/(plot.W/2))
			}
		}
		token(c, place, 40, who)
	}
}

// drawBands stacks the players, the first on top, and puts each one's head in their band.
func (ch *Chart) drawBands(c *canvas.Canvas, plot geom.Rect, top float64, pointed int) {
	const head = 32
	at := func(i int, height float64) geom.Point {
		return plot.At(float64(i)/float64(len(ch.Points)-1), 1-height/top)
	}
	middle := geom.Pt(0.5, 0.5)
	edge, knots := make([]geom.Point, len(ch.Points)), make([]canvas.Knot, 2*len(ch.Points))
	for player := range ch.Names {
		color := ch.color(player, pointed)
		for i, point := range ch.Points {
			edge[i] = at(i, sum(point[player:]))
			knots[2*i] = canvas.Knot{At: edge[i], Source: middle, Color: color}
			knots[2*i+1] = canvas.Knot{At: at(i, sum(point[player+1:])), Source: middle, Color: color}
		}
		c.Mesh(art.Rounded(8, 0, 0, 0), 8, 2, knots)
		c.Line(edge, 1.4, art.Ink)
	}
	for player, who := range ch.Lineup {
		i := ch.thickest(player)
		point := ch.Points[i]
		roomy := plot.H*point[player]/top >= 0.7*head
		if player == pointed || pointed < 0 && roomy {
			token(c, at(i, sum(point[player:])-point[player]/2), head, who)
		}
	}
}

// thickest is the moment round which a player's band has most room, away from the ends.
func (ch *Chart) thickest(player int) int {
	reach := len(ch.Points) / 40
	best, most := len(ch.Points)/2, 0.0
	for i := reach + 1; i < len(ch.Points)-reach-1; i++ {
		least := ch.Points[i][player]
		for _, point := range ch.Points[i-reach : i+reach+1] {
			least = min(least, point[player])
		}
		if least > most {
			best, most = i, least
		}
	}
	return best
}
