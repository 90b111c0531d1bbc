package play

import "testing"

func TestLengthInWords(t *testing.T) {
	for _, c := range []struct {
		length Length
		rate   float64
		want   string
	}{
		{Length{64, 88}, 1, "About 65 seconds; 9 in 10 end within 90."},
		{Length{300, 400}, 2, "About 2.5 minutes; 9 in 10 end within 3.5."},
		{Length{250, 410}, 1, "About 4 minutes; 9 in 10 end within 7."},
		{Length{10000, 10600}, 1, "About 3 hours; 9 in 10 end within 3.5."},
	} {
		if got := c.length.Phrase(c.rate).String(); got != c.want {
			t.Errorf("%+v at %v: got %q, want %q", c.length, c.rate, got, c.want)
		}
	}
	const want = "Etwa 2,5 Minuten; 9 von 10 Spielen enden nach spätestens 3,5."
	if got := (Length{300, 400}).Phrase(2).In("de"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLengthRoughly(t *testing.T) {
	for seconds, want := range map[float64]string{
		40: "Under a minute", 160: "About a minute", 200: "About 2 minutes", 20000: "About 3 hours",
	} {
		if got := (Length{Mean: seconds}).Roughly(2).String(); got != want {
			t.Errorf("%v s at double speed: got %q, want %q", seconds, got, want)
		}
	}
}
