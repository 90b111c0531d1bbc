package released

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"lcr/e2e/harness"
)

const (
	patience = time.Minute
	// requestRate is under the server's limit of 30 a second.
	requestRate = 25
)

// server is a running `lcr serve` or a window that hosts, with connections by name. Each is dialled when it is first used.
type server struct {
	t           *testing.T
	cmd         *exec.Cmd
	address     string
	connections map[string]*connection
}

type connection struct {
	socket *websocket.Conn
	pace   *rate.Limiter
	// inbox is closed when the connection ends.
	inbox chan string
}

func serverAt(t *testing.T, address string) *server {
	return &server{t: t, address: address, connections: map[string]*connection{}}
}

// serve starts a server whose timers are too long to matter, unless the flags shorten one.
func serve(t *testing.T, dir string, flags ...string) *server {
	t.Helper()
	cmd := exec.Command(harness.Binary(t), "serve", "--addr", "127.0.0.1:0", "--data-dir", dir, "--seed", "7",
		"--start-delay", "10m", "--piece-interval", "1m", "--end-delay", "10m", "--idle-delete", "30m")
	cmd.Args = append(cmd.Args, flags...)
	pipe, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	s := serverAt(t, "")
	s.cmd = cmd
	t.Cleanup(s.stop)

	log := bufio.NewReader(pipe)
	for s.address == "" {
		line, err := log.ReadString('\n')
		if err != nil || strings.Contains(line, "level=WARN") || strings.Contains(line, "level=ERROR") {
			t.Fatalf("the server logged %q (%v)", line, err)
		}
		s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	}
	go func() { _, _ = io.Copy(io.Discard, log) }() // A full pipe would halt the server.
	return s
}

// stop may be called again, so its errors mean nothing.
func (s *server) stop() {
	_ = s.cmd.Process.Signal(os.Interrupt)
	_ = s.cmd.Wait()
}

func (s *server) connection(who string) *connection {
	s.t.Helper()
	if c := s.connections[who]; c != nil {
		return c
	}
	socket, _, err := websocket.Dial(s.t.Context(), "ws://"+s.address+"/ws", nil) //nolint:bodyclose // Dial does.
	must(s.t, err)
	c := &connection{socket: socket, pace: rate.NewLimiter(requestRate, requestRate/2), inbox: make(chan string, 1000)}
	s.connections[who] = c
	go func() {
		defer close(c.inbox)
		for {
			_, data, err := socket.Read(s.t.Context())
			if err != nil {
				return
			}
			c.inbox <- strings.TrimSpace(string(data))
		}
	}()
	return c
}

func (s *server) send(who, request string) {
	s.t.Helper()
	c := s.connection(who)
	must(s.t, c.pace.Wait(s.t.Context()))
	must(s.t, c.socket.Write(s.t.Context(), websocket.MessageText, []byte(request)))
}

func (s *server) hangUp(who string) {
	_ = s.connection(who).socket.CloseNow() // The server may have closed it first.
	delete(s.connections, who)
}

// receive waits for a connection's next message. Its argument says what for, should none come.
func (s *server) receive(who, awaited string) message {
	s.t.Helper()
	select {
	case text, open := <-s.connection(who).inbox:
		if open {
			return parseMessage(s.t, text)
		}
		s.t.Fatalf("%s was cut off while waiting for %s", who, awaited)
	case <-time.After(patience):
		s.t.Fatalf("%s gave up waiting for %s", who, awaited)
	}
	return message{}
}

// until passes over a connection's messages, up to the first that meets a condition.
func (s *server) until(who, awaited string, met func(message) bool) message {
	s.t.Helper()
	for {
		if m := s.receive(who, awaited); met(m) {
			return m
		}
	}
}

// scores reads the first events of /scores.
func (s *server) scores(count int) (events []string) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.address+"/scores", nil)
	must(s.t, err)
	request.Header.Set("Last-Event-ID", "0")
	response, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	for len(events) < count && lines.Scan() {
		if event, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			events = append(events, event)
		}
	}
	if len(events) < count {
		s.t.Fatalf("/scores has %d events of %d: %v", len(events), count, lines.Err())
	}
	return events
}

// message has the fields that these tests steer by.
type message struct {
	json       string
	Type, Name string
	Table      table
}

type table struct {
	ID      int
	Secret  string
	Players []struct {
		ID        int
		Character string
	}
	View struct{ Turn, Moves int }
}

func parseMessage(t *testing.T, text string) message {
	t.Helper()
	m := message{json: text}
	must(t, json.Unmarshal([]byte(text), &m))
	return m
}
