package results

import (
	"math"
	"strings"

	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// mostOnDrums is how many people a page stands on drums. More have cards.
const mostOnDrums = 6

// drawScore draws everybody with their wins and their balance.
func drawScore(s *stage.Stage, tonight ledger.Tonight, pages *ui.Pages) picture {
	t := drawPage(s, s.Say("Tonight"), describeEvening(tonight, s.Language))
	people := tonight.People
	switch {
	case len(people) == 0:
		promise := s.Say("Play a game, and its winner will stand here.")
		t.Text(promise, t.strip(250, 90), canvas.Heavy(canvas.Heading).Outlined().Centered())
	case len(people) <= mostOnDrums:
		row := t.list()
		row = row.Middle(min(row.W, 236*float64(len(people))), row.H)
		for i, person := range people {
			t.drawScorer(row.Cell(i, len(people), 1, 6), tonight, person)
		}
	default:
		first, end := t.pager("people", pages, len(people), peoplePerPage)
		for i, cell := range cardCells(t.list(), end-first) {
			person := people[first+i]
			card := cardOf(tonight, person)
			card.wins, card.line, card.ink = person.Wins, person.Balance, balanceColor(person)
			if !tonight.Counted {
				card.line = countWins(person.Wins, s.Language)
			}
			card.draw(s, cell)
		}
	}
	t.drawPurses(tonight)
	return t
}

func describeEvening(tonight ledger.Tonight, l lang.Language) string {
	parts := []string{l.Say("%d games", tonight.Games)}
	switch {
	case tonight.Games == 0:
		parts = []string{l.Say("No games yet")}
	case tonight.Ended:
		parts = append(parts, l.Say("The evening is over"))
	}
	if tonight.Worth > 0 {
		parts = append(parts, ChipWorth(tonight, l))
	}
	if len(tonight.Open()) > len(tonight.Payments) {
		parts = append(parts, l.Say("An earlier evening has open payments"))
	}
	return strings.Join(parts, "  ·  ")
}

// ChipWorth says the stake of the next game in a few words. It is empty while stakes are off.
func ChipWorth(tonight ledger.Tonight, l lang.Language) string {
	if tonight.Worth == 0 {
		return ""
	}
	return l.Say("%s a chip", money.Amount(tonight.Worth, tonight.Unit, l))
}

// drawScorer stands a person on a drum that grows with their wins.
func (t picture) drawScorer(cell geom.Rect, tonight ledger.Tonight, person ledger.Standing) {
	height := 150 + 56*float64(person.Wins)/float64(max(1, tonight.People[0].Wins))
	card := cardOf(tonight, person)
	card.line, card.ink = person.Balance, balanceColor(person)
	if person.Balance != "" {
		height += 22
	}
	front := card.drawOnDrum(t.Canvas, cell, math.Round(height))
	if person.Balance == "" {
		front.CutBottom(0.1*cell.W, 0) // The drum's hoop.
	}
	if front.H > 76 {
		drawTrophies(t.Canvas, front.CutTop(min(56, front.H-40), 0), person.Wins)
	}
	t.Text(countWins(person.Wins, t.Language), front.Pad(8, 0), canvas.Heavy(canvas.Heading).Outlined().Centered())
}

// drawTrophies stands a trophy for each win in a strip, as far as they fit.
func drawTrophies(c *canvas.Canvas, strip geom.Rect, wins int) {
	apart := 0.8 * strip.H
	shown := min(wins, int((strip.W-20)/apart))
	for i := range shown {
		c.Sprite(art.Trophy(), strip.Middle(strip.H, strip.H).Shift(apart*(float64(i)-float64(shown-1)/2), 0), art.White)
	}
}

func countWins(wins int, l lang.Language) string {
	if wins == 0 {
		return l.Say("No wins")
	}
	return l.Say("%d wins", wins)
}

func balanceColor(person ledger.Standing) art.Color {
	switch {
	case person.Net > 0:
		return art.Gain
	case person.Net < 0:
		return art.Loss
	default:
		return art.Lilac
	}
}

// drawPurses says who pays for whom. Where one line is too short for that, it points to the purses by the people.
func (t picture) drawPurses(tonight ledger.Tonight) {
	if len(tonight.Purses) == 0 {
		return
	}
	lasts := t.Say("This lasts for the evening.")
	words := t.Language.Sentences(t.Language.Sentences(tonight.Purses...), lasts)
	if render.Shortened(t.Canvas, words, t.list(), canvas.Heavy(canvas.Small)) != words {
		words = t.Language.Sentences(t.Say("A purse shows who pays."), lasts)
	}
	t.drawNote(words)
}
