// Package serve_test plays through the built program's server.
package serve_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lotto"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, binary, dir string, flags ...string) (server *exec.Cmd, address string) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	server = exec.CommandContext(ctx, binary, "serve", "--addr", "127.0.0.1:0", "--data-dir", dir,
		"--seed", "7", "--start-delay", "0s", "--piece-interval", "0.1s")
	server.Args = append(server.Args, flags...)
	server.Env = []string{}
	log := bufio.NewReader(must(server.StderrPipe()))
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := log.ReadString('\n')
	address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("no address in %q", line)
	}
	go func() { _, _ = io.Copy(io.Discard, log) }() // A full pipe would halt the server.
	return server, address
}

func await(t *testing.T, c client.Client, what string, met func(protocol.Message) bool) (found protocol.Message) {
	t.Helper()
	harness.Eventually(t, what, func() bool {
		for _, found = range c.Poll(0) {
			if met(found) {
				return true
			}
		}
		return false
	})
	return found
}

func join(t *testing.T, address, name string) client.Client {
	c := client.Dial(address, name, func() {})
	t.Cleanup(c.Close)
	await(t, c, "a grid", func(m protocol.Message) bool { return m.Type == protocol.Offer })
	return c
}

func get(t *testing.T, url string) *bufio.Reader {
	response := must(http.Get(url)) //nolint:bodyclose // The clean-up closes it.
	t.Cleanup(func() { _ = response.Body.Close() })
	return bufio.NewReader(response.Body)
}

func TestAGameIsPlayedScoredAndReplayed(t *testing.T) {
	binary, dir := harness.Binary(t), t.TempDir()
	_, address := serve(t, binary, dir)
	if health := must(get(t, "http://"+address+"/healthz").ReadString('\n')); health != "ok\n" {
		t.Errorf("health %q", health)
	}
	scores := get(t, "http://"+address+"/scores")
	ada, ben := join(t, address, "Ada"), join(t, address, "Ben")
	ada.Send(protocol.Request{Type: protocol.Create, Name: "Friday"})
	table := await(t, ada, "a seat", func(m protocol.Message) bool { return m.Table != nil }).Table
	ben.Send(protocol.Request{Type: protocol.Enter, Table: table.ID})
	await(t, ada, "a third call", func(m protocol.Message) bool {
		var view lotto.View
		return m.Table != nil && json.Unmarshal(m.Table.View, &view) == nil && view.Call >= 3
	})
	ben.Close() // A goodbye gives the seat up at once.
	end := await(t, ada, "the record", func(m protocol.Message) bool { return m.Record != nil })

	event := ""
	for !strings.HasPrefix(event, "data: ") {
		event = must(scores.ReadString('\n'))
	}
	saved := string(must(os.ReadFile(filepath.Join(dir, "scores.jsonl"))))
	if event != "data: "+saved || !strings.Contains(saved, `"winner":1,"winners":[1],"ending":"others-left"`) {
		t.Errorf("sent %q, saved %q", event, saved)
	}
	replay := exec.Command(binary, "replay", "--json", "-")
	replay.Stdin = bytes.NewReader(end.Record)
	if out, err := replay.CombinedOutput(); err != nil || !bytes.Contains(out, []byte(`"winner": 1`)) {
		t.Errorf("replay: %v\n%s", err, out)
	}
}

func TestASignalLeavesTheClientsRediallingAndExitsCleanly(t *testing.T) {
	binary := harness.Binary(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		server, address := serve(t, binary, t.TempDir())
		ada := join(t, address, "Ada")
		if err := server.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		harness.Eventually(t, "a redial", func() bool {
			link, _ := ada.Link()
			return link == client.Redialling
		})
		if err := server.Wait(); err != nil {
			t.Errorf("%v: %v", signal, err)
		}
	}
}
