package stats

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/edits"
	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/text/lang"
)

func noon() time.Time { return time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC) }

// folder is a data folder with a history of games for three.
type folder struct {
	t     *testing.T
	dir   string
	games int
}

func newFolder(t *testing.T) *folder {
	t.Helper()
	return &folder{t: t, dir: t.TempDir()}
}

func (f *folder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *folder) put(name, text string) {
	f.t.Helper()
	path := filepath.Join(f.dir, name)
	f.must(os.MkdirAll(filepath.Dir(path), 0o700))
	f.must(os.WriteFile(path, []byte(text), 0o600))
}

// old adds a game of a version without ids or points, some hours after noon(). Its players are in the order of their places.
func (f *folder) old(hours float64, players, fields string) {
	f.t.Helper()
	f.games++
	names, finished := strings.Fields(players), noon().Add(time.Duration(hours*float64(time.Hour)))
	f.put(fmt.Sprint("history/", f.games, ".json"), fmt.Sprintf(
		`{"format": 1, "game": "lcr", "finished": %q, "players": [%q, %q, %q], %s "moves": ["CCC", "CCC"]}`,
		finished.Format(time.RFC3339), names[2], names[1], names[0], fields))
}

// add adds one of today's games. A player's id is their name.
func (f *folder) add(hours float64, evening, players, fields string) {
	f.t.Helper()
	ids := strings.Fields(players)
	f.old(hours, players, fmt.Sprintf(`"evening": %q, "scored": true, "people": [%q, %q, %q], %s`, evening, ids[2], ids[1], ids[0], fields))
}

// at reads the book some hours after noon().
func (f *folder) at(hours int) Stats {
	f.t.Helper()
	s, notices := Read(store.New(f.dir), noon().Add(time.Duration(hours)*time.Hour))
	for _, notice := range notices {
		if !notice.Empty() {
			f.t.Error(notice)
		}
	}
	return s
}

// later reads the book when every evening is over.
func (f *folder) later() Stats {
	f.t.Helper()
	f.put("evenings.json", `{}`)
	return f.at(1000)
}

func (f *folder) row(name string) Person {
	f.t.Helper()
	for _, person := range f.later().People {
		if person.Name == name {
			return person
		}
	}
	f.t.Fatalf("%s has no row", name)
	return Person{}
}

func (f *folder) edit(edit edits.Edit) { f.t.Helper(); f.must(store.New(f.dir).AddEdit(edit)) }

// want expects each evening's games and champions, and each person's evenings, cups, games and wins.
func (f *folder) want(s Stats, evenings, people string) {
	f.t.Helper()
	var gotEvenings, gotPeople []string
	for _, e := range s.Evenings {
		gotEvenings = append(gotEvenings, fmt.Sprint(e.Games, e.Champions))
	}
	for _, p := range s.People {
		gotPeople = append(gotPeople, fmt.Sprintf("%s %d/%d/%d/%d", p.Name, p.Evenings, p.Cups, p.Games, p.Wins))
	}
	if got := strings.Join(gotEvenings, ", "); got != evenings {
		f.t.Errorf("the evenings are %q, want %q", got, evenings)
	}
	if got := strings.Join(gotPeople, ", "); got != people {
		f.t.Errorf("the people are %q, want %q", got, people)
	}
}

func TestGamesThatNameNoEveningAreGroupedBySixHours(t *testing.T) {
	f := newFolder(t)
	f.old(0, "Ada Ben Cy", "")
	f.old(5.99, "Ada Dan Cy", "")
	f.old(11.99, "Ben Ada Cy", `"id": "twice",`)
	f.old(11.99, "Ben Ada Cy", `"id": "twice",`)
	f.put("history/left.json", `{"format": 1, "game": "lcr", "finished": "2026-03-14T20:00:00Z", "players": ["A", "B", "C"], "moves": []}`)
	f.want(f.later(), "1 [Ben], 2 [Ada]", "Ada 2/1/3/2, Ben 2/1/2/1, Cy 2/0/3/0, Dan 1/0/1/0")
}

func TestAnEveningIsItsIDAndKeepsTheCountThatItEndedUnder(t *testing.T) {
	f := newFolder(t)
	for i, players := range []string{"Ada Ben Cy", "Ada Ben Cy", "Ben Cy Dan", "Cy Ben Dan"} {
		f.old(float64(i), players, `"evening": "old",`)
		f.add(4+7*float64(i), "new", players, "")
	}
	f.old(-6, "Dan Ben Cy", `"evening": "old",`)
	s := f.later()
	f.want(s, "4 [Ben], 4 [Ada], 1 [Dan]", "Ada 2/1/4/4, Ben 3/1/9/2, Dan 3/1/5/1, Cy 3/0/9/2")
	if ben := s.Evenings[0].People[0]; ben.Points != 14 || s.Evenings[0].ByWins || !s.Evenings[1].ByWins {
		t.Errorf("%+v", s.Evenings)
	}
}

