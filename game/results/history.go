package results

import (
	"fmt"
	"math"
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
	"lcr/render"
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
	const narrowest, gap = 290, 18
	s.Layer("history")
	t := drawPage(s, s.Say("History"), "")
	if s.Button(t.Foot().Middle(240, stage.ButtonHeight), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(h.back)
	}
	wall := t.Strip(108, podiumDepth-88)
	if len(h.entries) == 0 {
		t.drawNote(s.Say("To watch a record from elsewhere, drop its file on this window."))
		s.Panel(wall.Middle(820, 420))
		empty(s, wall.Middle(740, 420), h.loaded)
	}
	columns := int(wall.W / narrowest)
	first, end := t.Leaf("games", &h.pages, len(h.entries), columns)
	wall = wall.Middle(min(wall.W, 420*float64(end-first)), wall.H)
	for i, entry := range h.entries[first:end] {
		h.card(s, wall.Cell(i, end-first, 1, gap), i+1, entry.ByPerson())
	}
	h.question.Frame(s)
}

// card draws a game as its winner's portrait, over when it was played and the buttons to watch and to delete it.
// Under the pointer or the focus, its line names the players.
func (h *history) card(s *stage.Stage, r geom.Rect, number int, e store.Entry) {
	pointedAt := s.Over(r)
	drawPlate(s.Canvas, r, art.Cream)
	r = r.Inset(12)
	buttons := r.CutBottom(54, 6)
	bin := ui.Button{ID: ui.ID(fmt.Sprint("delete-", number)), Label: s.Say("Delete"), Sign: art.SignBin, SignOnly: true, Tint: art.Rose}
	binned := buttons.CutRight(54, 8)
	watch := ui.Button{ID: ui.ID(fmt.Sprint("watch-", number)), Label: s.Say("Watch"), Sign: art.SignPlay}
	if s.Button(buttons, watch) {
		Watch(s, h.boards, s.Say("This game"), func() (record.Record, error) { return s.Store.Read(e) })
	}
	if s.Button(binned, bin) {
		h.question = stage.Question{
			Title: s.Say("Delete this game?"), Detail: s.Say("It will leave the family book and its evening's score too."),
			Yes: s.Say("Delete"), Then: func() { h.remove(s, e) },
		}
	}
	if line := r.CutBottom(52, 4); pointedAt || s.Focused() == watch.ID {
		drawPlayers(s, line, e)
	} else {
		drawWhen(s, line, e)
	}
	winners, plaqueHeight := e.Players.OfAll(e.Winners), 58.0
	if len(winners) > 1 {
		plaqueHeight = 72
	}
	plaque := r.CutBottom(plaqueHeight, -14)
	drawPortrait(s.Canvas, r, number-1, e)
	drawWinners(s, plaque.Pad(-4, 0), winners)
	drawHouseRules(s, r.Pad(6, 22), e)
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
	style := canvas.Heavy(canvas.Body - 2).In(art.Ink).Centered()
	s.Text(theatre.SomeNames(s.Canvas, e.Players.All(), line, style, func(names lang.Phrase) string { return names.In(s.Language) }), line, style)
}

// drawWhen writes when a game was finished, after its game's toy.
func drawWhen(s *stage.Stage, line geom.Rect, e store.Entry) {
	const toy, gap = 46, 10
	date, style := e.Finished.Local().Format(s.Say(dateLayout)), canvas.Heavy(canvas.Body).In(art.Ink)
	line = line.Middle(min(line.W, toy+gap+s.Width(date, style)+4), line.H)
	kit, disc := s.Kit(e.Game), line.CutLeft(toy, gap).Middle(toy, toy)
	s.Pill(disc, kit.Chest.Lining.Color(), 0)
	s.Moving(kit.Toy, disc.Inset(8), canvas.Posed(1, -0.2))
	s.Text(date, line, style)
}

// drawWinners says on a plaque who won a game.
func drawWinners(s *stage.Stage, plaque geom.Rect, winners []string) {
	gold := canvas.Heavy(canvas.Heading).In(art.Gold).Centered()
	switch len(winners) {
	case 0:
		theatre.DrawPlaque(s.Canvas, plaque, s.Say("Not finished"), gold)
	case 1:
		theatre.DrawPlaque(s.Canvas, plaque, s.Say("%s won", winners[0]), gold)
	default:
		theatre.DrawPlaque(s.Canvas, plaque, "", gold)
		room := plaque.Pad(12, 9)
		s.Text(theatre.SomeNames(s.Canvas, winners, room, gold, func(names lang.Phrase) string { return s.Say("Shared: %s", names) }), room, gold)
	}
}

// drawPortrait draws a game's crowned winners. A lone one has their neighbours peer out from behind.
func drawPortrait(c *canvas.Canvas, r geom.Rect, index int, e store.Entry) {
	c.Backdrop(r, theatre.Ground(index))
	size := math.Floor(min(0.58*r.W, 0.68*r.H))
	square := func(across, size float64) geom.Rect {
		return geom.R(r.At(across, 0).X-size/2, r.Bottom()-8-size, size, size)
	}
	if e.Winner == rules.Nobody {
		stage.Owl(art.Asleep).Draw(c, square(0.5, size))
		return
	}
	if shared := len(e.Winners); shared > 1 {
		each := math.Floor(min(size, 1.15*r.W/(float64(min(shared, 4))+0.2)))
		for i, seat := range e.Winners {
			winner := render.Figure{Who: e.Lineup[seat.Index()], Mood: art.Delighted, Feet: true}
			place := geom.R(r.X+4+(r.W-8-each)*float64(i)/float64(shared-1), r.Bottom()-14-theatre.StandingHeight*each, each, each)
			winner.Draw(c, place)
			theatre.DrawCrown(c, winner, place, 0)
		}
		return
	}
	seats := len(e.Lineup)
	winner, moods := portraitPose(index)
	for i, step := range []int{-1, 1}[:min(2, seats-1)] {
		neighbour := render.Figure{Who: e.Lineup[(e.Winner.Index()+step+seats)%seats], Mood: moods[i], Look: geom.Pt(float64(-step), -0.6)}
		neighbour.Draw(c, square(0.5+0.35*float64(step), math.Floor(0.46*size)))
	}
	winner.Who, winner.Mood, winner.Feet = e.Lineup[e.Winner.Index()], art.Delighted, true
	place := square(0.5, size).Shift(0, -0.26*size)
	winner.Draw(c, place)
	theatre.DrawCrown(c, winner, place, 0)
}

// portraitPose is how the winner stands on one of a row of cards, and how the neighbours take it.
// Whatever is held is above their heads.
func portraitPose(index int) (winner render.Figure, neighbours [2]art.Mood) {
	switch index % 3 {
	case 0:
		return render.Figure{Holds: art.HoldsTrophy, Side: 1, Raise: 1.6, Lean: -0.05}, [2]art.Mood{art.Hopeful, art.Idle}
	case 1:
		return render.Figure{Holds: art.HoldsFlag, Side: 1, Raise: 1, Tip: 0.2, Lean: -0.12, Hop: 0.05}, [2]art.Mood{art.Delighted, art.Wincing}
	default:
		return render.Figure{Holds: art.HoldsTrophy, Side: -1, Raise: 1.6, Lean: 0.1, Reach: 0.6}, [2]art.Mood{art.Sweating, art.Delighted}
	}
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
