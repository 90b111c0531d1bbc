package results

import (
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

// mostOnBlocks is how many people the score stands on blocks. More have cards.
const mostOnBlocks = 6

// drawScore draws everybody with their wins and their balance.
func drawScore(s *stage.Stage, tonight ledger.Tonight, pages *ui.Pages) picture {
	t := drawPage(s, s.Say("Tonight"), describeEvening(tonight, s.Language))
	people := tonight.People
	switch {
	case len(people) == 0:
		promise := s.Say("Play a game, and its winner will stand here.")
		t.Text(promise, t.strip(250, 90), canvas.Heavy(canvas.Heading).Outlined().Centered())
	case len(people) <= mostOnBlocks:
		row := t.list()
		row = row.Middle(min(row.W, 220*float64(len(people))), row.H)
		for i, person := range people {
			t.drawOnBlock(row.Cell(i, len(people), 1, 14), tonight, person)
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

// drawOnBlock stands a person on a block that grows with their wins.
func (t picture) drawOnBlock(cell geom.Rect, tonight ledger.Tonight, person ledger.Standing) {
	height := 112 + 96*float64(person.Wins)/float64(max(1, tonight.People[0].Wins))
	if person.Balance != "" {
		height += 42
	}
	block, card := cell.CutBottom(height, 0), cardOf(tonight, person)
	front := drawBlock(t.Canvas, block, art.CharacterColor(person.Character).Mix(art.White, 0.15))
	place := drawOnFeet(t.Canvas, card.Figure, block.At(0.5, 0).Shift(0, 4), min(150, 1.05*block.W))
	if card.crowned {
		drawCrown(t.Canvas, card.Figure, place, 0)
	}
	drawTag(t.Canvas, front.CutTop(40, 0).Pad(2, 0).Shift(0, -2), person.Name, art.Ivory)
	if person.Balance != "" {
		well := front.CutBottom(50, -6).Pad(6, 6)
		t.Fill(well, 12, art.Night)
		t.Text(person.Balance, well.Pad(3, -5), canvas.Heavy(canvas.Body).In(balanceColor(person)).Centered())
	}
	wins := canvas.Heavy(geom.Clamp(0.5*front.H, canvas.Body, 44)).In(art.Ink).Centered()
	t.Text(countWins(person.Wins, t.Language), front.Pad(8, 0), wins)
	card.drawPayer(t.Canvas, place.At(0.9, 0.92), 56)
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
