package terminal_test

import (
	"os"
	"strings"
	"testing"

	"lcr/internal/command/terminal"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

func TestALottoRecordIsToldWithItsNumbers(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/lotto.json")
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	story := terminal.Opening(lotto.Game(), r, lang.English)
	tell := func(u table.Update) { story += "\n" + terminal.Sentences(u.Events, lang.English) }
	if _, err := table.Retell(r, nil, lang.English, tell); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"The grid of Ada:\n   1 10 20 30 40  .  .  .  .\n   .  .  .  . 41 50 60 70 80\n   2 11 21  .  .  . 61  . 90\n",
		"Number 10 is called.\nAda takes the piece.\nBen claims the piece wrongly, and loses the last one won. That was number 1.\n",
		"Cleo claims the piece wrongly, but has none to lose.\n",
	} {
		if !strings.Contains(story, want) {
			t.Errorf("want %q in:\n%s", want, story)
		}
	}
}
