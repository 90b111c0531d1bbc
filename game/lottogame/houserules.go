package lottogame

import (
	"math"

	"lcr/game/openlobby"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lenient"
	"lcr/render"
	"lcr/render/lottocard"
)

// partyOptions are those that a party last played by. They are the family rule's until the host picks the race.
func partyOptions(last settings.Lotto) rules.Options {
	switch {
	case last.Rules == lotto.RaceRule:
		return rules.Options{}.With(lotto.RulesKey, lenient.Text(lotto.RaceRule))
	case lotto.Goal(last.Goal) == lotto.OneLine:
		return lotto.FamilyOptions(lotto.OneLine)
	default:
		return lotto.FamilyOptions(lotto.FullGrid)
	}
}

// familyFirst is the game with a party's order of rules.
func familyFirst(game rules.Game) rules.Game {
	words := game.Options[0].Words
	game.Options[0].Words = []rules.Word{words[1], words[0]}
	return game
}

// rulesButton names the chosen rule beside Start, and reports whether it was pressed.
func rulesButton(s *stage.Stage, p *start.Party, r geom.Rect, chosen rules.Options) bool {
	b := ui.Button{ID: "house-rules", Label: s.Say("Race"), Sign: art.SignGear, Disabled: !p.May(protocol.Next)}
	if lotto.IsFamily(chosen) {
		b.Label = s.Say("Family")
	}
	toys, control := start.Thing(s, r, s.Say("House rules"))
	s.Toy(toys, art.HandCard(), 0.5, 0.48, 1.3, -0.08)
	return s.Button(control.Pad(0, 2), b)
}

// houseRules draws the dialog of the rule, the goal, the pace and the theme, and reports whether it is still open.
func houseRules(s *stage.Stage, p *start.Party, options *stage.OptionsForm) bool {
	body := s.Dialog("house-rules", s.Say("House rules"), 1210, 696)
	open := !s.CloseButton(&body, s.Say("Done"))
	row := s.Felt(body.CutBottom(122, 6).Pad(4, 2)).Pad(0, -1)
	options.Frame(s, body.Pad(4, 0).Shift(0, 4))
	theme := row.CutRight(0.26*row.W, 24)
	s.ThemeButton(s.Labelled(theme, s.Say("Theme")))
	openlobby.PaceChoices(s, p.Session, s.Labelled(row, s.Say("Pace")))
	chosen, _ := options.Read()
	rule, goal := chosen.Word(lotto.RulesKey), chosen.Word(lotto.GoalKey)
	if last := &s.Settings.Lotto; !options.Lent() && (last.Rules != rule || last.Goal != goal) {
		last.Rules, last.Goal = rule, goal
		s.Remember()
	}
	return open
}

// drawWord draws the picture of a rule or a goal.
func drawWord(s *stage.Stage, word string, r geom.Rect) {
	switch word {
	case lotto.FamilyRule:
		drawEveryone(s, r)
	case lotto.RaceRule:
		drawRacers(s, r)
	default:
		drawGoal(s, r, lotto.Goal(word))
	}
}

// drawBallOver hangs a ball at the top of a picture.
func drawBallOver(s *stage.Stage, r geom.Rect) {
	size := math.Round(min(0.4*r.H, 0.46*r.W))
	s.Sprite(s.Theme.Piece(41), geom.Around(geom.Pt(r.Center().X, r.Y+0.08*r.H+size/2), size, size), art.White)
}

// drawRow stands figures along the foot of a picture.
func drawRow(s *stage.Stage, r geom.Rect, figures ...render.Figure) {
	r = r.Inset(canvas.InkLine)
	size := math.Floor(min(0.6*r.H, 1.3*r.W/(float64(len(figures))+0.3)))
	for i, f := range figures {
		f.Draw(s.Canvas, geom.R(r.X+(r.W-size)*float64(i)/float64(len(figures)-1), r.Bottom()-size, size, size))
	}
}

func drawEveryone(s *stage.Stage, r geom.Rect) {
	drawBallOver(s, r)
	glad := func(who cast.Character) render.Figure { return render.Figure{Who: who, Mood: art.Delighted} }
	drawRow(s, r, glad(cast.Panda), glad(cast.Frog), glad(cast.Fox))
}

func drawRacers(s *stage.Stage, r geom.Rect) {
	drawBallOver(s, r)
	drawRow(s, r,
		render.Figure{Who: cast.Rabbit, Mood: art.Hopeful, Reach: 1, Look: geom.Pt(1, -1)},
		render.Figure{Who: cast.Owl, Mood: art.Sweating, Look: geom.Pt(-1, -1)})
}

// drawGoal draws a card in little, with the boxes stamped that a goal asks for.
func drawGoal(s *stage.Stage, r geom.Rect, goal lotto.Goal) {
	const columns = 5
	box := math.Floor(min(0.8*r.W/columns, 0.7*r.H/lotto.Lines))
	card := r.Middle(box*columns, box*lotto.Lines)
	s.Fill(card.Inset(-0.2*box-canvas.InkLine), 0.35*box, art.Ink)
	s.Shade(card.Inset(-0.2*box), 0.35*box-canvas.InkLine, art.Ivory, art.Cream)
	if goal == lotto.OneLine {
		s.Pill(card.Cell(1, 1, lotto.Lines, 0).Pad(-0.35*box, -0.1*box), art.Gold, 0)
	}
	for i := range lottocard.Boxes {
		if cell := card.Cell(i, columns, lotto.Lines, 0); goal == lotto.FullGrid || i/columns == 1 {
			s.Sprite(art.Daub(), cell.Inset(math.Round(0.07*box)), art.White)
		} else {
			s.Fill(cell.Inset(0.36*box), box, art.WoodLight.Mix(art.Cream, 0.45))
		}
	}
}
