package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// Member is one of a crew, who take the turns of one seat in rotation.
type Member struct {
	Person    PersonID       `json:"person,omitempty"`
	Name      string         `json:"name"`
	Character cast.Character `json:"character"`
	Bot       rules.Level    `json:"bot,omitempty"`
}

// Rollers says who made the moves for which the member who was due had been passed over.
// It has the member's number in the crew by the move's number, both from 1.
type Rollers map[int]int

// readCrews gives a seat that the list leaves out a crew of its own player. The planes take their first members' characters.
func (r *Record) readCrews(file lenient.Object) {
	given, _ := file.At("crews").List("")
	if len(given) == 0 || len(given) > len(r.Players) {
		return
	}
	crews := make([][]Member, len(r.Players))
	for i := range crews {
		if i < len(given) {
			crews[i] = readCrew(given[i])
		}
		if crews[i] == nil {
			crews[i] = []Member{r.alone(rules.SeatAt(i))}
		}
	}
	everyone := slices.Concat(crews...)
	if len(everyone) > cast.Count {
		return
	}
	tellApart(everyone)
	r.Characters = nil
	for _, crew := range crews {
		r.Crews = append(r.Crews, everyone[:len(crew):len(crew)])
		r.Characters = append(r.Characters, everyone[0].Character)
		everyone = everyone[len(crew):]
	}
	r.readRollers(file)
}

// readCrew also takes a lone member who is in no list.
func readCrew(v lenient.Value) (crew []Member) {
	given, err := v.List("")
	if err != nil {
		given = []lenient.Value{v}
	}
	for _, value := range given {
		if member, ok := readMember(value); ok {
			crew = append(crew, member)
		}
	}
	return crew
}

// readMember also takes a bare name.
func readMember(v lenient.Value) (member Member, ok bool) {
	fields, err := v.Object("")
	if err != nil {
		fields = lenient.Object{"name": v}
	}
	name, _ := fields.At("name").Text("")
	person, _ := fields.At("person").Text("")
	character, _ := fields.At("character").Word("")
	level, _ := fields.At("bot").Word("")
	member = Member{Name: names.Clean(name), Character: cast.Character(character)}
	if id, ok := ParsePersonID(person); ok {
		member.Person = id
	}
	if bot, ok := ParseLevel(level); ok {
		member.Bot = bot
	}
	return member, member != (Member{}) && utf8.RuneCountInString(name) <= maxName
}

// alone is a seat's own player, as the only member of a crew.
func (r *Record) alone(seat rules.Seat) Member {
	i := seat.Index()
	member := Member{Name: r.Players[i], Bot: r.LevelOf(seat)}
	if r.People != nil {
		member.Person = r.People[i]
	}
	if r.Characters != nil {
		member.Character = r.Characters[i]
	}
	return member
}

// tellApart gives every member a name and a character of their own, and takes an id from all but the first who has it.
func tellApart(everyone []Member) {
	wishes, seen := make([]cast.Character, len(everyone)), map[PersonID]bool{}
	for i, member := range everyone {
		wishes[i] = member.Character
		if seen[member.Person] {
			everyone[i].Person = ""
		}
		seen[member.Person] = true
	}
	for i, character := range cast.Lineup(wishes) {
		everyone[i].Character = character
		if everyone[i].Name == "" {
			everyone[i].Name = character.Name(lang.English)
		}
	}
}

func (r *Record) readRollers(file lenient.Object) {
	given, _ := file.At("rollers").Object("")
	rollers := Rollers{}
	for key, value := range given {
		move, _ := strconv.Atoi(strings.TrimSpace(key))
		member, _ := value.Number("")
		if move >= 1 && move <= len(r.Moves) && member >= 1 {
			rollers[move] = member
		}
	}
	if len(rollers) > 0 {
		r.Rollers = rollers
	}
}
