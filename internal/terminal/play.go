// Package terminal plays a game with lines of text, for a console, an SSH login
// or a screen reader. One loop serves every game; each adds only its picture.
package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/games"
	"lcr/internal/names"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// Games lists the games that a terminal can play.
func Games() []rules.Game {
	return slices.DeleteFunc(games.All(), func(game rules.Game) bool { return pictureOf(game.ID) == nil })
}

// Play runs a table of one of Games to its end, or until ErrQuit or ErrInputEnded.
func (c *Console) Play(game rules.Game, t *table.Table) error {
	draw := pictureOf(game.ID).draw
	c.picture = func() []string {
		return append([]string{c.ink.paint(bold, string(game.Title))}, draw(t.View(), c.ink)...)
	}
	c.tell(Opening(game, t.Record()))
	for !t.Status().Over && c.err == nil {
		update, err := c.move(t)
		if err != nil {
			return err
		}
		c.tell(Sentences(update.Events))
	}
	end := t.View().Common()
	c.show(end.Prompt+"\n"+Closing(end), "")
	return c.err
}

func (c *Console) move(t *table.Table) (table.Update, error) {
	if t.BotToAct() {
		return t.PlayTurn()
	}
	position := t.View()
	view := position.Common()
	if tell := pictureOf(view.Game).tell; tell != nil && c.size == nil && view.Moves > 0 {
		c.Say(tell(position))
	}
	intent, err := c.intent(view, t.Setup().Names())
	if err != nil {
		return table.Update{}, err
	}
	c.news = nil // The player has read it.
	return t.Do(table.Command{Seat: view.Turn, Intent: intent, Turn: view.Moves})
}

// intent asks for a roll, or for a verb and then a rival.
func (c *Console) intent(view *rules.Overview, players rules.Names) (rules.Move, error) {
	if len(view.Choices) == 0 {
		return table.Roll, c.ask(view.Prompt+" Enter rolls, q quits.", func(answer string) error {
			if answer != "" {
				return errors.New("press Enter alone to roll, or type q to quit")
			}
			return nil
		})
	}
	prompt, choices := view.Prompt, view.Choices
	if verbs := verbOptions(choices); len(verbs) > 1 {
		verb, err := c.pick(prompt, verbs)
		if err != nil {
			return "", err
		}
		choices = verb.choices
		if len(choices) == 1 {
			return choices[0].Move, nil
		}
		prompt = players.Of(view.Turn) + " to choose a rival."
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

func verbOptions(choices []rules.Choice) []option {
	var verbs []option
	for _, group := range rules.GroupByVerb(choices) {
		word := string(group.Verb)
		label := group.Choices[0].Label
		if len(group.Choices) > 1 {
			label = strings.ToUpper(word[:1]) + word[1:]
		}
		verbs = append(verbs, option{word, label, group.Choices})
	}
	return verbs
}

func (c *Console) pick(prompt string, options []option) (option, error) {
	numbers, labels := make([]string, len(options)), make([]string, len(options))
	for i, o := range options {
		numbers[i] = strconv.Itoa(i + 1)
		labels[i] = strings.ReplaceAll(numbers[i]+": "+o.label+".", " ", noBreak)
	}
	var picked option
	err := c.ask(prompt+"\n"+strings.Join(labels, " "), func(answer string) error {
		i := slices.Index(numbers, answer)
		if i < 0 {
			i = slices.IndexFunc(options, func(o option) bool { return names.Same(o.word, answer) })
		}
		if i < 0 {
			return fmt.Errorf("type %s, or q to quit", rules.List(numbers, "or"))
		}
		picked = options[i]
		return nil
	})
	return picked, err
}