func TestAnUnnamedChairKeepsItsOldScoreThroughAChangeOfLanguage(t *testing.T) {
	f := newFolder(t)
	fields := `"evening": "old", "characters": ["owl", "frog", "fox"],`
	f.old(0, "Rusty Ben Cy", fields)
	f.old(1, cast.Fox.Name("de")+" Ben Cy", fields)
	if people := f.later().Evenings[0].People; len(people) != 3 || people[0].Wins != 2 {
		t.Errorf("%+v", people)
	}
}

func TestTonightIsTheLatestEveningAndHasNoCupUntilItEnds(t *testing.T) {
	f := newFolder(t)
	f.add(0, "tonight", "Ada Ben Cy", "")
	f.old(1, "Dan Eve Fay", "")
	s := f.at(2)
	f.want(s, "1 [Ada], 1 [Dan]", "Dan 1/1/1/1, Ada 1/0/1/1, Ben 1/0/1/0, Cy 1/0/1/0, Eve 1/0/1/0, Fay 1/0/1/0")
	if s.Evenings[0].Ended || len(s.Evening) != 3 || s.Evening[0].Name != "Ada" {
		t.Errorf("%+v", s)
	}
	f.add(1.5, "tonight", "Ben Cy Ada", `"final": true,`)
	f.want(f.at(2), "2 [Ben], 1 [Dan]", "Ben 1/1/2/1, Dan 1/1/1/1, Ada 1/0/2/1, Cy 1/0/2/0, Eve 1/0/1/0, Fay 1/0/1/0")
}

func TestMergesAddUpAndCanBeUndone(t *testing.T) {
	f := newFolder(t)
	f.add(0, "a", "Grna Ben Cy", "")
	f.add(24, "b", "Gran Nan Cy", "")
	const apart = "Gran 1/1/1/1, Grna 1/1/1/1, Cy 2/0/2/0, Ben 1/0/1/0, Nan 1/0/1/0"
	first, second := f.row("Grna").Merge(f.row("Gran")), f.row("Nan").Merge(f.row("Gran"))
	f.edit(first) // Each is from another window, which has not seen the other's.
	f.edit(second)
	s := f.later()
	f.want(s, "1 [Gran], 1 [Gran]", "Gran 2/2/2/2, Cy 2/0/2/0, Ben 1/0/1/0")
	if nan := s.Evenings[0].People[1]; nan.Name != "Nan" || nan.Points != 3 {
		t.Errorf("the merge has changed an evening: %+v", s.Evenings[0])
	}
	for _, merged := range f.row("Gran").Merged {
		f.must(store.New(f.dir).UndoEdit(merged.Edit))
	}
	f.want(f.later(), "1 [Gran], 1 [Grna]", apart)

	there, back := f.row("Grna").Merge(f.row("Gran")), f.row("Gran").Merge(f.row("Grna"))
	f.edit(there)
	f.edit(back)
	f.want(f.later(), "1 [Grna], 1 [Grna]", "Grna 2/2/2/2, Cy 2/0/2/0, Ben 1/0/1/0, Nan 1/0/1/0")
}

func TestAMergeOfAnUnnamedChairTakesNoLaterGames(t *testing.T) {
	f := newFolder(t)
	const fox = `"characters": ["owl", "frog", "fox"],`
	f.add(0, "a", "Rusty Ben Cy", fox)
	f.add(24, "b", "Ada Ben Cy", fox)
	f.edit(f.row("Rusty").Merge(f.row("Ada")))
	f.add(48, "c", "Rusty Ben Cy", fox)
	f.want(f.later(), "1 [Rusty], 1 [Ada], 1 [Ada]", "Ada 2/2/2/2, Rusty 1/1/1/1, Ben 3/0/3/0, Cy 3/0/3/0")
}

func TestAForgottenPersonLeavesNoCupToOthersAndStartsAfresh(t *testing.T) {
	f := newFolder(t)
	f.old(0, "Gus Ben Cy", "")
	f.old(24, "Guss Ben Cy", "")
	f.edit(f.row("Guss").Merge(f.row("Gus")))
	f.edit(f.row("Gus").Forget())
	s := f.later()
	f.want(s, "1 [], 1 []", "Ben 2/0/2/0, Cy 2/0/2/0")
	if text := fmt.Sprint(s.Players, s.Evening, s.Evenings[0].People); strings.Contains(text, "Gus") {
		t.Error(text)
	}
	f.add(48, "c", "Ben Gus Cy", "") // The old records now match this Gus by name.
	f.want(f.later(), "1 [Ben], 1 [], 1 []", "Ben 3/1/3/1, Cy 3/0/3/0, Gus 1/0/1/0")
}

