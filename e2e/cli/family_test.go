package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"testing"

	"lcr/e2e/harness"
)

// familyState is what the reference says of a game by the family rule.
type familyState struct {
	Game               string
	Over               bool
	Winner, Turn       *int
	Winners, FirstLine []int
	Seats              []struct {
		Name   string
		Seated bool
		Marked []int
		Score  int
	}
}

func TestReplayAgreesWithTheReferenceGamesOfTheFamilyRule(t *testing.T) {
	binary := harness.Binary(t)
	cases, err := os.ReadFile("../../testdata/family.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(cases) {
		var reference struct {
			Record json.RawMessage
			Expect familyState
		}
		if err := json.Unmarshal(line, &reference); err != nil {
			t.Fatal(err)
		}
		replay := exec.CommandContext(t.Context(), binary, "replay", "--json", "-")
		replay.Stdin = bytes.NewReader(reference.Record)
		printed, err := replay.Output()
		var got familyState
		if err == nil {
			err = json.Unmarshal(printed, &got)
		}
		if err != nil || !reflect.DeepEqual(got, reference.Expect) {
			t.Fatalf("%s\ngives %s (%v)", line, printed, err)
		}
	}
}
