package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

const sampleTime = 5 * time.Second

// stat returns a field of the process's /proc/PID/stat, numbered as in proc(5).
func (b bench) stat(w *harness.Window, field int) float64 {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.PID()))
	if err != nil {
		b.tb.Fatalf("%v\n%s", err, w.Stderr())
	}
	// The second field is the name, in brackets, and may hold spaces.
	afterName := string(data[strings.LastIndexByte(string(data), ')')+1:])
	value, err := strconv.ParseFloat(strings.Fields(afterName)[field-3], 64)
	if err != nil {
		b.tb.Fatalf("%v", err)
	}
	return value
}

// cpu is the percentage of one core that each window uses over sampleTime, in which meanwhile is called ten times.
func (b bench) cpu(windows []*harness.Window, meanwhile func()) []float64 {
	const user, system = 14, 15 // in hundredths of a second
	const calls = 10
	used, began := make([]float64, len(windows)), time.Now()
	for i, w := range windows {
		used[i] = b.stat(w, user) + b.stat(w, system)
	}
	for range calls {
		time.Sleep(sampleTime / calls)
		meanwhile()
	}
	for i, w := range windows {
		used[i] = (b.stat(w, user) + b.stat(w, system) - used[i]) / time.Since(began).Seconds()
	}
	return used
}

func (b bench) megabytes(w *harness.Window) float64 {
	const residentPages = 24
	return b.stat(w, residentPages) * float64(os.Getpagesize()) / 1e6
}

// history lists the records of the games that a window has finished.
func (b bench) history(w *harness.Window) []string {
	paths, err := filepath.Glob(filepath.Join(w.DataDir, "history", "*.json"))
	if err != nil {
		b.tb.Fatalf("%v", err)
	}
	return paths
}

func (b bench) records(w *harness.Window) int { return len(b.history(w)) }

// frame is a line of a frameLog: when it was drawn, and what our code spent on it.
type frame struct{ at, cost time.Duration }

// rate is the frames a second of those drawn during a span.
func rate(frames []frame, span time.Duration) float64 { return float64(len(frames)) / span.Seconds() }

// frameLog is the file in which a window lists the frames it draws.
type frameLog struct {
	tb   harness.TB
	path string
}

func newFrameLog(tb harness.TB) frameLog {
	return frameLog{tb, filepath.Join(tb.TempDir(), "frames")}
}

func (l frameLog) options() harness.Options {
	return harness.Options{Env: []string{inspect.FramesVariable + "=" + l.path}}
}

func (l frameLog) read() []frame {
	data, err := os.ReadFile(l.path)
	if err != nil {
		l.tb.Fatalf("%v", err)
	}
	var frames []frame
	for line := range strings.Lines(string(data)) {
		if !strings.HasSuffix(line, "\n") {
			break // It is still being written.
		}
		var f frame
		if _, err := fmt.Sscan(line, &f.at, &f.cost); err != nil {
			l.tb.Fatalf("%s: %q: %v", l.path, line, err)
		}
		frames = append(frames, f)
	}
	return frames
}

// during waits for a time, and returns the frames drawn in it.
func (l frameLog) during(span time.Duration) []frame {
	began := time.Duration(time.Now().UnixNano())
	time.Sleep(span)
	return slices.DeleteFunc(l.read(), func(f frame) bool { return f.at < began || f.at >= began+span })
}

// percentile uses the nearest rank.
func percentile(values []float64, percent float64) float64 {
	rank := int(math.Ceil(percent * float64(len(values)) / 100))
	return slices.Sorted(slices.Values(values))[rank-1]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
