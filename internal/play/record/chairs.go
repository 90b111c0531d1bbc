package record

import (
	"lcr/internal/night/cast"
	"lcr/internal/text/lenient"
)

// readChairs gives a free character to a seat whose own is missing, unknown or doubled.
func (r *Record) readChairs(file lenient.Object) {
	first, err := file.At("firstChair").Number("")
	if err == nil && first > 0 && first < len(r.Players) {
		r.FirstChair = first
	}
	given, _ := file.At("characters").List("")
	if len(given) == 0 {
		return
	}
	wishes := make([]cast.Character, len(r.Players))
	for i := range min(len(given), len(wishes)) {
		word, _ := given[i].Word("")
		wishes[i] = cast.Character(word)
	}
	r.Characters = cast.Lineup(wishes)
}
