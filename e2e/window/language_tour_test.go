package window

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/play/table"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/inspect"
	"lcr/internal/text/lang"
)

// TestEveryScreenIsTidyInOtherLanguages saves a picture of each, if LCR_SHOTS names a folder.
func TestEveryScreenIsTidyInOtherLanguages(t *testing.T) {
	t.Parallel()
	languages := []lang.Language{lang.Stretched, "de"}
	if os.Getenv("LCR_SOAK") != "" {
		languages = append(lang.All(), lang.Stretched)
	}
	for _, l := range languages {
		for name, leg := range map[string]func(*tour){
			"start": tourStart, "evening": tourEvening, "choices": tourChoices,
			"lotto": tourLotto, "server": tourServer, "party": tourParty,
		} {
			t.Run(string(l)+"/"+name, func(t *testing.T) {
				t.Parallel()
				leg(&tour{t: t, language: l, leg: name, told: map[string]bool{}})
			})
		}
	}
}

// tour works a window by its controls' ids, and reports each fault of each screen once.
type tour struct {
	*harness.Window
	t        *testing.T
	language lang.Language
	leg      string
	told     map[string]bool
}

// open starts a window, and returns the tour of it.
func (v *tour) open(files map[string]string, args ...string) *tour {
	opened, dir := *v, folderWith(v.t, files)
	// With nothing in motion, a screen is whole at once, and costs little to draw.
	must(v.t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"reducedMotion": true}`), 0o600))
	opened.Window = harness.Start(v.t, harness.Options{
		Args:    append(args, "--lang", string(v.language), "--seed", strconv.Itoa(seed), "--speed", "instant"),
		DataDir: dir, ScreenWidth: 800, ScreenHeight: 600,
	})
	return &opened
}

// visit clicks some controls, and checks the screen that they must lead to.
func (v *tour) visit(screen string, ids ...string) {
	v.t.Helper()
	click(v.Window, ids...)
	v.check(v.WaitScreen(screen))
}

func (v *tour) check(s inspect.Screen) {
	v.t.Helper()
	faults := harness.Untidy(s)
	if v.language == lang.Stretched {
		faults = append(faults, unworded(s)...)
	}
	for _, fault := range faults {
		if !v.told[fault] {
			v.told[fault] = true
			v.t.Errorf("%s: %s", s.Name, fault)
		}
	}
	if folder := os.Getenv("LCR_SHOTS"); folder != "" {
		time.Sleep(200 * time.Millisecond) // The pixels may be a frame behind.
		earlier, _ := filepath.Glob(filepath.Join(folder, fmt.Sprintf("%s_%s_*", v.language, v.leg)))
		v.SavePNG(filepath.Join(folder, fmt.Sprintf("%s_%s_%02d_%s.png", v.language, v.leg, len(earlier), s.Name)))
	}
}

// unworded lists the texts that kept a plain vowel in the stretched language. The tour's own names have none.
func unworded(s inspect.Screen) (faults []string) {
	asTyped := regexp.MustCompile(`http://\S+|\S*/\S+/\S+|English|Español|Français|Deutsch|^en-XA$`)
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
	fill(v.Window, "stake", "x")
	v.visit("house-rules", "wild", "dotsToWin", "close")
	fill(v.Window, "stake", "$1")
	v.visit("house-rules", "knockout")
	v.visit("lcr-setup", "close")
	v.visit("how-to-play", "how")
	v.visit("chair", "close", "chair-2")
	v.visit("chair", "expert")
	v.Click("close")
	fill(v.Window, "name-1", "BO")
	v.visit("add", "chair-1", "remove", "add")
	v.visit("more", "close", "more")
	v.visit("settings", "settings")
	v.visit("languages", "language")
	v.visit("history", "close", "close", "more", "history")
	v.visit("statistics", "back", "more", "statistics")
	v.visit("join", "back", "more", "open-join")
	v.visit("join", "start")
	fill(v.Window, "address", freeAddress(v.t))
	v.visit("disconnected", "start")
	v.visit("flying-chess-setup", "back", "players-more", "players-more", "players-more", "tab-flying-chess")
	v.visit("chair", "chair-5")
	v.visit("how-to-play", "close", "how")
	v.visit("lotto-setup", "close", "tab-lotto")
	v.visit("how-to-play", "how")
	v.visit("lotto-setup", "close", "host")
	v.visit("lotto-setup", "join")
}

