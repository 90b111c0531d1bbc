package scene

import (
	"fmt"
	"slices"
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/names"
	"lcr/internal/odds"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// Roster is the part of a set-up form that says who plays.
type Roster struct {
	Count ui.Number
	// Seats has room for the most players, so that a name survives a smaller count.
	Seats []table.Player

	// Odds, in a game that has them, gives the seats' chances of winning. It is empty while they are worked out.
	Odds *odds.Result

	// levels are stepped through by a seat's button, starting with a person.
	levels []rules.Level
	// named refuses a blank name.
	named   bool
	pages   ui.Pages
	perPage int
}

// NewRoster makes a roster of people without names, whose seats can go to bots of some levels.
func NewRoster(game rules.Game, players int, levels []rules.Level) Roster {
	return Roster{
		Count:  ui.NewNumber(players, game.MinPlayers, game.MaxPlayers),
		Seats:  make([]table.Player, game.MaxPlayers),
		levels: append([]rules.Level{rules.Person}, levels...),
	}
}

// levelLabel names a bot's level only where there is more than one to pick from.
func (r *Roster) levelLabel(level rules.Level) string {
	switch {
	case level == rules.Person:
		return "Person"
	case len(r.levels) == 2:
		return "Bot"
	default:
		return Capital(string(level)) + " bot"
	}
}

// Restored is the same roster with the players of an earlier game, where there was one.
func (r Roster) Restored(players []table.Player) Roster {
	if len(players) > 0 {
		r.Count.Set(len(players))
	}
	for i, p := range players[:min(len(players), len(r.Seats))] {
		if p.Name == (rules.Names{}).Of(rules.SeatAt(i)) {
			p.Name = ""
		}
		if !slices.Contains(r.levels, p.Bot) {
			p.Bot = r.levels[len(r.levels)-1]
		}
		r.Seats[i] = p
	}
	return r
}

// Named is the same roster with names filled in, none of which may be emptied.
func (r Roster) Named() Roster {
	for i := range r.Seats {
		r.Seats[i].Name = r.name(i)
	}
	r.named = true
	return r
}

// Players are the seats in use, with their names as they will be shown.
func (r *Roster) Players() []table.Player {
	players := make([]table.Player, r.Count.Value)
	for i := range players {
		players[i] = table.Player{Name: r.name(i), Bot: r.Seats[i].Bot}
	}
	return players
}

func (r *Roster) name(i int) string {
	if name := names.Clean(r.Seats[i].Name); name != "" {
		return name
	}
	return rules.Names{}.Of(rules.SeatAt(i))
}

func (r *Roster) problem(i int) string {
	if r.named && names.Clean(r.Seats[i].Name) == "" {
		return "Type a name."
	}
	if r.Seats[i].Name == "" {
		return ""
	}
	name := r.name(i)
	if names.Length(name) > names.Max {
		return fmt.Sprintf("At most %d characters.", names.Max)
	}
	for other := range r.Count.Value {
		// Of two equal names the later is refused, unless it is a blank seat's.
		if other != i && (other < i || r.Seats[other].Name == "") && names.Same(name, r.name(other)) {
			return fmt.Sprintf("Seat %d has this name.", other+1)
		}
	}
	return ""
}

// Refused is the first field that is wrong, if one is. It is brought into view.
func (r *Roster) Refused() ui.ID {
	if r.Count.Check() != "" {
		return "players"
	}
	for i := range r.Count.Value {
		if r.problem(i) != "" {
			r.pages.Page = i / max(1, r.perPage)
			return seatID("name", i)
		}
	}
	return ""
}

func seatID(part string, i int) ui.ID { return ui.ID(part + "-" + strconv.Itoa(i+1)) }

// Frame draws the seats in an area.
func (r *Roster) Frame(s *Stage, area geom.Rect) {
	const pitch = 36 + ui.ProblemHeight
	heading := area.CutTop(30, 6)
	rows, columns := max(1, int((area.H+6)/pitch)), 2
	if r.Count.Value <= rows {
		columns = 1
	}
	r.perPage = rows * columns
	title := "Who plays"
	narrow := area.W/float64(columns) < 330
	if narrow && r.Odds != nil {
		title += ", and their chances"
	}
	s.Text(title, heading, canvas.Heavy(canvas.Body))
	first, end := s.Pager(heading, area, "seats", &r.pages, r.Count.Value, r.perPage)
	for i := first; i < end; i++ {
		cell := area.Cell((i-first)%columns, columns, 1, 14)
		r.seat(s, geom.R(cell.X, area.Y+float64((i-first)/columns*pitch), cell.W, 36), i, narrow)
	}
}

func (r *Roster) seat(s *Stage, row geom.Rect, i int, narrow bool) {
	seat := &r.Seats[i]
	isBot := seat.Bot != rules.Person
	button := ui.Button{ID: seatID("kind", i), Label: r.levelLabel(seat.Bot), Selected: isBot}
	buttonWidth, chanceWidth, lead := row.W*0.27, 84.0, "wins "
	if narrow {
		buttonWidth, chanceWidth, lead = row.H, 42, ""
		button.Sign, button.SignOnly = art.SignPerson, true
		if isBot {
			button.Sign = art.SignBot
		}
	}
	s.Sprite(art.Emblem(i), row.CutLeft(28, 6).Middle(28, 28), art.White)
	buttonBox := row.CutRight(buttonWidth, 3)
	if r.Odds != nil { // Its room is kept while it is worked out, so that the field stays still.
		place := row.CutRight(chanceWidth, 1)
		if len(r.Odds.Win) == r.Count.Value {
			s.Text(lead+r.chance(i), place, canvas.Quiet(canvas.Small).Centered())
		}
	}
	row.W -= 2
	field := ui.Field{ID: seatID("name", i), Problem: r.problem(i)}
	if !r.named {
		field.Placeholder = rules.Names{}.Of(rules.SeatAt(i))
	}
	s.Field(row, &seat.Name, field)
	if s.Button(buttonBox, button) {
		seat.Bot = after(r.levels, seat.Bot)
	}
}

// chance leaves out the decimal of a rough simulation, which would be noise.
func (r *Roster) chance(i int) string {
	if r.Odds.Margin >= 0.003 {
		return render.Percent(r.Odds.Win[i])
	}
	return fmt.Sprintf("%.1f%%", 100*r.Odds.Win[i])
}
