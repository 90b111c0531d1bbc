package results

import (
	"context"

	"lcr/game/stage"
	"lcr/internal/play/odds"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/screen/geom"
	"lcr/internal/text/lang"
	"lcr/render"
)

// chanceChart is the chart of everyone's chance of winning over a recorded game.
type chanceChart struct {
	forecast stage.Forecast[render.Chart]
}

// Draw draws the chart, once it has been worked out.
func (c *chanceChart) Draw(s *stage.Stage, r geom.Rect, game record.Record, cursor float64) {
	c.forecast.Ask(s.Jobs, "course", func(ctx context.Context, report func(render.Chart)) {
		odds.Trace(ctx, game, mostPoints, func(course odds.Course) {
			var chart render.Chart
			for _, chances := range course.Win {
				point := make([]float64, len(chances))
				for i, chance := range chances {
					point[i] = 100 * chance
				}
				chart.Points = append(chart.Points, point)
			}
			if course.Turning > 0 {
				chart.Note = lang.Later("Move %d turned it", course.Turning)
				chart.Mark = float64(course.Turning) / float64(len(game.Moves))
			}
			report(chart)
		})
	})
	chart := c.forecast.Value
	chart.Title, chart.Top, chart.Unit = "Chance of winning", 100, "%.0f%%"
	setup := table.SetupOf(game)
	chart.Names, chart.Lineup, chart.Moves = setup.Titles(s.Language).All(), setup.Lineup(), len(game.Moves)
	chart.Draw(s.Canvas, r, cursor, s.Over)
}

// mostPoints bounds a chart, however long the game.
const mostPoints = 150
