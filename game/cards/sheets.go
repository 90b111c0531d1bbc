package cards

import (
	"slices"

	"lcr/game/export"
	"lcr/game/stage"
	"lcr/internal/files/paper"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
)

// sheets is the PDF of some people's cards.
func sheets(s *stage.Stage, session *client.Session, people []protocol.Chair) export.File {
	var cards []paper.Card
	for _, chair := range people {
		cards = append(cards, paper.Card{Name: chair.Name, Character: chair.Character, Grid: chair.Grid})
	}
	title, theme, fonts := s.Say("Lotto"), s.Theme, s.SystemFont
	return export.File{
		Name: "cards/lotto", Extension: ".pdf",
		Title: "Print cards", Advice: "Print them on A4 or Letter paper, and cut along the lines.",
		Make:  func() ([]byte, error) { return paper.PDF(title, cards, theme, fonts) },
		Saved: func() { markPrinted(session, people) },
	}
}

// markPrinted leaves out anybody who has gone, or taken a new card, while the file was made.
func markPrinted(session *client.Session, people []protocol.Chair) {
	if !session.May(protocol.SetPrinted) {
		return
	}
	var printed []party.ID
	for _, now := range session.Table.Chairs {
		same := func(then protocol.Chair) bool { return then.Person.ID == now.Person.ID && then.Grid == now.Grid }
		if slices.ContainsFunc(people, same) {
			printed = append(printed, now.Person.ID)
		}
	}
	if len(printed) > 0 {
		session.Send(protocol.Request{Type: protocol.SetPrinted, People: printed})
	}
}
