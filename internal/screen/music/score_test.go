package music

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryBarIsWholeAndFitsItsChord(t *testing.T) {
	wellFormed := regexp.MustCompile(`^(\.|[A-G][4-6])( (\.|[A-G][4-6])){7}$`)
	for _, tune := range form() {
		chords := strings.Fields(tune.chords)
		if len(chords) != barsInTune {
			t.Fatalf("%q is not %d chords", tune.chords, barsInTune)
		}
		for i, bar := range tune.melody {
			if bar != "" && !wellFormed.MatchString(bar) {
				t.Fatalf("%q is not eight quavers", bar)
			}
			wantChordOnStrongBeats(t, bar, chords[i])
		}
	}
}

func wantChordOnStrongBeats(t *testing.T, bar, chord string) {
	t.Helper()
	for beat, name := range strings.Fields(bar) {
		if beat%4 != 0 || name == "." {
			continue
		}
		if above := (parse(name) - parse(chord)) % octave; !slices.Contains([]degree{0, third, fifth}, above) {
			t.Errorf("%q: %s is on a strong beat, but not in the chord of %s", bar, name, chord)
		}
	}
}

func TestNoRoundOfAnEveningIsLikeAnother(t *testing.T) {
	s := score{tunes: form()}
	var rounds [][]note
	for range 40 {
		var round []note
		for range len(s.tunes) * stepsInTune {
			round = append(round, s.next()...)
		}
		if slices.ContainsFunc(rounds, func(earlier []note) bool { return slices.Equal(earlier, round) }) {
			t.Fatalf("round %d was heard before", len(rounds)+1)
		}
		rounds = append(rounds, round)
	}
}
