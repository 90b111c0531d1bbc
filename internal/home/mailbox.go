package home

import (
	"sync"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// mailbox is all that the window and the lobby's goroutine share. It has no limits, so that neither ever waits for the other.
type mailbox struct {
	wake func()
	// posted tells the lobby's goroutine that there are jobs.
	posted chan struct{}

	mu   sync.Mutex
	jobs []func()
	// done closes once the jobs have been carried out, and their messages are here.
	done     chan struct{}
	messages []protocol.Message
	notices  []lang.Phrase
	status   Status
	panicked error
}

func newMailbox(wake func()) *mailbox {
	if wake == nil {
		wake = func() {}
	}
	return &mailbox{wake: wake, posted: make(chan struct{}, 1), done: make(chan struct{})}
}

func (m *mailbox) post(job func()) (done <-chan struct{}) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.jobs = append(m.jobs, job)
	select {
	case m.posted <- struct{}{}:
	default: // It has been told already.
	}
	return m.done
}

// takeJobs leaves it to the caller to close done.
func (m *mailbox) takeJobs() (jobs []func(), done chan<- struct{}) {
	m.mu.Lock()
	defer m.mu.Unlock()
	jobs, done = m.jobs, m.done
	m.jobs, m.done = nil, make(chan struct{})
	return jobs, done
}

// deliver reports whether any of it is news to the window.
func (m *mailbox) deliver(messages []protocol.Message, notices []lang.Phrase, status Status) (news bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	news = len(messages) > 0 || len(notices) > 0 || !sameStatus(status, m.status)
	m.messages, m.notices, m.status = append(m.messages, messages...), append(m.notices, notices...), status
	return news
}

func sameStatus(a, b Status) bool {
	return a.door == b.door && a.OnBreak == b.OnBreak && a.Unwritten.String() == b.Unwritten.String()
}

func (m *mailbox) takeMessages() (messages []protocol.Message) {
	m.mu.Lock()
	defer m.mu.Unlock()
	messages, m.messages = m.messages, nil
	return messages
}

func (m *mailbox) takeNotices() (notices []lang.Phrase) {
	m.mu.Lock()
	defer m.mu.Unlock()
	notices, m.notices = m.notices, nil
	return notices
}

func (m *mailbox) readStatus() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.status
}

func (m *mailbox) deliverPanic(cause error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.panicked = cause
}

// passOnPanic panics, once, in the window's goroutine, whose deferred calls can then save the window's own files.
func (m *mailbox) passOnPanic() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if cause := m.panicked; cause != nil {
		m.panicked = nil
		panic(cause)
	}
}
