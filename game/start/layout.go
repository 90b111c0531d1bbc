// Package start has the parts of a game's start screen: its layout, the party's chairs, the stake and the buttons.
package start

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Layout divides a game's start screen as a poster: the logo, the party under it, and Start in the foreground.
type Layout struct {
	// Logo is above the chairs, and has its gist under it.
	Logo, gist geom.Rect
	// card is left of Start, for the instructions. Players and Option are right of it, for a thing each.
	card, players, Option geom.Rect
	// Lively is set while things may move for show.
	Lively bool

	// tray holds Start and all that is beside it.
	table, tray geom.Rect
	// crews and note take their room from the logo, and have no height if there is nothing to show.
	// The note is for the round and the stake, or who is in the saved game.
	crews, note geom.Rect
	// main is for Start, and under for the keys beneath it.
	main, under geom.Rect
}

const gistWidth = 700

// NewLayout starts a start screen, and draws its place. Roster.Lay then fits the logo over the chairs.
func NewLayout(s *stage.Stage, p *Party) Layout {
	const tableDepth, namesDepth = 620, 80
	if p.WithPhones() {
		s.Layer(string(p.Table.Game) + "-party")
	} else {
		s.Layer(string(p.Table.Game) + "-setup")
	}
	s.Sound.Music(cue.Calm)
	l := Layout{Lively: s.InFront() && s.Awake() && !s.Settings.ReducedMotion}
	spare := geom.Clamp((s.Bounds.W-960)/320, 0, 1)
	room := s.Bounds.Middle(min(s.Bounds.W-20-36*spare, 1400), s.Bounds.H-24)
	front, side := room.CutBottom(172, 4), 280+90*spare
	l.tray = front.Pad(-8-4*spare, -8).Shift(0, -2)
	l.card, l.players = front.CutLeft(side, 6), front.CutRight(side, 6)
	l.Option = l.players.CutRight(side/2, 0)
	l.under = front.CutBottom(50, 12)
	l.main = front.Middle(min(front.W, 500), front.H-4).Shift(0, 2)
	if _, saved := p.saved(); saved || p.hasNote() {
		l.note = room.CutBottom(30, 8).Middle(900, 30).Shift(0, -8)
	}
	if p.HasCrews() {
		l.crews = room.CutBottom(78, 6).Middle(min(room.W, 1020), 78).Shift(0, -14)
	}
	l.table = geom.R(-0.7*s.Bounds.W, room.Bottom()+4-namesDepth, 2.4*s.Bounds.W, tableDepth)
	drawPlace(s, l.table, s.Kit(p.Table.Game).Chest.Lining)
	drawTray(s, l.tray)
	return l
}

// drawPlace draws a game's surroundings. A floor, which has no rim, begins behind those who stand on it.
func drawPlace(s *stage.Stage, table geom.Rect, lining art.Lining) {
	if lining != art.FeltLining {
		table = table.Shift(0, -64)
	}
	s.CloseRoom(table, lining)
}

// fitLogo gives the logo and its gist all that is above a height, between the signs on the wall.
func (l *Layout) fitLogo(s *stage.Stage, foot float64, invited bool) {
	const tallest, gistHeight = 270, 52
	aside := signWidth + 28.0
	if invited {
		aside = codeWidth + 26
	}
	wall := geom.R(aside, 14, s.Bounds.W-2*aside, foot-14)
	wall = wall.Middle(min(wall.W, 0.63*s.Bounds.W), min(wall.H, tallest+gistHeight))
	l.gist = wall.CutBottom(gistHeight, 4).Middle(min(wall.W, gistWidth), gistHeight)
	l.Logo = wall
}

// drawNote writes on a plate over Start.
func (l Layout) drawNote(s *stage.Stage, words string) {
	if words == "" {
		return
	}
	style := canvas.Heavy(canvas.Body).In(art.Gold).Centered()
	s.Fill(l.note.Middle(s.Measure(words, l.note, style).W+28, l.note.H), l.note.H/2, art.Night.Alpha(0.95))
	s.Text(words, l.note, style)
}

// say writes under the logo.
func (l Layout) say(s *stage.Stage, words string, color art.Color) {
	style := canvas.Heavy(canvas.Body).In(color).Outlined().Centered()
	if s.OnAirfield() { // The sunset is as light as the words.
		plate := s.Measure(words, l.gist, style).Pad(-18, -3)
		s.Fill(plate, min(20, plate.H/2), art.Panel.Alpha(0.8))
	}
	s.Text(words, l.gist, style)
}

// promptPlace is for a question, which takes the place of the logo.
func (l Layout) promptPlace() geom.Rect {
	return geom.R(l.Logo.X, max(keyHeight+12, l.gist.Y-126), l.Logo.W, 116)
}
