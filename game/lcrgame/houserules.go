package lcrgame

import (
	"context"
	"fmt"
	"strings"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/money"
	"lcr/internal/play/odds"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// houseRules is the dialog of the rule sets, with what they mean for the length and for everybody's chances.
type houseRules struct {
	stake   start.StakeField
	length  stage.Forecast[play.Length]
	chances stage.Forecast[odds.Result]
}

// summary names the chosen rules and the stake in a few words.
func summary(options rules.Options, stake record.Stake, l lang.Language) string {
	variant, _ := lcr.VariantOf(lcr.RulesOf(options)) // The form offers no other.
	parts := []string{l.Say(variant.Title)}
	if options.On(lcr.DotsKey) {
		parts = append(parts, l.Say("Dots to win"))
	}
	if stake.Worth > 0 {
		parts = append(parts, money.Amount(stake.Worth, stake.Unit, l))
	}
	return strings.Join(parts, " · ")
}

// frame draws the dialog, and reports whether it is still open.
func (h *houseRules) frame(s *stage.Stage, p *start.Party, options *stage.OptionsForm) bool {
	const optionRow, chanceRow = 42, 32
	chosen, wrong := options.Read()
	game := p.Table.People().Filled(lcr.MinPlayers).Setup(lcr.Game(), chosen, lcr.MaxPlayers)
	columns := min(len(game.Players), 4)
	rows := (len(game.Players) + columns - 1) / columns
	body := s.Dialog("house-rules", s.Say("House rules"), 900, 462+start.StakeHeight+chanceRow*float64(rows))
	foot := body.CutBottom(stage.ButtonHeight, 8)
	options.Choices(s, &body, optionRow)
	note := body.CutTop(22, 0)
	if variant, _ := lcr.VariantOf(lcr.RulesOf(chosen)); variant.GoesOut && chosen.On(lcr.DotsKey) {
		same := s.Say("With Dots to win, Knockout and Last seat are the same game.")
		s.Text(same, note, canvas.Quiet(canvas.Small).Centered())
	}
	h.stake.Frame(s, p, body.CutTop(start.StakeHeight, 4), game)
	length, heading := body.CutTop(30, 2), body.CutTop(28, 2)
	if wrong != "" {
		s.Text(s.Say("These rules need another number of chips."), length, canvas.Heavy(canvas.Body).In(art.Loss).Centered())
	} else {
		h.ask(s, game)
		h.drawLength(s, length)
		s.Text(s.Say("Chances of winning, in the order of play"), heading, canvas.Quiet(canvas.Body).Centered())
		for i := range game.Players {
			h.drawChance(s, body.Cell(i, columns, rows, 4).Pad(8, 0), game, i)
		}
	}
	done := ui.Button{ID: "close", Label: s.Say("Done"), Main: true}
	if s.Take(ui.Back) {
		h.stake.Settle(s, p)
		h.stake = start.StakeField{} // Escape gives up a text that is refused.
		return false
	}
	if s.Button(foot.Middle(220, foot.H), done) {
		return !h.stake.Settle(s, p)
	}
	return true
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

func (h *houseRules) drawLength(s *stage.Stage, r geom.Rect) {
	style := canvas.Heavy(canvas.Lead).In(art.Gold).Centered()
	switch {
	case s.Instant():
		s.Text(s.Say("At instant speed a game is as quick as you roll."), r, style)
	case h.length.Ready:
		s.Text(h.length.Value.Phrase(s.Settings.Speed.Rate()).In(s.Language), r, style)
	}
}

func (h *houseRules) drawChance(s *stage.Stage, cell geom.Rect, game table.Setup, i int) {
	player, place := game.Players[i], cell.CutLeft(56, 6)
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
	s.Text(chance, place, canvas.Heavy(canvas.Body).Right())
}
