package flyinggame

import (
	"math"

	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// New is Flying Chess in the window.
func New() room.Game {
	game := flying.Game()
	screen := &setup{roster: start.NewRoster(game)}
	screen.buttons.Roster = screen.roster
	kit := stage.Kit{
		Game: game, Tab: game.Title, Options: stage.NewOptionsForm(game, rules.Options{}), Help: help,
		Goal: "First to 100 wins", Counted: "Squares", Toy: art.Airliner(cast.Owl), Lessons: lessons,
		Chest: stage.Chest{Lining: art.SkyLining, Motto: "Race to 100", DrawToys: drawChestToys},
	}
	return room.Game{Kit: kit, Start: screen, NewBoard: newBoard}
}

// setup is the game's start screen.
type setup struct {
	roster  *start.Roster
	seconds float64
	buttons start.Buttons
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	f.seconds += s.DemoSeconds()
	f.roster.Lay(s, p, &layout)
	f.roster.Frame(s, layout, start.Poster{
		DrawLogo: func() { f.drawLogo(s, layout.Logo) }, Gist: s.Say("Land on a rival to send them home."),
		Acting: start.Acting{Moods: map[int]art.Mood{1: art.Delighted, 3: art.Hopeful}, Watching: layout.Logo.At(0.75, 0.3)},
	})
	if !f.roster.Covered() {
		drawGoal(s, layout.Option)
	}
	f.buttons.Topics = topics(s)
	f.buttons.Frame(s, p, layout)
}

// drawGoal stands where the other games have an option.
func drawGoal(s *stage.Stage, r geom.Rect) {
	toys, below := start.Thing(s, r, s.Say("Race to 100"))
	s.Toy(toys.Union(below), art.Castle(), 0.5, 0.5, 1.05, 0)
}

// drawLogo is a pilot's badge: a die between spread wings, over the title.
func (f *setup) drawLogo(s *stage.Stage, r geom.Rect) {
	words := r.CutBottom(math.Round(min(0.48*r.H, 0.15*r.W)), 0).Shift(0, -6)
	span := math.Round(min(0.46*r.W, 2.75*r.H))
	hub := words.At(0.5, 0).Shift(0, -0.14*span)
	s.Glow(geom.Around(hub, 3*span, 1.3*span), art.Sky.Alpha(0.6))
	for _, side := range []float64{-1, 1} {
		wing := geom.Around(hub.Shift(0.58*span*side, 0.055*span), span, span/2)
		s.Moving(art.Wing(), wing, canvas.Pose{Scale: geom.Pt(side, 1), Tint: art.White})
	}
	badge := geom.Around(hub, 0.4*span, 0.4*span)
	s.Sprite(art.Roundel(), badge, art.White)
	s.Toy(badge, art.FlatDie('6'), 0.5, 0.49, 0.54, 0.2*math.Sin(2*f.seconds)-0.2)
	s.Wordmark([]string{s.Say("Flying Chess")}, words, math.Round(0.9*words.H), art.Berry)
}

func topics(s *stage.Stage) (topics []start.Topic) {
	for _, kind := range flying.Special() {
		special := look(kind)
		topics = append(topics, start.Topic{Text: s.Say(special.Effect), Cause: start.Toy(s, special.Thing)})
	}
	return topics
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.FlatDie('5'), art.FinishFlag(), art.FairWheel(), art.LiveMine(),
		art.Storm(), art.Portal(), art.Airliner(cast.Fox), art.Blast(),
	}, stage.TurnKeys
}
