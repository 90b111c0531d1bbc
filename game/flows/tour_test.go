package flows

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

func TestEveryScreenIsTidyInEveryLanguage(t *testing.T) {
	t.Parallel()
	languages := []lang.Language{lang.Stretched} // It is longer than any real language.
	if os.Getenv("LCR_SOAK") != "" {
		languages = append(lang.All(), lang.Stretched)
	}
	for _, l := range languages {
		for name, leg := range map[string]func(*tour){
			"start": tourStart, "evening": tourEvening, "choices": tourChoices, "people": tourPeople,
			"phones": tourPhones, "lotto": tourLotto, "family": tourFamily, "server": tourServer, "party": tourParty,
			"cards": tourCards, "crews": tourCrews, "finale": tourFinale, "cup": tourCup(6), "big-cup": tourCup(party.MaxChairs),
		} {
			t.Run(string(l)+"/"+name, func(t *testing.T) {
				if slices.Contains([]string{"choices", "people", "phones", "family", "cards", "crews", "finale", "cup", "big-cup"}, name) {
					flow(t, func(t *testing.T) { leg(&tour{t: t, language: l, told: map[string]bool{}}) })
					return
				}
				t.Parallel() // The others need sockets, or sample odds for a real time.
				leg(&tour{t: t, language: l, told: map[string]bool{}, live: new(gametest.Live)})
			})
		}
	}
}

// tour works a window by its controls' ids, and reports each fault of each screen once.
type tour struct {
	*gametest.User
	t        *testing.T
	language lang.Language
	live     *gametest.Live
	told     map[string]bool
}

// open starts a window, and returns the tour of it.
func (v *tour) open(files map[string]string, args ...string) *tour {
	opened, dir := *v, folderWith(v.t, files)
	// With nothing in motion, a screen is whole at once.
	must(v.t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"reducedMotion": true}`), 0o600))
	opened.User = gametest.Start(v.t, gametest.Options{
		Args:    append(args, "--lang", string(v.language), "--seed", strconv.Itoa(seed), "--speed", "instant"),
		DataDir: dir, Live: v.live,
	})
	opened.Wait("the language's font", func(inspect.Screen) bool { return opened.Language == v.language })
	return &opened
}

// visit clicks some controls, and checks the screen that they must lead to.
func (v *tour) visit(screen string, ids ...string) {
	v.t.Helper()
	v.Click(ids...)
	v.WaitScreen(screen)
	v.check()
}

// check looks at the screen in a small window and in a wide one.
func (v *tour) check() {
	v.t.Helper()
	for _, size := range []image.Point{{1280, 720}, v.Size} {
		v.Size = size
		v.Frame(0, ui.Input{})
		s := v.Screen()
		faults := harness.Untidy(s)
		if v.language == lang.Stretched {
			faults = append(faults, unworded(s)...)
		}
		for _, fault := range faults {
			if !v.told[fault] {
				v.told[fault] = true
				v.t.Errorf("%s at %v: %s", s.Name, size, fault)
			}
		}
	}
}

// unworded lists the texts that kept a plain vowel in the stretched language. The tour's own names have none.
func unworded(s inspect.Screen) (faults []string) {
	asTyped := regexp.MustCompile(`http://\S+|\S*/\S+/\S+|English|Español|Français|Deutsch|^en-XA$|^(Hello!|¡Hola!|Salut.!|Hallo!)$`)
	for _, text := range s.Texts {
		if strings.ContainsAny(asTyped.ReplaceAllString(text.Text, ""), "aeiou") {
			faults = append(faults, fmt.Sprintf("text %q is in no catalogue", text.Text))
		}
	}
	return faults
}

