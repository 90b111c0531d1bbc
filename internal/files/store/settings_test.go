package store_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"lcr/internal/files/settings"
	"lcr/internal/files/store"
)

func TestTwoCopiesLoseNoChangeToTheSettings(t *testing.T) {
	const changes = 20
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 2 {
		copies.Go(func() {
			s := store.New(dir)
			for range changes {
				err := s.UpdateSettings(func(stored *settings.Settings) { stored.Width++ })
				if _, notice := s.LoadSettings(); err != nil || !notice.Empty() {
					t.Errorf("%v, %q", err, notice)
				}
			}
		})
	}
	copies.Wait()
	if got, _ := open(t, dir).LoadSettings(); got.Width != settings.Default().Width+2*changes {
		t.Errorf("the width is %d", got.Width)
	}
	if left := must(os.ReadDir(dir)); len(left) != 2 {
		t.Errorf("want just the settings and their lock, got %v", left)
	}
}

func TestSettingsOutliveAFileDamagedWhileRunning(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "settings.json")
	put(t, path, `{"volume": 30}`)
	s := open(t, dir)
	s.LoadSettings()
	put(t, path, "{")
	check(t, s.UpdateSettings(func(stored *settings.Settings) { stored.Muted = true }))
	if got, _ := open(t, dir).LoadSettings(); got.Volume != 30 || !got.Muted || textOf(path+".damaged") != "{" {
		t.Errorf("got %+v", got)
	}
}
