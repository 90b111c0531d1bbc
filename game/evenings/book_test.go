package evenings_test

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/play/record"
)

// book is the score as somebody would keep it on paper. It shares no code with the product's ledger.
type book struct {
	games   int
	tonight evening
	// earlier are latest first.
	earlier []*evening
}

type evening struct {
	games  int
	last   time.Time
	ended  bool
	scores map[party.ID]score
	paidBy map[party.ID]party.ID
	ticks  []payment
	// left counts the games up to the final, if one is planned. fresh is set until the first game of a cup.
	left       int
	cup, fresh bool
}

type score struct {
	wins, points int
	net          record.Hundredths
}

type payment struct {
	ID     string
	From   party.ID `json:"fromPerson"`
	To     party.ID `json:"toPerson"`
	Amount record.Hundredths
}

// add counts a game, in which every seat paid the winner the same.
func (b *book) add(points map[party.ID]int, winners []party.ID, each record.Hundredths) {
	e := &b.tonight
	if e.games == 0 {
		e.scores, e.paidBy = map[party.ID]score{}, map[party.ID]party.ID{}
	}
	b.games++
	e.games++
	if time.Now().After(e.last) {
		e.last = time.Now()
	}
	for id, earned := range points {
		s := e.scores[id]
		s.points += earned
		s.net -= each
		if slices.Contains(winners, id) {
			s.wins++
			s.net += each * record.Hundredths(len(points))
		}
		e.scores[id] = s
	}
}

// addGame counts a game of the party's own by its people's places. It may be a cup's, or the final.
func (b *book) addGame(places map[party.ID]int, winners []party.ID, each record.Hundredths) {
	e, points := &b.tonight, map[party.ID]int{}
	final := e.left == 1
	for id, place := range places {
		points[id] = cmp.Or(map[int]int{1: 5, 2: 3, 3: 2}[place], 1)
		if final {
			points[id] *= 2
		}
	}
	e.scores, e.fresh = e.shown(), false
	b.add(points, winners, each)
	e.left = max(0, e.left-1)
	if final {
		e.end()
	}
}

func (e *evening) end() { e.ended, e.left, e.cup, e.fresh = true, 0, false, false }

// shown are the scores with no points, once a cup has been planned.
func (e *evening) shown() map[party.ID]score {
	scores := maps.Clone(e.scores)
	for id, s := range scores {
		if e.fresh {
			s.points = 0
			scores[id] = s
		}
	}
	return scores
}

func (b *book) turnPage() {
	b.earlier, b.tonight = slices.Insert(b.earlier, 0, new(b.tonight)), evening{}
}

func (b *book) unsettled() []*evening {
	return slices.DeleteFunc(slices.Clone(b.earlier), func(e *evening) bool { return len(e.due()) == 0 })
}

func (e *evening) lapsed() bool { return e.games > 0 && time.Since(e.last).Abs() >= 6*time.Hour }

func (e *evening) purse(id party.ID) party.ID { return cmp.Or(e.paidBy[id], id) }

// due is what each purse has yet to get, or to pay if it is negative.
func (e *evening) due() map[party.ID]record.Hundredths {
	due := map[party.ID]record.Hundredths{}
	for id, s := range e.scores {
		due[e.purse(id)] += s.net
	}
	for _, tick := range e.ticks {
		due[e.purse(tick.From)] += tick.Amount
		due[e.purse(tick.To)] -= tick.Amount
	}
	return withoutZeros(due)
}

// moved is what some payments bring each person.
func moved(payments []payment) map[party.ID]record.Hundredths {
	sums := map[party.ID]record.Hundredths{}
	for _, p := range payments {
		sums[p.From] -= p.Amount
		sums[p.To] += p.Amount
	}
	return sums
}

func withoutZeros[V comparable](m map[party.ID]V) map[party.ID]V {
	var zero V
	m = maps.Clone(m)
	maps.DeleteFunc(m, func(_ party.ID, v V) bool { return v == zero })
	return m
}
