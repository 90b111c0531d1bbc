package web

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"lcr/internal/text/lang"
)

func TestThePagesMessagesHaveOnlySlotsThatItCanFill(t *testing.T) {
	for _, l := range lang.All() {
		for text := range factsFor(t, "?lang="+string(l)).Messages {
			for _, slot := range lang.Slots(string(text)) {
				if slot.Verb != "s" && slot.Verb != "d" {
					t.Errorf("%q has %%%s", text, slot.Verb)
				}
			}
		}
	}
}

func TestStylesHoldNoWords(t *testing.T) {
	word := regexp.MustCompile(`content:\s*"[^"]*\pL\pL`) // The dice's single letters are the same everywhere.
	for address, read := range files() {
		if !strings.HasSuffix(address, ".css") {
			continue
		}
		if style, _ := read(nil); word.Match(style) {
			t.Errorf("%s has %s", address, word.Find(style))
		}
	}
}

func inFrench(r *http.Request) { r.Header.Set("Accept-Language", "fr-CA,en;q=0.5") }

func factsFor(t *testing.T, query string) (f facts) {
	t.Helper()
	if err := json.Unmarshal(ask(t, http.MethodGet, "/facts.json"+query, inFrench).Body.Bytes(), &f); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFactsAreInTheLanguageAskedFor(t *testing.T) {
	for query, want := range map[string]lang.Language{
		"": "en", "?lang=ja": "en", "?lang=%25%00": "en", "?lang=ja,de-AT,en": "de", "?lang=zh-CN": "zh", "?lang=en-XA": "en-XA",
	} {
		f := factsFor(t, query)
		if f.Language != want || f.Games[1].Title != want.Say("Flying Chess") ||
			string(f.Games[0].Options[0].Words[0].Label) != want.Say("Knockout") {
			t.Errorf("%q gives %q, with %q and %+v", query, f.Language, f.Games[1].Title, f.Games[0].Options[0])
		}
	}
	german := factsFor(t, "?lang=de").Messages
	if german["Menu"][lang.Other] != "Menü" || german["%d chips each"] == nil || german["Flying Chess"] != nil {
		t.Errorf("the excerpt is %v", german)
	}
}

func TestABrowserThatRunsNoScriptIsToldSoInItsLanguage(t *testing.T) {
	index := ask(t, http.MethodGet, "/", inFrench).Body.String()
	for _, want := range []string{`<html lang="fr">`, "Cette page a besoin de JavaScript.", "Ce navigateur est trop ancien"} {
		if !strings.Contains(index, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}
