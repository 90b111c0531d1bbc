package results

import (
	"errors"
	"testing"

	"lcr/game/stage"
	"lcr/internal/play/record"
)

func TestARecordIsReadBehindTheLoadingScreen(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		start, other := &history{}, &history{}
		s := &stage.Stage{Jobs: stage.NewJobs(func() {}), Notices: new(stage.Notices), Preferences: new(stage.Preferences)}
		s.Show(start)
		Watch(s, nil, "It", func() (record.Record, error) { return record.Record{}, errors.New("it is torn") })
		if _, ok := s.Scene.(*loading); !ok {
			t.Fatalf("a %T is on show while the record is read", s.Scene)
		}
		var want stage.Scene = start
		if cancelled {
			want = other
			s.Show(other)
		}
		s.Jobs.Wait()
		s.Jobs.Collect()
		if s.Scene != want {
			t.Errorf("cancelled %v: a %T is on show, want a %T", cancelled, s.Scene, want)
		}
	}
}
