package lobby

import (
	"slices"
	"strconv"
	"strings"

	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// register hands out names that look different, letter case aside.
type register struct {
	taken map[string]holder
}

// holder is a name in use.
type holder struct {
	// numbering numbers later wishes for this name.
	numbering *numbering
	// from gave this name its number, if it has one.
	from   *numbering
	number int
}

// numbering remembers the numbers given to one name, so that a thousand Adas need no search.
type numbering struct {
	highest int
	// spare are the numbers given back, in ascending order.
	spare []int
}

func newRegister() register { return register{taken: map[string]holder{}} }

func (r register) has(name string) bool {
	_, ok := r.taken[names.Key(name)]
	return ok
}

// The names of those that were given none.
const (
	unnamedPlayer lang.Text = "Player"
	unnamedGame   lang.Text = "Game"
	unnamedParty  lang.Text = "Game night"
	unnamedBots   lang.Text = "Bots"
)

// nameIn is a table's name for a reader. A name that nobody typed is kept in English, with any number.
func (g *game) nameIn(reader lang.Language) string {
	for _, name := range []lang.Text{unnamedParty, unnamedGame, unnamedBots} {
		if number, found := strings.CutPrefix(g.name, string(name)); found && g.unnamed {
			return reader.Say(name) + number
		}
	}
	return g.name
}

// nameOr cleans and limits a name. A blank one becomes a default, in the language of whoever left it blank.
func nameOr(wish string, unnamed lang.Text, giver lang.Language) string {
	if name := fit(names.Clean(wish), names.Max); name != "" {
		return name
	}
	return giver.Say(unnamed)
}

// take cleans and limits a name, and numbers it if it is in use.
func (r register) take(wish string) string {
	wish = nameOr(wish, unnamedPlayer, lang.English)
	first, inUse := r.taken[names.Key(wish)]
	if !inUse {
		r.taken[names.Key(wish)] = holder{numbering: &numbering{highest: 1}}
		return wish
	}
	for {
		number := first.numbering.draw()
		suffix := " " + strconv.Itoa(number)
		name := nameOr(fit(wish, names.Max-len(suffix)), unnamedPlayer, lang.English) + suffix
		if !r.has(name) {
			r.taken[names.Key(name)] = holder{numbering: &numbering{highest: 1}, from: first.numbering, number: number}
			return name
		}
	}
}

func (r register) release(name string) {
	if h := r.taken[names.Key(name)]; h.from != nil {
		at, _ := slices.BinarySearch(h.from.spare, h.number)
		h.from.spare = slices.Insert(h.from.spare, at, h.number)
	}
	delete(r.taken, names.Key(name))
}

func (f *numbering) draw() (number int) {
	if len(f.spare) > 0 {
		number, f.spare = f.spare[0], f.spare[1:]
		return number
	}
	f.highest++
	return f.highest
}

// fit cleans again, as the cut may leave a space at the end, or nothing visible.
func fit(name string, limit int) string { return names.Clean(names.Shorten(name, limit)) }
