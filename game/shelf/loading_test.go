package shelf

import (
	"errors"
	"testing"

	"lcr/game/scene"
	"lcr/internal/play/record"
)

func TestARecordIsReadBehindTheLoadingScreen(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		start, other := &history{}, &statistics{}
		s := &scene.Stage{Chores: scene.NewChores(func() {}), Notices: new(scene.Notices)}
		s.Show(start)
		Watch(s, "It", func() (record.Record, error) { return record.Record{}, errors.New("it is torn") })
		if _, ok := s.Scene.(*loading); !ok {
			t.Fatalf("a %T is on show while the record is read", s.Scene)
		}
		var want scene.Scene = start
		if cancelled {
			want = other
			s.Show(other)
		}
		s.Chores.Wait()
		s.Chores.Collect()
		if s.Scene != want {
			t.Errorf("cancelled %v: a %T is on show, want a %T", cancelled, s.Scene, want)
		}
	}
}
