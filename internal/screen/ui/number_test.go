package ui

import (
	"testing"

	"lcr/internal/text/lang"
)

func TestNumberReadsWhatPeopleTypeAndKeepsWhatItRefuses(t *testing.T) {
	const notNumber, outside = "Type a number from 3 to 20.", "Must be from 3 to 20."
	for _, c := range []struct {
		text    string
		value   int
		problem string
	}{
		{"3", 3, ""}, {"20", 20, ""}, {" 12 ", 12, ""}, {"010", 10, ""}, {"１２", 12, ""},
		{"2", 4, outside}, {"21", 4, outside}, {"-5", 4, outside},
		{"", 4, notNumber}, {"five", 4, notNumber}, {"4.5", 4, notNumber}, {"99999999999999999999", 4, notNumber},
	} {
		n := NewNumber(4, 3, 20)
		n.Text = c.text
		problem := ""
		if text := n.Check(); text != "" {
			problem = lang.English.Say(text, n.Min, n.Max)
		}
		if problem != c.problem || n.Value != c.value || n.Text != c.text {
			t.Errorf("%q gives %+v and %q, want %d and %q", c.text, n, problem, c.value, c.problem)
		}
	}
}

func TestNumberStepsStopAtItsEnds(t *testing.T) {
	if low, high := NewNumber(2, 3, 20), NewNumber(21, 3, 20); low != (Number{"3", 3, 3, 20}) ||
		high != (Number{"20", 20, 3, 20}) {
		t.Errorf("got %+v and %+v", low, high)
	}
}
