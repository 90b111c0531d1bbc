package book

import (
	"fmt"
	"math"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/stats"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// fairDice shows one kind of die at a time, with the people's throws beside the bots'.
type fairDice struct {
	shown int
}

func (f *fairDice) frame(t theatre.Page, open spread, dice []stats.Die) {
	s := t.Stage
	if len(dice) == 0 {
		open.drawBlank(s, art.Asleep, "No dice have been thrown yet.")
		return
	}
	if len(dice) > 1 {
		f.tabs(s, open[0].CutTop(46, 8).Union(open[1].CutTop(46, 8)), dice)
	}
	legend := canvas.Plain(canvas.Body - 2).In(art.Well).Centered()
	s.Text(s.Say("People and bots throw the same dice."), open[0].CutBottom(48, 8), legend)
	s.Text(s.Say("A fair die reaches the line in the long run."), open[1].CutBottom(48, 8), legend)
	die := dice[f.shown]
	drawThrows(s, open[0], die, false)
	drawThrows(s, open[1], die, true)
}

func (f *fairDice) tabs(s *stage.Stage, r geom.Rect, dice []stats.Die) {
	for i, die := range dice {
		tab := ui.Spot{ID: ui.ID(fmt.Sprint("die-", i+1)), Label: s.Say(die.Title), Selected: i == f.shown}
		if s.Choice(r.Cell(i, len(dice), 1, 12), tab) {
			f.shown = i
		}
	}
}

// drawThrows draws a card with the thrower beside their stacks, over the verdict.
func drawThrows(s *stage.Stage, r geom.Rect, die stats.Die, bots bool) {
	title, throws, ground := s.Say("%s, people", die.Title), die.People, art.Honey
	thrower := render.Figure{Who: cast.Fox, Mood: art.Hopeful, Look: geom.Pt(1, 0), Holds: art.HoldsCup, Side: -1, Tucked: true}
	if bots {
		title, throws, ground = s.Say("%s, bots", die.Title), die.Bots, art.Azure
		thrower.Who, thrower.Bot = cast.Penguin, true
	}
	card := s.Paper(r, art.Ivory)
	heading := card.CutTop(46, 0).Pad(8, 0).Shift(0, -3)
	s.Text(s.Say("%d thrown", throws.Total), heading.CutRight(150, 4), canvas.Plain(canvas.Body-2).In(art.Well).Right())
	s.Text(title, heading, canvas.Heavy(canvas.Lead-2).In(art.Ink))
	s.Text(throws.Verdict.In(s.Language), card.CutBottom(76, 2).Pad(4, 0), canvas.Plain(canvas.Body-2).In(art.Ink).Centered())
	s.Backdrop(card, ground)
	if throws.Total == 0 {
		thrower.Mood, thrower.Holds = art.Asleep, art.HoldsNothing
		s.TableScene(card, []render.Figure{thrower}, 0.5)
		return
	}
	// A narrow picture has a smaller thrower, so that the stacks keep their room.
	s.TableScene(card, nil)
	size := math.Floor(min(0.62*card.H, 0.3*card.W))
	thrower.Resting = true
	thrower.Draw(s.Canvas, geom.R(card.X+10, card.Y+0.77*card.H-size, size, size))
	card.CutLeft(size+6, 0)
	drawStacks(s, card.Pad(8, 0), die.Faces, throws)
}

// drawStacks draws a stack of chips for each face, as high as its share of the throws, and the line of a fair die.
func drawStacks(s *stage.Stage, r geom.Rect, faces []stats.Face, throws stats.Throws) {
	share := func(face int) float64 { return float64(throws.Counts[face]) / float64(throws.Total) }
	tallest := 0.0
	for i, face := range faces {
		tallest = max(tallest, face.Expected*1.1, share(i))
	}
	felt := r.CutBottom(math.Round(0.23*r.H), 0)
	r.CutTop(54, 0)
	for i, face := range faces {
		cell := r.Cell(i, len(faces), 1, 2)
		width := math.Floor(min(cell.W-6, 64))
		height, fair := cell.H*share(i)/tallest, cell.H*face.Expected/tallest
		for chip, chips := 0, int(math.Ceil(height/(0.15*width))); chip < chips; chip++ {
			at := cell.At(0.5, 1).Shift(0, -height*float64(chip+1)/float64(chips)+0.14*width)
			s.Sprite(art.Chip(chip), geom.Around(at, width, width*art.ChipHeight), art.White)
		}
		line := geom.R(cell.X, cell.Bottom()-fair-3.5, cell.W, 7)
		s.Fill(line, 4, art.Ink)
		s.Fill(line.Inset(1.5), 2, art.White)
		count := geom.R(cell.X-1, cell.Bottom()-max(height, fair)-0.2*width-32, cell.W+2, 30)
		s.Text(s.Say("%d", throws.Counts[i]), count, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
		side := math.Floor(min(cell.W-4, felt.H-18))
		s.Sprite(art.FlatDie(face.Face[0]), geom.Around(geom.Pt(cell.Center().X, felt.Center().Y+2), side, side), art.White)
	}
}
