package results

import (
	"fmt"
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/store"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

func empty(s *stage.Stage, r geom.Rect, loaded bool) {
	if loaded {
		theatre.Announce(s, r, art.Asleep, "No finished games yet. Play one, and it will be here.")
	} else {
		theatre.Announce(s, r, art.Hopeful, "Reading the history…")
	}
}

// dateLayout is a layout of package time. It is a message, as each language orders a date in its own way.
const dateLayout lang.Text = "2 Jan 2006, 15:04"

// history is the list of finished games.
type history struct {
	back     stage.Scene
	boards   play.Boards
	entries  []store.Entry
	loaded   bool
	pages    ui.Pages
	question stage.Question
	// deleted is called after a game has been deleted.
	deleted func()
}

// OpenHistory shows the list. It is read only now, so that start-up does not depend on its length.
func OpenHistory(s *stage.Stage, boards play.Boards, deleted func()) {
	h := &history{back: s.Scene, boards: boards, deleted: deleted}
	s.Show(h)
	s.Jobs.Add(func() func() {
		entries, notice := s.Store.History()
		return func() {
			h.entries, h.loaded = entries, true
			s.NotifyOnce(notice)
		}
	})
}

func (h *history) Frame(s *stage.Stage) {
	const narrowest, gap = 290, 30
	s.Layer("history")
	t := drawPage(s, s.Say("History"), "")
	if s.Button(geom.R(margin, margin, cornerButton, 50), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(h.back)
	}
	wall := t.Strip(112, 592).Pad(10, 0)
	if len(h.entries) == 0 {
		t.drawNote(s.Say("To watch a record from elsewhere, drop its file on this window."))
		empty(s, t.list(), h.loaded)
	}
	columns := int(wall.W / narrowest)
	first, end := t.Leaf("games", &h.pages, len(h.entries), columns)
	wall = wall.Middle(min(wall.W, 420*float64(end-first)), wall.H)
	for i, entry := range h.entries[first:end] {
		h.card(t, wall.Cell(i, end-first, 1, gap), i+1, entry.ByPerson())
	}
	h.question.Frame(s)
}

// card draws a game as its winner's portrait, over when it was played and the buttons to watch and to delete it.
// Under the pointer or the focus, its line names the players.
func (h *history) card(t picture, r geom.Rect, number int, e store.Entry) {
	s, pointedAt := t.Stage, t.Over(r)
	buttons := r.CutBottom(48, -2).Middle(min(r.W, 244), 48)
	bin := ui.Button{ID: ui.ID(fmt.Sprint("delete-", number)), Label: s.Say("Delete"), Sign: art.SignBin, SignOnly: true}
	binned := buttons.CutRight(48, 8)
	watch := ui.Button{ID: ui.ID(fmt.Sprint("watch-", number)), Label: s.Say("Watch"), Sign: art.SignPlay, Main: number == 1}
	if s.Button(buttons, watch) {
		Watch(s, h.boards, s.Say("This game"), func() (record.Record, error) { return s.Store.Read(e) })
	}
	if s.Button(binned, bin) {
		h.question = stage.Question{
			Title: s.Say("Delete this game?"), Detail: s.Say("It will leave the family book and its evening's score too."),
			Yes: s.Say("Delete"), Then: func() { h.remove(s, e) },
		}
	}
	if line := r.CutBottom(50, 26); pointedAt || s.Focused() == watch.ID {
		drawPlayers(s, line, e)
	} else {
		drawWhen(s, line, e)
	}
	winners, plaqueHeight := e.Players.OfAll(e.Winners), 58.0
	if len(winners) > 1 {
		plaqueHeight = 72
	}
	plaque := r.CutBottom(plaqueHeight, -22)
	t.drawPhoto(r, number-1, e)
	drawWinners(s, plaque, winners)
	drawHouseRules(s, r.Pad(24, 26), e)
}

// drawHouseRules labels the foot of a picture with a game's rules, unless they were the usual ones.
func drawHouseRules(s *stage.Stage, picture geom.Rect, e store.Entry) {
	kit := s.Kit(e.Game)
	usual, _ := kit.ReadOptions(rules.Options{}) // The defaults are allowed.
	if note := kit.Note(e.Options, s.Language); note != kit.Note(usual, s.Language) {
		theatre.DrawLabel(s.Canvas, picture.CutBottom(36, 0), note, canvas.Heavy(canvas.Small+2))
	}
}

func drawPlayers(s *stage.Stage, line geom.Rect, e store.Entry) {
	style := canvas.Heavy(canvas.Body - 2).In(art.Cream).Centered()
	s.Text(theatre.SomeNames(s.Canvas, e.Players.All(), line, style, func(names lang.Phrase) string { return names.In(s.Language) }), line, style)
}

// drawWhen writes when a game was finished, after its game's toy.
func drawWhen(s *stage.Stage, line geom.Rect, e store.Entry) {
	const toy, gap = 34, 10
	date, style := e.Finished.Local().Format(s.Say(dateLayout)), canvas.Heavy(canvas.Body-2).In(art.Cream)
	line = line.Middle(min(line.W, toy+gap+s.Width(date, style)+4), line.H)
	kit, disc := s.Kit(e.Game), line.CutLeft(toy, gap).Middle(toy, toy)
	s.Moving(kit.Toy, disc, canvas.Posed(1, -0.2))
	s.Text(date, line, style)
}

// drawWinners engraves who won a game on a brass plate, as wide as it needs in the middle of a strip.
func drawWinners(s *stage.Stage, strip geom.Rect, winners []string) {
	const ends = 22
	style, room := canvas.Heavy(canvas.Lead).In(art.Ink).Centered(), strip.Pad(ends, 6)
	var words string
	switch len(winners) {
	case 0:
		words = s.Say("Not finished")
	case 1:
		words = s.Say("%s won", winners[0])
	default:
		words = theatre.SomeNames(s.Canvas, winners, room, style, func(names lang.Phrase) string { return s.Say("Shared: %s", names) })
	}
	plate := strip.Middle(min(strip.W, s.Measure(words, room, style).W+2*ends+12), strip.H-4)
	s.Fill(plate.Shift(0, 4), 8, art.Night.Alpha(0.5))
	s.Fill(plate, 8, art.Ink)
	s.Shade(plate.Inset(canvas.InkLine), 5, art.Lamp.Mix(art.White, 0.5), art.Lamp.Mix(art.WoodLight, 0.5))
	for _, screw := range [...]geom.Point{plate.At(0, 0.5).Shift(13, 0), plate.At(1, 0.5).Shift(-13, 0)} {
		s.Fill(geom.Around(screw, 8, 8), 4, art.Amber)
	}
	s.Text(words, room, style)
}

func (h *history) remove(s *stage.Stage, e store.Entry) {
	s.Jobs.Add(func() func() {
		if err := s.Store.Delete(e); err != nil {
			return func() { s.Notify("%s", s.Language.Sentence(err)) }
		}
		return func() {
			h.entries = slices.DeleteFunc(h.entries, func(other store.Entry) bool { return other.Path == e.Path })
			h.deleted()
		}
	})
}
