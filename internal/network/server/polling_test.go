package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/protocol"
)

// poller is a client that polls by hand.
type poller struct {
	t              *testing.T
	address        string
	sent, received int
	unread         []protocol.Message
}

func postFrom(t *testing.T, origin, address, body string) (status int, answer string) {
	t.Helper()
	request := must(http.NewRequestWithContext(bounded(t), http.MethodPost, address, strings.NewReader(body)))
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func connectPolling(t *testing.T, s *Server) *poller {
	t.Helper()
	p := &poller{t: t, address: "http://" + s.Addr().String() + "/poll"}
	p.address += "/" + p.post("", "", http.StatusOK)
	return p
}

func joinPolling(t *testing.T, s *Server) *poller {
	t.Helper()
	p := connectPolling(t, s)
	p.say(`{"type":"hello","version":1,"name":"Ben"}`)
	p.await(protocol.Offer)
	return p
}

func (p *poller) post(path, body string, want int) string {
	p.t.Helper()
	status, answer := postFrom(p.t, "", p.address+path, body)
	if status != want {
		p.t.Fatalf("%s: status %d with %q, want %d", path, status, answer, want)
	}
	return answer
}

func (p *poller) say(texts ...string) {
	p.t.Helper()
	p.post(fmt.Sprint("/send?after=", p.sent), strings.Join(texts, "\n"), http.StatusNoContent)
	p.sent += len(texts)
}

// peek fetches the next messages without counting them, as if the answer were lost.
func (p *poller) peek() (messages []protocol.Message) {
	p.t.Helper()
	if err := json.Unmarshal([]byte(p.post(fmt.Sprint("/receive?after=", p.received), "", http.StatusOK)), &messages); err != nil {
		p.t.Fatal(err)
	}
	return messages
}

func (p *poller) await(kind protocol.News) protocol.Message {
	p.t.Helper()
	for {
		for len(p.unread) == 0 {
			p.unread = p.peek()
			p.received += len(p.unread)
		}
		message := p.unread[0]
		p.unread = p.unread[1:]
		if message.Type == kind {
			return message
		}
	}
}

func (p *poller) expect(kind protocol.News, code protocol.Code) {
	p.t.Helper()
	if message := p.await(kind); message.Code != code {
		p.t.Fatalf("%+v, want %s", message, code)
	}
}

// unknown is a request whose refusal names its number.
func unknown(n int) string { return fmt.Sprintf(`{"type":"leave","field%d":1}`, n) }

func TestRepeatedPollsLoseAndDoubleNothing(t *testing.T) {
	ben := joinPolling(t, start(t, Config{}))
	ben.say(unknown(1), unknown(2))
	ben.sent -= 2
	ben.say(unknown(1), unknown(2), unknown(3))
	ben.post("/send?after=1", unknown(1), http.StatusNoContent) // A copy that was held up.
	ben.post("/send?after=5", unknown(9), http.StatusBadRequest)
	ben.post("/receive?after=99", "", http.StatusBadRequest)
	ben.post("/receive?after=-1", "", http.StatusBadRequest)
	ben.say(unknown(4))

	if lost, again := ben.peek(), ben.peek(); !reflect.DeepEqual(lost, again[:len(lost)]) {
		t.Errorf("first %+v, and then %+v", lost, again)
	}
	if overtaken := ben.post("/receive?after=0", "", http.StatusOK); overtaken != "[]" {
		t.Error("confirmed messages came again:", overtaken)
	}
	for n := 1; n <= 4; n++ {
		if text := ben.await(protocol.Refused).Text; !strings.Contains(text, fmt.Sprint("field", n)) {
			t.Errorf("answer %d is %q", n, text)
		}
	}
}

func TestPollingHasTheLimitsOfASocket(t *testing.T) {
	s := start(t, Config{})
	clumsy, hasty := joinPolling(t, s), joinPolling(t, s)
	clumsy.say(`{"type":`, fmt.Sprintf("%4096s", `{"type":"leave"}`), fmt.Sprintf("%4097s", `{"type":"leave"}`))
	clumsy.expect(protocol.Refused, protocol.Malformed)
	clumsy.expect(protocol.Refused, protocol.OutOfPlace)
	clumsy.expect(protocol.Refused, protocol.TooLarge)
	clumsy.post("/send?after=4", strings.Repeat(" ", 33<<10), http.StatusRequestEntityTooLarge)

	hasty.say(slices.Repeat([]string{`{"type":"new-grid"}`}, 90)...)
	hasty.expect(protocol.Refused, protocol.TooFast)
	flooded := make(chan struct{})
	go func() {
		defer close(flooded)
		hasty.post("/send?after=91", strings.Repeat("?\n", 2*maxFaults), http.StatusGone)
	}()
	hasty.expect(protocol.Closing, codeFlood)
	hasty.post(fmt.Sprint("/receive?after=", hasty.received), "", http.StatusGone)
	<-flooded
	eventually(t, "both to go", func() bool { return s.Connections() == 0 })
}

func TestAPollerThatConfirmsNothingIsDropped(t *testing.T) {
	s := start(t, Config{timeout: time.Hour})
	joinPolling(t, s)
	stuck := s.door.peer(1)
	long := unusable(protocol.Malformed, strings.Repeat("x", 64<<10))
	eventually(t, "the drop", func() bool {
		s.door.tell(stuck, long)
		return s.Connections() == 0
	})
}

func TestOnlyTheServersOwnOriginMayPoll(t *testing.T) {
	s := start(t, Config{})
	own, ben := "http://"+s.Addr().String(), joinPolling(t, s)
	for _, address := range []string{own + "/poll", ben.address + "/send?after=1", ben.address + "/receive?after=0", ben.address + "/close"} {
		for _, origin := range []string{"http://elsewhere.invalid", "null"} {
			if status, _ := postFrom(t, origin, address, ""); status != http.StatusForbidden {
				t.Errorf("%s from %s: status %d", address, origin, status)
			}
		}
		if status, _ := postFrom(t, own, address, ""); status >= http.StatusMultipleChoices {
			t.Errorf("%s: status %d", address, status)
		}
	}
}

func TestAPollerThatStopsAskingIsAway(t *testing.T) {
	s := start(t, Config{timeout: 400 * time.Millisecond})
	ada := joinPolling(t, s)
	ada.say(`{"type":"create","name":"Friday","game":"lcr","party":true}`)
	code := ada.await(protocol.Seated).Table.Code
	ben := joinPolling(t, s)
	ben.say(fmt.Sprintf(`{"type":"enter","code":%q}`, code))
	for away := false; !away; { // Ada says nothing either, but keeps asking.
		chairs := ada.await(protocol.Seated).Table.Chairs
		away = slices.ContainsFunc(chairs, func(chair protocol.Chair) bool { return chair.Away })
	}
	ben.post("/receive?after=0", "", http.StatusGone)
	ada.post("/close", "", http.StatusNoContent)
	connectPolling(t, s).expect(protocol.Closing, codeSilent)
	eventually(t, "all to go", func() bool { return s.Connections() == 0 })
}

func TestAPollerBetweenTwoRequestsHearsOfAShutdown(t *testing.T) {
	s := start(t, Config{})
	ben := joinPolling(t, s)
	go s.Close()
	<-s.stopped
	ben.expect(protocol.Closing, protocol.ShuttingDown)
}
