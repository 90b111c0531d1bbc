package scene

import (
	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

const (
	// skipGuard is how long presses are ignored after a skip, so that each result is seen.
	skipGuard = 0.6
	// BotPause is the breath, in seconds at normal speed, before a roll that nobody pressed for.
	BotPause = 0.35
)

// Kit is what a game gives the shared screens.
type Kit struct {
	Title string
	// NewBoard makes the picture of a table.
	NewBoard func(setup table.Setup) Board
	// Note describes a table's options in a few words.
	Note func(options rules.Options) string
}

// Play is a game of turns round this screen.
type Play struct {
	kit   Kit
	menu  Scene
	table *table.Table
	board Board
	show  *Show

	pause   Pause
	victory Victory
	auto    bool
	// rested is how long the picture has been still, and guard how long presses are still ignored.
	rested, guard float64
}

// Start begins a game, from which Menu leads back to the scene now on show.
func (s *Stage) Start(kit Kit, setup table.Setup) {
	(&Play{kit: kit, menu: s.Scene}).start(s, setup)
}

// start replaces the game with a new one. Only the kit and the way back are kept.
func (p *Play) start(s *Stage, setup table.Setup) {
	t, err := table.New(setup, s.Dice)
	if err != nil {
		s.Notify("The game could not start: " + err.Error() + ".")
		return
	}
	next := &Play{kit: p.kit, menu: p.menu, table: t, board: p.kit.NewBoard(setup)}
	next.show = NewShow(s, next.board, setup.Names(), t.View())
	next.pause = Pause{Restart: func() { next.start(s, setup) }, Menu: func() { s.Scene = next.menu }}
	s.Scene = next
}

// Frame runs and draws the game.
func (p *Play) Frame(s *Stage) {
	s.Layer(string(p.table.Setup().Game))
	if !p.pause.Open() {
		p.advance(s)
	}
	bars := s.Bars()
	p.board.Frame(s, bars.Board)
	p.bottomBar(s, bars.Bottom)
	p.topBar(s, bars.Top)
	if view := p.show.View.Common(); view.Over {
		again, menu := p.victory.Frame(s, view, p.show.Said, ui.Button{ID: "again", Label: "Play again"}, ui.Button{ID: "menu", Label: "Menu"})
		if again {
			auto := p.auto
			p.start(s, p.table.Setup())
			if next, ok := s.Scene.(*Play); ok {
				next.auto = auto
			}
		} else if menu {
			s.Scene = p.menu
		}
		return
	}
	p.pause.Frame(s)
}

func (p *Play) advance(s *Stage) {
	p.guard -= s.Seconds
	if p.show.Busy() {
		p.rested = 0
	} else if p.rested += s.Seconds * s.Speed.Rate(); p.playsItself() && (p.rested >= BotPause || s.Instant() && s.Seconds > 0) {
		p.present(s)(p.table.PlayTurn())
	}
	p.show.Run()
}

// playsItself reports whether the next move needs no press.
func (p *Play) playsItself() bool {
	return !p.table.Status().Over && (p.table.BotToAct() || p.auto)
}

// present returns the function that shows the table's answer to a command.
func (p *Play) present(s *Stage) func(table.Update, error) {
	return func(update table.Update, err error) {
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
	view, busy := p.show.View.Common(), p.show.Busy()
	roll := ui.Button{ID: "roll", Label: "Roll", Hint: "Space", Main: true, Silent: true}
	if busy {
		roll.Label = "Skip"
	}
	roll.Disabled = view.Over || !busy && p.table.BotToAct()
	if pressed := s.Button(r.CutRight(190, 10), roll); pressed || s.Focused() == "" && s.Take(ui.Space) {
		p.press(s)
	}
	if p.onlyBotsLeft() && s.Button(r.CutLeft(130, 10), ui.Button{ID: "result", Label: "Skip to result"}) {
		p.skipToResult(s)
	}
	awaited := view.Prompt
	if busy || view.Over {
		awaited = ""
	}
	s.Sentence(r, p.show.Said, awaited)
}

// press finishes the animation if there is one, and only otherwise rolls.
func (p *Play) press(s *Stage) {
	view := p.show.View.Common()
	switch {
	case p.guard > 0 && !s.Instant():
	case p.show.Busy():
		p.show.Drain()
		p.guard, p.rested = skipGuard, -skipGuard
	case !view.Over && !p.table.BotToAct():
		p.present(s)(p.table.Do(table.Command{Seat: view.Turn, Intent: table.Roll, Turn: view.Moves}))
		p.show.Run()
	}
}

func (p *Play) onlyBotsLeft() bool {
	for i, player := range p.table.Setup().Players {
		if player.Bot == bot.Person && p.board.InPlay(rules.SeatAt(i)) {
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
	p.show = NewShow(s, p.board, p.table.Setup().Names(), before)
	p.present(s)(update, err)
}
