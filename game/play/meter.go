package play

import (
	"context"
	"maps"
	"math"
	"slices"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/play/odds"
	"lcr/internal/play/table"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/render"
)

// meter shows each player's chance of winning.
type meter struct {
	forecast stage.Forecast[odds.Result]
	// ahead has the chances after each number of moves that the picture has not yet left behind.
	ahead map[int][]float64
	// chances are on show, and widths glide towards their shares of the bar.
	chances, widths []float64
	// lineup, chances and widths are in the order of the chairs.
	lineup     []cast.Character
	firstChair int
}

func newMeter(setup table.Setup) meter {
	return meter{lineup: byChair(setup.Lineup(), setup.FirstChair), firstChair: setup.FirstChair}
}

// byChair reorders a list that is by seat.
func byChair[T any](bySeat []T, firstChair int) []T {
	ordered := make([]T, len(bySeat))
	for i, item := range bySeat {
		ordered[(i+firstChair)%len(bySeat)] = item
	}
	return ordered
}

// frame draws the meter. The chances of the latest position are worked out
// while its move is still being shown, and are kept back until that has ended.
func (m *meter) frame(s *stage.Stage, r geom.Rect, show *Show) {
	latest := show.latest
	m.forecast.Ask(s.Jobs, strconv.Itoa(latest.Common().Moves), func(ctx context.Context, report func(odds.Result)) {
		odds.Estimate(ctx, latest, report)
	})
	if m.ahead == nil {
		m.ahead = map[int][]float64{}
	}
	if m.forecast.Ready {
		m.ahead[latest.Common().Moves] = m.forecast.Value.Win
	}
	seen := show.View.Common().Moves
	if chances, ok := m.ahead[seen]; ok {
		m.chances = byChair(chances, m.firstChair)
	}
	maps.DeleteFunc(m.ahead, func(moves int, _ []float64) bool { return moves < seen })
	shares := render.MeterShares(m.chances, r.W)
	if len(m.widths) == 0 || s.Instant() || s.Settings.ReducedMotion {
		m.widths = slices.Clone(shares)
	}
	for i, share := range shares {
		m.widths[i] = geom.Lerp(share, m.widths[i], math.Exp(-9*s.Seconds))
		if math.Abs(m.widths[i]-share) < 0.001 {
			m.widths[i] = share
		}
	}
	render.Meter(s.Canvas, r, m.lineup, m.widths, m.chances)
}

// OddsButton draws the button that shows and hides the meter.
func OddsButton(s *stage.Stage, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "odds", Label: s.Say("Odds"), Key: ui.Odds, Selected: s.Settings.Odds}) {
		s.ToggleOdds()
	}
}
