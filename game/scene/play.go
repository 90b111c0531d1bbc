package scene

import (
	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// BotPause is the breath, in seconds at normal speed, before a move that nobody pressed for.
const BotPause = 0.35

// Play is a game of turns round this screen.
type Play struct {
	kit   Kit
	table *table.Table
	show  *Show

	turns   Turns
	pause   Pause
	victory Victory
	auto    bool
	// rested is how long the picture has been still.
	rested float64
}

// Start begins a game.
func (s *Stage) Start(setup table.Setup) {
	t, err := table.New(setup, s.Dice)
	if err != nil {
		s.Notify("The game could not start: " + err.Error() + ".")
		return
	}
	p := &Play{kit: s.Kit(setup.Game), table: t}
	p.show = NewShow(s, p.kit.NewBoard(setup), setup.Names(), t.View())
	p.pause = Pause{Restart: func() { s.Start(setup) }, Menu: func() { s.Scene = p.kit.Front }}
	s.Scene = p
}

// Frame runs and draws the game.
func (p *Play) Frame(s *Stage) {
	s.Layer(string(p.kit.ID))
	if !p.pause.Open() {
		p.advance(s)
	}
	bars := s.Bars()
	p.show.board.Frame(s, bars.Board)
	p.bottomBar(s, bars.Bottom)
	p.topBar(s, bars.Top)
	p.turns.RefuseStray(s, p.show)
	if p.show.View.Common().Over {
		p.ending(s)
		return
	}
	p.pause.Frame(s)
}

func (p *Play) ending(s *Stage) {
	buttons := p.victory.Standings(s, p.show.View.Common(), p.show.Said)
	again, menu := p.victory.Buttons(s, buttons, ui.Button{ID: "again", Label: "Play again"}, ui.Button{ID: "menu", Label: "Menu"})
	if menu {
		s.Scene = p.kit.Front
	}
	if again {
		s.Start(p.table.Setup())
		if next, ok := s.Scene.(*Play); ok {
			next.auto = p.auto
		}
	}
}

func (p *Play) advance(s *Stage) {
	if p.show.Busy() || p.turns.Guarded(s) {
		p.rested = 0
	} else if p.rested += s.Seconds * s.Speed.Rate(); p.playsItself() && (p.rested >= BotPause || s.Instant() && s.Seconds > 0) {
		update, err := p.table.PlayTurn()
		p.present(s, update, err)
	}
	p.show.Run()
}

// playsItself reports whether the next move needs no press. Auto-roll stops for a person's choice.
func (p *Play) playsItself() bool {
	view := p.show.View.Common()
	return !view.Over && (p.table.BotToAct() || p.auto && len(view.Choices) == 0)
}

// present shows the table's answer to a command.
func (p *Play) present(s *Stage, update table.Update, err error) {
	if err != nil {
		s.Notify("That move was refused: " + err.Error() + ".")
		return
	}
	p.show.Present(update)
	p.pause.AtStake = "The game in progress will be lost."
	if update.View.Common().Over {
		p.pause.AtStake = ""
		s.Archive(p.table.Record())
	}
}

func (p *Play) topBar(s *Stage, r geom.Rect) {
	buttons := r.CutRight(442, 8)
	if s.Button(buttons.CutLeft(136, 8), ui.Button{ID: "auto", Label: "Auto-roll", Sign: art.SignRepeat, Key: ui.AutoRoll, Selected: p.auto}) {
		p.auto = !p.auto
	}
	s.SpeedButton(buttons.CutLeft(122, 8))
	s.MuteButton(buttons.CutLeft(48, 8))
	p.pause.Button(s, buttons)
	s.Title(r, p.kit.Title, p.kit.Note(p.table.Setup().Options))
}

func (p *Play) bottomBar(s *Stage, r geom.Rect) {
	if p.onlyBotsLeft() && s.Button(r.CutLeft(130, 10), ui.Button{ID: "result", Label: "Skip to result"}) {
		p.skipToResult(s)
	}
	if command, given := p.turns.Frame(s, r, p.show, !p.table.BotToAct()); given {
		update, err := p.table.Do(command)
		p.present(s, update, err)
	}
}

func (p *Play) onlyBotsLeft() bool {
	for i, player := range p.table.Setup().Players {
		if player.Bot == bot.Person && p.show.board.InPlay(rules.SeatAt(i)) {
			return false
		}
	}
	return !p.table.Status().Over
}

// skipToResult plays the game out, and shows only its last move.
func (p *Play) skipToResult(s *Stage) {
	before := p.table.View()
	update, err := p.table.PlayTurn()
	for err == nil && !update.View.Common().Over {
		before = update.View
		update, err = p.table.PlayTurn()
	}
	p.show = NewShow(s, p.show.board, p.table.Setup().Names(), before)
	p.present(s, update, err)
}
