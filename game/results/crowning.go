package results

import (
	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// drawCrowning draws the end of the evening, some seconds into it.
func drawCrowning(s *stage.Stage, tonight ledger.Tonight, age float64) picture {
	const mostTagged = 7
	depth := 440.0
	if tonight.Counted && roomy(tonight) {
		depth = 356
	}
	t := newPicture(s, depth, age).flattened()
	t.Rays(t.table)
	render.Confetti(t.Canvas, t.strip(0, 500).Middle(880, 500), t.age-crownAt)
	count := float64(len(tonight.Leaders))
	apart := min(300, (t.box.W-60)/count)
	size := min(1.1*apart, depth-124)
	t.drawCompany(tonight.People[len(tonight.Leaders):], apart*count/2)
	for i, leader := range tonight.People[:len(tonight.Leaders)] {
		f := render.Figure{Who: leader.Character}
		place := t.stand(apart*(float64(i)-(count-1)/2), size)
		t.drawCrowned(f, place)
		if count <= mostTagged {
			t.drawTag(f, place, leader.Name, apart-8)
		}
	}
	headline, score := crowningWords(tonight, s.Language)
	t.drawHeadline(headline, tonight.Leaders[0], t.strip(4, 104), 84)
	t.Text(score, t.strip(depth+76, 42), canvas.Title(36))
	t.drawPayments(tonight)
	return t
}

// drawCompany has the others cheer on both sides, beyond a distance from the middle, as many as there is room for.
func (t picture) drawCompany(others []ledger.Standing, beyond float64) {
	const size, apart = 140, 136
	for i, person := range others {
		side, out := float64(2*(i%2)-1), beyond+apart*(float64(i/2)+0.5)
		if out+size/2 > t.box.W/2 {
			return
		}
		f := render.Figure{Who: person.Character, Mood: art.Hopeful, Look: geom.Pt(-side, -0.5)}
		cheerAt := crownAt + 0.1*float64(i)
		if t.age > cheerAt {
			f.Mood, f.Hop = art.Delighted, 0.2*tween.Arc(tween.Span(t.age, cheerAt, cheerAt+0.4))
		}
		f.Draw(t.Canvas, t.stand(side*out, size))
	}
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
