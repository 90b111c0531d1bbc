package stage

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// GroupScene is a TableScene for any number of figures. A crowd sits in rows, as in a group photograph.
func (s *Stage) GroupScene(r geom.Rect, figures []render.Figure) {
	const mostRows, rise = 3, 0.62
	longestRow := max(6, int(3.4*r.W/r.H))
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(math.Round(0.21*r.H), 0)
	rows := min(mostRows, (len(figures)+longestRow-1)/longestRow)
	// Neighbours are in different rows, so that each head shows between two of the row in front.
	step := 0.96 * felt.W / float64(len(figures)+rows-1)
	size := math.Round(min(0.96*wall.H/(1+rise*float64(rows-1))+8, 1.14*step*float64(rows)))
	var front []render.Figure
	var places []geom.Rect
	for row := rows - 1; row >= 0; row-- {
		for i := row; i < len(figures); i += rows {
			x := felt.Center().X + step*(float64(i)-float64(len(figures)-1)/2)
			place := geom.R(x-size/2, felt.Y-size*(0.94+rise*float64(row)), size, size)
			if row > 0 {
				figures[i].DrawSeated(s.Canvas, place)
				continue
			}
			render.ChairBack(s.Canvas, place, art.White)
			front, places = append(front, figures[i]), append(places, place)
		}
	}
	s.SeatAt(felt, front, places)
}
