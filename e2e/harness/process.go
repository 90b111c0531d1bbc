package harness

import (
	"bytes"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// process is a child that is ended at clean-up.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr output
	done           chan struct{}
}

func spawn(tb TB, cmd *exec.Cmd) *process {
	tb.Helper()
	p := &process{cmd: cmd, done: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	cmd.SysProcAttr = diesWithParent()
	cmd.WaitDelay = time.Second
	check(tb, cmd.Start())
	go func() {
		_ = cmd.Wait() // The outcome is kept in cmd.ProcessState.
		close(p.done)
	}()
	tb.Cleanup(p.stop)
	return p
}

// stop asks first, so that a server removes its sockets.
func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	if !poll(3*time.Second, p.exited) {
		_ = p.cmd.Process.Kill()
		<-p.done
	}
}

func (p *process) exited() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// await waits for something the process is to do, and fails if it ends instead.
func (p *process) await(tb TB, what string, done func() bool) {
	tb.Helper()
	met := false
	poll(patience, func() bool {
		met = done()
		return met || p.exited()
	})
	if !met {
		tb.Fatalf("gave up waiting for %s (exited: %v)\n%s", what, p.exited(), p.stderr.String())
	}
}

// output is a buffer that may be read while a process writes to it.
type output struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (o *output) Write(b []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buffer.Write(b)
}

func (o *output) String() string { return string(o.from(0)) }

func (o *output) size() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.buffer.Len()
}

func (o *output) from(offset int) []byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	return bytes.Clone(o.buffer.Bytes()[offset:])
}
