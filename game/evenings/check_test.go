package evenings_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lcr/internal/command/cli"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// report is an evening as a screen or the files tell it. Its JSON is that of lcr stats.
type report struct {
	Games    int
	Tonight  []standing
	Payments []payment
	Earlier  []debts
	Evenings []page
}

// page is an evening of the family book.
type page struct {
	Games  int
	Ended  bool
	People []struct {
		Person              party.ID
		Points, Wins, Place int
	}
}

type standing struct {
	Person party.ID
	Wins   int
	Points int
	Net    record.Hundredths
}

type debts struct{ Payments []payment }

// check compares the window, every phone at the party and the files with what the family knows.
func (f *family) check() {
	f.catchUp()
	f.checkTable("the window", f.Table())
	open := f.reportOf(f.Table()).Payments
	for _, p := range f.chairsWhere((*person).connected) {
		t := p.phone.Table()
		f.want(p.name+"'s phone is at the party", t != nil, true)
		f.checkTable(p.name+"'s phone", t)
		f.want(p.name+"'s payments", f.reportOf(t).Payments, open)
		f.want(p.name+"'s device", t.Chairs[slices.Index(f.chairs, p)].ID, p.phone.Session.Me)
	}
	f.checkGames()
	f.checkTonightPage()
	if !f.diskFull {
		files := f.readStats()
		f.checkReport("lcr stats", files)
		f.want("the games in lcr stats", files.Games, f.book.games)
		f.want("the payments in lcr stats", files.Payments, open)
		f.checkBook(files.Evenings)
	}
}

// checkBook expects the family book to begin with what the window shows as Tonight.
func (f *family) checkBook(pages []page) {
	tonight := f.Table().Evening
	if tonight.Games == 0 {
		return
	}
	f.want("the games and the end on the book's first page", []any{pages[0].Games, pages[0].Ended}, []any{tonight.Games, tonight.Ended})
	got, want := map[party.ID][3]int{}, map[party.ID][3]int{}
	for _, s := range pages[0].People {
		got[s.Person] = [3]int{s.Points, s.Wins, s.Place}
	}
	for _, s := range tonight.People {
		if s.Games > 0 {
			want[s.Person] = [3]int{s.Points, s.Wins, s.Place}
		}
	}
	f.want("the points, wins and places on the book's first page", got, want)
}

// catchUp notes what has happened without a press: a game has ended, or an evening has lapsed.
func (f *family) catchUp() {
	f.Pass(0)
	f.noteResult()
	if f.game == nil && f.book.tonight.lapsed() {
		f.closeEvening()
	}
	f.want("the number of chairs", len(f.Table().Chairs), len(f.chairs))
	for i, p := range f.chairs {
		if p.renewed && p.id != f.Table().Chairs[i].Person.ID {
			f.meet(i, p)
		}
	}
}

func (f *family) checkTable(where string, t *protocol.Table) {
	var got, want []string
	for _, chair := range t.Chairs {
		got = append(got, fmt.Sprint(chair.Person.ID, " bot:", chair.Bot != rules.Person, " phone:", chair.Bot == rules.Person && chair.ID != t.Creator))
	}
	for _, p := range f.chairs {
		want = append(want, fmt.Sprint(p.id, " bot:", p.bot, " phone:", p.onPhone))
	}
	f.want("the chairs on "+where, got, want)
	for i, p := range f.chairs {
		f.want(t.Chairs[i].Name+" on "+where+" is called "+p.name, strings.HasPrefix(t.Chairs[i].Name, p.name), true)
	}
	tonight := &f.book.tonight
	f.want("the stake on "+where, t.Evening.Worth, f.stake)
	f.want("tonight's games and end on "+where, []any{t.Evening.Games, t.Evening.Ended}, []any{tonight.games, tonight.ended})
	f.want("the cup and the final on "+where, []bool{t.Evening.InCup(), t.Evening.Final}, []bool{tonight.cup, tonight.left == 1})
	f.want("the ticks on "+where, f.payments(t.Evening.Paid), tonight.ticks)
	f.checkReport(where, f.reportOf(t))
}

func (f *family) checkReport(where string, r report) {
	scores := map[party.ID]score{}
	for _, s := range r.Tonight {
		scores[s.Person] = score{s.Wins, s.Points, s.Net}
	}
	f.want("the wins, points and nets on "+where, withoutZeros(scores), withoutZeros(f.book.tonight.shown()))
	f.want("what the open payments settle on "+where, moved(r.Payments), f.book.tonight.due())
	var got, want []any
	for _, earlier := range r.Earlier {
		if len(earlier.Payments) > 0 {
			got = append(got, moved(earlier.Payments))
		}
	}
	for _, e := range f.book.unsettled() {
		want = append(want, e.due())
	}
	f.want("what earlier evenings owe on "+where, got, want)
}

func (f *family) checkGames() {
	f.want("a game is in play", f.Table().Phase == protocol.Playing, f.game != nil)
	if f.game != nil {
		f.want("the stake of the game in play", f.Table().Stake.Worth, f.game.stake)
		return
	}
	got, want := map[rules.GameID]int{}, map[rules.GameID]int{}
	for _, saved := range f.Table().Saved {
		got[saved.Game] = saved.Moves
	}
	for id, saved := range f.saves {
		want[id] = saved.moves
	}
	f.want("the moves of the saved games", got, want)
}

// checkTonightPage reads the score off the screen.
func (f *family) checkTonightPage() {
	if f.game != nil || f.book.tonight.games == 0 {
		return
	}
	f.Click("tonight")
	if f.book.tonight.ended {
		f.Click("score")
	}
	for _, s := range f.Table().Evening.People {
		f.WantText(s.Name)
		f.WantText(lang.Plain(s.Balance))
	}
	f.Click("close")
}

func (f *family) readStats() (r report) {
	var out, complaints bytes.Buffer
	cli.Run([]string{"stats", "--json", "--data-dir", f.house.Dir}, cli.Streams{Out: &out, Err: &complaints}, "", nil)
	f.want("what lcr stats complains of", complaints.String(), "")
	f.must(json.Unmarshal(out.Bytes(), &r))
	return r
}

func (f *family) reportOf(t *protocol.Table) report {
	r := report{Payments: f.payments(t.Evening.Payments)}
	for _, s := range t.Evening.People {
		r.Tonight = append(r.Tonight, standing{s.Person, s.Wins, s.Points, s.Net})
	}
	for _, earlier := range t.Evening.Earlier {
		r.Earlier = append(r.Earlier, debts{f.payments(earlier.Payments)})
	}
	return r
}

// payments reads a list of payments by its JSON.
func (f *family) payments(list any) (payments []payment) {
	text, err := json.Marshal(list)
	f.must(err)
	f.must(json.Unmarshal(text, &payments))
	return payments
}
