//go:build unix

package stats

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
)

// BenchmarkBook reads the family book of eleven people, who play eight games a week. It reports the CPU time of all cores.
func BenchmarkBook(b *testing.B) {
	records := someGames(b, 100)
	for _, games := range []int{1000, 4000} {
		dir, now := longHistory(b, games, records)
		read := func(b *testing.B) {
			b.Helper()
			if s, notices := Read(store.New(dir), now); s.Games != games || len(s.Evenings) != games/8 {
				b.Fatalf("%d games in %d evenings, %q", s.Games, len(s.Evenings), notices)
			}
		}
		b.Run(fmt.Sprint(games, "/first"), func(b *testing.B) {
			measure(b, func() {
				check(b, os.RemoveAll(filepath.Join(dir, "history.index")))
				read(b)
			})
		})
		b.Run(fmt.Sprint(games, "/indexed"), func(b *testing.B) {
			read(b)
			measure(b, func() { read(b) })
		})
	}
}

func measure(b *testing.B, work func()) {
	b.Helper()
	before := cpuTime(b)
	for b.Loop() {
		work()
	}
	b.ReportMetric(float64((cpuTime(b)-before).Milliseconds())/float64(b.N), "cpu-ms/op")
}

func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// someGames are of LCR under each rule set, and of Flying Chess in crews.
func someGames(b *testing.B, games int) (records []record.Record) {
	b.Helper()
	var family []table.Player
	for _, name := range []string{"Ada", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gran", "Hal", "Ivy", "Jo", "Zoë"} {
		family = append(family, table.Player{Name: name, Person: record.NamedID(name)})
	}
	crews := []table.Player{table.CrewOf(family[:3]), table.CrewOf(family[3:6]), table.CrewOf(family[6:9]), table.CrewOf(family[9:])}
	setups := []table.Setup{
		{Game: "lcr", Players: family, Options: lcr.Options(lcr.Classic, 3)},
		{Game: "lcr", Players: family, Options: lcr.Options(lcr.Knockout, 3)},
		{Game: "lcr", Players: family, Options: lcr.Options(lcr.Wild, 3)},
		{Game: "flying-chess", Players: crews},
	}
	dice := table.NewDice(new(uint64(1)))
	for i := range games {
		game, err := table.New(setups[i%len(setups)], dice)
		for err == nil && !game.Status().Over {
			_, err = game.PlayTurn()
		}
		check(b, err)
		records = append(records, game.Record())
	}
	return records
}

func longHistory(b *testing.B, games int, records []record.Record) (dir string, finished time.Time) {
	b.Helper()
	dir = b.TempDir()
	check(b, os.Mkdir(filepath.Join(dir, "history"), 0o700))
	for i := range games {
		finished = noon().AddDate(0, 0, i/8*7).Add(time.Duration(i%8) * 10 * time.Minute)
		r := records[i%len(records)]
		r.ID, r.Evening, r.Finished, r.Scored = fmt.Sprint(i), fmt.Sprint(i/8), finished, true
		text, err := record.Encode(r)
		check(b, err)
		check(b, os.WriteFile(filepath.Join(dir, "history", finished.Format("2006-01-02T150405.000000Z.json")), text, 0o600))
	}
	return dir, finished
}
