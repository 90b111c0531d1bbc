package scene

import (
	"cmp"

	"lcr/internal/odds"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// BotPause is the wait, in seconds at normal speed, before a move that nobody pressed for.
const BotPause = 0.35

// PausedEnough reports whether the picture has been still long enough for the next such move.
// At instant speed that is once in each frame in which time passes.
func (s *Stage) PausedEnough(stillFor float64) bool {
	return stillFor >= BotPause || s.Instant() && s.Seconds > 0
}

const inProgress = "The game in progress will be lost."

// Play is a game of turns round this screen.
type Play struct {
	kit   Kit
	table *table.Table
	show  *Show

	turns   Turns
	pause   Pause
	victory Victory
	// record is the game, once it is over.
	record *record.Record
	auto   bool
	// stillFor is how long the picture has been still.
	stillFor float64
	// wins are this sitting's, by name.
	wins map[string]int
	// saving is set until the last move is on the disk. The next waits for that, so at most one is ever lost.
	saving bool
	// pending is a person's command that came meanwhile.
	pending *table.Command
}

// Start begins a game from its set-up screen, and remembers the set-up.
func (s *Stage) Start(setup table.Setup) {
	s.Settings.Setups[setup.Game] = setup
	s.Remember()
	s.newGame(setup, map[string]int{})
}

// Continue takes up a game's save, if it has one.
func (s *Stage) Continue(game rules.GameID) {
	saved, ok := s.saves[game]
	if !ok {
		return
	}
	var moves Moves
	t, err := table.Replay(saved, s.Dice, moves.Add)
	if err != nil {
		s.Notify("The saved game cannot be continued: " + err.Error() + ".")
		return
	}
	p := s.play(t)
	p.show.Said, p.turns.Moves = "The game goes on where it was left.", moves
}

// newGame begins a game in the place of any saved one. Wins are those of the games before it.
func (s *Stage) newGame(setup table.Setup, wins map[string]int) {
	t, err := table.New(setup, s.Dice)
	if err != nil {
		s.Notify("The game could not start: " + err.Error() + ".")
		return
	}
	s.dropSave(setup.Game)
	s.play(t).wins = wins
}

func (s *Stage) play(t *table.Table) *Play {
	setup := t.Setup()
	p := &Play{kit: s.Kit(setup.Game), table: t, wins: map[string]int{}}
	p.show = NewShow(s, p.kit.NewBoard(setup), setup, t.View())
	p.pause = Pause{
		Switches: Switches{Speed: true, Odds: odds.Knows(setup.Game)},
		Game:     setup.Game,
		Note:     p.kit.Title + "  ·  " + cmp.Or(p.kit.Note(setup.Options), p.kit.Goal),
		Saved:    true,
		Restart:  func() { s.newGame(setup, p.wins) },
		Menu:     func() { s.Show(p.kit.Front) },
	}
	if p.show.View.Common().Moves > 0 {
		p.pause.AtStake = inProgress
	}
	s.Show(p)
	return p
}

// Game is the game being played.
func (p *Play) Game() rules.GameID { return p.kit.ID }

// Frame runs and draws the game.
func (p *Play) Frame(s *Stage) {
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

func (p *Play) ending(s *Stage) {
	result := p.show.Result(s)
	result.Setup, result.Record, result.Wins = p.table.Setup(), p.record, p.wins
	setup := s.NextSetup(p.table.Setup())
	playAgain := ui.Button{ID: "again", Label: "Play again", Hint: setup.Names().Of(1) + " starts"}
	again, menu := p.victory.Frame(s, result, playAgain, ui.Button{ID: "menu", Label: "Menu"})
	if menu {
		s.Show(p.kit.Front)
	}
	if again {
		s.newGame(setup, p.wins)
	}
}

func (p *Play) advance(s *Stage) {
	if p.pending != nil && !p.saving {
		update, err := p.table.Do(*p.pending)
		p.pending = nil
		p.present(s, update, err)
	}
	ready := !p.show.Busy() && !p.saving && !p.turns.Guarded(s)
	if ready {
		p.stillFor += s.Seconds * s.Speed.Rate()
	} else {
		p.stillFor = 0
	}
	if ready && p.playsItself() && s.PausedEnough(p.stillFor) {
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
	p.turns.Present(p.show, update)
	r := p.table.Record()
	if view := update.View.Common(); view.Over {
		p.wins[p.table.Setup().Names().Of(view.Winner)]++
		p.pause.AtStake, p.record = "", &r
		s.Archive(r)
		s.played(p.table.Setup())
		s.dropSave(r.Game)
		return
	}
	p.pause.AtStake, p.saving = inProgress, true
	s.save(r, func(saved bool) { p.saving, p.pause.Saved = false, saved })
}

func (p *Play) corners(s *Stage) {
	p.pause.Auto = &p.auto
	botsAlone := p.onlyBotsLeft()
	if botsAlone { // There is nobody to roll for, and Skip to result takes the sign's place.
		p.pause.Auto = nil
	}
	free := p.pause.Buttons(s)
	if botsAlone && s.Button(free.CutLeft(170, 0), ui.Button{ID: "result", Label: "Skip to result"}) {
		p.skipToResult(s)
	}
}

func (p *Play) onlyBotsLeft() bool {
	for i, player := range p.table.Setup().Players {
		if player.Bot == rules.Person && p.show.board.InPlay(rules.SeatAt(i)) {
			return false
		}
	}
	return !p.table.Status().Over
}

// skipToResult plays the game out, and shows only its last move.
func (p *Play) skipToResult(s *Stage) {
	p.pending = nil
	p.show.Jump()
	before := p.table.View()
	update, err := p.table.PlayTurn()
	for err == nil && !update.View.Common().Over {
		p.turns.Moves.Add(update)
		before = update.View
		update, err = p.table.PlayTurn()
	}
	p.show = NewShow(s, p.show.board, p.table.Setup(), before)
	p.present(s, update, err)
}
