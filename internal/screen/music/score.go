package music

import (
	"math/rand/v2"
	"strings"
)

const (
	stepsInBar  = 8
	barsInTune  = 8
	stepsInTune = stepsInBar * barsInTune
)

// layer is a part of the band that fades in and out as one.
type layer int

const (
	calm layer = iota
	busy
	tense
	heart
	layers
)

// degree counts the notes of C major up from C0, so no note can leave the key.
type degree int

const (
	third, fifth, octave degree = 2, 4, 7
	middleC                     = 4 * octave
)

// parse reads a note such as "E5". A bare letter is in the lowest octave.
func parse(name string) degree {
	d := degree(strings.IndexByte("CDEFGAB", name[0]))
	if len(name) > 1 {
		d += octave * degree(name[1]-'0')
	}
	return d
}

func (d degree) semitones() int {
	return 12*int(d/octave) + [...]int{0, 2, 4, 5, 7, 9, 11}[d%octave]
}

// from moves a note into the octave that starts at lowest.
func (d degree) from(lowest degree) degree { return lowest + ((d-lowest)%octave+octave)%octave }

// note is one stroke. At middleC an instrument sounds as it was made.
type note struct {
	layer      layer
	instrument Instrument
	pitch      degree
	level, pan float64
}

// score says what is played at each step, which is a quaver. It has no end.
type score struct {
	tunes []tune
	notes []note
	step  int
}

// next returns the notes of the next step. They are valid until it is called again.
func (s *score) next() []note {
	played := s.step / stepsInTune
	bar, beat := s.step/stepsInBar%barsInTune, s.step%stepsInBar
	t := s.tunes[played%len(s.tunes)]
	root := parse(strings.Fields(t.chords)[bar])
	// The band picks its figures afresh every four bars, so no round of the form is like the last.
	figure := rand.NewPCG(uint64(s.step/(4*stepsInBar)), 1).Uint64()
	s.notes = s.notes[:0]
	s.melody(strings.Fields(t.melody[bar]), beat, played)
	s.calm(root, beat, figure)
	s.busy(root, beat, figure)
	s.tense(root, beat, bar)
	if beat%2 == 0 {
		s.add(heart, Heart, middleC, 1, 0)
	}
	s.step++
	return s.notes
}

// skipToTune moves on to the start of a tune.
func (s *score) skipToTune() { s.step = (s.step + stepsInTune - 1) / stepsInTune * stepsInTune }

func (s *score) add(l layer, instrument Instrument, pitch degree, level, pan float64) {
	s.notes = append(s.notes, note{l, instrument, pitch, level, pan})
}

// pick reports whether one of some rhythms, such as "x..x..x.", has a stroke on a beat.
func pick(figure uint64, beat int, rhythms ...string) bool {
	return rhythms[figure%uint64(len(rhythms))][beat] == 'x'
}

func (s *score) melody(bar []string, beat, played int) {
	switch {
	case len(bar) == 0 || bar[beat] == ".":
	case played%3 == 2:
		s.add(calm, Chime, parse(bar[beat]), 0.26, 0.15)
	default:
		s.add(calm, Marimba, parse(bar[beat]), 0.42, 0.15)
	}
}

func (s *score) calm(root degree, beat int, figure uint64) {
	bass := root.from(parse("F2"))
	switch beat {
	case 0:
		s.add(calm, Pluck, bass, 0.40, 0)
		for i, tone := range []degree{0, third, fifth} {
			s.add(calm, Keys, (root + tone).from(parse("G3")), 0.10, 0.5*float64(i-1))
		}
	case 4:
		s.add(calm, Pluck, (root + fifth).from(parse("F2")), 0.30, 0)
	case 2, 6:
		s.add(calm, Brush, middleC, 0.13, -0.3)
	}
	if pick(figure, beat, "...x..x.", "..x...x.", "..x..x..") {
		s.add(calm, Marimba, (root + third).from(middleC), 0.12, -0.4)
		s.add(calm, Marimba, (root + fifth).from(middleC), 0.12, -0.2)
	}
}

func (s *score) busy(root degree, beat int, figure uint64) {
	s.add(busy, Shaker, middleC, 0.07+0.05*float64(beat%2), 0.5)
	if pick(figure, beat, "...x...x", "...x..x.") {
		s.add(busy, Pluck, root.from(parse("C3")), 0.24, 0)
	}
	if pick(figure, beat, ".xxx.xxx", ".x.xxx.x", ".xx.xxxx", ".x.x.xxx") {
		tones := [...]degree{0, fifth, octave, third + octave, octave, fifth, third, fifth}
		s.add(busy, Pluck, root.from(parse("G3"))+tones[beat], 0.30, -0.55)
	}
}

func (s *score) tense(root degree, beat, bar int) {
	s.add(tense, Marimba, root.from(parse("C3")), 0.22-0.06*float64(beat%2), 0.3)
	if beat%2 == 1 {
		s.add(tense, Block, middleC+fifth*degree(beat/2%2), 0.14, 0.6)
		s.add(tense, Chime, (root + fifth).from(parse("G5")), 0.07, -0.6)
	}
	fill := bar%4 == 3 && beat > 4
	if beat == 2 || beat == 6 || fill {
		s.add(tense, Drum, middleC, 0.32, -0.1)
	}
}
