package results

import (
	"fmt"
	"slices"
	"strings"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/files/store"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// page starts a screen of the history. It returns the room in its foot and on its panel.
func page(s *stage.Stage, name string, title lang.Text, back stage.Scene) (foot, body geom.Rect) {
	s.Layer(name)
	s.Room(geom.Rect{})
	body = s.Titled(s.Bounds.Middle(min(s.Bounds.W-24, 1230), min(s.Bounds.H-24, 780)), s.Say(title))
	foot = body.CutBottom(stage.ButtonHeight, 14)
	if s.Button(foot.CutLeft(180, 16), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(back)
	}
	return foot.Pad(0, 4), body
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
	r = r.Middle(r.W, 310)
	s.Vignette(r.CutTop(220, 10).Middle(340, 220), art.Mauve, stage.Owl(mood))
	s.Text(s.Say(text), r, canvas.Heavy(canvas.Lead).Centered())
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
	const rows, gap = 2, 12
	foot, body := page(s, "history", "History", h.back)
	if len(h.entries) == 0 {
		empty(s, body, h.loaded)
	}
	columns := int(body.W / 380)
	first, end := s.Pager(foot, body, "games", &h.pages, len(h.entries), columns*rows)
	foot.CutRight(ui.PagerWidth, 8)
	s.Text(s.Say("To watch a record from elsewhere, drop its file on this window."), foot, canvas.Quiet(canvas.Small).Centered())
	for i, entry := range h.entries[first:end] {
		h.card(s, body.Cell(i, columns, rows, gap), i+1, entry)
	}
	for i := end - first; end > 0 && i < columns*rows; i++ {
		frame := body.Cell(i, columns, rows, gap)
		s.Well(frame)
		s.Sprite(art.Trophy(), frame.Middle(110, 110), art.Panel.Alpha(0.5))
	}
	h.question.Frame(s)
}

func (h *history) card(s *stage.Stage, r geom.Rect, number int, e store.Entry) {
	r = s.Paper(r, art.Ivory)
	picture := r.CutTop(r.H-104, 4)
	buttons := picture.CutRight(54, 6)
	watch := ui.Button{ID: ui.ID(fmt.Sprint("watch-", number)), Label: s.Say("Watch"), Sign: art.SignPlay, SignOnly: true, Tint: art.Mint}
	if s.Button(buttons.CutTop(54, 0), watch) {
		Watch(s, h.boards, s.Say("This game"), func() (record.Record, error) { return s.Store.Read(e) })
	}
	bin := ui.Button{ID: ui.ID(fmt.Sprint("delete-", number)), Label: s.Say("Delete"), Sign: art.SignBin, SignOnly: true}
	if s.Button(buttons.CutBottom(54, 0), bin) {
		h.question = stage.Question{
			Title: s.Say("Delete this game?"), Detail: s.Say("It will leave the statistics and its evening's score too."),
			Yes: s.Say("Delete"), Then: func() { h.remove(s, e) },
		}
	}
	result := s.Say("Not finished")
	if e.Winner != rules.Nobody {
		result = s.Say("%s won", e.Players.Of(e.Winner))
	}
	grounds := []art.Color{art.Honey, art.Azure, art.Peach, art.Meadow, art.Mauve}
	s.Vignette(picture, grounds[(number-1)%len(grounds)], finishers(e)...)
	kit, small := s.Kit(e.Game), canvas.Plain(canvas.Small).In(art.Well)
	r = r.Pad(2, 0)
	s.Text(result, r.CutTop(r.H-69, 0), canvas.Heavy(canvas.Body+2).In(art.Ink))
	s.Text(someNames(e.Players.All()).In(s.Language), r.CutTop(23, 0), small)
	s.Text(s.Say(kit.Tab)+" · "+e.Finished.Local().Format(s.Say(dateLayout)), r.CutTop(23, 0), small)
	s.Text(kit.Note(e.Options, s.Language), r, small)
}

// finishers are a game's winner between their neighbours.
func finishers(e store.Entry) (figures []render.Figure) {
	if e.Winner == rules.Nobody {
		return []render.Figure{stage.Owl(art.Asleep)}
	}
	seats := len(e.Lineup)
	for step := -1; step < min(3, seats)-1; step++ {
		figure := render.Figure{Who: e.Lineup[(e.Winner.Index()+step+seats)%seats], Look: geom.Pt(float64(-step), 0)}
		if step == 0 {
			figure.Mood = art.Delighted
		}
		figures = append(figures, figure)
	}
	return figures
}

// someNames lists as many names as fit a row.
func someNames(names []string) lang.Phrase {
	const room = 16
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
