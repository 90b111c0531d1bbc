package room

import (
	"cmp"

	"lcr/game/play"
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/play/odds"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// Local is a game of turns round this screen.
type Local struct {
	games Games
	kit   Game
	table *table.Table
	show  *play.Show

	turns   play.Turns
	pause   play.Pause
	victory results.Victory
	// record is the game, once it is over.
	record *record.Record
	auto   bool
	// stillFor is how long the picture has been still.
	stillFor float64
	// stake is what a chip was worth when the game began, and takings what the winner got for it.
	stake   record.Stake
	takings string
	// language is the one that the game's sentences are in.
	language lang.Language
	// saving is set until the last move is on the disk. The next waits for that, so at most one is ever lost.
	saving bool
	// pending is a person's command that came meanwhile.
	pending *table.Command
}

// Start begins a game from its set-up screen, and remembers the set-up.
func (g Games) Start(s *stage.Stage, setup table.Setup) {
	s.Settings.Setups[setup.Game] = setup
	s.Remember()
	g.newGame(s, setup)
}

// Continue takes up a game's save, if it has one.
func (g Games) Continue(s *stage.Stage, game rules.GameID) {
	saved, ok := s.Saves[game]
	if !ok {
		return
	}
	saved = s.Settings.Party.Continued(saved, s.Kit(game).Game)
	var moves play.Moves
	t, err := table.Retell(saved, s.Dice, s.Language, moves.Add)
	if err != nil {
		s.Notify("The saved game cannot be continued: %v.", err)
		return
	}
	p := g.play(s, t, s.StakeOf(saved))
	p.show.Said, p.turns.Moves = s.Say("The game goes on where it was left."), moves
}

// newGame begins a game in the place of any saved one.
func (g Games) newGame(s *stage.Stage, setup table.Setup) {
	t, err := table.New(setup, s.Dice)
	if err != nil {
		s.Notify("The game could not start: %v.", err)
		return
	}
	s.DropSave(setup.Game)
	g.play(s, t, s.Evening().Stake)
}

func (g Games) play(s *stage.Stage, t *table.Table, stake record.Stake) *Local {
	setup := t.Setup()
	p := &Local{games: g, kit: g[setup.Game], table: t, stake: stake, language: s.Language}
	t.Speak(s.Language)
	p.showFrom(s, p.kit.NewBoard(setup), t.View())
	s.RereadEvening()
	p.pause = play.Pause{
		Switches: play.Switches{Speed: true, Odds: odds.Knows(setup.Game)},
		Game:     setup.Game,
		Saved:    true,
		Restart:  func() { g.newGame(s, setup) },
		Menu:     func() { s.Show(p.kit.Start) },
	}
	p.word(s)
	s.Show(p)
	return p
}

// showFrom starts the picture at a position.
func (p *Local) showFrom(s *stage.Stage, board play.Board, view rules.View) {
	setup := p.table.Setup()
	p.show = play.NewShow(s, board, setup, view)
	if tonight := s.Tonight(); !tonight.Ended {
		p.show.ShowWins(tonight)
	}
}

// Game is the game being played.
func (p *Local) Game() rules.GameID { return p.kit.ID }

// Live reports whether the game is neither paused nor over.
func (p *Local) Live() bool { return !p.pause.Open() && !p.show.View.Common().Over }

// Frame runs and draws the game.
func (p *Local) Frame(s *stage.Stage) {
	if p.language != s.Language {
		p.changeLanguage(s)
	}
	if !p.pause.Open() && !p.turns.Moves.Open() {
		p.advance(s)
	}
	if p.show.View.Common().Over {
		p.ending(s)
		return
	}
	s.Layer(string(p.kit.ID))
	bars := s.Bars()
	p.show.DrawBoard(s, bars.Board)
	if command, given := p.turns.Frame(s, bars.Bottom, p.show, !p.table.BotToAct()); given {
		p.pending = &command
	}
	p.corners(s)
	p.turns.RefuseStray(s, p.show)
	p.turns.Moves.Frame(s, p.table.Setup(), p.show.View.Common().Moves)
	p.pause.Frame(s)
}

func (p *Local) ending(s *stage.Stage) {
	result := results.Of(s, p.show)
	result.Setup, result.Record = p.table.Setup(), p.record
	result.PlayedFor = cmp.Or(p.takings, p.show.PlayedFor)
	result.Tonight, result.EndEvening = new(s.Tonight()), s.EndEvening
	result.OtherGame = func(game rules.GameID) { s.Show(s.Kit(game).Start) }
	setup := s.NextSetup(p.table.Setup())
	playAgain := ui.Button{ID: "again", Label: s.Say("Play again"), Hint: s.Say("%s starts", setup.Names().Of(1))}
	again, menu := p.victory.Frame(s, result, playAgain, ui.Button{ID: "menu", Label: s.Say("Menu")})
	if menu {
		s.Show(p.kit.Start)
	}
	if again {
		p.games.newGame(s, setup)
	}
}

func (p *Local) advance(s *stage.Stage) {
	if p.pending != nil && !p.saving {
		update, err := p.table.Do(*p.pending)
		p.pending = nil
		p.present(s, update, err)
	}
	ready := !p.show.Busy() && !p.saving && !p.turns.Guarded(s)
	if ready {
		p.stillFor += s.Seconds * s.Settings.Speed.Rate()
	} else {
		p.stillFor = 0
	}
	if ready && p.playsItself() && play.PausedEnough(s, p.stillFor) {
		update, err := p.table.PlayTurn()
		p.present(s, update, err)
	}
	p.show.Run()
}

// playsItself reports whether the next move needs no press. Auto-roll stops for a person's choice.
func (p *Local) playsItself() bool {
	view := p.show.View.Common()
	return !view.Over && (p.table.BotToAct() || p.auto && len(view.Choices) == 0)
}

// present shows the table's answer to a command.
func (p *Local) present(s *stage.Stage, update table.Update, err error) {
	if err != nil {
		s.Notify("That move was refused: %v.", err)
		return
	}
	p.turns.Present(p.show, update)
	r := p.table.Record()
	r.Stake = p.stake
	if update.View.Common().Over {
		r = party.Evening{ID: s.BeginEvening().ID, Stake: p.stake}.Mark(r, p.kit.Game)
		p.record = &r
		p.word(s)
		s.Archive(r)
		s.Played(p.table.Setup())
		s.DropSave(r.Game)
		return
	}
	p.word(s)
	p.saving = true
	s.Save(r, func(saved bool) { p.saving, p.pause.Saved = false, saved })
}

func (p *Local) corners(s *stage.Stage) {
	p.pause.Auto = &p.auto
	botsAlone := p.onlyBotsLeft()
	if botsAlone { // There is nobody to roll for, and Skip to result takes the sign's place.
		p.pause.Auto = nil
	}
	free := p.pause.Buttons(s)
	if botsAlone && s.Button(free.CutLeft(stage.CornerWidth-free.H-8, 0), ui.Button{ID: "result", Label: s.Say("Skip to result")}) {
		p.skipToResult(s)
	}
}
