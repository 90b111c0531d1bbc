package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lenient"
)

// AddBot notes that a bot plays a seat.
func (r *Record) AddBot(seat rules.Seat, level rules.Level) {
	r.Bots = append(r.Bots, seat)
	if level == rules.Expert {
		return
	}
	if r.Levels == nil {
		r.Levels = map[rules.Seat]rules.Level{}
	}
	r.Levels[seat] = level
}

// ParseLevel reads a bot's level in any letter case. Empty text is a person.
func ParseLevel(text string) (level rules.Level, ok bool) {
	level = rules.Level(strings.ToLower(strings.TrimSpace(text)))
	return level, slices.Contains([]rules.Level{rules.Person, rules.Easy, rules.Normal, rules.Sharp, rules.Expert}, level)
}

// readBots leaves out a malformed seat. A bot with a malformed level is an expert.
func (r *Record) readBots(file lenient.Object) {
	seats, _ := file.At("bots").List("")
	levels, _ := file.At("levels").Object("")
	r.Bots = []rules.Seat{}
	for _, given := range seats {
		n, err := given.Number("")
		if err != nil || n < 1 || n > len(r.Players) || slices.Contains(r.Bots, rules.Seat(n)) {
			continue
		}
		text, _ := levels.At(strconv.Itoa(n)).Text("")
		level, ok := ParseLevel(text)
		if !ok || level == rules.Person {
			level = rules.Expert
		}
		r.AddBot(rules.Seat(n), level)
	}
}

// LevelOf is the level of the bot at a seat, if there is one.
func (r *Record) LevelOf(seat rules.Seat) rules.Level {
	if !slices.Contains(r.Bots, seat) {
		return rules.Person
	}
	return cmp.Or(r.Levels[seat], rules.Expert)
}
