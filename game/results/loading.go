package results

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
	"lcr/render"
)

// loading is on show while a record is read and checked.
type loading struct {
	// from is the scene that was left, and back the one that the replay leads back to.
	from, back stage.Scene
}

// Watch reads and checks a record in the background, and then plays it.
func Watch(s *stage.Stage, boards play.Boards, name string, read func() (record.Record, error)) {
	wait := &loading{from: s.Scene, back: s.Scene}
	switch shown := s.Scene.(type) {
	case *replay:
		wait.back = shown.back
	case *loading:
		*wait = *shown
	}
	s.Show(wait)
	reader := s.Language
	s.Jobs.Add(func() func() {
		r, err := read()
		w := &replay{record: r, back: wait.back, boards: boards, playing: true}
		if err == nil {
			err = w.checkAndChart(s, reader)
		}
		return func() {
			switch {
			case s.Scene != wait: // It was cancelled.
			case err != nil:
				s.Show(wait.from)
				s.Notify("%s cannot be watched: %v.", name, err)
			default:
				w.seek(s, 0)
				s.Show(w)
			}
		}
	})
}

func (l *loading) Frame(s *stage.Stage) {
	s.Layer("loading")
	s.Room(geom.Rect{})
	r := s.Bounds.Middle(600, 380)
	if s.Button(r.CutBottom(48, 10).Middle(160, 48), ui.Button{ID: "cancel", Label: s.Say("Cancel"), Key: ui.Back}) {
		s.Show(l.from)
	}
	theatre.Announce(s, r, art.Hopeful, "Loading the game…")
}

// checkAndChart plays the whole record once, for its faults and its chart.
func (w *replay) checkAndChart(s *stage.Stage, reader lang.Language) error {
	w.kit = s.Kit(w.record.Game)
	_, err := table.Replay(w.record, nil)
	if err != nil || w.kit.Counted == "" {
		return err
	}
	moves := len(w.record.Moves)
	points := min(moves, mostPoints)
	t, err := w.tableAt(0)
	setup := table.SetupOf(w.record)
	chart := &render.Chart{Title: w.kit.Counted, Names: setup.Titles(reader).All(), Lineup: setup.Lineup(), Moves: moves}
	for i := 0; err == nil; i++ {
		if i*points >= len(chart.Points)*moves {
			chart.Points = append(chart.Points, scores(t.View()))
		}
		if i == moves {
			break
		}
		_, err = t.Apply(w.record.Moves[i])
	}
	w.scores = chart
	return err
}

func scores(view rules.View) (point []float64) {
	for _, score := range view.Scores() {
		point = append(point, float64(score))
	}
	return point
}
