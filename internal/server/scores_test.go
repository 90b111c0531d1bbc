package server

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/internal/protocol"
)

// subscribe returns a check that the next events have the given ids.
func subscribe(t *testing.T, s *Server, lastID string) func(ids ...int) {
	request := must(http.NewRequestWithContext(bounded(t), http.MethodGet, "http://"+s.Addr().String()+"/scores", nil))
	request.Header.Set("Last-Event-ID", lastID)
	response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // The clean-up closes it.
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func(ids ...int) {
		t.Helper()
		for _, id := range ids {
			got := ""
			for !strings.HasPrefix(got, "id:") && lines.Scan() {
				got = lines.Text()
			}
			lines.Scan()
			got += "\n" + lines.Text()
			if !strings.HasPrefix(got, fmt.Sprintf("id: %d\ndata: {\"id\":%[1]d,", id)) {
				t.Fatalf("got %q, want event %d", got, id)
			}
		}
	}
}

func finishGame(s *Server) {
	s.change(func() { s.output.Scores = append(s.output.Scores, protocol.Score{Name: "Friday"}) })
}

func TestScoresResumeAcrossARestartAndATornLine(t *testing.T) {
	dir := t.TempDir()
	saved := "\ufeff{\"id\":1}\r\n{\"id\":2}\r\n{\"id\":3,\"na"
	if err := os.WriteFile(filepath.Join(dir, "scores.jsonl"), []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	first := start(t, Config{DataDir: dir})
	finishGame(first)
	first.Close()

	s := start(t, Config{DataDir: dir})
	all, resumed, live, ahead := subscribe(t, s, "0"), subscribe(t, s, "2"), subscribe(t, s, ""), subscribe(t, s, "99")
	finishGame(s)
	all(1, 2, 3, 4)
	resumed(3, 4)
	live(4)
	ahead(4)
}

func TestScoresFlowWithoutADisk(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, Config{DataDir: filepath.Join(file, "folder")})
	finishGame(s)
	finishGame(s)
	subscribe(t, s, "0")(1, 2)
}
