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
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/flyingboard"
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
	leader := f.drawLogo(s, layout.Logo)
	f.roster.Frame(s, layout, start.Acting{Watching: leader})
	if !f.roster.Covered() {
		f.roster.Counter(s, layout)
		drawGoal(s, layout.Right)
	}
	switch {
	case !f.roster.Teaching():
	case p.HasCrews(): // After the counter, as the focus on a chair puts a hint in their place.
		f.roster.Crews(s, layout)
	default:
		teach(s, p, layout)
	}
	f.buttons.Frame(s, p, layout)
}

// drawGoal stands where the other games have an option.
func drawGoal(s *stage.Stage, r geom.Rect) {
	r = start.Heading(s, r, s.Say("Race to 100"))
	s.Backdrop(r, art.Azure)
	start.Trail(s, r.At(0.36, 0.5), r.At(0.7, 0.5), 0, art.Ink)
	start.Place(s, r, art.Airliner(cast.Fox), 0.19, 0.42, 0.3, 0)
	start.Place(s, r, art.FinishFlag(), 0.85, 0.5, 0.21, 0)
}

// drawLogo has three planes ride the clouds of the marquee, and returns where the first of them is.
func (f *setup) drawLogo(s *stage.Stage, r geom.Rect) (leader geom.Point) {
	start.Marquee(s, r, art.SkyLining, []string{s.Say("Flying Chess")}, func(arch geom.Rect) {
		for _, x := range []float64{0.1, 0.9, 0.36, 0.64} {
			placeCloud(s, arch, x, 0.92, 0.3)
		}
		for i, side := range []float64{-1, 1, 0} {
			bob, near := math.Sin(2*f.seconds+2*side), 1-side*side
			pilot := render.Figure{Who: cast.Nth(2 - i), Mood: art.Delighted}
			leader = arch.At(0.5+0.34*side, 0.66-0.04*near+0.03*bob)
			flyingboard.Flyer{Pilot: pilot, At: leader, Scale: 1, Tilt: -0.14 + 0.05*bob}.Draw(s.Canvas, math.Round((0.7+0.22*near)*arch.H))
		}
	})
	return leader
}

func teach(s *stage.Stage, p *start.Party, layout start.Layout) {
	start.DrawGist(s, p, layout, s.Say("Land on a rival to send them home."))
	var topics []start.Topic
	for _, kind := range flying.Special() {
		special := look(kind)
		topics = append(topics, start.Topic{Text: s.Say(special.Effect), Cause: start.Toy(s, special.Picture)})
	}
	start.DrawTopics(s, layout.Legend, topics)
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.FlatDie('5'), art.FinishFlag(), art.LuckyWheel(), art.Mine(),
		art.PauseSquare(), art.Tunnel(), art.Airliner(cast.Fox), art.Blast(),
	}, stage.TurnKeys
}
