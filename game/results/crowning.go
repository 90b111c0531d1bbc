package results

import (
	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/text/lang"
	"lcr/render"
)

// drawCrowning draws the end of the evening, some seconds into it.
func drawCrowning(s *stage.Stage, tonight ledger.Tonight, age float64) picture {
	t := newPicture(s, age)
	t.drawHall()
	guests := eveningGuests(tonight, s.Language)
	drum := t.drawCelebration(guests)
	if t.age > landAt {
		t.drawPlace(guests[0], drum)
	}
	headline, score := crowningWords(tonight, s.Language)
	t.drawHeadline(headline, tonight.Leaders[0], t.strip(8, 88))
	t.drawUnder(score, art.Ivory)
	return t
}

// eveningGuests are all the evening's people. Equal wins share a place, and without a win there is none.
func eveningGuests(tonight ledger.Tonight, l lang.Language) []guest {
	guests := make([]guest, len(tonight.People))
	for i, person := range tonight.People {
		g := guest{Figure: render.Figure{Who: person.Character}, name: person.Name, wins: person.Wins}
		if person.Wins > 0 {
			g.place, g.score = i+1, l.Say("%d wins", person.Wins)
		}
		if i > 0 && person.Wins == guests[i-1].wins {
			g.place = guests[i-1].place
		}
		guests[i] = g
	}
	return guests
}

func crowningWords(tonight ledger.Tonight, l lang.Language) (headline, score string) {
	const mostNamed = 3
	leaders := tonight.Leaders
	// Each of the two numbers has a plural of its own, and so a message.
	wins, games := lang.Later("%d wins", tonight.People[0].Wins), tonight.Games
	if len(leaders) == 1 {
		return l.Say("%s wins the evening!", leaders[0]), l.Say("%s in %d games", wins, games)
	}
	score = l.Say("%s each in %d games", wins, games)
	if len(leaders) > mostNamed {
		return l.Say("%d champions share the evening!", len(leaders)), score
	}
	return l.Say("%s share the evening!", lang.And(leaders)), score
}
