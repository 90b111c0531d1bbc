package lottogame

import (
	"lcr/game/online"
	"lcr/game/scene"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// partySetup is Lotto's start screen at a hosted party, which has chairs.
type partySetup struct {
	roster  *scene.Roster
	starter scene.Starter
}

func newPartySetup(game rules.Game) *partySetup {
	roster := scene.NewRoster(game, game.MinPlayers)
	return &partySetup{roster: roster, starter: scene.Starter{Roster: roster}}
}

func (f *partySetup) Frame(s *scene.Stage) {
	front := s.Front(lotto.ID)
	f.roster.Lay(s, &front)
	f.roster.Frame(s, front, scene.Acting{})
	if f.roster.Teaching() {
		s.Gist(front.Gist, s.Say("The fastest to claim a piece wins it. One person plays on each device."))
		for i, topic := range topics(s) {
			s.Topic(front.Legend.Cell(i, len(topics(s)), 1, 8), topic, canvas.Body, 0)
		}
	}
	if !f.roster.Covered() {
		f.roster.Counter(s, front)
		online.PaceButton(s, s.Hosted.Session, front.Right)
	}
	f.starter.Frame(s, front, f)
}

func (f *partySetup) Refused() ui.ID       { return f.roster.Refused() }
func (f *partySetup) Start(s *scene.Stage) { f.roster.Start(s, rules.Options{}) }

func (f *partySetup) Help(s *scene.Stage) (pictures []art.Sprite, keys lang.Text) { return help(s) }
