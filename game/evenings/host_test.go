package evenings_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lcr/game/results"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

func (f *family) eveningActs() []act {
	between, tonight := f.game == nil, &f.book.tonight
	turns := !between && f.game.id != lotto.ID
	return []act{
		{"a game starts", 14, between && f.mayStart(), f.start},
		{"a saved game is continued", 10, between && len(f.saves) > 0 && f.mayStart(), f.continueSaved},
		{"the game is played out", 16, !between, f.finish},
		{"a few moves are made", 2, !between, func() { f.playOn(4) }},
		{"the game is restarted", 1, turns && f.mayStart(), f.restart},
		{"the game is put aside", 2, turns, f.putAside},
		{"Lotto is lost to bots", 1, between && !f.inviting && !tonight.cup && !f.seatsABot(), f.loseToBots},
		{"the stake is set", 2, between, f.setStake},
		{"the evening is ended", 2, between && tonight.games > 0 && !tonight.ended, f.endEvening},
		{"a cup or the final is planned", 5, between && tonight.games > 0 && !tonight.ended && tonight.left == 0, f.plan},
		{"a payment is ticked or unticked", 6, between && len(results.Debts(*f.Table().Evening)) > 0, f.tick},
		{"a purse changes", 2, between && f.Table().Evening.Counted, f.changePurse},
		{"phones are invited", 10, !f.inviting, f.invite},
		{"phones are sent away", 1, f.inviting && (between || turns), f.stopInviting},
		{"the window stops", 5, !f.diskFull, f.stop},
		{"the disk fills", 1, !f.diskFull, func() { f.house.FillDisk(); f.diskFull = true }},
		{"the disk has room", 4, f.diskFull, f.mendDisk},
		{"a second window opens, or is muted", 2, !f.diskFull, f.useSecond},
		{"a history file is copied", 1, f.book.games > 0 && !f.diskFull, f.copyHistoryFile},
	}
}

func (f *family) setStake() {
	f.chooseGame(lcr.ID)
	stake := pick(f, []record.Hundredths{0, 10, 25, 100, 100, 300})
	text := fmt.Sprintf("$%d.%02d", stake/100, stake%100)
	f.note(text)
	f.Click("house-rules")
	f.Type("stake", text)
	f.Click("close")
	if stake != f.stake && f.book.tonight.ended {
		f.closeEvening()
	}
	f.stake = stake
}

func (f *family) endEvening() {
	f.Click("tonight", "end-evening", "yes", "close")
	f.book.tonight.end()
}

func (f *family) plan() {
	e := &f.book.tonight
	if f.oneIn(3) {
		f.note("the final")
		f.Click("tonight", "cup", "final")
		e.left = 1
		return
	}
	f.Click("tonight", "cup", "cup-3", "close")
	e.left, e.cup, e.fresh = 3, true, true
}

func (f *family) tick() {
	const linesOnAPage = 4 // At the least.
	f.toStartScreen()
	f.Click("tonight", "settle")
	lines := results.Debts(*f.Table().Evening)
	i := f.random.IntN(min(len(lines), linesOnAPage))
	line := f.payments([]any{lines[i].Payment})[0]
	f.note(line, "was paid:", lines[i].Paid)
	f.WantText(lang.Plain(lines[i].Text))
	e := f.eveningOf(line)
	f.Click(fmt.Sprint("paid-", i+1), "close")
	if lines[i].Paid {
		e.ticks = slices.DeleteFunc(e.ticks, func(tick payment) bool { return tick == line })
		return
	}
	e.ticks = append(e.ticks, line)
	lines[i].Paid = true
	f.want("the payments after a tick", results.Debts(*f.Table().Evening), lines)
}

// eveningOf finds the page of the book that a payment on the screen belongs to.
func (f *family) eveningOf(line payment) *evening {
	for _, e := range f.book.earlier {
		if slices.Contains(e.ticks, line) {
			return e
		}
	}
	earlier := slices.DeleteFunc(f.reportOf(f.Table()).Earlier, func(d debts) bool { return len(d.Payments) == 0 })
	if i := slices.IndexFunc(earlier, func(d debts) bool { return slices.Contains(d.Payments, line) }); i >= 0 {
		return f.book.unsettled()[i]
	}
	return &f.book.tonight
}

