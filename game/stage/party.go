package stage

import (
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/play/table"
)

// NextSetup is the game that Play again would start. It changes nothing, so it can be asked at every frame.
func (s *Stage) NextSetup(setup table.Setup) table.Setup {
	people, game := s.Settings.Party, s.Kit(setup.Game).Game
	if !people.Seats(setup) { // A save of other people was continued.
		return setup.Next()
	}
	places := game.MaxPlayers
	if len(people.Chairs) > places {
		places = len(setup.Players)
	}
	return people.Setup(game, setup.Options, places)
}

// Played tells the party of a finished game.
func (s *Stage) Played(setup table.Setup) { s.SetParty(s.Settings.Party.Played(setup)) }

// SetParty stores the party.
func (s *Stage) SetParty(people party.Party) {
	s.Settings.Party = people
	s.Remember()
}

// Recast stores a change of names or characters, and makes it in the saved games too.
func (s *Stage) Recast(before, after party.Party) {
	s.SetParty(after)
	for _, saved := range s.Saves {
		old := table.SetupOf(saved)
		now := party.Follow(old, before, after)
		if slices.Equal(now.Names(), old.Names()) && slices.Equal(now.Lineup(), old.Lineup()) {
			continue
		}
		saved.Players, saved.Characters = now.Names(), now.Lineup()
		s.Save(saved, func(bool) {})
	}
}

// TranslateChairs puts the names of the chairs that nobody has named into the window's language.
// It is for start screens, so that no name changes under a game in play.
func (s *Stage) TranslateChairs() {
	before := s.Settings.Party
	awaitsFont := s.Language == ""
	if awaitsFont || before.Language.OrEnglish() == s.Language {
		return
	}
	after := before.Speak(s.Language)
	if len(after.Chairs) == 0 { // A first run has nothing to store.
		s.Settings.Party = after
		return
	}
	s.Settings.Evening.Renamed = s.Settings.Evening.Renamed.Then(before, after)
	s.Recast(before, after)
}
