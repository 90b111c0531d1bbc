package stage

import (
	"cmp"
	"slices"
	"sync"

	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/text/lang"
)

// Preferences are the user's settings, with this run's flags laid over them.
type Preferences struct {
	// Settings are what is stored.
	Settings settings.Settings
	// Speed, Muted and Language are what holds now. A flag overrides them without being stored.
	Speed    settings.Speed
	Muted    bool
	Language lang.Language

	files *Files
	// written is Settings as of the last write that worked. Only the background jobs use it.
	written settings.Settings
	// chosenLanguage is empty to follow the system, which is not asked otherwise.
	chosenLanguage lang.Language
	systemLanguage func() lang.Language
}

// LoadPreferences reads the stored settings, and applies the flags.
func LoadPreferences(files *Files, launch settings.Launch) *Preferences {
	stored, notice := files.Store.LoadSettings()
	files.notices.NotifyOnce(notice)
	return &Preferences{
		Settings: stored,
		Speed:    cmp.Or(launch.Speed, stored.Speed),
		Muted:    launch.Mute || stored.Muted,
		files:    files,
		written:  stored.Clone(),

		chosenLanguage: cmp.Or(launch.Language, stored.Language),
		systemLanguage: sync.OnceValue(platform.Language),
	}
}

// WantedLanguage is the flag's, or else the stored one, or else the system's. Language follows it if it has a font.
func (p *Preferences) WantedLanguage() lang.Language {
	if p.chosenLanguage == "" {
		return p.systemLanguage()
	}
	return p.chosenLanguage
}

// Say words a message in the window's language.
func (p *Preferences) Say(text lang.Text, values ...any) string {
	return p.Language.Say(text, values...)
}

// Remember stores the settings that were changed in this window. Another window may have changed the rest.
func (p *Preferences) Remember() {
	snapshot := p.Settings.Clone()
	p.files.Write(func() error {
		err := p.files.Store.UpdateSettings(func(stored *settings.Settings) { stored.CopyChanges(p.written, snapshot) })
		if err == nil {
			p.written = snapshot
		}
		return err
	})
}

// Volume is how loud cues are, from 0 to 1.
func (p *Preferences) Volume() float64 {
	if p.Muted {
		return 0
	}
	share := float64(p.Settings.Volume) / 100
	return share * share // The ear hears a square as even steps.
}

// Instant reports whether animations are skipped.
func (p *Preferences) Instant() bool { return p.Speed == settings.Instant }

func (p *Preferences) setMuted(muted bool) {
	p.Muted, p.Settings.Muted = muted, muted
	p.Remember()
}

func (p *Preferences) setLanguage(l lang.Language) {
	p.chosenLanguage, p.Settings.Language = l, l
	p.Remember()
}

func (p *Preferences) setSpeed(speed settings.Speed) {
	p.Speed, p.Settings.Speed = speed, speed
	p.Remember()
}

// NextSpeed steps through the speeds.
func (p *Preferences) NextSpeed() { p.setSpeed(after(settings.Speeds(), p.Speed)) }

// after is the item that follows another, going round from the last to the first.
func after[T comparable](items []T, item T) T {
	return items[(slices.Index(items, item)+1)%len(items)]
}

// ToggleOdds shows or hides the meter of chances.
func (p *Preferences) ToggleOdds() {
	p.Settings.Odds = !p.Settings.Odds
	p.Remember()
}
