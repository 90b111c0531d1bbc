package lottogame

import (
	"lcr/game/openlobby"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/rules"
	"lcr/internal/screen/ui/canvas"
)

// partySetup is Lotto's start screen with phones, which has chairs.
type partySetup struct {
	roster  *start.Roster
	buttons start.Buttons
}

func newPartySetup(game rules.Game) *partySetup {
	roster := start.NewRoster(game)
	return &partySetup{roster: roster, buttons: start.Buttons{Roster: roster}}
}

func (f *partySetup) Frame(s *stage.Stage, p *start.Party) {
	layout := start.NewLayout(s, p)
	f.roster.Lay(s, p, &layout)
	f.roster.Frame(s, layout, start.Acting{})
	if f.roster.Teaching() {
		start.DrawGist(s, layout.Gist, s.Say("The fastest to claim a piece wins it. One person plays on each device."))
		for i, topic := range topics(s) {
			start.DrawTopic(s, layout.Legend.Cell(i, len(topics(s)), 1, 8), topic, canvas.Body, 0)
		}
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, layout)
		openlobby.PaceButton(s, p.Session, layout.Right)
	}
	f.buttons.Frame(s, p, layout)
}
