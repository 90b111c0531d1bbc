package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

func eight() time.Time { return time.Date(2030, 1, 2, 20, 0, 0, 0, time.UTC) }

// hour is some hours after eight.
func hour(n int) time.Time { return eight().Add(time.Duration(n) * time.Hour) }

// staked is a game in which the third player wins €0.75 from each of the others.
func staked(evening string, finished time.Time) record.Record {
	r := game()
	r.ID, r.Evening, r.Finished = fmt.Sprint(evening, finished.Unix()), evening, finished
	r.Stake, r.People = record.Stake{Worth: 25, Unit: "€"}, []record.PersonID{"ada", "ben", "cleo"}
	return r
}

// win plays a game as a window does.
func win(t rapid.TB, s *store.Store, l ledger.Ledger, now time.Time, evening string) ledger.Ledger {
	l = l.Begin(now, evening)
	r := staked(l.Tonight.ID, l.Tonight.Stamp(now))
	must(s.AddHistory(r))
	l = l.Add(must(ledger.ResultOf(r)))
	if err := s.SaveLedger(l); err != nil {
		t.Fatal(err)
	}
	return l
}

func settle(l ledger.Ledger) ledger.Ledger {
	for _, payment := range l.Tonight.Open() {
		l = must(l.Tick(payment.ID, false))
	}
	return l
}

// wantShown expects what a newly started program shows.
func wantShown(t *testing.T, dir string, now time.Time, want string) {
	t.Helper()
	l, people, notice := open(t, dir).Ledger(now)
	tonight := l.At(now).Show(people, lang.English)
	got := fmt.Sprint(tonight.Games, " games.")
	if tonight.Ended {
		got += " Ended."
	}
	for _, payment := range tonight.Payments {
		got += " " + payment.Text
	}
	if earlier := len(tonight.Open()) - len(tonight.Payments); earlier > 0 {
		got += fmt.Sprint(" ", earlier, " earlier.")
	}
	if got != want || !notice.Empty() {
		t.Errorf("got %q and %q, want %q", got, notice, want)
	}
}

const oneGame, twoGames = "1 games. Ada pays Cleo €0.75. Ben pays Cleo €0.75.", "2 games. Ada pays Cleo €1.50. Ben pays Cleo €1.50."

func TestDebtsStayUntilTheyAreTicked(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	l := win(t, s, ledger.Ledger{}, hour(-72), "sunday")
	l = win(t, s, l, hour(-48), "monday")
	l = win(t, s, settle(l), hour(0), "wednesday")
	wantShown(t, dir, hour(1), oneGame+" 2 earlier.")
	wantShown(t, dir, hour(6), "0 games. 4 earlier.")

	l.Tonight = l.Tonight.SetPayer("ben", "ada")
	check(t, s.SaveLedger(must(l.Tick(l.Earlier[0].Open()[0].ID, false)).End()))
	wantShown(t, dir, hour(1), "1 games. Ended. Ada pays Cleo €1.50. 1 earlier.")
	entries, _ := s.History()
	check(t, s.Delete(entries[0]))
	wantShown(t, dir, hour(1), "0 games. Ended. 1 earlier.")
}

func TestAnEveningThatIsDatedAheadDoesNotReopen(t *testing.T) {
	for _, paid := range []bool{false, true} {
		dir, earlier := t.TempDir(), " 2 earlier."
		s := open(t, dir)
		l := win(t, s, ledger.Ledger{}, hour(2), "ahead")
		if paid {
			l, earlier = settle(l), ""
		}
		l = must(l.End().SetStake(hour(0), record.Stake{Worth: 25, Unit: "€"}))
		check(t, s.SaveLedger(l))
		wantShown(t, dir, hour(0), "0 games."+earlier)
		wantShown(t, dir, hour(3), "0 games."+earlier)

		l = win(t, s, l, hour(0), "now")
		win(t, s, l, hour(-1), "unused")
		for _, now := range []time.Time{hour(-1), hour(0), hour(3)} {
			wantShown(t, dir, now, twoGames+earlier)
		}
	}
}

func TestAnEveningThatOnlyTheHistoryHasBecomesTonight(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(s.AddHistory(staked("first", hour(-96))))
	wantShown(t, dir, hour(-72), "0 games. 2 earlier.")
	s.LoadHousehold(hour(-72))

	must(s.AddHistory(staked("copied from long ago", hour(-200))))
	must(s.AddHistory(staked("second", hour(-48))))
	must(s.AddHistory(staked("third", hour(-1))))
	must(s.AddHistory(staked("third", hour(0))))
	must(s.AddHistory(staked("from a wrong clock", hour(9000))))
	wantShown(t, dir, hour(0), twoGames+" 4 earlier.")
	s.LoadHousehold(hour(0))
	wantShown(t, dir, hour(0), twoGames+" 4 earlier.")
}