func tourStart(v *tour) {
	v = v.open(nil)
	v.visit("lcr-setup")
	v.visit("how-to-play", "how")
	v.visit("house-rules", "close", "house-rules")
	v.Fill("stake", "x")
	v.visit("house-rules", "wild", "dotsToWin", "close")
	v.Fill("stake", "$1")
	v.visit("house-rules", "knockout")
	v.visit("start-odds", "odds")
	v.Click("close")
	v.visit("lcr-setup", "close")
	v.visit("how-to-play", "how")
	v.visit("chair", "close", "chair-2")
	v.visit("languages", "own-language")
	v.visit("chair", "close", "expert")
	v.Click("close")
	v.Fill("name-1", "BO")
	v.Click("chair-1", "remove", "yes")
	v.WaitControl("undo")
	v.visit("add", "add")
	v.visit("more", "close", "more")
	v.visit("settings", "settings")
	v.visit("settings", "settings-sound")
	v.visit("settings", "settings-game")
	v.visit("languages", "language")
	v.visit("history", "close", "close", "more", "history")
	v.visit("book", "back", "more", "statistics")
	v.visit("join", "back", "more", "open-join")
	v.visit("join", "start")
	v.Fill("address", freeAddress(v.t))
	v.visit("disconnected", "start")
	v.visit("flying-chess-setup", "back", "players-more", "players-more", "players-more", "tab-flying-chess")
	v.visit("chair", "chair-5")
	v.visit("how-to-play", "close", "how")
	v.visit("lotto-setup", "close", "tab-lotto")
	v.visit("how-to-play", "how")
	v.visit("how-to-play", "all-rules")
	v.visit("house-rules", "close", "house-rules")
	v.visit("house-rules", "race")
	v.visit("lotto-setup", "close")
	v.visit("how-to-play", "how")
	v.visit("open-lobby", "close", "with-bots")
	v.visit("open-lobby", "host")
	v.visit("open-lobby", "join")
	v.visit("games", "close", "games")
}

func tourEvening(v *tour) {
	v = v.open(nil)
	v.Click("house-rules")
	v.Fill("stake", "$1")
	v.Click("close")
	v.Fill("players", "8") // Too many to stand on blocks.
	v.visit("lcr", "start")
	v.visit("lcr", "roll")
	v.visit("paused", "pause")
	v.visit("paused", "pause-more")
	v.visit("lcr", "odds", "resume")
	v.visit("moves", "moves")
	v.visit("question", "close", "restart")
	v.visit("lcr-setup", "no", "pause", "menu")
	v.visit("question", "start")
	v.visit("victory", "no", "continue", "pause", "auto", "resume")
	v.visit("standings", "standings")
	v.visit("victory", "close")
	v.visit("chances", "standings", "chances")
	v.visit("games", "close", "other-game")
	v.visit("tonight", "close", "tonight")
	v.visit("settling", "settle")
	v.visit("purses", "purses")
	v.visit("payer", "purse-3")
	unshared := v.Table()
	v.visit("purses", "payer-2")
	v.Wait("the payments of the shared purse", func(inspect.Screen) bool { return v.Table() != unshared })
	v.visit("settling", "settle", "paid-1")
	v.visit("question", "score", "end-evening")
	v.visit("finale", "yes")
	history(v.t, v.User)
	v.Click("close", "menu", "more", "history")
	v.WaitControl("watch-1")
	v.visit("history")
	v.visit("question", "delete-1")
	v.visit("replay", "no", "watch-1")
	v.visit("replay", "chart-1")
	v.visit("replay", "chart-2")
	v.visit("book", "back", "back", "more", "statistics")
	v.WaitControl("photo-1")
	v.visit("book")
	v.visit("picture", "photo-1")
	v.visit("book", "close", "people")
	v.visit("person", "person-2")
	v.visit("book", "merge")
	v.visit("question", "person-1")
	v.Click("yes")
	v.Wait("one row fewer", func(inspect.Screen) bool { return !v.Offers("person-8") })
	v.visit("person", "person-1")
	v.visit("question", "separate")
	v.visit("question", "no", "person-1", "forget")
	v.visit("book", "no", "fair-dice")
}

