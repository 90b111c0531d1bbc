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
	words := r.CutBottom(math.Round(min(0.48*r.H, 0.17*r.W)), 0).Shift(0, -8)
	sky := r.Middle(min(r.W, 7.4*r.H), r.H)
	bob := math.Sin(2 * f.seconds)
	s.Glow(words.Pad(-80, -130).Shift(0, -50), art.Sky.Alpha(0.6))
	for _, cloud := range [][3]float64{{0.06, 0.72, 0.24}, {0.95, 0.76, 0.22}} {
		placeCloud(s, words.Middle(min(words.W, 7.4*words.H), words.H), cloud[0], cloud[1], cloud[2])
	}
	drawLoop(s, sky)
	start.Place(s, sky, art.FlatDie('6'), 0.1, 0.52, 0.1, -0.35)
	plane := flyingboard.Flyer{
		Pilot: render.Figure{Who: cast.Nth(6), Mood: art.Delighted}, At: sky.At(0.93, 0.62+0.03*bob), Scale: 1, Tilt: -0.26 + 0.04*bob,
	}
	start.Wordmark(s, words, art.SkyLining, s.Say("Flying Chess"))
	plane.Draw(s.Canvas, math.Round(1.1*sky.H))
}

// drawLoop draws a trail of smoke from the left, through a loop, to a plane.
func drawLoop(s *stage.Stage, sky geom.Rect) {
	trail := make([]geom.Point, 128)
	for i := range trail {
		along := float64(i) / float64(len(trail))
		round := 0.5 + 0.5*math.Tanh(9*(along-0.5))
		turn := 2 * math.Pi * round
		trail[i] = sky.At(0.13+along-0.27*round, 0.56+0.34*math.Sin(2.7*along)).
			Shift(0.46*sky.H*math.Sin(turn), 0.38*sky.H*(math.Cos(turn)-1))
	}
	s.Line(trail, 0.17*sky.H, art.White.Alpha(0.25))
	s.Line(trail, 0.08*sky.H, art.White)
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
