package stage

import (
	"cmp"
	"slices"

	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// Themes has Lotto's pictures, and knows which others there are.
type Themes struct {
	Theme *theme.Theme

	// chosen names the theme that was last asked for, and flagged the one that --theme gave.
	chosen, flagged string
	dataDir         string
}

// LoadThemes opens the chosen theme. Unless the flag chose it, one that cannot be used gives way
// to the default, with a notice.
func LoadThemes(launch settings.Launch, chosen settings.Theme, notices *Notices) (*Themes, error) {
	t := &Themes{chosen: cmp.Or(string(chosen), theme.Default), flagged: string(launch.Theme), dataDir: launch.DataDir}
	var err error
	t.Theme, err = theme.Open(t.chosen)
	if err != nil && t.flagged == "" {
		notices.Notify("Your Lotto theme cannot be used: %v.", err)
		t.Theme, err = theme.Open(theme.Default)
	}
	return t, err
}

// chooseNext steps through the built-in themes, those in the data folder and the flag's.
func (t *Themes) chooseNext() string {
	all := theme.List(t.dataDir)
	if t.flagged != "" && !slices.Contains(all, t.flagged) {
		all = append(all, t.flagged)
	}
	t.chosen = after(all, t.chosen)
	return t.chosen
}

// ThemeButton draws the button that changes the theme. A theme is loaded in the
// background; one that is refused is explained, and the old one stays.
func (s *Stage) ThemeButton(r geom.Rect) {
	if !s.Button(r, ui.Button{ID: "theme", Label: s.Theme.Title().In(s.Language), Sign: art.SignRepeat}) {
		return
	}
	name := s.chooseNext()
	s.Jobs.Add(func() func() {
		loaded, err := theme.Open(name)
		if err != nil {
			return func() { s.Notify("That theme cannot be used: %v.", err) }
		}
		return func() {
			s.Theme = loaded
			s.choose(func(g *settings.General) { g.Theme = settings.Theme(name) })
		}
	})
}
