package party

import (
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/names"
)

// LongestBreak is the time without a game that ends an evening.
const LongestBreak = 6 * time.Hour

// Evening is the sum of some finished games. The zero value is one that has yet to begin.
type Evening struct {
	// ID is in the record of each of its games.
	ID string `json:"id,omitempty"`
	// Last is when its latest game ended.
	Last   time.Time `json:"last,omitzero"`
	Games  int       `json:"games,omitempty"`
	People []Score   `json:"people,omitempty"`
	// Stake is that of the next game. Counted is set once a game has been played for one.
	Stake   record.Stake `json:"stake,omitzero"`
	Counted bool         `json:"counted,omitempty"`
	// Ended is set from when the host ends it until the next one begins.
	Ended bool `json:"ended,omitempty"`
}

// Score is how one name has done in an evening.
type Score struct {
	Name      string            `json:"name"`
	Character cast.Character    `json:"character"`
	Wins      int               `json:"wins"`
	Net       record.Hundredths `json:"net"`
}

// At is the evening at a time: a new one, after too long without a game.
func (e Evening) At(now time.Time) Evening {
	if e.Games > 0 && now.Sub(e.Last) >= LongestBreak {
		return Evening{}
	}
	return e
}

// Begin is the evening that a game starting now belongs to. A new one takes the given id.
func (e Evening) Begin(now time.Time, id string) Evening {
	e = e.open(now)
	if e.ID == "" {
		e.ID = id
	}
	return e
}

func (e Evening) open(now time.Time) Evening {
	if e.Ended {
		return Evening{}
	}
	return e.At(now)
}

// End closes the evening. Its score stays on show, and stakes are off again.
func (e Evening) End() Evening {
	e.Ended, e.Stake.Worth = true, 0
	return e
}

// SetStake sets what a chip is worth from the next game on. Once the unit is fixed, it may be left out.
func (e Evening) SetStake(now time.Time, stake record.Stake) (Evening, error) {
	stake, err := money.Check(stake)
	if err != nil {
		return e, err
	}
	changed := e.open(now)
	if changed.Counted {
		if stake.Worth > 0 && stake.Unit != "" && !names.Same(stake.Unit, changed.Stake.Unit) {
			return e, ErrUnitFixed
		}
		stake.Unit = changed.Stake.Unit
	}
	changed.Stake = stake
	return changed, nil
}

// Mark puts the evening in the record of a won game, and the stake if the game counts.
func (e Evening) Mark(r record.Record, game rules.Game) record.Record {
	r.Evening, r.Stake = e.ID, record.Stake{}
	if Counts(e.Stake, game, table.SetupOf(r)) {
		r.Stake = e.Stake
	}
	return r
}

// Add counts a game.
func (e Evening) Add(result Result) Evening {
	e.People = slices.Clone(e.People)
	e.Games++
	e.Last = result.Finished
	if result.Each > 0 {
		e.Counted, e.Stake.Unit = true, result.Stake.Unit
	}
	players := result.Setup.Names().All()
	for i, character := range result.Setup.Lineup() {
		at := findScore(e.People, players[i])
		if at < 0 {
			at = len(e.People)
			e.People = append(e.People, Score{})
		}
		score := &e.People[at]
		score.Name, score.Character = players[i], character
		score.Net -= result.Each
		if rules.SeatAt(i) == result.Winner {
			score.Wins++
			score.Net += result.Each * record.Hundredths(len(players))
		}
	}
	return e
}

func findScore(scores []Score, name string) int {
	key := names.Key(name)
	return slices.IndexFunc(scores, func(s Score) bool { return names.Key(s.Name) == key })
}

// Latest adds up the evening of the last result that has one. Results are listed oldest first.
func Latest(results []Result) (e Evening) {
	for _, result := range results {
		if result.Evening != "" {
			e.ID = result.Evening
		}
	}
	for _, result := range results {
		if e.ID != "" && result.Evening == e.ID {
			e = e.Add(result)
		}
	}
	return e
}
