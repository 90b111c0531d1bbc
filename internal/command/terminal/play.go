// Package terminal plays a game with lines of text, for a console, an SSH login
// or a screen reader. One loop serves every game; each adds only its picture.
package terminal

import (
	"slices"
	"strconv"
	"strings"

	"lcr/internal/play/games"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Games lists the games that a terminal can play.
func Games() []rules.Game {
	return slices.DeleteFunc(games.All(), func(game rules.Game) bool { return pictureOf(game.ID) == nil })
}

// Play runs a table of one of Games to its end, or until ErrQuit or ErrInputEnded.
func (c *Console) Play(game rules.Game, t *table.Table) error {
	l := c.language
	t.Speak(l)
	draw := pictureOf(game.ID).draw
	c.picture = func() []string {
		return append([]string{c.ink.paint(bold, l.Say(game.Title))}, draw(t.View(), c.ink, l)...)
	}
	c.tell(Opening(game, t.Record(), l))
	for !t.Status().Over && c.err == nil {
		update, err := c.move(t)
		if err != nil {
			return err
		}
		c.tell(Sentences(update.Events, l))
	}
	end := t.View().Common()
	c.show(end.Prompt+"\n"+Closing(end, l), "")
	return c.err
}

func (c *Console) move(t *table.Table) (table.Update, error) {
	if t.BotToAct() {
		return t.PlayTurn()
	}
	position := t.View()
	view := position.Common()
	if tell := pictureOf(view.Game).tell; tell != nil && c.size == nil && view.Moves > 0 {
		c.Say(tell(position, c.language))
	}
	intent, err := c.intent(view, t.Setup().NamesFor(c.language, view.Turn, view.Member))
	if err != nil {
		return table.Update{}, err
	}
	c.news = nil // The player has read it.
	return t.Do(table.Command{Seat: view.Turn, Intent: intent, Turn: view.Moves})
}

// intent asks for a roll, or for a verb and then a rival.
func (c *Console) intent(view *rules.Overview, players rules.Names) (rules.Move, error) {
	if len(view.Choices) == 0 {
		question := c.language.Sentences(view.Prompt, c.language.Say("Enter rolls, q quits."))
		return table.Roll, c.ask(question, func(answer string) error {
			if answer != "" {
				return lang.Errorf("press Enter alone to roll, or type q to quit")
			}
			return nil
		})
	}
	prompt, choices := view.Prompt, view.Choices
	if verbs := verbOptions(choices, c.language); len(verbs) > 1 {
		verb, err := c.pick(prompt, verbs)
		if err != nil {
			return "", err
		}
		choices = verb.choices
		if len(choices) == 1 {
			return choices[0].Move, nil
		}
		prompt = c.language.Say("%s to choose a rival.", players.Of(view.Turn))
	}
	rivals := make([]option, len(choices))
	for i, choice := range choices {
		rivals[i] = option{players.Of(choice.Rival), choice.Label, choices[i : i+1]}
	}
	rival, err := c.pick(prompt, rivals)
	if err != nil {
		return "", err
	}
	return rival.choices[0].Move, nil
}

// option is one numbered answer, which can also be typed as its word.
type option struct {
	word, label string
	choices     []rules.Choice
}

func verbOptions(choices []rules.Choice, l lang.Language) []option {
	titles := map[rules.Verb]lang.Text{flying.Swap: "Swap", flying.Bomb: "Bomb"}
	var verbs []option
	for _, group := range rules.GroupByVerb(choices) {
		label := group.Choices[0].Label
		if title, ok := titles[group.Verb]; ok && len(group.Choices) > 1 {
			label = l.Say(title)
		}
		verbs = append(verbs, option{string(group.Verb), label, group.Choices})
	}
	return verbs
}

func (c *Console) pick(prompt string, options []option) (option, error) {
	numbers, labels := make([]string, len(options)), make([]string, len(options))
	for i, o := range options {
		numbers[i] = strconv.Itoa(i + 1)
		labels[i] = strings.ReplaceAll(c.language.Say("%s: %s.", numbers[i], o.label), " ", noBreak)
	}
	var picked option
	err := c.ask(prompt+"\n"+strings.Join(labels, " "), func(answer string) error {
		i := slices.Index(numbers, answer)
		if i < 0 {
			i = slices.IndexFunc(options, func(o option) bool { return names.Same(o.word, answer) })
		}
		if i < 0 {
			return lang.Errorf("type %s, or q to quit", lang.Or(numbers))
		}
		picked = options[i]
		return nil
	})
	return picked, err
}
