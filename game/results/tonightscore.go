package results

import (
	"strings"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// drawScore draws everybody with their points, their wins and their balance.
func drawScore(s *stage.Stage, tonight ledger.Tonight, pages *ui.Pages) picture {
	t := drawPage(s, s.Say("Tonight"), describeEvening(tonight, s.Language))
	if len(tonight.People) == 0 {
		promise := s.Say("Play a game, and its winner will stand here.")
		t.Text(promise, t.Strip(250, 90), canvas.Heavy(canvas.Heading).Outlined().Centered())
	}
	first, end := t.Leaf("people", pages, len(tonight.People), theatre.PeoplePerPage)
	t.drawLeague(tonight, tonight.People[first:end], nil)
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
	if tonight.InCup() {
		parts = append(parts, l.Say("Next: %s", RoundMark(tonight.Cup.Next(), l)))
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
