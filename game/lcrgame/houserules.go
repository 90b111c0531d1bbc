package lcrgame

import (
	"context"
	"fmt"
	"math"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/play/odds"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
	"lcr/render"
)

// houseRules is the dialog of the rule sets, with what they mean for the length and for everybody's chances.
type houseRules struct {
	// oddsOpen is set while the chances stand in front of the dialog.
	open, oddsOpen bool
	stake          start.StakeField
	length         stage.Forecast[play.Length]
	chances        stage.Forecast[odds.Result]
}

// summary names the chosen rules, unless they are the usual ones and no cup has set them.
// Where the words would not fit their button, Dots to win is three dots.
func summary(s *stage.Stage, options rules.Options, inCup bool) string {
	const widest = 208
	variant, _ := lcr.VariantOf(lcr.RulesOf(options)) // The form offers no other.
	title := s.Say(variant.Title)
	words := title + " · " + s.Say("Dots to win")
	switch {
	case !options.On(lcr.DotsKey) && lcr.RulesOf(options) == lcr.Knockout && !inCup:
		return ""
	case !options.On(lcr.DotsKey):
		return title
	case s.Width(words, canvas.Plain(canvas.Small)) > widest:
		return title + " •••"
	default:
		return words
	}
}

// frame draws the dialog, and reports whether it is still open.
func (h *houseRules) frame(s *stage.Stage, p *start.Party, options *stage.OptionsForm) bool {
	chosen, wrong := options.Read()
	game := p.Table.People().Filled(lcr.MinPlayers).Setup(lcr.Game(), chosen, lcr.MaxPlayers)
	if wrong == "" {
		h.ask(s, game)
	}
	body := s.Dialog("house-rules", s.Say("House rules"), 1210, 696)
	body = body.Pad(8, 4)
	foot, felt := body.CutBottom(stage.ButtonHeight, 16), s.Felt(body.CutBottom(146, 20))
	ruleCards(s, body, options)
	dotsSwitch(s, felt.CutLeft(0.5*felt.W-108, 18), options)
	s.Fill(felt.CutLeft(2, 18), 1, art.Gold.Alpha(0.35))
	note, refused := h.stake.Frame(s, p, felt, game)
	done := foot.CutRight(220, 12)
	if s.Button(foot.CutRight(190, 12), ui.Button{ID: "odds", Label: s.Say("Odds"), Disabled: wrong != ""}) {
		h.oddsOpen = true
	}
	if refused {
		s.Text(note, foot, canvas.Heavy(canvas.Body).In(art.Loss))
	} else {
		h.drawLength(s, foot, wrong == "", note)
	}
	if s.Take(ui.Back) {
		h.stake.Settle(s, p)
		h.stake = start.StakeField{} // Escape gives up a text that is refused.
		return false
	}
	if s.Button(done, ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) {
		return !h.stake.Settle(s, p)
	}
	if h.oddsOpen {
		h.oddsOpen = h.oddsDialog(s, game)
	}
	return true
}

func ruleCards(s *stage.Stage, r geom.Rect, options *stage.OptionsForm) {
	chosen, _ := options.Read()
	wordsHeight := 98.0
	if r.W < 1000 { // A motto may need a third line.
		wordsHeight = 118
	}
	for i, variant := range lcr.Variants() {
		cell, card := r.Cell(i, len(lcr.Variants()), 1, 18), cardOf(variant.Rules)
		spot := ui.Spot{ID: ui.ID(variant.Rules), Label: s.Say(variant.Title), Selected: variant.Rules == lcr.RulesOf(chosen)}
		room, picked := s.Card(cell, spot)
		picture := room.CutTop(math.Round(min(room.H-wordsHeight, 1.3*room.W)), 2)
		s.Scenery(picture, card.scene)
		card.draw(s, picture)
		s.Text(spot.Label, room.CutTop(40, 0), canvas.Heavy(canvas.Heading).In(art.Ink).Centered())
		style := canvas.Heavy(canvas.Small + 2).In(art.Panel).Centered()
		if narrow := room.Middle(176, room.H); s.Fits(s.Say(card.motto), narrow, style) { // Its two lines are then about as long.
			room = narrow
		}
		s.Text(s.Say(card.motto), room, style)
		if spot.Selected {
			s.CheckMark(cell)
		}
		if picked {
			options.Choose(lcr.RulesKey, lenient.Text(string(variant.Rules)))
		}
	}
}

