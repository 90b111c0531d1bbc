package lobby

import (
	"cmp"
	"slices"
	"strconv"

	"golang.org/x/text/cases"

	"lcr/internal/names"
)

// register hands out names that differ by more than letter case.
type register struct {
	blank string
	taken map[string]holder
}

// holder is a name in use.
type holder struct {
	// family numbers later wishes for this name.
	family *family
	// from gave this name its number, if it has one.
	from   *family
	number int
}

// family remembers the numbers given to one name, so that a thousand Adas need no search.
type family struct {
	highest int
	// spare are the numbers given back, in ascending order.
	spare []int
}

func newRegister(blank string) register {
	return register{blank: blank, taken: map[string]holder{}}
}

func key(name string) string { return cases.Fold().String(name) }

func (r register) has(name string) bool {
	_, ok := r.taken[key(name)]
	return ok
}

// take cleans and limits a name, and numbers it if it is in use.
func (r register) take(wish string) string {
	wish = cmp.Or(fit(names.Clean(wish), names.Max), r.blank)
	first, inUse := r.taken[key(wish)]
	if !inUse {
		r.taken[key(wish)] = holder{family: &family{highest: 1}}
		return wish
	}
	for {
		number := first.family.draw()
		suffix := " " + strconv.Itoa(number)
		if name := cmp.Or(fit(wish, names.Max-len(suffix)), r.blank) + suffix; !r.has(name) {
			r.taken[key(name)] = holder{family: &family{highest: 1}, from: first.family, number: number}
			return name
		}
	}
}

func (r register) release(name string) {
	if h := r.taken[key(name)]; h.from != nil {
		at, _ := slices.BinarySearch(h.from.spare, h.number)
		h.from.spare = slices.Insert(h.from.spare, at, h.number)
	}
	delete(r.taken, key(name))
}

func (f *family) draw() (number int) {
	if len(f.spare) > 0 {
		number, f.spare = f.spare[0], f.spare[1:]
		return number
	}
	f.highest++
	return f.highest
}

// fit cleans again, as the cut may leave a space at the end, or nothing visible.
func fit(name string, limit int) string { return names.Clean(names.Shorten(name, limit)) }
