package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestATokenBelongsToOneRunningCopy(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	first, second := New(dir), New(dir)
	defer second.Close()
	if first.Token("den") != "" || first.KeepToken("den", "one") != nil || first.Token("den") != "one" || first.Token("attic") != "" {
		t.Fatal("the token was not kept")
	}
	if second.KeepToken("den", "two") != nil || second.Token("den") != "" {
		t.Error("a second copy has a token")
	}
	first.Close()
	if got := second.Token("den"); got != "one" {
		t.Errorf("after the first has closed: %q", got)
	}
}

func TestFaultyTokensAreNotOverwritten(t *testing.T) {
	for content, keptAs := range map[string]string{"{oops": "tokens.json.damaged", `{"format":2}`: "tokens.json"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "tokens.json"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		s := New(dir)
		err := s.KeepToken("den", "one")
		s.Close()
		if kept, _ := os.ReadFile(filepath.Join(dir, keptAs)); string(kept) != content || (err != nil) != (keptAs == "tokens.json") {
			t.Errorf("%s: kept %q, %v", content, kept, err)
		}
	}
}
