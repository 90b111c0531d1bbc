package stage

import (
	"slices"
	"sync"

	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/text/lang"
)

// Preferences are the user's settings, with this run's flags laid over them.
type Preferences struct {
	// Settings are what holds now. A flag's value is not stored, as only changes are.
	Settings settings.Settings
	// Language is the one on show.
	Language lang.Language

	files *Files
	// written is Settings as of the last write that worked. Only the background jobs use it.
	written settings.Settings
	// systemLanguage is asked only if no language is chosen.
	systemLanguage func() lang.Language
}

// LoadPreferences reads the stored settings, and applies the flags.
func LoadPreferences(files *Files, launch settings.Launch) *Preferences {
	loaded, notice := files.Store.LoadSettings()
	files.notices.NotifyOnce(notice)
	loaded.Override(launch.General)
	return &Preferences{
		Settings: loaded, files: files, written: loaded.Clone(), systemLanguage: sync.OnceValue(platform.Language),
	}
}

// WantedLanguage is the flag's, or else the stored one, or else the system's. Language follows it if it has a font.
func (p *Preferences) WantedLanguage() lang.Language {
	if p.Settings.Language == "" {
		return p.systemLanguage()
	}
	return p.Settings.Language
}

// Say words a message in the window's language.
func (p *Preferences) Say(text lang.Text, values ...any) string {
	return p.Language.Say(text, values...)
}

// Remember stores the settings that were changed in this window. Another window may have changed the rest.
func (p *Preferences) Remember() { p.choose(func(*settings.General) {}) }

// choose is Remember with a change that is stored even if a flag has already made it.
func (p *Preferences) choose(change func(*settings.General)) {
	change(&p.Settings.General)
	snapshot := p.Settings.Clone()
	p.files.Write(func() error {
		err := p.files.Store.UpdateSettings(func(stored *settings.Settings) {
			stored.CopyChanges(p.written, snapshot)
			change(&stored.General)
		})
		if err == nil {
			p.written = snapshot
		}
		return err
	})
}

// Volume is how loud cues are, from 0 to 1.
func (p *Preferences) Volume() float64 {
	if p.Settings.Muted {
		return 0
	}
	share := float64(p.Settings.Volume) / settings.MaxVolume
	return share * share // The ear hears a square as even steps.
}

// Instant reports whether animations are skipped.
func (p *Preferences) Instant() bool { return p.Settings.Speed == settings.Instant }

func (p *Preferences) setMuted(muted bool) {
	p.choose(func(g *settings.General) { g.Muted = muted })
}

func (p *Preferences) setLanguage(l lang.Language) {
	p.choose(func(g *settings.General) { g.Language = l })
}

func (p *Preferences) setSpeed(speed settings.Speed) {
	p.choose(func(g *settings.General) { g.Speed = speed })
}

// SetPublicLink stores the address of the host's own tunnel or proxy.
func (p *Preferences) SetPublicLink(link settings.PublicLink) {
	p.choose(func(g *settings.General) { g.PublicLink = link })
}

// NextSpeed steps through the speeds.
func (p *Preferences) NextSpeed() { p.setSpeed(after(settings.Speeds(), p.Settings.Speed)) }

// after is the item that follows another, going round from the last to the first.
func after[T comparable](items []T, item T) T {
	return items[(slices.Index(items, item)+1)%len(items)]
}

// ToggleOdds shows or hides the meter of chances.
func (p *Preferences) ToggleOdds() {
	p.Settings.Odds = !p.Settings.Odds
	p.Remember()
}
