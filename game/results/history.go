package results

import (
	"fmt"
	"slices"
	"strings"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// page starts a screen of the history. It returns the room in its top bar and on its panel.
func page(s *stage.Stage, name string, title lang.Text, back stage.Scene) (bar, body geom.Rect) {
	s.Layer(name)
	s.Room(geom.Rect{})
	body = s.Bounds.Middle(min(s.Bounds.W-56, 1180), min(s.Bounds.H-48, 780))
	bar = body.CutTop(46, 14)
	sign := s.Pill(bar.CutLeft(200, 24), art.Berry, 4)
	s.Text(s.Say(title), sign.Pad(14, 0), canvas.Heavy(canvas.Heading).Outlined().Centered())
	if s.Button(bar.CutRight(110, 10), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(back)
	}
	s.Panel(body)
	return bar, body.Pad(22, 18)
}

func empty(s *stage.Stage, r geom.Rect, loaded bool) {
	if loaded {
		announce(s, r, art.Asleep, "No finished games yet. Play one, and it will be here.")
	} else {
		announce(s, r, art.Hopeful, "Reading the history…")
	}
}

// announce has the owl say why there is nothing to see yet.
func announce(s *stage.Stage, r geom.Rect, mood art.Mood, text lang.Text) {
	r = r.Middle(r.W, 280)
	render.Figure{Who: cast.Owl, Mood: mood}.Draw(s.Canvas, r.CutTop(200, 10).Middle(200, 200))
	s.Text(s.Say(text), r, canvas.Heavy(canvas.Lead+4).Outlined().Centered())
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
	const pitch = 68
	bar, body := page(s, "history", "History", h.back)
	hint := s.Say("To watch a record from elsewhere, drop its file on this window.")
	s.Text(hint, body.CutBottom(22, 4), canvas.Quiet(canvas.Small).Centered())
	if len(h.entries) == 0 {
		empty(s, body, h.loaded)
	}
	first, end := s.Pager(bar, body, "games", &h.pages, len(h.entries), int(body.H/pitch))
	for i, entry := range h.entries[first:end] {
		h.row(s, body.CutTop(pitch-6, 6), i+1, entry)
	}
	h.question.Frame(s)
}

func (h *history) row(s *stage.Stage, r geom.Rect, number int, e store.Entry) {
	s.Fill(r, 14, art.Well)
	r = r.Pad(10, 6)
	head := r.CutLeft(58, 12).Middle(58, 58)
	buttons := r.CutRight(232, 14).Pad(0, 4)
	watch := ui.Button{ID: ui.ID(fmt.Sprint("watch-", number)), Label: s.Say("Watch"), Sign: art.SignPlay, Tint: art.Mint}
	if s.Button(buttons.CutLeft(124, 8), watch) {
		Watch(s, h.boards, s.Say("This game"), func() (record.Record, error) { return s.Store.Read(e) })
	}
	if s.Button(buttons, ui.Button{ID: ui.ID(fmt.Sprint("delete-", number)), Label: s.Say("Delete")}) {
		h.question = stage.Question{
			Title: s.Say("Delete this game?"), Detail: s.Say("It will leave the statistics and its evening's score too."),
			Yes: s.Say("Delete"), Then: func() { h.remove(s, e) },
		}
	}
	when := r.CutRight(170, 10)
	s.Text(s.Say(s.Kit(e.Game).Tab), when.CutTop(28, 0), canvas.Heavy(canvas.Body).Right())
	s.Text(e.Finished.Local().Format(s.Say(dateLayout)), when, canvas.Quiet(canvas.Small).Right())
	result := s.Say("Not finished")
	if e.Winner != rules.Nobody {
		result = s.Say("%s won", e.Players.Of(e.Winner))
		s.Sprite(art.Head(e.Lineup[e.Winner.Index()]), head, art.White)
	}
	top, style := r.CutTop(28, 0), canvas.Heavy(canvas.Lead).In(art.Gold)
	if note := s.Kit(e.Game).Note(e.Options, s.Language); note != "" {
		spare := top.W - s.Measure(result, top, style).W - 12
		s.Text(note, top.CutRight(max(spare, top.W*0.45), 8), canvas.Quiet(canvas.Small).Right())
	}
	s.Text(result, top, style)
	s.Text(someNames(e.Players.All()).In(s.Language), r, canvas.Quiet(canvas.Small))
}

// someNames lists as many names as fit a row.
func someNames(names []string) lang.Phrase {
	const room = 33 // Two names of the widest letters do not fit.
	for shown := 1; shown < len(names); shown++ {
		if len([]rune(strings.Join(names[:shown+1], ", "))) > room {
			return lang.Later("%s and %d more", lang.Commas(names[:shown]), len(names)-shown)
		}
	}
	return lang.And(names)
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