func tourChoices(v *tour) {
	setup := table.Setup{Game: flying.ID, Players: []table.Player{{Name: "LYNN"}, {Name: "MAX"}, {Name: "BO"}}}
	game, err := table.New(setup, table.NewDice(new(uint64(flyingSeed))))
	must(v.t, err)
	rollToWheel(v.t, game)
	atWheel, err := json.Marshal(game.Record())
	must(v.t, err)
	v = v.open(map[string]string{
		"saves/flying-chess.json": string(atWheel),
		lcrSave: `{"format": 1, "game": "lcr", "players": ["LYNN", "MAX", "BO"], "options": {"rules": "wild"},
			"moves": ["WW."]}`,
	}, "--game", "lcr")
	v.visit("lcr", "continue")
	v.visit("lcr", "choice-1")
	v.visit("flying-chess-setup", "pause", "menu", "tab-flying-chess")
	v.visit("flying-chess", "continue")
	v.visit("flying-chess", "choice-1")
	v.visit("flying-chess", "choice-back", "choice-2")
	v.visit("flying-chess", "choice-1")
	v.visit("flying-chess", "pause", "odds", "resume", "roll")
	v.visit("moves", "moves")
	v.Click("close")
	untilVictory(v.User, func() { takeTurn(v.User) })
	v.visit("victory")
	v.visit("standings", "standings")
	history(v.t, v.User)
	v.visit("replay", "close", "menu", "more", "history", "watch-1")
}

func tourCrews(v *tour) {
	var crews [4][]string
	for i := range party.MaxChairs {
		crews[i%4] = append(crews[i%4], strings.Repeat("W", 15)+string(rune('A'+i)))
	}
	text, err := json.Marshal(crews)
	must(v.t, err)
	v = v.open(map[string]string{"saves/flying-chess.json": `{"format": 1, "game": "flying-chess",
		"players": ["A", "B", "C", "D"], "moves": [6], "crews": ` + string(text) + `}`})
	v.visit("lcr-setup")
	v.visit("games", "games")
	v.Click("tab-flying-chess")
	v.Fill("players", "20")
	v.visit("flying-chess-setup", "member-2")
	v.visit("flying-chess", "continue")
	v.visit("flying-chess", "choice-1")
	v.visit("flying-chess", "choice-1")
	untilVictory(v.User, func() { takeTurn(v.User) })
	v.visit("victory")
	v.visit("standings", "standings")
	history(v.t, v.User)
	v.visit("history", "close", "menu", "more", "history")
}

func tourLotto(v *tour) {
	game, err := os.ReadFile(sample(v.t, "lotto.json"))
	must(v.t, err)
	renamed := strings.NewReplacer("Ada", "LYNN", "Ben", "MAX", "Cleo", "BO").Replace(string(game))
	v = v.open(map[string]string{"history/game.json": renamed}, "--game", "lotto", "--name", "LYNN")
	v.visit("replay", "more", "history", "watch-1")
	v.visit("lotto", "back", "back", "house-rules", "race", "close", "start", "new-grid")
	v.Click("quick", "start")
	v.WaitControl("piece")
	v.Key(ui.Space, ui.Space)
	v.visit("lotto")
	v.visit("paused", "pause")
	v.visit("question", "menu")
	v.visit("lobby", "yes", "host", "start")
	v.visit("new-game", "options")
	v.visit("new-game", "family")
	v.visit("new-game", "game-lcr")
	v.visit("gathering", "close", "create")
	v.visit("gathering", "add-bot")
}

func tourFamily(v *tour) {
	v = v.open(map[string]string{"saves/lotto.json": nearlyALine(lotto.FullGrid)}, "--game", "lotto")
	v.visit("lotto-setup", "house-rules", "press", "close")
	v.visit("lotto", "continue")
	v.visit("lotto", "pace")
	v.visit("paused", "pause")
	v.visit("how-to-play", "how")
	v.Click("close", "resume")
	for v.Frame(time.Second, ui.Input{}) != "victory" {
		if v.Shows(v.language.Say("Line!")) || v.Shows(v.language.Say("First to a full card")) && calls(v.User).Call%8 == 0 {
			v.check()
		}
	}
	v.visit("victory")
	v.visit("standings", "standings")
	history(v.t, v.User)
	v.Click("close", "menu", "more", "history")
	v.WaitControl("watch-1")
	v.check()
	v.visit("replay", "watch-1")
}

