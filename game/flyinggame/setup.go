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
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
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
	square := start.Thing(s, r, s.Say("Race to 100"))
	s.Sprite(art.Castle(), square.Inset(-4), art.White)
}

// drawLogo has a plane loop the loop over the title.
func (f *setup) drawLogo(s *stage.Stage, r geom.Rect) {
	words := r.CutBottom(math.Round(min(0.56*r.H, 0.17*r.W)), 0)
	sky := r.Middle(min(r.W, 7.4*r.H), r.H)
	bob := math.Sin(2 * f.seconds)
	drawLoop(s, sky)
	start.Place(s, sky, art.FlatDie('6'), 0.14, 0.55, 0.1, -0.35)
	plane := flyingboard.Flyer{
		Pilot: render.Figure{Who: cast.Nth(6), Mood: art.Delighted}, At: sky.At(0.72, 0.66+0.03*bob), Scale: 1, Tilt: -0.26 + 0.04*bob,
	}
	start.Wordmark(s, words, art.SkyLining, s.Say("Flying Chess"))
	plane.Draw(s.Canvas, math.Round(1.1*sky.H))
}

// drawLoop draws a trail of smoke that widens from the left, through a loop, to a plane.
func drawLoop(s *stage.Stage, sky geom.Rect) {
	const puffs = 64
	for i := range puffs {
		along := float64(i) / puffs
		turn := 2 * math.Pi * tween.Span(along, 0.3, 0.8)
		flown := 0.5*tween.Span(along, 0, 0.3) + 0.14*turn/(2*math.Pi) + 0.36*tween.Span(along, 0.8, 1)
		at := sky.At(0.17+0.48*flown, 0.72+0.18*tween.Arc(along)).Shift(0.46*sky.H*math.Sin(turn), 0.38*sky.H*(math.Cos(turn)-1))
		size := math.Round((0.07 + 0.1*along) * sky.H * (1 + 0.2*math.Sin(2.4*float64(i))))
		s.Moving(art.Bead(), geom.Around(at, 20, 20), canvas.Posed(size/20, 0))
	}
}

func topics(s *stage.Stage) (topics []start.Topic) {
	for _, kind := range flying.Special() {
		special := look(kind)
		topics = append(topics, start.Topic{Text: s.Say(special.Effect), Cause: start.Toy(s, special.Picture)})
	}
	return topics
}

func help(*stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.FlatDie('5'), art.FinishFlag(), art.LuckyWheel(), art.Mine(),
		art.PauseSquare(), art.Tunnel(), art.Airliner(cast.Fox), art.Blast(),
	}, stage.TurnKeys
}
