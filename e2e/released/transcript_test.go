package released

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A transcript's first line is "serve" and the server's flags. Each other line is a connection's name,
// one of these signs, and the JSON that passed.
const (
	sends    = ">"
	receives = "<"
	hangsUp  = "x"
	// scoreStream is the name of the connection to /scores.
	scoreStream = "/scores"
)

type step struct {
	line            int
	who, sign, json string
}

func readTranscript(t *testing.T, path string) (flags []string, steps []step) {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(read(t, path)), "\n")
	for i, line := range lines[1:] {
		who, rest, _ := strings.Cut(line, " ")
		sign, json, _ := strings.Cut(rest, " ")
		steps = append(steps, step{line: i + 2, who: who, sign: sign, json: json})
	}
	return strings.Fields(lines[0])[1:], steps
}

// playback sends a transcript's requests to today's server, and expects its messages.
type playback struct {
	*server
	*comparison
	scoresRead int
}

func playTranscript(t *testing.T, path, dir string) {
	t.Helper()
	flags, steps := readTranscript(t, path)
	p := playback{server: serve(t, dir, flags...), comparison: newComparison(t)}
	p.stored = read(t, firstData, "tables.db")
	for _, s := range steps {
		if s.sign == receives {
			p.learnMessage(decode(t, s.json))
		}
	}
	for _, s := range steps {
		switch s.sign {
		case sends:
			p.send(s.who, p.withTodaysSecrets(s.json))
		case receives:
			p.expect(s)
		case hangsUp:
			p.hangUp(s.who)
		default:
			t.Fatalf("line %d has the sign %q", s.line, s.sign)
		}
	}
	p.stop()
}

func (p *playback) withTodaysSecrets(request string) string {
	for released, today := range p.drawn {
		request = strings.ReplaceAll(request, released, today)
	}
	return request
}

func (p *playback) expect(s step) {
	p.t.Helper()
	var today string
	switch {
	case s.who == scoreStream:
		p.scoresRead++
		today = p.scores(p.scoresRead)[p.scoresRead-1]
	case parseMessage(p.t, s.json).Type == "lobby":
		p.expectLobby(s)
		return
	default:
		today = p.next(s, "welcome", "grid", "free", "table", "answer", "refused", "closing")
	}
	if found := p.compare(decode(p.t, s.json), decode(p.t, today)); len(found) > 0 {
		p.t.Fatalf("line %d:\n%s\nreleased: %s\ntoday:    %s", s.line, strings.Join(found, "\n"), s.json, today)
	}
}

// expectLobby passes over earlier lists, which a timer sends.
func (p *playback) expectLobby(s step) {
	p.t.Helper()
	for {
		found := p.compare(decode(p.t, s.json), decode(p.t, p.next(s, "lobby")))
		if len(found) == 0 {
			return
		}
		p.t.Logf("line %d: passed over a list in which %s", s.line, found[0])
	}
}

// next is the next message of some types. A released client ignores the types that it does not know.
func (p *playback) next(s step, types ...string) string {
	p.t.Helper()
	awaited := fmt.Sprintf("line %d: %s", s.line, s.json)
	return p.until(s.who, awaited, func(m message) bool { return slices.Contains(types, m.Type) }).json
}

func TestTodaysServerAnswersAsTheReleaseDid(t *testing.T) {
	for _, name := range []string{"lobby", "lcr", "lcr-rules", "flying-chess", "lotto", "lotto-calls"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playTranscript(t, filepath.Join(firstRelease, "transcripts", name+".txt"), t.TempDir())
		})
	}
}
