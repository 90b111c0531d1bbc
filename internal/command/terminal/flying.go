package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

// The track has runs of 30 squares across and 5 down. A square is two columns
// of ASCII, which is as wide in every terminal.
const (
	across, down = 30, 5
	squareWidth  = 2
	// insideWidth is the room beside a run that goes down, and its numbers.
	insideWidth = (across-1)*squareWidth - len("00")
	// planeNameWidth is the most that a name gets. A language with long notes leaves it less.
	planeNameWidth = 24
	shared         = "<>"
)

type board struct {
	*flying.View
	ink      ink
	language lang.Language
	letters  []rune
}

// drawFlying puts the players in the upper bend of the track, and the legend in the lower.
func drawFlying(view *flying.View, ink ink, l lang.Language) []string {
	b := board{view, ink, l, letters(view.Seats)}
	const second, third, fourth, fifth = across + 1, across + down + 1, 2*across + down + 1, 2*(across+down) + 1

	top, topRuler := b.run(flying.Start, 1)
	middle, middleRuler := b.run(third+across-1, -1)
	bottom, bottomRuler := b.run(fifth, 1)

	lines, players, legend := []string{topRuler, top}, b.players(), b.legend()
	for i := range down - 1 {
		lines = append(lines, pad(players[i], insideWidth)+b.number(second+i)+b.square(second+i))
	}
	lines = append(lines, pad(middleRuler, insideWidth)+b.number(third-1)+b.square(third-1), middle)
	for i := range down {
		lines = append(lines, b.square(fourth+i)+" "+b.number(fourth+i)+"   "+legend[i])
	}
	return append(lines, bottom, bottomRuler)
}

// run draws squares from left to right, and a ruler that numbers every fifth.
func (b board) run(first, step int) (squares, ruler string) {
	for i := range across {
		square := first + i*step
		squares += b.square(square)
		if label := strconv.Itoa(square); square%5 == 0 || square == flying.Start {
			ruler = pad(ruler, width(squares)-len(label)) + label
		}
	}
	return squares, b.ink.paint(faint, ruler)
}

func (b board) number(square int) string { return b.ink.paint(faint, strconv.Itoa(square)) }

func (b board) square(square int) string {
	var here []int
	for i, seat := range b.Seats {
		if seat.Square == square {
			here = append(here, i)
		}
	}
	switch len(here) {
	case 0:
		return b.sign(flying.KindOf(square))
	case 1:
		return b.plane(here[0])
	default:
		return b.ink.paint(inverse, shared)
	}
}

func (b board) plane(index int) string {
	colours := [flying.MaxPlayers]style{red, cyan, green, yellow}
	return " " + b.ink.paint(inverse+";"+colours[index], string(b.letters[index]))
}

func (b board) sign(kind flying.Kind) string {
	switch kind {
	case flying.Wheel:
		return b.ink.paint(magenta, " @")
	case flying.Mine:
		return b.ink.paint(red, " *")
	case flying.Pause:
		return b.ink.paint(yellow, " =")
	case flying.Tunnel:
		return b.ink.paint(cyan, " ~")
	default:
		return " ."
	}
}

func (b board) players() (lines [flying.MaxPlayers]string) {
	const margins = len("      >  A ") + len("  ") + len("  ") // Before the name, after it, and after the note.
	where := func(square int) string { return b.language.Say("square %s", fmt.Sprintf("%3d", square)) }
	paused := " " + b.language.Say("paused (a plane)")
	room := min(planeNameWidth, insideWidth-margins-width(where(flying.Start)+paused))
	nameWidth := 0
	for _, seat := range b.Seats {
		nameWidth = max(nameWidth, min(width(seat.Name), room))
	}
	for i, seat := range b.Seats {
		mark := pointer(b.Status, rules.SeatAt(i))
		lines[i] = fmt.Sprintf("      %s%s %s  %s", mark, b.plane(i), fit(seat.Name, nameWidth), where(seat.Square))
		if seat.Paused {
			lines[i] += b.ink.paint(yellow, paused)
		}
	}
	return lines
}

func (b board) legend() []string {
	titles := map[flying.Kind]lang.Text{
		flying.Wheel: "lucky wheel", flying.Mine: "mine (a square)",
		flying.Pause: "pause (a square)", flying.Tunnel: "time tunnel",
	}
	titleWidth := 0
	for _, title := range titles {
		titleWidth = max(titleWidth, width(b.language.Say(title)))
	}
	var lines []string
	for _, kind := range flying.Special() {
		title := pad(b.language.Say(titles[kind]), titleWidth)
		lines = append(lines, b.sign(kind)+" "+title+"  "+b.language.Say(kind.Effect()))
	}
	return append(lines, b.ink.paint(inverse, shared)+" "+b.language.Say("planes that share a square"))
}

// letters gives each plane its own letter from A to Z: its player's initial if
// that is free, else another of the name, else any.
func letters(seats []flying.SeatView) []rune {
	given := make([]rune, len(seats))
	give := func(i int, wanted string) {
		for _, r := range wanted {
			if given[i] == 0 && r >= 'A' && r <= 'Z' && !slices.Contains(given, r) {
				given[i] = r
			}
		}
	}
	spelled := make([]string, len(seats))
	for i, seat := range seats {
		spelled[i] = strings.ToUpper(norm.NFD.String(seat.Name)) // É starts with E.
		give(i, spelled[i][:1])
	}
	for i := range seats {
		give(i, spelled[i]+"ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	}
	return given
}
