package harness

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	// The recording is 16-bit stereo at 48 kHz.
	frameSize      = 4
	bytesPerSecond = 48000 * frameSize
	// audible is well under the softest cue.
	audible = 0.005
)

// Speaker is a private sound server that records what is played to it.
type Speaker struct {
	tb               TB
	socket           string
	server, recorder *process
}

// NewSpeaker starts a sound server, for Options.Speaker.
func NewSpeaker(tb TB) *Speaker {
	tb.Helper()
	// A test's own folder can be too long a path for a socket.
	dir, err := os.MkdirTemp("", "pulse")
	check(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	s := &Speaker{tb: tb, socket: filepath.Join(dir, "socket")}
	start := func(tool string, args ...string) *process {
		cmd := exec.Command(tool, args...)
		cmd.Env = append(os.Environ(), "HOME="+dir, "XDG_RUNTIME_DIR="+dir, "XDG_CONFIG_HOME="+dir,
			"DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:", "PULSE_SERVER=unix:"+s.socket)
		return spawn(tb, cmd)
	}
	s.server = start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=speaker rate=48000 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket)
	s.server.await(tb, "pulseaudio", func() bool {
		_, err := os.Stat(s.socket)
		return err == nil
	})
	s.recorder = start("parec", "-d", "speaker.monitor",
		"--format=s16le", "--rate=48000", "--channels=2", "--latency-msec=30")
	s.recorder.await(tb, "the recording to start", func() bool { return s.recorder.stdout.size() > 0 })
	return s
}

// Unplug stops the sound server.
func (s *Speaker) Unplug() { s.server.stop() }

// Recording is what the speaker has played since a call of Record.
type Recording struct {
	speaker *Speaker
	start   int
}

// Record starts a recording.
func (s *Speaker) Record() Recording {
	return Recording{s, s.recorder.stdout.size() / frameSize * frameSize}
}

// Peak is the loudest sample so far on each side, from 0 to 1.
func (r Recording) Peak() (left, right float64) {
	level := func(b []byte) float64 {
		return math.Abs(float64(int16(binary.LittleEndian.Uint16(b)))) / -math.MinInt16
	}
	for b := r.speaker.recorder.stdout.from(r.start); len(b) >= frameSize; b = b[frameSize:] {
		left, right = max(left, level(b)), max(right, level(b[frameSize/2:]))
	}
	return left, right
}

// WaitSound waits for something to be heard.
func (r Recording) WaitSound() {
	r.speaker.tb.Helper()
	r.speaker.recorder.await(r.speaker.tb, "a sound", func() bool { return max(r.Peak()) > audible })
}

// Heard reports whether anything was played, after recording half a second more
// for sound that is still on its way.
func (r Recording) Heard() bool {
	r.speaker.tb.Helper()
	r.speaker.listen(time.Second / 2)
	return max(r.Peak()) > audible
}

// WaitQuiet waits for half a second in which nothing is played.
func (s *Speaker) WaitQuiet() {
	s.tb.Helper()
	s.recorder.await(s.tb, "silence", func() bool { return !s.Record().Heard() })
}

func (s *Speaker) listen(duration time.Duration) {
	s.tb.Helper()
	end := s.recorder.stdout.size() + int(duration.Seconds()*bytesPerSecond)
	s.recorder.await(s.tb, "the recording to go on", func() bool { return s.recorder.stdout.size() >= end })
}