func tourEvening(v *tour) {
	v = v.open(nil)
	click(v.Window, "house-rules")
	fill(v.Window, "stake", "$1")
	click(v.Window, "close")
	fill(v.Window, "players", "8") // Too many to settle up beside the score.
	v.visit("lcr", "start")
	v.visit("lcr", "roll")
	v.visit("paused", "pause")
	v.visit("lcr", "odds", "resume")
	v.visit("moves", "moves")
	v.visit("question", "close", "restart")
	v.visit("lcr-setup", "no", "pause", "menu")
	v.visit("question", "start")
	v.visit("victory", "no", "continue", "pause", "auto", "resume")
	v.visit("standings", "standings")
	v.visit("victory", "close")
	v.visit("chances", "chances")
	v.visit("other-game", "close", "other-game")
	v.visit("tonight", "close", "tonight")
	v.visit("settling", "settle")
	v.visit("question", "end-evening")
	v.visit("crowning", "yes")
	history(v.t, v.Window)
	click(v.Window, "close", "menu", "more", "history")
	v.WaitControl("watch-1")
	v.visit("history")
	v.visit("question", "delete-1")
	v.visit("replay", "no", "watch-1")
	v.visit("replay", "chart-1")
	v.visit("replay", "chart-2")
	v.visit("statistics", "back", "back", "more", "statistics")
	v.WaitText("LCR")
	v.visit("statistics")
	v.visit("statistics", "fair-dice")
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
	})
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
	untilVictory(v.t, v.Window, v.rollOrChoose)
	v.visit("victory")
	v.visit("standings", "standings")
	history(v.t, v.Window)
	v.visit("replay", "close", "menu", "more", "history", "watch-1")
}

// rollOrChoose makes one press at a game of turns.
func (v *tour) rollOrChoose() {
	v.t.Helper()
	switch s := v.Screen(); {
	case control(s, "choice-1").ID != "":
		v.Key("1")
	case control(s, "roll").ID != "" && !control(s, "roll").Disabled:
		v.Key("space")
	}
}

func tourLotto(v *tour) {
	record, err := os.ReadFile(sample(v.t, "lotto.json"))
	must(v.t, err)
	renamed := strings.NewReplacer("Ada", "LYNN", "Ben", "MAX", "Cleo", "BO").Replace(string(record))
	v = v.open(map[string]string{"game.json": renamed}, "--game", "lotto", "--name", "LYNN", "--listen", "127.0.0.1:0")
	v.Drop(filepath.Join(v.DataDir, "game.json"))
	v.visit("replay")
	v.visit("lotto", "back", "start", "new-grid")
	click(v.Window, "quick", "start")
	v.WaitControl("piece")
	v.Key("space", "space")
	v.visit("lotto")
	v.visit("paused", "pause")
	v.visit("question", "menu")
	v.visit("lobby", "yes", "host", "start")
	v.visit("new-game", "options")
	v.visit("new-game", "game-lcr")
	v.visit("gathering", "close", "create")
	v.visit("gathering", "add-bot")
}

func tourServer(v *tour) {
	address, server := serveLotto(v.t, "--piece-interval", "0.1s", "--start-delay", "0s")
	first := v.open(nil, "--name", "LYNN", "--game", "lotto", "--join", address)
	first.visit("lotto", "create")
	second := v.open(nil, "--name", "MAX", "--game", "lotto", "--join", address)
	second.visit("lobby", "game-1")
	second.visit("victory", "enter")
	second.visit("standings", "standings")
	must(v.t, server.Kill())
	first.WaitText(v.language.Say("Redialling…"))
	first.check(first.Screen())
}

func tourParty(v *tour) {
	address := freeAddress(v.t)
	host := v.open(nil, "--listen", address)
	host.visit("lcr-party", "open-host")
	code := regexp.MustCompile(`\b[A-Z0-9]{6}\b`)
	shown := host.Wait("the code", func(s inspect.Screen) bool { return code.MatchString(fmt.Sprint(s.Texts)) })
	keepAtScreen(host.Window, 2)
	guest := v.open(nil, "--name", "MAX", "--join", address+"/#"+code.FindString(fmt.Sprint(shown.Texts)))
	guest.visit("lcr-party")
	guest.visit("chair", "chair-3")
	guest.Click("close")
	host.visit("people", "people")
	host.visit("lcr", "close", "start")
	guest.visit("lcr")
	host.visit("people", "people", "turn-time")
	host.visit("paused", "close", "pause")
	host.visit("lcr", "break")
	guest.visit("paused", "pause")
	guest.visit("question", "leave")
	click(guest.Window, "no", "resume")
	click(host.Window, "pause", "break")
	untilVictory(v.t, host.Window, func() {
		host.rollOrChoose()
		guest.rollOrChoose()
	})
	host.visit("victory")
	guest.visit("victory")
	host.visit("lotto-party", "other-game", "tab-lotto")
	guest.visit("lotto-party")
	host.visit("lotto", "start")
	guest.WaitControl("piece")
	guest.visit("lotto")
	host.visit("question", "pause", "menu")
	host.Click("yes")
	guest.visit("disconnected")
}
