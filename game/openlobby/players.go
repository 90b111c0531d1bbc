package openlobby

import (
	"cmp"
	"slices"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Players is the list of a table's players, with their scores as they stand.
type Players struct {
	pages ui.Pages
}

// Frame draws the list, best score first. Before the start there is no view, and there are no scores.
func (p *Players) Frame(s *stage.Stage, r geom.Rect, t *protocol.Table, view rules.View, me protocol.PlayerID) {
	const pitch = 50
	order := make([]int, len(t.Players))
	for i := range order {
		order[i] = i
	}
	var scores []int
	if view != nil {
		scores = view.Scores()
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	}
	var strip geom.Rect
	if len(order) > int(r.H/pitch) {
		strip = r.CutBottom(36, 2)
	}
	first, end := s.Pager(strip, r, "players", &p.pages, len(order), max(1, int(r.H/pitch)))
	lineup := t.Setup().Lineup()
	for _, index := range order[first:end] {
		score := ""
		if scores != nil {
			score = strconv.Itoa(scores[index])
		}
		player := t.Players[index]
		player.Character = lineup[index]
		playerRow(s, r.CutTop(pitch-2, 2), player, score, player.ID == me)
	}
}

func playerRow(s *stage.Stage, r geom.Rect, player protocol.Player, score string, mine bool) {
	style := canvas.Plain(canvas.Body)
	if mine {
		s.Fill(r, 8, art.Well)
		style = canvas.Heavy(canvas.Body)
	}
	r = r.Pad(4, 0)
	if score != "" {
		s.Text(score, r.CutRight(40, 2), canvas.Heavy(canvas.Body).In(art.Gold).Right())
	}
	if word := stage.Absence(s, player); word != "" {
		style = canvas.Quiet(canvas.Body)
		s.Text(word, r.CutRight(76, 2), canvas.Plain(canvas.Small).In(art.Loss).Right())
	}
	render.Portrait(s.Canvas, r, player.Character, player.Name, player.Bot != rules.Person, style)
}