func tourServer(v *tour) {
	running := serveLotto(v.t, 5*time.Millisecond)
	address := running.Addr().String()
	first := v.open(nil, "--name", "LYNN", "--game", "lotto", "--join", address)
	first.visit("lotto", "create")
	second := v.open(nil, "--name", "MAX", "--game", "lotto", "--join", address)
	second.visit("lobby", "game-1")
	second.visit("victory", "enter")
	second.visit("standings", "standings")
	running.Close()
	first.WaitText(v.language.Say("Redialling…"))
	first.check()
}

func tourParty(v *tour) {
	host := v.open(nil)
	host.visit("lcr-party", "open-host")
	link := host.App.Home.Status().Addresses[0] + "/#" + host.Table().Code
	host.Fill("name-1", "LYNN")
	host.Fill("name-2", "BO")
	keepAtScreen(host.User, 2)
	twin := v.open(nil, "--name", "LYNN", "--join", link)
	twin.visit("is-this-you")
	twin.Close()
	guest := v.open(nil, "--name", "MAX", "--join", link)
	guest.visit("lcr-party", "somebody")
	guest.visit("chair", "chair-3")
	guest.Click("close")
	host.visit("people", "people")
	host.visit("lcr", "close", "start")
	guest.visit("lcr")
	host.visit("people", "people", "turn-time")
	host.visit("paused", "close", "pause")
	host.visit("paused", "pause-more")
	host.visit("lcr", "pause-back", "break")
	guest.visit("paused", "pause")
	guest.visit("question", "leave")
	guest.Click("no", "resume")
	host.Click("pause", "break")
	untilVictory(host.User, func() {
		takeTurn(host.User)
		takeTurn(guest.User)
	})
	host.visit("victory")
	guest.visit("victory")
	host.visit("lotto-party", "other-game", "tab-lotto")
	guest.visit("lotto-party")
	host.visit("lotto", "start")
	guest.visit("lotto")
	host.visit("lotto-party", "pause", "menu")
	host.visit("lotto", "house-rules", "race", "close", "start")
	guest.WaitControl("piece")
	guest.visit("lotto")
	host.visit("question", "pause", "menu")
	host.visit("question", "yes", "stop-inviting")
	host.Click("yes")
	guest.visit("disconnected")
}

// playForADollar names two chairs, plays a game for stakes, and goes back to the start screen.
func (v *tour) playForADollar() {
	v.Fill("name-1", "LYNN")
	v.Fill("name-2", "MAX")
	v.Click("house-rules")
	v.Fill("stake", "$1")
	v.Click("close", "start")
	v.WaitScreen("lcr")
	v.Key(ui.AutoRoll)
	v.visit("victory")
	v.visit("lcr-setup", "menu")
}

func tourPeople(v *tour) {
	v = v.open(nil)
	v.playForADollar()
	v.Fill("name-1", "BO")
	v.Key(ui.Back)
	v.WaitControl("somebody-new")
	v.check()
	v.Click("somebody-new")
	v.Fill("name-1", "LYNN")
	v.Key(ui.Back)
	v.visit("question")
	v.visit("question", "yes", "chair-2", "remove")
	v.Click("yes")
	v.WaitControl("undo")
	v.check()
	v.visit("finale", "undo", "tonight", "end-evening", "yes")
	v.visit("tonight", "close", "start", "pause", "menu", "tonight")
	v.visit("settling", "settle")
}

func tourPhones(v *tour) {
	v = v.open(nil)
	v.visit("lcr-party", "open-host")
	claim := protocol.Request{Type: protocol.Enter, Code: v.Table().Code, Person: v.Table().Chairs[0].Person.ID}
	first := v.Phone("LYNN")
	first.Send(claim)
	v.WaitControl("take-back")
	v.check()
	second := v.Phone("LYNN")
	second.Send(claim)
	v.WaitControl("hand-over")
	v.check()
	v.visit("people", "people")
	v.visit("people", "refuse", "person-2", "remove-2", "yes")
	v.Click("let-back-4")
	first.Drop()
	second.Drop()
	v.Pass(time.Hour)
	v.visit("question", "close", "start")
	v.visit("question", "other", "pause", "quit")
	v.Click("yes")
	v.WaitExit()

	v.User = gametest.Start(v.t, gametest.Options{Args: []string{"--lang", string(v.language)}, DataDir: v.DataDir})
	v.WaitControl("resume-party")
	v.check()
}