func TestTheSearchStopsBeforeTheListedEvenings(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	l := win(t, s, ledger.Ledger{}, hour(-24), "yesterday")
	win(t, s, settle(l), hour(0), "today")
	must(s.AddHistory(staked("today", hour(-25)))) // It would count, if it were read.
	wantShown(t, dir, hour(0), oneGame)
}

func TestADamagedGameOfTheEveningIsToldOnce(t *testing.T) {
	s := open(t, t.TempDir())
	win(t, s, ledger.Ledger{}, hour(0), "today")
	put(t, must(s.AddHistory(staked("today", hour(1)))), "{")
	l, _, notice := s.Ledger(hour(1))
	wantNotice(t, notice, "missing from the score")
	if _, _, again := s.Ledger(hour(1)); !again.Empty() || l.Tonight.Games() != 1 {
		t.Errorf("%d games, and told %q", l.Tonight.Games(), again)
	}
}

func TestTwoCopiesKeepEachOthersEvenings(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	mine := win(t, first, ledger.Ledger{}, hour(-24), "yesterday")
	mine = win(t, first, mine, hour(0), "today")
	theirs, _, _ := second.Ledger(hour(0))

	check(t, first.SaveLedger(must(settle(mine).SetStake(hour(0), record.Stake{Worth: 50, Unit: "€"}))))
	theirs = must(theirs.Tick(theirs.Earlier[0].Open()[0].ID, false))
	check(t, second.SaveLedger(theirs))
	wantShown(t, dir, hour(0), "1 games. 1 earlier.")
	if l, _, _ := open(t, dir).Ledger(hour(0)); l.Stake.Worth != 50 {
		t.Errorf("the stake is %+v", l.Stake)
	}

	dir = t.TempDir()
	first, second = open(t, dir), open(t, dir)
	first.LoadHousehold(hour(0))
	win(t, second, ledger.Ledger{}, hour(0), "in a terminal")
	win(t, first, ledger.Ledger{}, hour(1), "in the window")
	wantShown(t, dir, hour(1), oneGame+" 2 earlier.")
}

func TestALedgerComesBackAsItWasSaved(t *testing.T) {
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir := must(os.MkdirTemp(root, ""))
		s, now, l := store.New(dir), eight(), ledger.Ledger{}
		for step := range rapid.IntRange(1, 8).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.SampledFrom([]int{-30, -2, 0, 1, 1, 7}).Draw(t, "hours"))*time.Hour + time.Minute)
			switch l = l.At(now); rapid.IntRange(0, 6).Draw(t, "act") {
			case 0:
				l = l.End()
			case 1:
				l = settle(l)
			case 2:
				l.Tonight = l.Tonight.SetPayer("ben", "ada")
			case 3:
				l = must(l.SetStake(now, record.Stake{Worth: record.Hundredths(step), Unit: "€"}))
			default:
				l = win(t, s, l, now, fmt.Sprint("evening ", step))
			}
			if err := s.SaveLedger(l); err != nil {
				t.Fatal(err)
			}
			s = store.New(dir)
			h, notices := s.LoadHousehold(now)
			got, want := h.Ledger.Show(h.Party, lang.English), l.Show(h.Party, lang.English)
			if notices != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("got %+v and %q\nwant %+v", got, notices, want)
			}
		}
	})
}

func TestAFailedWriteOfTheLedgerIsMadeUpFor(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	l := win(t, s, ledger.Ledger{}, hour(0), "today").End()
	path := filepath.Join(dir, "evenings.json")
	check(t, os.Remove(path))
	check(t, os.Mkdir(path, 0o700))
	if err := s.SaveLedger(l); err == nil || !strings.HasSuffix(err.Error(), "it is a folder, not a file") {
		t.Errorf("got %v", err)
	}
	check(t, os.Remove(path))
	check(t, s.SaveLedger(l))
	wantShown(t, dir, hour(0), strings.Replace(oneGame, ".", ". Ended.", 1))
}

// BenchmarkLedger is the part of start-up that reads a year of weekly evenings of ten games, none of them settled.
func BenchmarkLedger(b *testing.B) {
	dir, l := b.TempDir(), ledger.Ledger{}
	for week := range 52 {
		l = l.At(hour(168*week)).Begin(hour(168*week), fmt.Sprint(week))
		for range 10 {
			r := staked(l.Tonight.ID, l.Tonight.Stamp(hour(168*week)))
			must(store.New(dir).AddHistory(r))
			l = l.Add(must(ledger.ResultOf(r)))
		}
	}
	check(b, store.New(dir).SaveLedger(l))
	for b.Loop() {
		if got, _, _ := store.New(dir).Ledger(hour(168 * 52)); len(got.Earlier) != 51 || got.Earlier[0].Games() != 10 {
			b.Fatalf("%d earlier evenings", len(got.Earlier))
		}
	}
}