func TestEditsLoadAsPeopleTypeThem(t *testing.T) {
	f := newFolder(t)
	f.add(0, "a", "Ada Ben Cy", "")
	f.put("book.json", "\ufeff"+`{"Edits": [{"ROW": "Cy", "forget": "TRUE"}, {"row": "Ben", "into": "nobody"}], "note": 1}`)
	f.want(f.later(), "1 [Ada]", "Ada 1/1/1/1, Ben 1/0/1/0")
}

func TestFaultyEditsAreToldOfAndKept(t *testing.T) {
	for text, want := range map[string]struct{ notice, keptAs string }{
		`{"format": 2}`:             {"newer version", "book.json"},
		`{"edits": [`:               {"not valid JSON", "book.json.damaged"},
		`{"edits": [{"row": "a"}]}`: {"unusable value for into", "book.json.damaged"},
		`{"edits": [{"row": "a", "forget": true, "until": "May"}]}`: {"unusable value for until", "book.json.damaged"},
	} {
		f := newFolder(t)
		f.put("book.json", text)
		files := store.New(f.dir)
		_, notice := files.Edits()
		err := files.AddEdit(edits.Edit{Row: "a", Forget: true})
		kept, _ := os.ReadFile(filepath.Join(f.dir, want.keptAs))
		if !strings.Contains(notice.String(), want.notice) || string(kept) != text || (err != nil) != (want.keptAs == "book.json") {
			t.Errorf("%s: %q, %v, and %q is kept", text, notice, err, kept)
		}
	}
}

func TestTheReleasesEveningsAreInTheBook(t *testing.T) {
	for release, want := range map[string][2]string{
		"b1e9cfd": {"3 [Player 3 Cleo Zoë]", "Cleo 1/1/1/1, Player 3 1/1/1/1, Zoë 1/1/1/1, " +
			"Ada 1/0/1/0, Ben 1/0/1/0, Gus 1/0/1/0, Player 2 1/0/1/0, Player 4 1/0/1/0"},
		"ea087d6": {"3 [Gran]", "Gran 1/1/3/2, Zoë 1/0/3/1, Ada 1/0/3/0, Ben 1/0/1/0, Cleo 1/0/1/0"},
	} {
		f := newFolder(t)
		f.must(os.CopyFS(f.dir, os.DirFS("../../../testdata/released/"+release+"/data")))
		f.want(f.at(24*365), want[0], want[1])
	}
}

func TestAnOldEveningHasAFinaleUnderTodaysNames(t *testing.T) {
	f := newFolder(t)
	f.old(0, "Gus Bne Cy", "")
	f.add(24, "b", "Ada Ben Cy", "")
	f.edit(f.row("Bne").Merge(f.row("Ben")))
	f.edit(f.row("Gus").Forget())
	finale, err := f.later().Evenings[1].Finale(store.New(f.dir), lang.English)
	f.must(err)
	if text := fmt.Sprint(finale); strings.Contains(text, "Gus") || len(finale.Awards) != 2 || finale.Awards[1].Name != "Ben" {
		t.Fatal(text)
	}
	for _, award := range finale.Awards {
		if strings.Contains(award.Title, award.Name) {
			t.Errorf("none of the record's deeds has reached %+v", award)
		}
	}
}

func TestAnEveningsPictureHasThePeopleOfItsPage(t *testing.T) {
	for forgotten, headline := range map[string]string{"Ada": "Game night", "Ben": "Ada wins the evening!", "Dan": "Ada wins the evening!"} {
		f := newFolder(t)
		f.add(0, "a", "Ada Ben Cy", "")
		f.add(1, "a", "Ada Cy Dan", "")
		f.edit(f.row(forgotten).Forget())
		evening := f.later().Evenings[0]
		finale, err := evening.Finale(store.New(f.dir), lang.English)
		f.must(err)
		pictured := len(finale.Podium) + len(finale.Awards)
		if pictured != len(evening.People) || finale.Headline != headline || strings.Contains(fmt.Sprint(finale), forgotten) {
			t.Errorf("without %s, the picture of %d people is %+v", forgotten, len(evening.People), finale)
		}
	}
}

func TestRowsHaveMetOnlyIfTheyWereInOneGame(t *testing.T) {
	f := newFolder(t)
	f.add(0, "a", "Grna Ben Cy", "")
	f.add(1, "a", "Gran Dan Cy", "")
	if !f.row("Grna").Met(f.row("Ben")) || f.row("Grna").Met(f.row("Gran")) || f.row("Gran").Met(f.row("Ben")) {
		t.Error("only Grna and Ben have met")
	}
	f.edit(f.row("Grna").Merge(f.row("Gran")))
	if !f.row("Gran").Met(f.row("Ben")) {
		t.Error("a merged row has not met whom its part met")
	}
}
