package server

import (
	"bufio"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"lcr/internal/network/server/internal/tabledb"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

func openStream(t *testing.T, s *Server, lastID string) *bufio.Scanner {
	request := must(http.NewRequestWithContext(bounded(t), http.MethodGet, "http://"+s.Addr().String()+"/scores", nil))
	request.Header.Set("Last-Event-ID", lastID)
	response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // The clean-up closes it.
	t.Cleanup(func() { _ = response.Body.Close() })
	return bufio.NewScanner(response.Body)
}

// subscribe returns a check that the next events have the given ids.
func subscribe(t *testing.T, s *Server, lastID string) func(ids ...int) {
	lines := openStream(t, s, lastID)
	return func(ids ...int) {
		t.Helper()
		for _, id := range ids {
			before := ""
			for lines.Scan() && !strings.HasPrefix(lines.Text(), "data:") {
				before = lines.Text()
			}
			got := before + "\n" + lines.Text()
			if !strings.HasPrefix(got, fmt.Sprintf("id: %d\ndata: {\"id\":%[1]d,", id)) {
				t.Fatalf("got %q, want event %d", got, id)
			}
		}
	}
}

func finishGame(s *Server) {
	s.take(func(_ *lobby.Lobby, out *lobby.Output) {
		out.Scores = append(out.Scores, protocol.Score{Name: "Friday"})
	})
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

func folderWithScores(t *testing.T, lines string) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "scores.jsonl"), []byte(lines), 0o600))
	return dir
}

// namesInOrder gives each event's id and name, as a follower from the start gets them.
func namesInOrder(s *Server) (events string) {
	must(s.door.scores.since(0, func(line scoreLine) error {
		score, _ := parseScore(line.text)
		events += fmt.Sprint(score.ID, score.Name, " ")
		return nil
	}))
	return events
}

func TestAStreamOpensWithAnIDToGoOnFrom(t *testing.T) {
	for saved, want := range map[string]int{"": 0, `{"id":7}`: 7} {
		s := start(t, Config{DataDir: folderWithScores(t, saved)})
		lines, id := openStream(t, s, ""), ""
		for id == "" && lines.Scan() {
			_, id, _ = strings.Cut(lines.Text(), "id: ")
		}
		if id != fmt.Sprint(want) || !lines.Scan() || lines.Text() != "" {
			t.Fatalf("the stream opens with id %q and %q", id, lines.Text())
		}
		finishGame(s)
		subscribe(t, s, id)(want + 1)
	}
}

func TestDoubledIDsHideNoScore(t *testing.T) {
	saved := `{"id":1,"name":"a"}
{"id":2,"name":"b"}
{"id":1,"name":"c"}
{"id":2,"name":"d"}
{"id":9,"name":"e"}
{"id":9,"name":"f"}
`
	config := Config{DataDir: folderWithScores(t, saved)}
	first := start(t, config)
	finishGame(first)
	first.Close()
	for _, s := range []*Server{first, start(t, config)} {
		if got := namesInOrder(s); got != "1a 2b 3c 4d 9e 10f 11Friday " {
			t.Error(got)
		}
	}
}

func TestAFollowerHearsOfEveryServerInTheFolder(t *testing.T) {
	config := Config{DataDir: t.TempDir()}
	host, other := start(t, config), start(t, config)
	atHost, atOther := subscribe(t, host, ""), subscribe(t, other, "")
	finishGame(host)
	atHost(1)
	finishGame(other)
	atOther(1, 2)
	atHost(2)
}

func TestServersInOneFolderWriteEachIDOnce(t *testing.T) {
	dir := t.TempDir()
	var servers sync.WaitGroup
	for range 3 {
		scores := openScores(dir, slog.New(slog.DiscardHandler))
		servers.Go(func() {
			for range 5 {
				scores.add([]protocol.Score{{ID: 1}})
			}
		})
	}
	servers.Wait()
	count := int64(0)
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "scores.jsonl"))))) {
		count++
		if score, _ := parseScore([]byte(line)); score.ID != count {
			t.Fatalf("line %d is %s", count, line)
		}
	}
	if count != 15 {
		t.Errorf("%d scores", count)
	}
}

func TestAScoreCaughtByACrashOutlivesTheLossOfItsID(t *testing.T) {
	const taken = `{"id":1,"name":"other"}` + "\n"
	for _, written := range []string{taken, taken + `{"id":2,"name":"mine"}`} {
		dir := folderWithScores(t, written)
		tables, _, err := tabledb.Open(dir)
		check(t, err)
		check(t, tables.Write(&tabledb.Batch{Scores: []protocol.Score{{ID: 1, Name: "mine"}}}))
		tables.Close()
		if got := namesInOrder(start(t, Config{DataDir: dir})); got != "1other 2mine " {
			t.Errorf("after %q: %s", written, got)
		}
	}
}
