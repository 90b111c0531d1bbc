package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheGeneratedFileIsCurrent(t *testing.T) {
	want, err := source(os.DirFS("../page"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(filepath.Join("..", output))
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale (%v): run go generate ./internal/network/web", output, err)
	}
}

func TestMessagesAreReadFromScriptsAndMarkup(t *testing.T) {
	got, err := scriptMessages("f(say(\"A \\\"b\\\"\"), say(\n\"%d c\", say(\"d\")))")
	if want := []string{`A "b"`, "%d c", "d"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("a script has %q and %v, want %q", got, err, want)
	}
	got = markupMessages("<p aria-label=\"A\">B &amp;\n  c <input placeholder=\"D\"></p>\n<b>×</b>")
	if want := []string{"A", "B & c", "D"}; !slices.Equal(got, want) {
		t.Errorf("markup has %q, want %q", got, want)
	}
}

func TestAMessageThatCannotBeReadIsAnError(t *testing.T) {
	for _, call := range []string{`say(text)`, "say(`a`)", `say('a')`, `say("a" + b)`, `say(a ? "b" : "c")`} {
		if _, err := scriptMessages(call); err == nil || !strings.Contains(err.Error(), call) {
			t.Errorf("%s gives the error %v", call, err)
		}
	}
}
