package awards_test

import (
	"slices"
	"strconv"
	"strings"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// reading is what is true of each person. It is worked out from the moves and the positions, and never from events.
type reading map[record.PersonID]facts

// facts have the number that makes each sentence true.
type facts map[lang.Text]int

func (f facts) once(fact lang.Text, done bool) {
	if done {
		f[fact]++
	}
}

func (f facts) best(fact lang.Text, count int) { f[fact] = max(f[fact], count) }

func (f facts) sentences() []string {
	all := []string{"Joined in the fun"}
	for fact, count := range f {
		if count > 0 {
			all = append(all, lang.English.Say(fact, count))
		}
	}
	return all
}

// step is a move, with the position on either side of it.
type step struct {
	move          rules.Move
	seat          int
	mover         facts
	before, after []int
}

func (truth reading) read(r record.Record) {
	setup := table.SetupOf(r)
	game := must(table.New(setup, nil))
	var seats []facts
	for _, player := range setup.Players {
		for _, member := range player.Members() {
			if truth[member.Person] == nil {
				truth[member.Person] = facts{}
			}
			truth[member.Person]["Played %d games"]++
			truth[member.Person].once("Played %d Lotto cards", r.Game == lotto.ID)
			truth[member.Person].best("Flew with %d crewmates", len(player.Members())-1)
		}
		seats = append(seats, truth[player.Person])
	}
	var steps []step
	view := game.View()
	for _, move := range r.Moves {
		s := step{move: move, before: view.Scores()}
		if turn := view.Common().Turn; turn != rules.Nobody {
			s.seat, s.mover = turn.Index(), truth[setup.Players[turn.Index()].Member(view.Common().Member).Person]
			s.mover.once("Rolled %d times", len(view.Common().Choices) == 0)
			s.mover.once("Rolled first in %d games", len(steps) == 0)
		}
		view = must(game.Apply(move)).View
		s.after = view.Scores()
		steps = append(steps, s)
	}
	map[rules.GameID]func(){
		lcr.ID: func() { readLCR(steps, seats) }, flying.ID: func() { readFlying(steps) },
		lotto.ID: func() { readLotto(steps, seats, r.Options.Grids) },
	}[r.Game]()
	for _, place := range view.Common().Standings {
		for _, member := range setup.Players[place.Seat.Index()].Members() {
			truth[member.Person].once("Won %d games", view.Common().Won(place.Seat))
			truth[member.Person].once("Came second %d times", place.Rank == 2)
			truth[member.Person].once("Came third %d times", place.Rank == 3)
		}
	}
}

func readLCR(steps []step, seats []facts) {
	potFed := false
	for _, s := range steps {
		dice, f := string(s.move), s.mover
		if strings.Contains(dice, ":") {
			continue
		}
		readRoll(f, dice, s.before[s.seat])
		f.once("Started the pot %d times", !potFed && strings.Contains(dice, "C"))
		potFed = potFed || strings.Contains(dice, "C")
		for i := range seats {
			if given := s.after[i] - s.before[i]; i != s.seat && given > 0 && strings.ContainsAny(dice, "LR") {
				seats[i]["Was given %d chips"] += given
				seats[i].once("Back from no chips %d times", s.before[i] == 0)
			}
		}
	}
}

func readRoll(f facts, dice string, chips int) {
	for face, fact := range map[string]lang.Text{
		"L": "Gave %d chips to the left", "R": "Gave %d chips to the right", "C": "Put %d chips in the pot",
		".": "Rolled %d dots", "W": "Rolled a W %d times",
	} {
		f[fact] += strings.Count(dice, face)
		f.once("Rolled %d pairs", strings.Count(dice, face) == 2)
		f.once("Rolled three alike %d times", strings.Count(dice, face) == 3)
	}
	f["Gave away %d chips"] = f["Gave %d chips to the left"] + f["Gave %d chips to the right"]
	f.best("Held %d chips at once", chips)
	f.once("Kept every chip on %d rolls", !strings.ContainsAny(dice, "LCR"))
	f.once("Saved a last chip %d times", dice == "." || dice == "W")
	f.once("Rolled three dice %d times", chips >= 3)
	f.once("Rolled L, C and R at once %d times", string(slices.Sorted(slices.Values([]byte(dice)))) == "CLR")
	f.once("Hit the jackpot %d times", dice == "WWW")
}

func readFlying(steps []step) {
	for _, s := range steps {
		pips, err := strconv.Atoi(string(s.move))
		if err != nil { // It is a choice at a wheel.
			continue
		}
		f, square := s.mover, min(flying.Finish, s.before[s.seat]+pips)
		f[[]lang.Text{
			"Rolled %d ones", "Rolled %d twos", "Rolled %d threes", "Rolled %d fours", "Rolled %d fives", "Rolled %d sixes",
		}[pips-1]]++
		f["Flew %d squares"] += square - s.before[s.seat]
		f.best("Reached square %d", square)
		f.once("Landed on %d plain squares", flying.KindOf(square) == flying.Plain)
		for _, other := range s.before {
			f.once("Caught %d planes", other == square)
		}
		for kind, fact := range map[flying.Kind]lang.Text{
			flying.Tunnel: "Took a time tunnel %d times", flying.Mine: "Braved %d mines",
			flying.Pause: "Stopped for %d rests", flying.Wheel: "Found %d lucky wheels",
		} {
			f.once(fact, flying.KindOf(square) == kind && !slices.Contains(s.before, square))
		}
	}
}

func onGrid(grid rules.Grid, piece int) bool {
	return slices.Contains(slices.Concat(grid[0][:], grid[1][:], grid[2][:]), piece)
}

// readLotto takes any rise of a score for a mark, and a rise of more than the first for a line.
func readLotto(steps []step, seats []facts, grids []rules.Grid) {
	piece, box, lined := 0, 0, false
	runs, hit := make([]int, len(seats)), make([]bool, len(seats))
	for _, s := range steps {
		if verb, number, _ := s.move.Split(); verb == lotto.Call {
			piece = number
			breakRuns(runs, hit)
		}
		first, linedBefore := box == 0, lined
		for i, f := range seats {
			if rise := s.after[i] - s.before[i]; rise > 0 && onGrid(grids[i], piece) {
				if first {
					box = rise
				}
				runs[i], hit[i], lined = runs[i]+1, true, lined || rise > box
				f.best("Marked %d calls in a row", runs[i])
				f.once("First to mark in %d games", first)
				f.once("Had the first line %d times", rise > box && !linedBefore)
				readNumber(f, piece)
			}
		}
	}
}

// breakRuns ends the run of each seat that the last call missed.
func breakRuns(runs []int, hit []bool) {
	for i := range runs {
		if !hit[i] {
			runs[i] = 0
		}
	}
	clear(hit)
}

func readNumber(f facts, piece int) {
	digits := strconv.Itoa(piece)
	f["Marked %d numbers"]++
	f["Marked numbers that add up to %d"] += piece
	f.best("Highest number marked: %d", piece)
	f.once("Marked %d even numbers", piece%2 == 0)
	f.once("Marked %d odd numbers", piece%2 == 1)
	f.once("Marked %d numbers up to 30", piece <= 30)
	f.once("Marked %d numbers from 31 to 60", 31 <= piece && piece <= 60)
	f.once("Marked %d numbers over 60", piece > 60)
	f.once("Marked %d numbers under 10", len(digits) == 1)
	f.once("Marked %d numbers from 20 to 29", 20 <= piece && piece <= 29)
	f.once("Marked %d numbers from 50 to 59", 50 <= piece && piece <= 59)
	f.once("Marked %d numbers from 60 to 69", 60 <= piece && piece <= 69)
	f.once("Marked %d numbers from 80 to 89", 80 <= piece && piece <= 89)
	f.once("Marked %d multiples of 3", piece/3*3 == piece)
	f.once("Marked %d round numbers", strings.HasSuffix(digits, "0"))
	f.once("Marked %d doubles (11, 22, 33…)", len(digits) == 2 && digits[0] == digits[1])
	f.once("Marked %d numbers with a 7", strings.Contains(digits, "7"))
}
