package phone_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/inspect"
)

// evening has Ada, Gran and Max at the television. Ben and Cleo come later, with phones.
type evening struct {
	t       *testing.T
	options harness.Options
	address string
	tv      *harness.Window

	w         *watcher
	ben, cleo *phone

	// dollars is what each name has won or lost, by the test's own count.
	dollars map[string]int
}

func TestAWholeEvening(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	e := newEvening(t)
	e.playRoundOneScreen()
	e.mendATypo()
	e.invitePhones()
	e.playWithPhones()
	e.changeBrowser()
	e.playThroughABreak()
	leaver, stayer := e.leaveOwing()
	paid, open := e.tickAPaymentOf(leaver, stayer)
	e.stopInviting(stayer)
	e.endTheEvening(open)
	e.checkTheStatistics(paid, open)
}

func newEvening(t *testing.T) *evening {
	e := &evening{t: t, address: freeAddress(t), dollars: map[string]int{}}
	e.options = harness.Options{
		DataDir: t.TempDir(), Args: []string{"--listen", e.address, "--seed", "1", "--speed", "instant"},
		ScreenWidth: 1066, ScreenHeight: 600, // Drawn without a GPU, it shares the cores with the browser.
	}
	e.tv = harness.Start(t, e.options)
	e.fill("name-1", "Ada")
	e.fill("name-2", "Grna")
	e.fill("name-3", "Max")
	e.tv.Click("players-less") // Last, as the chairs then slide.
	e.tv.Click("house-rules")
	e.fill("stake", "$1")
	e.tv.Click("close")
	e.tv.WaitText("For $1 a chip.")
	return e
}

func (e *evening) fill(id, text string) {
	e.tv.Click(id)
	e.tv.Key("ctrl+a", "BackSpace")
	e.tv.Type(text)
}

// finish plays a game to its end, and counts its money: everyone pays for three chips, and the winner takes all.
func (e *evening) finish(players []string, phones ...*phone) {
	const chips = 3
	e.tv.WaitScreen("lcr")
	e.tv.Key("a")
	for _, p := range phones {
		p.rollAtOnce()
	}
	e.tv.WaitScreen("victory")
	pot := chips * len(players)
	takings := func(name string) string { return fmt.Sprintf("%s takes $%d.", name, pot) }
	var winner int
	e.tv.Wait("who takes the pot", func(s inspect.Screen) bool {
		winner = slices.IndexFunc(players, func(name string) bool { return harness.HasText(s, takings(name)) })
		return winner >= 0
	})
	for _, p := range phones {
		p.awaitText("#takings", takings(players[winner]))
	}
	for _, name := range players {
		e.dollars[name] -= chips
	}
	e.dollars[players[winner]] += pot
}

func (e *evening) playRoundOneScreen() {
	e.tv.Click("start")
	e.finish([]string{"Ada", "Grna", "Max"})
	e.tv.Click("menu")
}

func (e *evening) mendATypo() {
	e.fill("name-2", "Gran")
	e.tv.Key("Escape")
	e.tv.WaitControl("somebody-new")
	e.dollars["Gran"] = e.dollars["Grna"]
	delete(e.dollars, "Grna")
}

func (e *evening) invitePhones() {
	e.tv.Click("open-host")
	code := regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(e.tv.WaitText("Code ").Texts))[1]
	e.w = newWatcher(e.t, e.address, protocol.Request{Type: protocol.Watch, Code: code})
	e.ben, e.cleo = e.arrive("Ben"), e.arrive("Cleo")
	e.ben.awaitChairs(everyone()...)
}

func everyone() []string { return []string{"Ada", "Gran", "Max", "Ben", "Cleo"} }

func (e *evening) scan() *phone {
	p := newPhone(e.t, e.address, e.w.table.LinkCode())
	p.redialAtOnce()
	p.await("%s", usable(personIn("#vacant", "Ada"))) // The form moves when it learns of the party.
	return p
}

func (e *evening) arrive(name string) *phone {
	p := e.scan()
	p.join(name)
	p.awaitText("#party-note", "For $1 a chip.")
	return p
}

func (e *evening) playWithPhones() {
	e.tv.Click("start")
	e.finish(everyone(), e.ben, e.cleo)
	e.tv.Click("menu")
}

// changeBrowser has Ben open the link elsewhere, once his first browser has gone.
func (e *evening) changeBrowser() {
	person := e.w.chair("Ben").Person.ID
	e.ben.wifi.drop()
	e.w.await("Ben to be away", func() bool { return e.w.chair("Ben").Away })
	e.ben = e.scan()
	e.ben.join("Ben")
	e.ben.awaitText("dialog[open]", "Is this you?")
	e.ben.tap(personIn("#who", "Ben"))
	e.ben.awaitChairs(everyone()...)
	e.w.await("Ben in his own chair", func() bool {
		chair := e.w.chair("Ben")
		return !chair.Away && chair.Person.ID == person
	})
}

