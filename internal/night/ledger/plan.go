package ledger

import (
	"slices"
	"time"

	"lcr/internal/night/cup"
	"lcr/internal/night/party"
	"lcr/internal/text/lang"
)

// Plan is how an evening is to end: with a cup, or with a final that the host has called. The zero value is no plan.
type Plan struct {
	// Cup is the id in the records of the cup's games.
	Cup string `json:"cup,omitempty"`
	// Games are the cup's. Only those that were played, or that the host has picked, are filled in.
	Games []cup.Game `json:"games,omitempty"`
	// Bots have been given chairs to make up the cup's numbers.
	Bots []party.ID `json:"bots,omitempty"`
	// Final is set if there is no cup, and the next game to be won is the final.
	Final bool      `json:"final,omitempty"`
	Made  time.Time `json:"made,omitzero"`
}

// Checked is a stored plan as far as it can be played: no money depends on it. The app picks for a game that it lacks.
func (p Plan) Checked() Plan {
	if (p.Cup == "") != (len(p.Games) == 0) || len(p.Games) > cup.MaxGames {
		return Plan{}
	}
	p.Games = slices.Clone(p.Games)
	for i, game := range p.Games {
		p.Games[i] = game.Checked()
	}
	return p
}

// Round is a game's part in its evening. The zero value is an ordinary game.
type Round struct {
	// Number counts the games of a cup from 1, up to Of.
	Number int  `json:"number,omitempty"`
	Of     int  `json:"of,omitempty"`
	Final  bool `json:"final,omitempty"`
}

// In names the round. It is empty for an ordinary game.
func (r Round) In(l lang.Language) string {
	switch {
	case r.Final && r.Of > 0:
		return l.Say("Game %d of %d: the final", r.Number, r.Of)
	case r.Final:
		return l.Say("The final")
	case r.Of > 0:
		return l.Say("Game %d of %d", r.Number, r.Of)
	default:
		return ""
	}
}

// InCup reports whether a cup has games to come.
func (e Evening) InCup() bool { return e.Plan.Cup != "" && !e.Ended }

// Played counts the games of the planned cup that have been won.
func (e Evening) Played() int { return e.gamesOf(e.Plan.Cup) }

func (e Evening) gamesOf(id string) (games int) {
	for _, result := range e.Results {
		if id != "" && result.Cup == id {
			games += max(1, result.CupGames)
		}
	}
	return games
}

// LatestCup is the id of the cup from whose first game the points count. It is empty if no cup's game has been won.
func (e Evening) LatestCup() string {
	for _, result := range slices.Backward(e.Results) {
		if result.Cup != "" {
			return result.Cup
		}
	}
	return ""
}

// Next is the part of the next game to be won.
func (e Evening) Next() Round {
	if !e.InCup() {
		return Round{Final: e.Plan.Final && !e.Ended}
	}
	return roundAfter(e.Played(), len(e.Plan.Games))
}

func roundAfter(played, length int) Round {
	number := min(played+1, length)
	return Round{Number: number, Of: length, Final: number == length}
}

// Stale reports whether a plan was made too long ago, for an evening that never had a game.
func (e Evening) Stale(now time.Time) bool {
	return len(e.Results) == 0 && !e.Plan.Made.IsZero() && now.Sub(e.Plan.Made).Abs() >= LongestBreak
}

// PlanCup plans the rest of the evening, in the place of any other plan.
func (l Ledger) PlanCup(now time.Time, id string, games int) Ledger {
	l = l.open(now)
	l.Tonight.Plan = Plan{Cup: id, Games: make([]cup.Game, games), Bots: l.Tonight.Plan.Bots, Made: second(now)}
	return l
}

// PlanGame fills in a game of the cup, by its number.
func (l Ledger) PlanGame(number int, game cup.Game) Ledger {
	l.Tonight.Plan.Games = slices.Clone(l.Tonight.Plan.Games)
	l.Tonight.Plan.Games[number-1] = game
	return l
}

// CallFinal makes the next game the final, which cuts a cup short.
func (l Ledger) CallFinal(now time.Time) Ledger {
	l = l.open(now)
	if plan := &l.Tonight.Plan; l.Tonight.InCup() {
		plan.Games = slices.Clip(plan.Games[:l.Tonight.Next().Number])
	} else {
		*plan = Plan{Final: true, Made: second(now)}
	}
	return l
}

// Unplanned has no cup and no final to come. The points stay.
func (l Ledger) Unplanned() Ledger {
	l.Tonight.Plan = Plan{}
	return l
}

func second(now time.Time) time.Time { return now.UTC().Truncate(time.Second) }

// Cup is a plan as screens show it. Its points are the evening's.
type Cup struct {
	Games []Planned `json:"games"`
	// Played counts the games that have been won, and Minutes is about how long the rest will take.
	Played  int `json:"played"`
	Minutes int `json:"minutes"`
}

// InCup reports whether a cup has games to come.
func (t Tonight) InCup() bool { return t.Cup != nil && !t.Ended }

// Next is the round of the game to come.
func (c *Cup) Next() Round { return roundAfter(c.Played, len(c.Games)) }

// Planned is a game with its short name.
type Planned struct {
	cup.Game
	Title string `json:"title"`
}

// Titled names some games for a reader.
func Titled(games []cup.Game, reader lang.Language) (titled []Planned) {
	for _, game := range games {
		titled = append(titled, Planned{game, game.Title(reader)})
	}
	return titled
}

func (e Evening) showCup(players int, reader lang.Language) *Cup {
	if e.Plan.Cup == "" {
		return nil
	}
	games := cup.Fill(e.Plan.Games, players)
	played := e.Next().Number - 1
	if e.Ended {
		played = len(games)
	}
	return &Cup{Games: Titled(games, reader), Played: played, Minutes: cup.Minutes(games[played:], players)}
}
