package speech

import (
	"context"
	"maps"
	"slices"
	"time"

	"lcr/internal/text/lang"
)

const (
	// patience is how long a line may take to start, once the speaker is free. After that it is stale.
	patience = 2 * time.Second
	// engineLimit ends an engine that hangs.
	engineLimit = 10 * time.Second
	// breather leaves the processor to the game between two lines that are made ahead.
	breather = 150 * time.Millisecond
	// recheck is how often Check tries again, so that a voice is noticed once it is installed.
	recheck = 3 * time.Second
	// closeLimit is time enough for an engine to end its process and remove its file.
	closeLimit = 200 * time.Millisecond
)

// Speaker plays one line at a time.
type Speaker interface {
	// Audible reports whether a line would be heard.
	Audible() bool
	Speak(Sound)
	Speaking() bool
	Hush()
}

// Voice says lines in time or not at all. Its methods belong to one goroutine, and never wait for the engine.
type Voice struct {
	engine  Engine
	speaker Speaker
	wake    func()
	now     time.Time

	// next is the line that waits, and after the one behind it. Either may be nil.
	next, after *waiting
	// urgent makes the sound of the next line, and spare that of any other.
	urgent, spare *job
	// prepared are the lines whose sounds are kept, and ahead those of them that are still to be made.
	prepared, ahead []Line
	kept            map[Line]Sound
	// restUntil holds spare work back.
	restUntil time.Time
	// works has each language that was tried, with how that went.
	works map[lang.Language]bool
}

type waiting struct {
	Line
	sound *Sound
	since time.Time
}

// job is the engine at work on a line. Its sound and error are set once done is closed.
type job struct {
	line      Line
	stop      context.CancelFunc
	abandoned bool
	done      chan struct{}
	sound     Sound
	err       error
}

// NewVoice does nothing until it is given a line. Any goroutine may call wake, which asks for an Update.
func NewVoice(engine Engine, speaker Speaker, wake func()) *Voice {
	return &Voice{engine: engine, speaker: speaker, wake: wake, kept: map[Line]Sound{}, works: map[lang.Language]bool{}}
}

// Interrupt says a line in the place of all others.
func (v *Voice) Interrupt(line Line) {
	v.speaker.Hush()
	v.Withdraw()
	v.Then(line)
}

// Then says a line after the others. Only two can wait: a third takes the place of the second.
func (v *Voice) Then(line Line) {
	if !v.speaker.Audible() {
		return
	}
	v.after = &waiting{Line: line}
	if sound, kept := v.kept[line]; kept {
		v.after.sound = &sound
	}
	v.serve()
}

// Withdraw drops the lines that wait.
func (v *Voice) Withdraw() {
	v.after = nil
	v.dropNext()
}

// dropNext lets the engine finish a line that will be kept.
func (v *Voice) dropNext() {
	v.next = nil
	if v.urgent != nil && !slices.Contains(v.prepared, v.urgent.line) {
		v.urgent.abandon()
	}
}

// Prepare has the sounds of some lines made ahead and kept, in the place of any others.
func (v *Voice) Prepare(lines []Line) {
	if slices.Equal(lines, v.prepared) {
		return
	}
	v.prepared, v.ahead = lines, lines
	clear(v.kept)
}

// Check finds out whether a language can be spoken, for Lacking. It may be called in every frame.
func (v *Voice) Check(l lang.Language) {
	if !v.works[l] && v.rested() {
		v.spare = v.start(Line{"1", l}, v.wake)
	}
}

// Lacking lists the languages that the engine has last failed in.
func (v *Voice) Lacking() []lang.Language {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(v.works)), func(l lang.Language) bool { return v.works[l] })
}

// Update must be called in every frame, before any other method.
func (v *Voice) Update(now time.Time) {
	v.now = now
	if v.urgent.finished() {
		v.collect(v.urgent)
		v.urgent = nil
	}
	if v.spare.finished() {
		v.collect(v.spare)
		v.restUntil = now.Add(breather)
		if v.spare.err != nil {
			v.restUntil = now.Add(recheck)
		}
		v.spare = nil
	}
	v.serve()
	v.workAhead()
}

func (v *Voice) collect(j *job) {
	if j.abandoned {
		return
	}
	v.works[j.line.Language] = j.err == nil
	awaited := v.next != nil && v.next.Line == j.line
	if j.err != nil {
		if awaited {
			v.next = nil
		}
		return
	}
	if awaited {
		v.next.sound = &j.sound
	}
	if slices.Contains(v.prepared, j.line) {
		v.kept[j.line] = j.sound
	}
}

// serve brings the line that waits a step nearer to being heard.
func (v *Voice) serve() {
	if v.next == nil && v.after != nil {
		v.next, v.after = v.after, nil
		v.next.since = v.now
	}
	next := v.next
	switch {
	case next == nil:
		return
	case v.speaker.Speaking():
		next.since = v.now
	case v.now.Sub(next.since) > patience || !v.speaker.Audible():
		v.dropNext()
		return
	case next.sound != nil:
		v.speaker.Speak(*next.sound)
		v.next = nil
	}
	if next.sound == nil && v.urgent == nil {
		v.urgent = v.start(next.Line, v.wake)
	}
}

// workAhead makes one more of the prepared lines. It leaves them while their language fails.
func (v *Voice) workAhead() {
	if len(v.ahead) == 0 || v.urgent != nil || !v.rested() || !v.speaker.Audible() {
		return
	}
	line := v.ahead[0]
	if works, tried := v.works[line.Language]; tried && !works {
		return
	}
	v.ahead = v.ahead[1:]
	if _, kept := v.kept[line]; !kept {
		v.spare = v.start(line, func() {})
	}
}

func (v *Voice) rested() bool { return v.spare == nil && !v.now.Before(v.restUntil) }

func (v *Voice) start(line Line, then func()) *job {
	ctx, stop := context.WithTimeout(context.Background(), engineLimit)
	j := &job{line: line, stop: stop, done: make(chan struct{})}
	go func() {
		defer stop()
		j.sound, j.err = v.engine(ctx, line)
		close(j.done)
		then()
	}()
	return j
}

// Close ends what the engine is doing.
func (v *Voice) Close() {
	jobs := slices.DeleteFunc([]*job{v.urgent, v.spare}, func(j *job) bool { return j == nil })
	for _, j := range jobs {
		j.abandon()
	}
	limit := time.After(closeLimit)
	for _, j := range jobs {
		select {
		case <-j.done:
		case <-limit:
			return
		}
	}
}

func (j *job) abandon() {
	j.abandoned = true
	j.stop()
}

func (j *job) finished() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}
