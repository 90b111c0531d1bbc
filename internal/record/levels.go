package record

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/bot"
	"lcr/internal/rules"
)

// AddBot notes that a bot plays a seat.
func (r *Record) AddBot(seat rules.Seat, level bot.Level) {
	r.Bots = append(r.Bots, seat)
	if level == bot.Expert {
		return
	}
	if r.Levels == nil {
		r.Levels = map[rules.Seat]bot.Level{}
	}
	r.Levels[seat] = level
}

// ParseLevel reads a bot's level in any letter case. Empty text is a person.
func ParseLevel(text string) (level bot.Level, ok bool) {
	level = bot.Level(strings.ToLower(strings.TrimSpace(text)))
	return level, slices.Contains([]bot.Level{bot.Person, bot.Easy, bot.Normal, bot.Sharp, bot.Expert}, level)
}

// readLevels leaves out what is malformed: that bot is then an expert.
func readLevels(v value, bots []rules.Seat) map[rules.Seat]bot.Level {
	var given map[string]value
	if v.missing() || json.Unmarshal(v, &given) != nil {
		return nil
	}
	var r Record
	for _, seat := range bots {
		text, _ := given[strconv.Itoa(int(seat))].scalar()
		if level, ok := ParseLevel(text); ok && level != bot.Person {
			r.AddBot(seat, level)
		}
	}
	return r.Levels
}
