package online

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// Players is the list of a table's players, with their scores as they stand.
type Players struct {
	// Remove, if it is set, puts a button on each row.
	Remove func(seat rules.Seat)

	pages ui.Pages
	// scored is the view that the scores were read from.
	scored []byte
	seats  []struct{ Score *int }
	rows   map[int]geom.Rect
}

// Row is where the player at an index was last drawn, if they are on the page.
func (p *Players) Row(index int) (geom.Rect, bool) {
	r, ok := p.rows[index]
	return r, ok
}

func (p *Players) score(index int) int {
	if index >= len(p.seats) || p.seats[index].Score == nil {
		return -1
	}
	return *p.seats[index].Score
}

// Frame draws the list, best score first.
func (p *Players) Frame(s *scene.Stage, r geom.Rect, t *protocol.Table, me protocol.PlayerID) {
	const pitch = 36
	if !bytes.Equal(p.scored, t.View) {
		var view struct{ Seats []struct{ Score *int } }
		_ = json.Unmarshal(t.View, &view) // Before the start there is no view, and no scores.
		p.scored, p.seats = t.View, view.Seats
	}
	order := make([]int, len(t.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p.score(b), p.score(a)) })
	var strip geom.Rect
	if len(order) > int(r.H/pitch) {
		strip = r.CutBottom(30, 2)
	}
	first, end := s.Pager(strip, r, "players", &p.pages, len(order), max(1, int(r.H/pitch)))
	p.rows = map[int]geom.Rect{}
	for _, index := range order[first:end] {
		p.rows[index] = r.CutTop(pitch-2, 2)
		p.row(s, p.rows[index], index, t.Players[index], t.Players[index].ID == me)
	}
}

func (p *Players) row(s *scene.Stage, r geom.Rect, index int, player protocol.Player, mine bool) {
	style := canvas.Plain(canvas.Body)
	if mine {
		s.Fill(r, 8, art.Raised)
		style = canvas.Heavy(canvas.Body)
	}
	r = r.Pad(6, 1)
	if p.Remove != nil && s.Button(r.CutRight(34, 6), ui.Button{ID: ui.ID("remove-" + strconv.Itoa(index+1)), Label: "Remove", Sign: art.SignCross, SignOnly: true}) {
		p.Remove(rules.SeatAt(index))
	}
	if score := p.score(index); score >= 0 {
		s.Text(strconv.Itoa(score), r.CutRight(32, 2), canvas.Heavy(canvas.Lead).In(art.Gold).Right())
	}
	if player.Left || player.Away {
		style = canvas.Quiet(canvas.Body)
		s.Text(map[bool]string{true: "left", false: "away"}[player.Left], r.CutRight(38, 2), canvas.Plain(canvas.Small).In(art.Loss).Right())
	}
	render.Name(s.Canvas, r, index, player.Name, player.Bot != bot.Person, style)
}
