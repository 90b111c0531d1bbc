package stage

import (
	"os"
	"path/filepath"
	"testing"

	"lcr/internal/files/settings"
	"lcr/internal/play/table"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

func openPreferences(dataDir string) *Preferences {
	return LoadPreferences(OpenFiles(dataDir, NewJobs(func() {}), new(Notices)), settings.Launch{})
}

func TestMutingASecondWindowKeepsWhatTheFirstChanged(t *testing.T) {
	dir := t.TempDir()
	first, second := openPreferences(dir), openPreferences(dir)
	first.Settings.Online.Name = "Grandma"
	first.Settings.Setups[lcr.Game().ID] = table.Setup{Options: lcr.Game().Defaults()}
	first.Remember()
	first.files.jobs.Wait()
	second.Settings.Setups[flying.Game().ID] = table.Setup{Game: flying.Game().ID}
	second.setMuted(true)
	second.files.jobs.Wait()

	got := openPreferences(dir).Settings
	if got.Online.Name != "Grandma" || len(got.Setups) != 2 || !got.Muted {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeThatCouldNotBeWrittenGoesWithTheNext(t *testing.T) {
	dir := t.TempDir()
	p, blocker := openPreferences(dir), filepath.Join(dir, "settings.json")
	if err := os.Mkdir(blocker, 0o700); err != nil {
		t.Fatal(err)
	}
	p.setSpeed(settings.Fast)
	p.files.jobs.Wait()
	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	p.setMuted(true)
	p.files.jobs.Wait()
	if got := openPreferences(dir).Settings; got.Speed != settings.Fast || !got.Muted {
		t.Errorf("got %+v", got)
	}
}

func TestAFlagIsStoredOnlyOnceItsValueIsChosen(t *testing.T) {
	dir, flags := t.TempDir(), settings.General{Speed: settings.Fast, Muted: true, Language: "de", Theme: "symbols"}
	p := LoadPreferences(OpenFiles(dir, NewJobs(func() {}), new(Notices)), settings.Launch{General: flags})
	if now := p.Settings; now.Speed != settings.Fast || !now.Muted || now.Language != "de" || now.Volume != 100 {
		t.Errorf("with the flags, the settings are %+v", now.General)
	}
	p.ToggleOdds()
	p.setLanguage("de")
	p.files.jobs.Wait()
	want := settings.Default().General
	want.Odds, want.Language = true, "de"
	if got := openPreferences(dir).Settings.General; got != want {
		t.Errorf("stored %+v, want %+v", got, want)
	}
}