func (e *evening) playThroughABreak() {
	phones := []*phone{e.ben, e.cleo}
	e.tv.Click("start")
	e.w.await("a new game", func() bool { return e.w.table.Phase == protocol.Playing && e.w.view.Moves == 0 })
	for range 3 {
		e.w.step(phones, e.rollAtTheScreen)
	}
	before := e.w.table

	e.tv.Click("pause")
	e.tv.Click("quit")
	e.tv.Click("yes")
	if code := e.tv.WaitExit(); code != 0 {
		e.t.Fatalf("Quit ended with code %d: %s", code, e.tv.Stderr())
	}
	for _, p := range phones {
		p.awaitText("#link", "The host is taking a break.")
	}

	e.tv = harness.Start(e.t, e.options)
	e.tv.Click("resume-party")
	e.tv.WaitScreen("lcr")
	e.w.Close()
	e.w = newWatcher(e.t, e.address, protocol.Request{Type: protocol.Watch, Code: before.Code})
	e.w.await("everyone's return", func() bool {
		return !slices.ContainsFunc(e.w.table.Chairs, func(c protocol.Chair) bool { return c.Away })
	})
	if now := e.w.table; now.LinkCode() != before.LinkCode() || !slices.Equal(now.View, before.View) {
		e.t.Fatalf("before the break %+v, and after it %+v", before, now)
	}
	e.finish(everyone(), phones...)
}

func (e *evening) rollAtTheScreen() {
	e.tv.WaitText(strings.TrimSuffix(e.w.view.Prompt, "."))
	e.tv.Click("roll")
}

// leaveOwing has a guest who has lost go home.
func (e *evening) leaveOwing() (leaver, stayer *phone) {
	leaver, stayer = e.cleo, e.ben
	if e.dollars[leaver.name] > 0 {
		leaver, stayer = stayer, leaver
	}
	debt := leaver.name + " pays "
	leaver.tap("#leave")
	leaver.awaitText("#leaving-text", debt)
	leaver.tap("#confirm-leave")
	leaver.awaitText("#farewell", debt)
	e.w.await("a chair fewer", func() bool { return len(e.w.table.Chairs) == len(everyone())-1 })
	return leaver, stayer
}

// tickAPaymentOf ticks in the window, and returns that payment and the others.
func (e *evening) tickAPaymentOf(leaver, stayer *phone) (paid ledger.Payment, open []ledger.Payment) {
	payments := slices.Clone(e.w.table.Evening.Payments)
	i := slices.IndexFunc(payments, func(p ledger.Payment) bool { return p.From == leaver.name })
	if i < 0 {
		e.t.Fatalf("%s pays nothing in %+v", leaver.name, payments)
	}
	paid, open = payments[i], slices.Delete(slices.Clone(payments), i, i+1)
	line := 1 // The window lists payments by who pays, and then by whom.
	for _, other := range open {
		if other.From < paid.From || other.From == paid.From && other.To < paid.To {
			line++
		}
	}
	e.tv.Click("tonight")
	e.tv.Click("settle")
	e.tv.Click(fmt.Sprint("paid-", line))
	stayer.awaitText("#payments .paid", paid.Text)
	stayer.awaitCount("#payments li", len(payments))
	for _, payment := range open {
		stayer.awaitText("#payments", payment.Text)
	}
	e.tv.Click("close")
	return paid, open
}

func (e *evening) stopInviting(stayer *phone) {
	e.tv.Click("menu")
	e.tv.Click("stop-inviting")
	e.tv.Click("yes")
	stayer.awaitText("#link", "The host has stopped inviting phones.")
	if chair := e.tv.WaitControl("name-4"); chair.Label != stayer.name {
		e.t.Errorf("the fourth chair at the screen is %q, want %q", chair.Label, stayer.name)
	}
}

func (e *evening) endTheEvening(open []ledger.Payment) {
	e.tv.Click("tonight")
	e.tv.WaitText("3 games")
	e.tv.Click("end-evening")
	e.tv.Click("yes")
	e.tv.WaitScreen("finale")
	for _, name := range e.w.table.Evening.Leaders {
		e.tv.WaitText(name)
	}
	e.tv.Click("settle")
	for _, payment := range open {
		e.tv.WaitText(payment.Text)
	}
}

// checkTheStatistics holds the host's files to the test's own count, and to the payments that the screens showed.
func (e *evening) checkTheStatistics(paid ledger.Payment, open []ledger.Payment) {
	out, err := exec.Command(harness.Binary(e.t), "stats", "--json", "--data-dir", e.options.DataDir).Output()
	check(e.t, err)
	var stats struct {
		Tonight  []ledger.Standing
		Payments []ledger.Payment
	}
	check(e.t, json.Unmarshal(out, &stats))
	if !slices.Equal(stats.Payments, open) {
		e.t.Errorf("the statistics have the payments %+v, and the screens %+v", stats.Payments, open)
	}

	const cents = 100
	nets, settled := map[string]int{}, map[string]int{}
	for _, person := range stats.Tonight {
		nets[person.Name] = int(person.Net) / cents
		settled[person.Name] = 0
	}
	for _, payment := range append(stats.Payments, paid) {
		settled[payment.From] -= int(payment.Amount) / cents
		settled[payment.To] += int(payment.Amount) / cents
	}
	if !maps.Equal(nets, e.dollars) || !maps.Equal(settled, e.dollars) {
		e.t.Errorf("the games came to %v, the statistics to %v, and the payments to %v", e.dollars, nets, settled)
	}
}