func dotsSwitch(s *stage.Stage, r geom.Rect, options *stage.OptionsForm) {
	chosen, _ := options.Read()
	on := chosen.On(lcr.DotsKey)
	if r.W > 400 {
		dice := r.CutLeft(r.H, 14)
		for _, at := range []geom.Point{{X: 0.52, Y: 0.24}, {X: 0.22, Y: 0.7}, {X: 0.76, Y: 0.74}} {
			placeDie(s, dice, '.', at.X, at.Y, 0.42, at.X-0.4)
		}
	}
	top := r.CutTop(54, 2)
	if s.Switch(top.CutRight(116, 4), ui.ID(lcr.DotsKey), on) {
		options.Choose(lcr.DotsKey, lenient.Switch(!on))
	}
	about := lang.Text("Win by rolling nothing but dots")
	if variant, _ := lcr.VariantOf(lcr.RulesOf(chosen)); variant.GoesOut && on {
		about = "Knockout now plays as Last seat"
	}
	s.Text(s.Say("Dots to win"), top, canvas.Heavy(canvas.Lead-2))
	s.Text(s.Say(about), r, canvas.Plain(canvas.Small+2).In(art.Mint))
}

// oddsDialog shows everybody's chances and the spread of lengths, and reports whether it is still open.
func (h *houseRules) oddsDialog(s *stage.Stage, game table.Setup) bool {
	const row = 60
	columns := 1 + (len(game.Players)-1)/7
	rows := (len(game.Players) + columns - 1) / columns
	body := s.Dialog("start-odds", s.Say("Odds"), 520+160*float64(columns), stage.DialogRim+150+row*float64(rows))
	closed := s.CloseButton(&body, s.Say("Got it"))
	s.Text(s.Say("Chances of winning, in the order of play"), body.CutTop(34, 4), canvas.Quiet(canvas.Body).Centered())
	if length := body.CutBottom(34, 6); h.length.Ready && !s.Instant() {
		s.Text(h.length.Value.Phrase(s.Settings.Speed.Rate()).In(s.Language), length, canvas.Quiet(canvas.Body).Centered())
	}
	for i := range game.Players {
		cell := body.Cell(i, columns, rows, 6)
		s.Well(cell)
		h.drawChance(s, cell.Pad(10, 2), game, i)
	}
	return !closed
}

// ask works out the length and the chances in the background.
func (h *houseRules) ask(s *stage.Stage, game table.Setup) {
	game.Players = make([]table.Player, len(game.Players))
	t, err := table.New(game, nil)
	if err != nil {
		return
	}
	question := fmt.Sprint(len(game.Players), game.Options)
	if !s.Instant() { // The length is then not shown.
		h.length.Ask(s.Jobs, question, func(ctx context.Context, report func(play.Length)) {
			play.MeasureLength(ctx, game, report)
		})
	}
	h.chances.Ask(s.Jobs, question, func(ctx context.Context, report func(odds.Result)) {
		odds.Estimate(ctx, t.View(), report)
	})
}

// drawLength says how long the game takes, over what it is played for.
func (h *houseRules) drawLength(s *stage.Stage, r geom.Rect, playable bool, playedFor string) {
	words, style := "", canvas.Heavy(canvas.Lead)
	switch {
	case !playable:
		words, style = s.Say("These rules need another number of chips."), style.In(art.Loss)
	case s.Instant():
		words = s.Say("As quick as you roll")
	case h.length.Ready:
		words = h.length.Value.Roughly(s.Settings.Speed.Rate()).In(s.Language)
	}
	s.Sprite(art.ClockFace(), r.CutLeft(46, 12).Middle(46, 46), art.White)
	if playedFor != "" {
		r = r.Pad(0, -12)
		said := canvas.Heavy(canvas.Small + 2).In(art.Gold)
		s.Text(playedFor, r.CutBottom(min(50, s.Measure(playedFor, r, said).H+12), 0), said.AtTop())
		r = r.Shift(0, 2)
	}
	s.Text(words, r, style)
}

func (h *houseRules) drawChance(s *stage.Stage, cell geom.Rect, game table.Setup, i int) {
	player, place := game.Players[i], cell.CutRight(84, 6)
	render.Portrait(s.Canvas, cell, player.Character, player.Name, player.Bot != rules.Person,
		canvas.Plain(canvas.Body))
	if !h.chances.Ready {
		return
	}
	result := h.chances.Value
	chance := s.Say("%.1f%%", 100*result.Win[i])
	if result.Margin >= 0.003 { // The decimal of a rough simulation would be noise.
		chance = render.Chance(result.Win[i], s.Language)
	}
	s.Text(chance, place, canvas.Heavy(canvas.Body).In(art.Gold).Right())
}
