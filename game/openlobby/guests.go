package openlobby

import (
	"math"
	"strconv"
	"time"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// guests are those who have come to a table that has not started, standing in rows as for a photograph.
type guests struct {
	pages   ui.Pages
	remover remover
}

// frame draws them at the foot of an area, with a shadow for each chair that must still be filled.
func (g *guests) frame(s *stage.Stage, c *client.Session, r geom.Rect, least int) {
	players, lineup := c.Table.Players, c.Table.Setup().Lineup()
	var strip geom.Rect
	if len(players) > cast.Count {
		strip = r.CutTop(36, 0)
	}
	first, end := s.Pager(strip, r, "players", &g.pages, max(least, len(players)), cast.Count)
	for i, cell := range rowsOf(r, end-first) {
		index := first + i
		tag := cell.CutBottom(math.Round(geom.Clamp(cell.H*0.2, 30, 38)*s.TextScale()), -6).Pad(2, 0)
		size := min(cell.W, cell.H)
		place := geom.R(cell.Center().X-size/2, cell.Bottom()-size, size, size)
		if index >= len(players) {
			render.Figure{Who: cast.Nth(index), Mood: art.Asleep, Dim: 1}.Draw(s.Canvas, place)
			render.NameTag(s.Canvas, tag, "?", art.Lilac)
			continue
		}
		drawGuest(s, place, tag, lineup[index], players[index], players[index].ID == c.Me)
		if c.May(protocol.Remove) {
			g.removeButton(s, c, place.At(0.86, 0.16), cell, index)
		}
	}
}

// rowsOf divides the foot of an area into centred rows of equal cells.
func rowsOf(r geom.Rect, count int) []geom.Rect {
	const narrowest, tallest = 116, 230
	mostInARow := int(r.W / narrowest)
	rows := (count + mostInARow - 1) / mostInARow
	columns := (count + rows - 1) / rows
	w := min(tallest, r.W/float64(columns))
	h := min(tallest, w+32, r.H/float64(rows))
	cells := make([]geom.Rect, count)
	for i := range cells {
		row := i / columns
		inRow := min(columns, count-row*columns)
		x := r.Center().X + w*(float64(i%columns)-float64(inRow)/2)
		cells[i] = geom.R(x, r.Bottom()-h*float64(rows-row), w, h)
	}
	return cells
}

func drawGuest(s *stage.Stage, place, tag geom.Rect, who cast.Character, player protocol.Player, mine bool) {
	figure := render.Figure{Who: who, Mood: art.Hopeful, Bot: player.Bot != rules.Person}
	if mine {
		figure.Mood = art.Delighted
		s.Glow(place.Inset(-0.15*place.W), art.Lamp.Alpha(0.5))
	}
	if player.Away {
		figure.Mood, figure.Dim = art.Asleep, 0.5
	}
	figure.Draw(s.Canvas, place)
	render.NameTag(s.Canvas, tag, player.Name, art.CharacterColor(who))
	if player.Away {
		s.Text(s.Say("away"), place.CutTop(24, 0), canvas.Heavy(canvas.Body).Outlined())
	}
}

func (g *guests) removeButton(s *stage.Stage, c *client.Session, at geom.Point, cell geom.Rect, index int) {
	const size = 34
	at.X = min(at.X+size/4, cell.Right()-size/2)
	id := ui.ID("remove-" + strconv.Itoa(index+1))
	remove := ui.Button{ID: id, Label: s.Say("Remove"), Sign: art.SignCross, SignOnly: true, Tint: art.Rose}
	if !s.Button(geom.Around(at, size, size), remove) {
		return
	}
	// A name still means the same player once the others have closed up.
	request := protocol.Request{Type: protocol.Remove, Name: c.Table.Players[index].Name}
	g.remover.send(s, c, request)
}

// remover ignores a second press on Remove, which would find the next person in the place of the first.
type remover struct {
	last time.Time
}

// send asks for the removal, unless the press is such a second one.
func (r *remover) send(s *stage.Stage, c *client.Session, remove protocol.Request) {
	const bounce = 600 * time.Millisecond
	if s.Now.Sub(r.last) >= bounce {
		c.Send(remove)
	}
	r.last = s.Now
}
