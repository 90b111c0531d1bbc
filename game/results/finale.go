package results

import (
	"fmt"
	"slices"

	"lcr/game/export"
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// How long each act of the finale lasts, in seconds. The speed of play does not hurry them.
const (
	openingLasts, placeLasts, drumRollLasts, championLasts = 1.2, 2.2, 1.3, 5.5
	awardLasts, awardInCrowdLasts                          = 3.2, 2.6
	// Until skipAt presses are ignored, as they were meant for the screen before.
	skipAt = 0.6
	// readingLasts is how long each award is spelt out in the end, where the boxes have no room for it.
	readingLasts = 4
)

// act is one part of the finale.
type act struct {
	at float64
	// place is the one that it reveals, and box the guest whom it honours, from 1. Either may be zero.
	place, box   int
	title, under string
	// name is the longest word that the title may have.
	name string
	cues []cue.Cue
}

// programme is a finale's acts in order. The last has everybody together, and does not end.
type programme struct {
	acts              []act
	standing, sitting []ledger.Honour
}

func programmeOf(f ledger.Finale, l lang.Language) programme {
	var p programme
	p.standing, p.sitting = pictures.Guests(f)
	at := 0.0
	add := func(a act, lasts float64) {
		a.at, at = at, at+lasts
		p.acts = append(p.acts, a)
	}
	add(act{title: l.Say("The finale"), under: f.Caption, cues: []cue.Cue{cue.Whoosh}}, openingLasts)
	for i, title := range []lang.Text{"Third place", "Second place"} {
		if placed := inPlace(f.Podium, 3-i); len(placed) > 0 {
			cues := []cue.Cue{cue.BackIn, cue.Chirp(placed[0].Character)}
			add(act{place: 3 - i, title: l.Say(title), under: lang.And(namesOf(placed)).In(l), cues: cues}, placeLasts)
		}
	}
	add(act{title: l.Say("And the evening goes to…"), cues: []cue.Cue{cue.Teeter}}, drumRollLasts)
	together := act{title: f.Headline, under: f.Caption, name: f.Podium[0].Name}
	crowning := together
	crowning.place, crowning.cues = 1, []cue.Cue{cue.Victory}
	add(crowning, championLasts)
	lasts := awardLasts
	if len(p.sitting) > 8 {
		lasts = awardInCrowdLasts
	}
	for i, guest := range p.sitting {
		if guest.Place == 0 {
			cues := []cue.Cue{cue.Line, cue.Chirp(guest.Character)}
			add(act{box: i + 1, title: guest.Title, under: l.Say("%s: %s", guest.Name, guest.Text), name: guest.Name, cues: cues}, lasts)
		}
	}
	add(together, 0)
	return p
}

// inOwnLanguages lets everybody read their award, if the window has their font. The picture stays in one language.
func inOwnLanguages(s *stage.Stage, awards []ledger.Honour) []ledger.Honour {
	awards = slices.Clone(awards)
	for i, award := range awards {
		if own := award.Own; own.Title != "" && own.Language.Known() && s.Readable(own.Language) == own.Language {
			awards[i].Title, awards[i].Text = own.Title, own.Text
		}
	}
	return awards
}

func inPlace(podium []ledger.Honour, place int) []ledger.Honour {
	return slices.DeleteFunc(slices.Clone(podium), func(h ledger.Honour) bool { return h.Place != place })
}

func namesOf(guests []ledger.Honour) (names []string) {
	for _, guest := range guests {
		names = append(names, guest.Name)
	}
	return names
}

// end is when everybody is together.
func (p programme) end() float64 { return p.acts[len(p.acts)-1].at }

// on is the index of the act at a time.
func (p programme) on(age float64) int {
	if next := slices.IndexFunc(p.acts, func(a act) bool { return a.at > age }); next >= 0 {
		return next - 1
	}
	return len(p.acts) - 1
}

// placeAt is when a place is revealed.
func (p programme) placeAt(place int) float64 {
	return p.acts[slices.IndexFunc(p.acts, func(a act) bool { return a.place == place })].at
}

// awardAt is when the guest with an index gets a rosette. A champion has it from the start.
func (p programme) awardAt(index int) float64 {
	return p.acts[max(0, slices.IndexFunc(p.acts, func(a act) bool { return a.box == index+1 }))].at
}

// finale is the show that ends an evening. Its zero value is about to begin.
type finale struct {
	age float64
	// begun counts the acts that have been sounded.
	begun int
	pages ui.Pages
}

// frame draws the show, and reports whether it is over, so that there is room for buttons.
func (f *finale) frame(s *stage.Stage, shown ledger.Finale) (hall picture, over bool) {
	s.Layer("finale")
	shown.Awards = inOwnLanguages(s, shown.Awards)
	p := programmeOf(shown, s.Language)
	f.pass(s, p)
	over = f.age >= p.end()
	if box := p.acts[p.on(f.age)].box; box > 0 {
		f.pages.Page = (box - 1) / pictures.MostBoxes
	}
	c := newCeremony(s, p, f.age, f.pages.Page)
	c.draw()
	if over {
		c.Leaf("guests", &f.pages, len(p.sitting), pictures.MostBoxes)
		c.spellOut()
	} else if f.skipped(s, c.Foot()) {
		f.finish(s, p)
	}
	return c.picture, over
}

// pass lets this frame's time pass. As an act begins it is sounded, and the next is baked.
func (f *finale) pass(s *stage.Stage, p programme) {
	if f.age < p.end() && (s.Instant() || s.Settings.ReducedMotion) {
		f.finish(s, p)
	}
	if f.age >= p.end() && !s.Awake() {
		return
	}
	if crowned := p.placeAt(1) + crownAt; f.age < crowned && crowned <= f.age+s.Seconds {
		s.Play(cue.Crown)
	}
	f.age += s.Seconds
	on := p.on(f.age)
	if on < f.begun {
		return
	}
	for _, c := range p.acts[on].cues {
		s.Play(c)
	}
	rehearse := func(age float64) { s.Rehearse(newCeremony(s, p, age, f.pages.Page).draw) }
	if on+1 < len(p.acts) {
		rehearse(p.acts[on+1].at + landAt)
	}
	if f.begun == 0 { // A press may bring the end at any time.
		rehearse(p.end() + 1)
	}
	f.begun = on + 1
}

// finish goes to the end of the show, when the paper has fallen. The champion still gets the fanfare.
func (f *finale) finish(s *stage.Stage, p programme) {
	if f.age < p.placeAt(1) {
		s.Play(cue.Victory)
	}
	f.age, f.begun = max(p.end()+1, p.placeAt(1)+clearAt), len(p.acts)
}

func (f *finale) skipped(s *stage.Stage, foot geom.Rect) bool {
	_, _, after := footRow(foot)
	skip := ui.Button{ID: "skip", Label: s.Say("Skip"), Sign: art.SignSpeed, Key: ui.Confirm, Disabled: f.age < skipAt}
	anywhere := ui.Spot{ID: "show", Label: skip.Label, Key: ui.Space, NoTab: true, Disabled: skip.Disabled}
	above := geom.R(0, 0, s.Bounds.W, foot.Y)
	return s.Button(foot.Middle(after.W, after.H), skip) || s.Touch(above, anywhere).Clicked || s.Take(ui.Back)
}

// spellOut writes one award in full over the buttons: the one that is pointed at, or else each in turn if the boxes are too small.
func (c ceremony) spellOut() {
	if c.words.fact > 0 || len(c.hall.Boxes) == 0 {
		return
	}
	shown := int((c.clock-c.end())/readingLasts) % len(c.hall.Boxes)
	for i, cell := range c.hall.Boxes {
		spot := ui.Spot{ID: ui.ID(fmt.Sprint("award-", c.first+i+1)), Label: c.sitting[c.first+i].Name}
		touch := c.Touch(cell, spot)
		c.FocusRing(cell.Inset(4), ui.Corner, touch)
		if touch.Hover || touch.Focused {
			shown = i
		}
	}
	guest := c.sitting[c.first+shown]
	c.Outline(c.boxOf(shown).Front.Inset(-3), 19, 4, art.White)
	for _, words := range []string{guest.Name + "  ·  " + guest.Title + "  ·  " + guest.Text, guest.Title + "  ·  " + guest.Text, guest.Text} {
		if c.Fits(words, c.note(), noteType()) {
			c.drawNote(words)
			return
		}
	}
}

// savePicture draws a finale's PNG in the background, saves it and opens it.
func savePicture(s *stage.Stage, dialog *export.Dialog, f ledger.Finale) {
	fonts := s.SystemFont
	dialog.Start(s, theatre.PictureFile(func() ([]byte, error) { return pictures.PNG(f, fonts) }))
}
