package released

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// TestRecordTheRelease builds the release, and has it write testdata/released anew.
// That is for adding to what is recorded: it cannot mend a failing test, as today's program has no part in it.
func TestRecordTheRelease(t *testing.T) {
	if os.Getenv("LCR_RECORD") == "" {
		t.Skip("set LCR_RECORD=1 to record")
	}
	source := releasedSource(t)
	binary := build(t, source)
	t.Run("names", func(t *testing.T) { recordSignatures(t, source) })
	t.Run("data", func(t *testing.T) { recordData(t, binary) })
	for _, script := range scripts() {
		t.Run(script.name, func(t *testing.T) {
			r := newRecorder(t, binary, t.TempDir(), script.flags...)
			defer r.save(script.name) // After a failure, it shows how far the script got.
			script.play(r)
		})
	}
}

// recorder plays against a server, and writes down what passes.
type recorder struct {
	*server
	lines []string
	// players has what each connection was last told.
	players map[string]*player
}

type player struct {
	id    int
	token string
	grid  []int
	table table
}

func newRecorder(t *testing.T, binary, dir string, flags ...string) *recorder {
	t.Helper()
	r := &recorder{server: serve(t, binary, dir, flags...), players: map[string]*player{}}
	r.note("serve", flags...)
	return r
}

func (r *recorder) note(first string, rest ...string) {
	r.lines = append(r.lines, strings.Join(append([]string{first}, rest...), " "))
}

// tell sends a request, and waits for nothing.
func (r *recorder) tell(who, format string, args ...any) {
	request := fmt.Sprintf(format, args...)
	r.players[who] = cmp.Or(r.players[who], &player{})
	r.note(who, sends, request)
	r.send(who, request)
}

// ask sends a request, and notes all that it brings to anyone.
func (r *recorder) ask(who, format string, args ...any) {
	r.tell(who, format, args...)
	r.catchUp(who)
	for _, other := range slices.Sorted(maps.Keys(r.connections)) {
		if other != who {
			r.catchUp(other)
		}
	}
}

const (
	// secondHello has a wrong version, so that it can never make a new player.
	secondHello        = `{"type":"hello","version":99}`
	secondHelloRefusal = "You have said hello already."
)

// catchUp notes the messages on their way. It knows the last by a refusal that it provokes, and does not note.
func (r *recorder) catchUp(who string) {
	_ = r.trySend(who, secondHello) // If the connection has ended, a closing says so.
	for {
		m := r.receive(who, "a refusal")
		if m.Text == secondHelloRefusal {
			return
		}
		r.hear(who, m)
		if m.Type == "closing" {
			r.hangUp(who)
			return
		}
	}
}

// until notes a connection's messages, up to the first that meets a condition.
func (r *recorder) until(who string, met func(message) bool) {
	for {
		m := r.receive(who, "a message")
		r.hear(who, m)
		if met(m) {
			return
		}
	}
}

func (r *recorder) hear(who string, m message) {
	p := r.players[who]
	switch m.Type {
	case "lobby": // A timer sends these, so only browse notes them.
		return
	case "welcome":
		p.id, p.token = m.Player, m.Token
	case "grid":
		p.grid = slices.Concat(m.Grid...)
	case "table":
		p.table = m.Table
	}
	r.note(who, receives, m.json)
}

func (r *recorder) browse(who, fields string) {
	r.tell(who, `{"type":"browse",%s}`, fields)
	r.send(who, secondHello)
	var last message
	for m := r.receive(who, "a list"); m.Type == "lobby"; m = r.receive(who, "a refusal") {
		last = m
	}
	r.note(who, receives, last.json)
}

func (r *recorder) greet(names ...string) {
	for _, name := range names {
		r.ask(name, `{"type":"hello","version":1,"name":%q}`, name)
	}
}

func (r *recorder) resume(who, token string) {
	r.ask(who, `{"type":"hello","version":1,"token":%q}`, token)
}

// drop ends a connection with no goodbye, and waits until the only other one at its table is told.
func (r *recorder) drop(who, witness string) {
	r.note(who, hangsUp)
	r.hangUp(who)
	r.until(witness, func(m message) bool { return m.Type == "table" })
}

func (r *recorder) enter(who, creator string) {
	r.ask(who, `{"type":"enter","code":%q}`, r.players[creator].table.Code)
}

// move makes up to so many moves at somebody's table, each by the player whose turn it is.
func (r *recorder) move(at string, moves int) {
	for range moves {
		table := r.players[at].table
		if table.View.Over {
			return
		}
		if table.View.Turn == 0 {
			r.t.Fatalf("%s's game has not started", at)
		}
		for who := range r.connections {
			if r.players[who].id == table.Players[table.View.Turn-1].ID {
				r.ask(who, "%s", nextMove(table.View))
				break
			}
		}
	}
}

// nextMove rolls, or takes each of the choices as the game goes on.
func nextMove(v view) string {
	intent := "roll"
	if len(v.Choices) > 0 {
		intent = v.Choices[v.Moves%len(v.Choices)].Move
	}
	return fmt.Sprintf(`{"type":"move","seat":%d,"turn":%d,"intent":%q}`, v.Turn, v.Moves, intent)
}

func (r *recorder) finish(at string) {
	const mostMoves = 200
	r.move(at, mostMoves)
	if !r.players[at].table.View.Over {
		r.t.Fatalf("%s's game is not over after %d moves", at, mostMoves)
	}
}

func (r *recorder) readScores(count int) {
	for _, event := range r.scores(count) {
		r.note(scoreStream, receives, event)
	}
}

func (r *recorder) save(name string) {
	write(r.t, transcriptPath(name), strings.Join(r.lines, "\n")+"\n")
}
