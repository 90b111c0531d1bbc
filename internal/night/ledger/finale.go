package ledger

import (
	"slices"
	"strings"

	"lcr/internal/night/awards"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/text/lang"
)

// PodiumRoom is how many stand on the podium, unless there are more champions.
const PodiumRoom = 5

// dayLayout is a layout of package time. It is a message, as each language orders a date in its own way.
const dayLayout lang.Text = "Monday 2 January 2006"

// Finale is the end of an evening, in a reader's words. It has everyone who played, once, and no money.
type Finale struct {
	// Headline names the champions. Caption has the date and the number of games.
	Headline string `json:"headline"`
	Caption  string `json:"caption"`
	// Podium and Awards both have the best first.
	Podium []Honour `json:"podium"`
	Awards []Honour `json:"awards"`
	// Picture is the path of its PNG, wherever phones can fetch one.
	Picture string `json:"picture,omitempty"`
}

// Honour is a person's part in a finale.
type Honour struct {
	Person    party.ID       `json:"person"`
	Name      string         `json:"name"`
	Character cast.Character `json:"character"`
	Bot       bool           `json:"bot,omitempty"`
	// Place is set only on the podium.
	Place int `json:"place,omitempty"`
	// Title is the award, and Text the fact behind it. On the podium Text is the score, and only a champion has a title.
	Title string `json:"title,omitempty"`
	Text  string `json:"text"`
	// Own is an award in its person's own language, if that is not the reader's.
	Own Wording `json:"own,omitzero"`
	// Symbol is the number of the Lotto symbol on the title's rosette.
	Symbol int `json:"symbol,omitempty"`
}

// Wording is an award's title and fact in a language.
type Wording struct {
	Language lang.Language `json:"language"`
	Title    string        `json:"title"`
	Text     string        `json:"text"`
}

// Finale words an evening's end, with everybody under the name that they have in a party. It is nil if nobody has played.
func (e Evening) Finale(people party.Party, reader lang.Language) *Finale {
	ranking := rank(newPage(e, people, people.Chairs, reader).scores, e.ByWins())
	ranking = slices.DeleteFunc(ranking, func(p Placed) bool { return p.Games == 0 })
	podium, others := splitPodium(ranking, e.ByWins())
	if len(podium) == 0 {
		return nil
	}
	f := &Finale{
		Headline: headline(podium, reader), Awards: e.awards(others, people, reader),
		Caption: e.Day(reader) + " · " + reader.Say("%d games", e.Games()),
	}
	for _, placed := range podium {
		f.Podium = append(f.Podium, placeHonour(placed, e.ByWins(), reader))
	}
	return f
}

// Day words the day that the evening began, unless its first game had been waiting since another.
func (e Evening) Day(reader lang.Language) string {
	day := e.Began
	if e.Last().Sub(e.Began).Abs() > 2*LongestBreak {
		day = e.Last()
	}
	return day.Local().Format(reader.Say(dayLayout))
}

// splitPodium takes the champions, and then the second and the third place while all who share one have room.
func splitPodium(ranking []Placed, byWins bool) (podium, others []Placed) {
	upTo := map[int]int{}
	for _, placed := range ranking {
		for place := placed.Place; 0 < place && place <= 3; place++ {
			upTo[place]++
		}
	}
	for _, placed := range ranking {
		scored := placed.Wins > 0 || !byWins && placed.Points > 0
		if room := upTo[placed.Place]; placed.Place == 1 || scored && 0 < room && room <= PodiumRoom {
			podium = append(podium, placed)
		} else {
			others = append(others, placed)
		}
	}
	return podium, others
}

func honourOf(score Score) Honour {
	return Honour{Person: score.Person, Name: score.Name, Character: score.Character, Bot: score.Bot}
}

func placeHonour(placed Placed, byWins bool, reader lang.Language) Honour {
	h := honourOf(placed.Score)
	h.Place, h.Text = placed.Place, reader.Say("%d points", placed.Points)
	if byWins {
		h.Text = reader.Say("%d wins", placed.Wins)
	}
	if placed.Place == 1 {
		h.Title, h.Symbol = reader.Say("Champion"), awards.Crown
	}
	return h
}

func (e Evening) awards(others []Placed, people party.Party, reader lang.Language) []Honour {
	guests := make([]awards.Guest, len(others))
	for i, other := range others {
		guests[i] = awards.Guest{Person: other.Person, Name: other.Name}
	}
	honours := make([]Honour, len(others))
	for i, award := range awards.Give(e.deeds(), guests) {
		h := honourOf(others[i].Score)
		h.Title, h.Text, h.Symbol = award.Title.In(reader), award.Fact.In(reader), award.Symbol
		if person, _ := people.Find(h.Person); person.Language != "" && person.Language != reader.OrEnglish() {
			h.Own = Wording{person.Language, award.Title.In(person.Language), award.Fact.In(person.Language)}
		}
		honours[i] = h
	}
	return honours
}

func (e Evening) deeds() awards.Deeds {
	games := make([]awards.Deeds, len(e.Results))
	for i, result := range e.Results {
		games[i] = result.Deeds
	}
	return awards.Sum(games...)
}

func headline(podium []Placed, reader lang.Language) string {
	const mostNamed = 3
	var champions []string
	for _, placed := range podium {
		if placed.Place == 1 {
			champions = append(champions, placed.Name)
		}
	}
	switch {
	case len(champions) == 1:
		return reader.Say("%s wins the evening!", champions[0])
	case len(champions) > mostNamed:
		return reader.Say("%d champions share the evening!", len(champions))
	default:
		return reader.Say("%s share the evening!", lang.And(champions))
	}
}

// AsText has a line for each payment, to paste into a message.
func AsText(payments []Payment) string {
	lines := make([]string, len(payments))
	for i, payment := range payments {
		lines[i] = payment.Text
	}
	return strings.Join(lines, "\n")
}
