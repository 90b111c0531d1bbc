// Package evenings_test plays random evenings through the window and its phones, against a score that it keeps itself.
package evenings_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lcr/game/gametest"
	"lcr/internal/files/settings"
	"lcr/internal/home/hometest"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

const actsInARun = 50

// seeds are the same few at every run, or many new ones in a soak. LCR_SEED names the first.
func seeds() (first, count uint64) {
	first, count = 1, 4
	if os.Getenv("LCR_SOAK") != "" {
		first, count = uint64(rand.Uint32()), 300
	}
	if seed, err := strconv.ParseUint(os.Getenv("LCR_SEED"), 10, 64); err == nil {
		first = seed
	}
	return first, count
}

func TestAnythingMayHappenInAnEvening(t *testing.T) {
	first, count := seeds()
	for seed := first; seed < first+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			f := &family{random: rand.New(rand.NewPCG(seed, 0)), dir: t.TempDir(), saves: map[rules.GameID]*game{}}
			f.story = []string{"Two chairs are named, and a stake is set"}
			defer func() {
				if t.Failed() {
					t.Logf("LCR_SEED=%d, after these acts:\n%s", seed, strings.Join(f.story, "\n"))
				}
			}()
			for f.acts < actsInARun {
				next := t.TempDir()
				synctest.Test(t, func(t *testing.T) { f.live(t, next) })
			}
		})
	}
}

// family is what the people in the room know to be true.
type family struct {
	*gametest.Window
	second *gametest.Window
	house  *hometest.House
	t      *testing.T

	random      *rand.Rand
	acts, names int
	story       []string
	// dir and setTo are the files and the time with which the next clock starts.
	dir   string
	setTo time.Time

	// everyone has had a chair, and chairs are in order round the table.
	everyone, chairs []*person
	book             book
	stake            record.Hundredths
	// game is in play, or nil.
	game               *game
	saves              map[rules.GameID]*game
	language           lang.Language
	inviting, diskFull bool
}

// person is somebody whose id was noted when they first sat down.
type person struct {
	id party.ID
	// name is empty in a chair that nobody has named. A namesake may have a number after it.
	name       string
	bot, spare bool
	// renewed is set on a chair with no name from the end of an evening until it plays. Its id is open till then.
	renewed bool
	// phone is their own browser, if they have used one. It plays their chair while onPhone is set.
	phone           *hometest.Phone
	onPhone, asleep bool
}

// live acts until the clock is set back, which takes a new bubble. It leaves a copy of the files in next.
func (f *family) live(t *testing.T, next string) {
	f.t, f.house = t, hometest.CopyOf(t, f.dir)
	if f.setTo.IsZero() {
		f.sitDown()
	} else {
		time.Sleep(time.Until(f.setTo))
		f.carryPhones()
		f.comeBack(false)
	}
	for f.setTo = (time.Time{}); f.setTo.IsZero(); f.act() {
		f.check()
		if f.acts >= actsInARun {
			return
		}
	}
	f.must(os.CopyFS(next, os.DirFS(f.house.Dir)))
	f.dir = next
}

func (f *family) sitDown() {
	time.Sleep(30 * 24 * time.Hour) // The clock needs room to go back.
	f.Window = f.openWindow()
	for i := range f.Table().Chairs {
		f.chairs = append(f.chairs, f.meet(i, &person{spare: true}))
	}
	f.renameChair(0)
	f.renameChair(1)
	f.setStake()
}

func (f *family) openWindow() *gametest.Window {
	launch := settings.Launch{Seed: new(f.random.Uint64())}
	launch.Speed, launch.Language = settings.Instant, f.language
	w := gametest.Open(f.t, f.house, launch)
	w.Unpainted = true // Baking pictures would be a third of the work.
	return w
}

func (f *family) carryPhones() {
	for _, p := range f.everyone {
		if p.phone != nil {
			p.phone = f.house.PhoneWithToken(p.phone.Name, p.phone.Token)
		}
	}
}

// act is one thing that can happen, with its weight among the acts that are possible now.
type act struct {
	name     string
	weight   int
	possible bool
	do       func()
}

func (f *family) act() {
	var urn []act
	for _, a := range append(f.peopleActs(), f.eveningActs()...) {
		for i := 0; a.possible && i < a.weight; i++ {
			urn = append(urn, a)
		}
	}
	a := pick(f, urn)
	f.acts++
	f.story = append(f.story, fmt.Sprintf("%d. %s", f.acts, a.name))
	a.do()
}

// note adds a detail to the story of the current act.
func (f *family) note(details ...any) {
	f.story[len(f.story)-1] += "; " + strings.TrimSpace(fmt.Sprintln(details...))
}

func pick[T any](f *family, from []T) T { return from[f.random.IntN(len(from))] }

func (f *family) oneIn(n int) bool { return f.random.IntN(n) == 0 }

func (f *family) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *family) want(what string, got, want any) {
	f.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.t.Fatalf("%s:\n got %v\nwant %v\nthe window shows %q", what, got, want, f.Words())
	}
}
