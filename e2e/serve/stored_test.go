package serve_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
)

// The sample is a party in its second game of LCR for $1 a chip.
func TestTheSampleWithAPartyIsRestored(t *testing.T) {
	const link = "KV4EAE-JCNEQ3M4NDCS3E47NZWCTJCHUT"
	dir := t.TempDir()
	sample := must(os.ReadFile("../../testdata/tables1-party.db"))
	if err := os.WriteFile(filepath.Join(dir, "tables.db"), sample, 0o600); err != nil {
		t.Fatal(err)
	}
	_, address := serve(t, harness.Binary(t), dir)
	late := join(t, address, "Dev")
	late.Send(protocol.Request{Type: protocol.Enter, Code: link})
	at := await(t, late, "the party", func(m protocol.Message) bool { return m.Table != nil }).Table
	var people []string
	for _, person := range at.Evening.People {
		people = append(people, fmt.Sprint(person.Name, " ", person.Character, " ", person.Wins, " ", person.Balance))
	}
	got := fmt.Sprintf("%s, %s, %s", at.Phase, at.PlayedFor, strings.Join(people, ", "))
	const want = "playing, For $1 a chip., Ben frog 1 up $6, Dev cat 0 even, Ada fox 0 down $3, Zoë owl 0 down $3"
	if got != want || at.LinkCode() != link {
		t.Errorf("got %q at %s", got, at.LinkCode())
	}
}

// Left to bbolt, this file would lose what is stored in it.
func TestANewTableOutlivesADamagedStoreAndAKill(t *testing.T) {
	binary, dir := harness.Binary(t), t.TempDir()
	packed := must(os.ReadFile("../../testdata/damaged/loses-tables.db.gz"))
	damaged := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
	if err := os.WriteFile(filepath.Join(dir, "tables.db"), damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	seated := func(m protocol.Message) bool { return m.Table != nil }
	server, address := serve(t, binary, dir)
	dev := join(t, address, "Dev")
	dev.Send(protocol.Request{Type: protocol.Create, Game: "lcr"})
	created := await(t, dev, "a seat", seated).Table
	if err := server.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = server.Wait() // It reports the kill.

	_, address = serve(t, binary, dir)
	eve := join(t, address, "Eve")
	eve.Send(protocol.Request{Type: protocol.Enter, Code: created.LinkCode()})
	if found := await(t, eve, "the new table", seated).Table; found.ID != created.ID {
		t.Errorf("table %d came back as %d", created.ID, found.ID)
	}
	if !bytes.Equal(must(os.ReadFile(filepath.Join(dir, "tables.db.damaged"))), damaged) {
		t.Error("what was set aside has changed")
	}
}
