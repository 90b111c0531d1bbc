package lottogame

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// reading is how many seconds a sentence needs.
const reading = 1.2

// caption is the sentence on the counter. It never calls an earlier piece "the piece".
type caption struct {
	text     string
	language lang.Language
	// later takes the place of the text if the next piece comes before it has been read.
	later string
	age   float64
	// dated is set once that piece has come.
	dated bool
	// ownMistake keeps the player's wrong claim from being talked over by a rival's.
	ownMistake bool
}

func (c *caption) say(l lang.Language, e lotto.Event, name string, mine bool) {
	claims := []rules.EventKind{lotto.Took, lotto.Lined, lotto.Beaten, lotto.Needless, lotto.Erred, lotto.Repeated}
	claim := slices.Contains(claims, e.Kind)
	if e.Text == "" || claim && !mine && c.ownMistake && !c.dated {
		return
	}
	*c = caption{text: e.Text, language: l, ownMistake: mine && e.Kind == lotto.Erred}
	switch {
	case e.Kind == lotto.Took:
		c.later = l.Say("%s won the last piece.", name)
	case e.Kind == lotto.Erred:
		c.later = l.Say("%s claimed the last piece wrongly.", name)
	case e.Kind == lotto.Lined || !claim:
		c.later = e.Text
	}
}

func (c *caption) nextPiece() {
	c.text, c.dated = c.later, true
	c.pass(0)
}

// keepIn drops a sentence that is in another language.
func (c *caption) keepIn(l lang.Language) {
	if c.language != l {
		*c = caption{}
	}
}

func (c *caption) pass(seconds float64) {
	c.age += seconds
	if c.dated && c.age > reading {
		*c = caption{}
	}
}
