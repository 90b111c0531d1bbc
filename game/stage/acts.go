package stage

import (
	"math"
	"slices"

	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// actor draws the picture of a setting: one large figure at a table, on a plain ground. It returns the figure's square.
func (s *Stage) actor(r geom.Rect, ground art.Color, figure render.Figure) geom.Rect {
	s.Backdrop(r, ground)
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(44, 0)
	size := math.Floor(min(0.8*wall.H, 0.76*wall.W))
	place := geom.R(r.Center().X-size/2, felt.Y-0.96*size, size, size)
	s.SeatAt(felt, []render.Figure{figure}, []geom.Rect{place})
	return place
}

// exhibit stands a large toy on the table, beside an actor.
func (s *Stage) exhibit(r geom.Rect, toy art.Sprite) {
	size := math.Round(min(0.5*r.H, 0.38*r.W))
	s.Sprite(toy, geom.R(r.Right()-size-2, r.Bottom()-28-size, size, size), art.White)
}

// prop is Toy with a size that is a share of the width.
func (s *Stage) prop(r geom.Rect, sprite art.Sprite, x, y, size, angle float64) {
	s.Toy(r, sprite, x, y, size*r.W/r.H, angle)
}

// die is prop for a die, which casts no shadow on the wall.
func (s *Stage) die(r geom.Rect, face byte, x, y, size, angle float64) {
	render.Die{Faces: render.Bare(face), Thrown: 1, Spin: 0.7, Crook: angle, Aloft: true}.Draw(s.Canvas, r.At(x, y), math.Round(size*r.W))
}

// speak puts an actor's words over its head.
func (s *Stage) speak(r geom.Rect, words string) {
	bubble := geom.Around(r.At(0.5, 0.13), 0.56*r.W, 62)
	s.Paper(bubble, art.Ivory)
	s.Moving(art.SpeechTail(), geom.Around(bubble.At(0.7, 1).Shift(0, 6), 40, 40), canvas.Posed(1, -math.Pi/2))
	s.Text(words, bubble.Pad(12, 4).Shift(0, -2), canvas.Heavy(canvas.Heading).In(art.Ink).Centered())
}

// actFullScreen shows a frog under a monitor, with the dice in a window on it or filling it.
func (s *Stage) actFullScreen(r geom.Rect) {
	frog := render.Figure{Who: cast.Frog, Mood: art.Delighted}
	s.actor(r, art.Mauve, frog)
	monitor := geom.Around(r.At(0.5, 0.17), min(0.84*r.W, 200), 0.26*r.H)
	s.Fill(monitor.Shift(0, 6), 22, art.Night.Alpha(0.3))
	s.Fill(monitor, 22, art.Ink)
	window := monitor.Inset(7)
	if !s.Settings.FullScreen {
		s.Shade(window, 15, art.Raised, art.Well)
		for _, side := range []float64{-1, 1} {
			s.Toy(window, art.SignArrow.Emblem(), 0.5+0.4*side, 0.5, 0.3, math.Pi/2*(1-side))
		}
		window = window.Pad(0.2*window.W, 0.16*window.H)
	}
	s.Backdrop(window, art.Honey)
	for i, face := range []byte("LCR") {
		side := float64(i - 1)
		s.die(window, face, 0.5+0.29*side, 0.5, 0.22, 0.2*side)
	}
}

// actReducedMotion shows a koala that juggles dice, or sleeps beside them.
func (s *Stage) actReducedMotion(r geom.Rect) {
	koala := render.Figure{Who: cast.Koala, Mood: art.Delighted}
	if s.Settings.ReducedMotion {
		koala.Mood, koala.Tilt = art.Asleep, 0.12
	}
	s.actor(r, art.Azure, koala)
	for i, face := range []byte("LCR") {
		side := float64(i - 1)
		if s.Settings.ReducedMotion {
			s.die(r, face, 0.5+0.3*side, 0.85, 0.12, 0)
		} else {
			s.die(r, face, 0.5+0.35*side, 0.13+0.17*side*side, 0.16, 0.5*side+0.15)
		}
	}
}

// actLargeText shows an owl in spectacles, under small letters or large ones.
func (s *Stage) actLargeText(r geom.Rect) {
	owl, size := render.Figure{Who: cast.Owl}, float64(canvas.Heading)
	if s.Settings.LargeText {
		size = canvas.Display + 12
	}
	s.Sprite(art.Spectacles(), s.actor(r, art.Peach, owl), art.White)
	s.Text("A B C", geom.Around(r.At(0.5, 0.12), 0.9*r.W, 90), canvas.Title(size))
}

func (s *Stage) actSounds(r geom.Rect) {
	s.actVolume(r, art.Meadow, cast.Fox, art.SignSound, s.Settings.Volume)
	s.exhibit(r, art.Handbell())
}

func (s *Stage) actMusic(r geom.Rect) {
	listener := s.actVolume(r, art.Honey, cast.Nth(3), art.SignMusic, s.Settings.MusicVolume)
	s.Sprite(art.Headphones(), listener, art.White)
}

// actVolume is an actor with the more signs over it the louder something is. In silence it sleeps.
func (s *Stage) actVolume(r geom.Rect, ground art.Color, who cast.Character, sign art.Sign, volume int) geom.Rect {
	const most = 3
	figure := render.Figure{Who: who, Mood: art.Delighted}
	if s.Settings.Muted {
		volume = 0
	}
	if volume == 0 {
		figure.Mood = art.Asleep
	}
	square := s.actor(r, ground, figure)
	for i := range (most*volume + settings.MaxVolume - 1) / settings.MaxVolume {
		at := [most]geom.Point{{X: 0.13, Y: 0.32}, {X: 0.86, Y: 0.16}, {X: 0.2, Y: 0.12}}[i]
		s.prop(r, sign.Emblem(), at.X, at.Y, 0.15, at.X-0.5)
	}
	return square
}

// actVoice shows a bird that is silent, calls a number or says hello.
func (s *Stage) actVoice(r geom.Rect) {
	bird := render.Figure{Who: cast.Nth(6), Mood: art.Delighted}
	if s.Settings.Voice == settings.VoiceOff {
		bird.Mood = art.Asleep
	}
	s.actor(r, art.Azure, bird)
	s.exhibit(r, art.Microphone())
	if s.Settings.Voice == settings.VoiceNumbers {
		s.speak(r, "7!")
	} else if s.Settings.Voice != settings.VoiceOff {
		s.speak(r, s.Say("Hello!"))
	}
}

func (s *Stage) actLanguage(r geom.Rect) {
	s.actor(r, art.Peach, render.Figure{Who: cast.Panda, Mood: art.Delighted, Tilt: 0.08})
	s.exhibit(r, art.Globe())
	s.speak(r, s.Say("Hello!"))
}

// actSpeed shows a timekeeper who is the more flustered the faster the game is.
func (s *Stage) actSpeed(r geom.Rect) {
	pace := slices.Index(settings.Speeds(), s.Settings.Speed)
	mood := []art.Mood{art.Asleep, art.Hopeful, art.Delighted, art.Sweating}[pace]
	s.actor(r, art.Meadow, render.Figure{Who: cast.Nth(4), Mood: mood, Look: geom.Pt(0.8, 0.3)})
	s.exhibit(r, art.Stopwatch(pace))
}

func (s *Stage) actTheme(r geom.Rect) {
	s.actor(r, art.Mauve, render.Figure{Who: cast.Nth(5), Mood: art.Hopeful, Look: geom.Pt(0.6, -0.6)})
	s.prop(r, art.NumberBall(21), 0.15, 0.26, 0.22, -0.2)
	s.prop(r, art.SymbolBall(5), 0.85, 0.26, 0.22, 0.2)
	s.prop(r, art.HandCard(), 0.19, 0.74, 0.3, -0.2)
}
