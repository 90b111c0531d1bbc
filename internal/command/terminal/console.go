package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// The two ways in which people leave a game. Neither is a failure.
var (
	ErrQuit       = errors.New("you quit")
	ErrInputEnded = errors.New("the input ended")
)

const (
	clearScreen = "\x1b[H\x1b[2J"
	cursor      = "> "
	// The size of a terminal that reports none, as a serial line does.
	usualWidth, usualHeight = 80, 24
	// wordRows is the least room for words that a picture must leave.
	wordRows = 5
	maxLine  = 64 << 10
)

// Console is where a game is shown and its answers are typed.
type Console struct {
	in       *bufio.Scanner
	out      io.Writer
	language lang.Language
	// size is nil where only sentences are printed.
	size    func() (width, height int)
	ink     ink
	restore func()
	picture func() []string
	// news is what happened since a person last moved.
	news []string
	// err is the first write that failed.
	err error
}

// Open draws pictures where out is a terminal that can show them, unless plain
// is set. Close must follow.
func Open(in io.Reader, out io.Writer, plain bool, l lang.Language) *Console {
	c := &Console{in: bufio.NewScanner(in), out: out, language: l, restore: func() {}}
	c.in.Buffer(nil, maxLine)
	file, ok := out.(*os.File)
	if plain || !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return c
	}
	restore, err := enableEscapes(file)
	if err != nil {
		return c
	}
	c.restore, c.ink = restore, os.Getenv("NO_COLOR") == ""
	c.size = func() (int, int) {
		width, height, _ := term.GetSize(int(file.Fd())) // A failure gives 0.
		return cmp.Or(width, usualWidth), cmp.Or(height, usualHeight)
	}
	return c
}

// Close leaves the terminal as it was found.
func (c *Console) Close() { c.restore() }

// Say prints a line at once.
func (c *Console) Say(line string) { c.write(line + "\n") }

func (c *Console) write(text string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.out, strings.ReplaceAll(lang.Plain(text), noBreak, " "))
	}
}

func (c *Console) tell(sentences string) {
	if c.size == nil {
		c.Say(sentences)
	} else {
		c.news = append(c.news, sentences)
	}
}

// show prints the picture, the news and a text, and leaves the cursor after lead.
func (c *Console) show(text, lead string) {
	if c.size == nil {
		c.Say(text)
		return
	}
	columns, rows := c.size()
	question := wrap(text, columns)
	for i, line := range question {
		question[i] = c.ink.paint(bold, line)
	}
	var picture []string
	if c.picture != nil {
		picture = append(c.picture(), "")
		c.write(clearScreen)
	}
	if len(picture)+wordRows > rows || widest(picture) > columns {
		picture = nil
	}
	// News that does not fit goes first, and so scrolls into the terminal's own history.
	older, recent := splitNews(c.news, columns, rows-len(picture)-len(question)-1)
	c.write(strings.Join(slices.Concat(older, picture, recent, question, []string{lead}), "\n"))
}

// splitNews wraps the moves, and sets apart the latest that fit whole in some rows.
func splitNews(news []string, columns, rows int) (older, recent []string) {
	for i, move := range slices.Backward(news) {
		lines := wrap(move, columns)
		if len(lines)+len(recent) > rows {
			return wrap(strings.Join(news[:i+1], "\n"), columns), recent
		}
		recent = append(lines, recent...)
	}
	return nil, recent
}

// ask repeats a question until accept takes the answer.
func (c *Console) ask(question string, accept func(answer string) error) error {
	for text := question; ; {
		c.show(text, cursor)
		answer, err := c.read()
		if err != nil {
			return err
		}
		err = accept(answer)
		if err == nil {
			return nil
		}
		text = c.language.Say("Not accepted: %v.", err) + "\n" + question
	}
}

func (c *Console) read() (string, error) {
	if c.err != nil {
		return "", c.err
	}
	if c.in.Scan() {
		answer := names.Clean(c.in.Text())
		if strings.EqualFold(answer, "q") || strings.EqualFold(answer, "quit") {
			return "", ErrQuit
		}
		return answer, nil
	}
	if c.size != nil {
		c.Say("") // No Enter ended the cursor's line.
	}
	switch err := c.in.Err(); {
	case err == nil:
		return "", ErrInputEnded
	case errors.Is(err, bufio.ErrTooLong):
		return "", lang.Errorf("a line of input is over %d KiB", maxLine>>10)
	default:
		return "", lang.Errorf("cannot read the input: %v", err)
	}
}
