package lotto

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// View is where a game of Lotto stands.
type View struct {
	rules.Overview
	// Call counts the calls. A claim repeats it to name the call it answers.
	Call int `json:"call"`
	// Piece is on offer, and TakenBy has won it. Recent are up to five before it, newest first.
	Piece   int        `json:"piece"`
	TakenBy rules.Seat `json:"takenBy"`
	Recent  []int      `json:"recent"`
	Seats   []SeatView `json:"seats"`

	// The rest is the family rule's. Called has every call, oldest first.
	Goal      Goal         `json:"goal,omitempty"`
	Called    []int        `json:"called,omitzero"`
	FirstLine []rules.Seat `json:"firstLine,omitzero"`
}

// Family reports whether the game is by the family rule.
func (v *View) Family() bool { return v.Goal != "" }

// SeatView is one player's part of a view.
type SeatView struct {
	Name   string `json:"name"`
	Seated bool   `json:"seated"`
	Marked []int  `json:"marked"`
	Score  int    `json:"score"`
	Points Points `json:"points"`
	// Grid and ToGo are the family rule's. ToGo is how many numbers are lacking for the
	// next prize: a line until somebody has one, and then the full grid. JSON leaves out a zero.
	Grid rules.Grid `json:"grid,omitzero"`
	ToGo int        `json:"toGo,omitempty"`
}

// Points break a score down.
type Points struct {
	Boxes int `json:"boxes"`
	Lines int `json:"lines"`
	Grid  int `json:"grid"`
}

func (p Points) total() int { return p.Boxes + p.Lines + p.Grid }

const recentCalls = 5

// Scores are the seats' points.
func (v *View) Scores() []int {
	scores := make([]int, len(v.Seats))
	for i, seat := range v.Seats {
		scores[i] = seat.Score
	}
	return scores
}

func (s *sheet) view(names rules.Names) *View {
	v := &View{
		Overview: rules.OverviewOf(ID, s.status, nil),
		Call:     s.Calls(), Piece: s.piece(),
		Recent: make([]int, 0, recentCalls), Seats: make([]SeatView, len(s.cards)),
	}
	for i := s.Calls() - 2; i >= 0 && len(v.Recent) < recentCalls; i-- {
		v.Recent = append(v.Recent, s.called[i])
	}
	for i := range s.cards {
		c := &s.cards[i]
		marked, points := append([]int{}, c.won...), c.points()
		slices.Sort(marked)
		v.Seats[i] = SeatView{Name: names.Of(rules.SeatAt(i)), Seated: c.seated, Marked: marked, Score: points.total(), Points: points}
	}
	return v
}

// View says where the race stands. It leaves out the grids, which never change.
func (s *State) View(names rules.Names, l lang.Language) rules.View {
	v := s.view(names)
	v.TakenBy = s.takenBy
	switch {
	case s.status.Over:
		v.Prompt, v.Standings = l.Say("%s wins!", names.Of(s.status.Winner)), s.Standings(names, l)
	case s.Calls() == 0:
		v.Prompt = l.Say("No piece has been called yet.")
	case s.takenBy != rules.Nobody:
		v.Prompt = l.Say("%s has taken the piece.", names.Of(s.takenBy))
	default:
		v.Prompt = l.Say("A piece is on offer.")
	}
	return v
}

// Standings rank the seats by score. A winner comes first, even with fewer
// points than someone who left.
func (s *State) Standings(names rules.Names, l lang.Language) []rules.Place {
	return s.standings([]rules.Seat{s.status.Winner}, names, l)
}

func (s *sheet) standings(winners []rules.Seat, names rules.Names, l lang.Language) []rules.Place {
	places := make([]rules.Place, len(s.cards))
	for i := range s.cards {
		places[i] = rules.Place{Seat: rules.SeatAt(i), Name: names.Of(rules.SeatAt(i)), Note: s.cards[i].note(l)}
	}
	return rules.Ranked(places, winners, func(seat rules.Seat) int { return s.card(seat).score() })
}

func (c *card) note(l lang.Language) string {
	p := c.points()
	switch {
	case c.left && p.Lines > 0:
		return l.Say("left with %d points: %d for boxes and %d for lines", p.total(), p.Boxes, p.Lines)
	case c.left:
		return l.Say("left with %d points", p.total())
	case !c.seated:
		return l.Say("never joined")
	case p.Grid > 0:
		return l.Say("scores %d points: %d for boxes, %d for lines and %d for the grid", p.total(), p.Boxes, p.Lines, p.Grid)
	case p.Lines > 0:
		return l.Say("scores %d points: %d for boxes and %d for lines", p.total(), p.Boxes, p.Lines)
	default:
		return l.Say("scores %d points", p.total())
	}
}
