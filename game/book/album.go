package book

import (
	"fmt"
	"math"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/stats"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// album gives each evening a page of the family book.
type album struct {
	pages ui.Pages
}

func (a *album) frame(t theatre.Page, open spread, evenings []stats.Evening) {
	first, end := t.Leaf("evenings", &a.pages, len(evenings), len(open))
	for i, evening := range evenings[first:end] {
		drawEvening(t.Stage, open[i], first+i+1, evening)
	}
	if end-first < len(open) {
		drawSparePage(t.Stage, open[1])
	}
}

func drawEvening(s *stage.Stage, r geom.Rect, number int, evening stats.Evening) {
	date := evening.Day(s.Language)
	s.Text(date, r.CutTop(44, 2), canvas.Heavy(canvas.Lead).In(art.Well).Centered())
	plaqueHeight := 54.0
	if len(evening.Champions) > 2 { // Their names may take two lines.
		plaqueHeight = 68
	}
	foot, plaque := r.CutBottom(52, 8), r.CutBottom(plaqueHeight, -6)
	mount := r.Pad(6, 0)
	if evening.Ended { // Until then there is no finale to picture.
		touch := s.Touch(mount, ui.Spot{ID: ui.ID(fmt.Sprint("photo-", number)), Label: date, NoTab: true})
		if touch.Hover {
			s.Halo(mount.Inset(-6), 8, 12, art.GoldDark)
		}
		see := ui.Button{
			ID: ui.ID(fmt.Sprint("picture-", number)), Label: s.Say("The picture"), Sign: art.SignFullScreen, Tint: art.Mint, Silent: true,
		}
		if s.Button(foot.CutRight(0.48*foot.W, 8), see) || touch.Clicked {
			s.Play(cue.Button)
			enlarge(s, evening)
		}
	}
	drawSnapshot(s.Canvas, drawMount(s.Canvas, mount), theatre.Ground(number-1), evening)
	drawChampions(s, plaque, evening)
	facts := s.Say("%d games", evening.Games) + " · " + s.Say("%d players", len(evening.People))
	s.Text(facts, foot, canvas.Heavy(canvas.Body).In(art.Well).Centered())
}

// drawSnapshot draws the first three on drums, behind everybody else.
// It stands for the evening's picture, which takes a second to draw, and whose words would be too small here.
func drawSnapshot(c *canvas.Canvas, r geom.Rect, color art.Color, evening stats.Evening) {
	const mostInFront = 17
	c.Backdrop(r, color)
	r = r.Inset(canvas.InkLine)
	var podium, others []stats.Standing
	for _, person := range evening.People {
		if 0 < person.Place && person.Place <= 3 && len(podium) < 3 && (person.Wins > 0 || !evening.ByWins) {
			podium = append(podium, person)
		} else if len(others) < mostInFront {
			others = append(others, person)
		}
	}
	floor := geom.R(r.X, r.Bottom()-0.26*r.H, r.W, 0.26*r.H)
	c.Shade(floor, 10, art.WoodLight, art.WoodLight.Mix(art.WoodDark, 0.6))
	c.Fill(geom.R(floor.X, floor.Y, floor.W, 8), 0, art.WoodDark)
	drawSnapshotPodium(c, r, podium, evening.Ended)
	drawFrontRow(c, r, others, evening.Ended)
}

func drawSnapshotPodium(c *canvas.Canvas, r geom.Rect, podium []stats.Standing, crowned bool) {
	width := math.Round(min(0.3*r.W, 0.46*r.H))
	for i := len(podium) - 1; i >= 0; i-- {
		person := podium[i]
		across := [...]float64{0, -1, 1}[i]
		if len(podium) == 2 {
			across += 0.5
		}
		height := math.Round(r.H * (0.27 - 0.045*float64(person.Place)))
		drum := geom.R(r.Center().X+(across-0.5)*width+2, r.Y+0.84*r.H-height, width-4, height)
		theatre.DrawDrum(c, drum, art.CharacterColor(person.Character), 1)
		size := math.Round(0.33 * r.H)
		if person.Place == 1 {
			size = math.Round(0.42 * r.H)
		}
		figure := render.Figure{Who: person.Character, Bot: person.Bot, Mood: art.Delighted}
		square := theatre.DrawOnFeet(c, figure, theatre.TopOf(drum), size)
		if person.Place == 1 && crowned {
			theatre.DrawCrown(c, figure, square, 0)
		}
		theatre.DrawMedal(c, square.At(0.5, 0.98), 32, person.Place)
	}
}

// drawFrontRow seats people along the foot of a picture. A crowd sits in two rows.
func drawFrontRow(c *canvas.Canvas, r geom.Rect, people []stats.Standing, crowned bool) {
	const size = 68
	step := min(size, (r.W-size)/float64(max(1, len(people)-1)))
	rows := 1
	if step < 0.7*size {
		rows = 2
	}
	for row := rows - 1; row >= 0; row-- {
		for i := row; i < len(people); i += rows {
			x := r.Center().X + step*(float64(i)-float64(len(people)-1)/2)
			figure := render.Figure{Who: people[i].Character, Bot: people[i].Bot, Mood: art.Delighted}
			square := geom.R(x-size/2, r.Bottom()-size-4-22*float64(row), size, size)
			figure.Draw(c, square)
			if people[i].Place == 1 && crowned { // More share the cup than the podium holds.
				theatre.DrawCrown(c, figure, square, 0)
			}
		}
	}
}

// drawChampions names an evening's champions on a plaque, with their cup.
func drawChampions(s *stage.Stage, r geom.Rect, evening stats.Evening) {
	if len(evening.Champions) == 0 {
		return
	}
	style, room := canvas.Heavy(canvas.Heading).In(art.Gold).Centered(), r.Pad(12, 6)
	theatre.DrawPlaque(s.Canvas, r, "", style)
	word := func(names lang.Phrase) string { return s.Say("In the lead: %s", names) }
	if evening.Ended {
		s.Sprite(art.Trophy(), geom.Around(r.At(0, 0.42).Shift(44, 0), 66, 66), art.White)
		room.CutLeft(66, 0)
		word = func(names lang.Phrase) string { return names.In(s.Language) }
	}
	s.Text(theatre.SomeNames(s.Canvas, evening.Champions, room, style, word), room, style)
}

// drawSparePage fills the page after the earliest evening.
func drawSparePage(s *stage.Stage, page geom.Rect) {
	page = page.Middle(page.W-40, 400)
	s.Text(s.Say("Every evening gets a page."), page.CutBottom(90, 10), canvas.Heavy(canvas.Lead).In(art.Well).Centered())
	theatre.DrawOnFeet(s.Canvas, stage.Owl(art.Delighted), page.At(0.5, 1), 220)
}