// changePurse has one player pay for another, or for themselves again. It makes no chain of payers.
func (f *family) changePurse() {
	e, people := &f.book.tonight, f.Table().Evening.People
	i, j := f.random.IntN(len(people)), f.random.IntN(len(people))
	who, payer := people[i].Person, people[j].Person
	played := func(id party.ID) bool { _, ok := e.scores[id]; return ok }
	if !played(who) || !played(payer) || i != j && e.purse(payer) != payer || slices.Contains(slices.Collect(maps.Values(e.paidBy)), who) {
		return
	}
	f.note(payer, "pays for", who)
	f.Click("tonight", "settle", "purses", fmt.Sprint("purse-", i+1), fmt.Sprint("payer-", j+1), "close")
	e.paidBy[who] = payer
	if i == j {
		delete(e.paidBy, who)
	}
}

func (f *family) invite() {
	if f.game == nil {
		f.toStartScreen()
		f.Click("open-host")
	} else {
		f.Click("pause", "open-host", "close")
	}
	f.inviting = true
}

func (f *family) stopInviting() {
	f.toStartScreen()
	if f.game != nil {
		f.Click("pause")
	}
	f.Click("stop-inviting")
	if f.Offers("yes") {
		f.Click("yes")
	}
	f.phonesGo()
}

func (f *family) phonesGo() {
	f.inviting = false
	for _, p := range f.chairs {
		p.onPhone, p.asleep = false, false
	}
}

func (f *family) stop() {
	f.closeSecond()
	f.catchUp()
	how := pick(f, []string{"a kill", "a kill", "Quit", "an engine error"})
	f.note(how)
	switch how {
	case "a kill":
		f.Kill(f.house)
	case "Quit":
		f.quit()
	default:
		f.Close()
	}
	switch f.random.IntN(6) {
	case 0:
		f.note("overnight")
		time.Sleep(overnight)
		f.comeBack(true)
	case 1:
		f.note("the clock goes back")
		f.setTo = time.Now().Add(-setBack)
	default:
		f.comeBack(false)
	}
}

func (f *family) quit() {
	if f.game == nil {
		f.toStartScreen()
	} else {
		f.Click("pause")
	}
	f.Click("quit")
	if !f.Done {
		f.Click("yes")
	}
	f.want("the window has quit", f.Done, true)
}

// comeBack opens the window after a stop, and answers Continue or Not now if the phones are waiting.
func (f *family) comeBack(nextDay bool) {
	stopped := f.game
	f.game = nil
	if stopped != nil && stopped.id != lotto.ID {
		f.saves[stopped.id] = stopped
	}
	if f.book.tonight.lapsed() {
		f.closeEvening()
	}
	f.Window = f.openWindow()
	onBreak := f.inviting && (stopped != nil || !nextDay || f.book.tonight.games > 0)
	f.want("the phones are waiting", f.Offers("resume-party"), onBreak)
	switch {
	case !onBreak:
		f.phonesGo()
	case f.oneIn(3):
		f.note("Not now")
		f.Click("not-now")
		f.phonesGo()
	default:
		f.note("Continue")
		f.Click("resume-party")
		if stopped != nil {
			f.goOn(stopped)
		}
		for _, p := range f.chairsWhere((*person).connected) {
			f.want(p.name+"'s phone gets through", p.phone.Redial(), true)
		}
	}
}

func (f *family) mendDisk() {
	f.house.MendDisk()
	f.diskFull = false
	f.Pass(time.Minute)
}

func (f *family) useSecond() {
	if f.second == nil {
		f.second = f.openWindow()
		return
	}
	f.second.Press(ui.Mute)
	f.second.Jobs.Wait()
	f.second.Pass(2 * time.Second)
}

func (f *family) closeSecond() {
	if f.second != nil {
		f.second.Close()
		f.second = nil
	}
}

func (f *family) copyHistoryFile() {
	paths, err := filepath.Glob(filepath.Join(f.house.Dir, "history", "*.json"))
	f.must(err)
	path := pick(f, paths)
	text, err := os.ReadFile(path)
	f.must(err)
	f.must(os.WriteFile(strings.TrimSuffix(path, ".json")+" copy.json", text, 0o600))
	f.Pass(2 * time.Second)
}
