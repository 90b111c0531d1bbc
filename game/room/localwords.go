package room

import (
	"cmp"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/play/table"
)

// word writes what the screen says of the game as a whole.
func (p *Local) word(s *stage.Stage) {
	setup, status := p.table.Setup(), p.table.Status()
	p.pause.Note = s.Say(p.kit.Title) + "  ·  " + cmp.Or(p.kit.Note(setup.Options, s.Language), s.Say(p.kit.Goal))
	p.show.PlayedFor = party.PlayedFor(p.stake, p.kit.Game, setup, s.Language)
	switch {
	case status.Over || len(p.table.Moves()) == 0:
		p.pause.AtStake = ""
	case party.Counts(p.stake, p.kit.Game, setup):
		p.pause.AtStake = s.Say("The game in progress will be lost. It is then for nothing: nobody pays.")
	default:
		p.pause.AtStake = s.Say("The game in progress will be lost.")
	}
	if p.record != nil {
		p.takings = party.ResultOf(*p.record, status.Winner).Takings(s.Language)
	}
}

// changeLanguage tells the game so far again, in the window's language.
func (p *Local) changeLanguage(s *stage.Stage) {
	p.language = s.Language
	p.table.Speak(s.Language)
	p.show.Jump() // What is queued was worded in the old language.
	var moves play.Moves
	last := table.Update{View: p.table.View()}
	_, err := table.Retell(p.table.Record(), nil, s.Language, func(update table.Update) {
		moves.Add(update)
		last = update
	})
	if err != nil {
		panic(err) // The table has accepted every move.
	}
	p.turns.Moves = moves
	p.show.Reword(last)
	p.word(s)
}
