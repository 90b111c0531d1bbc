package main

import "lcr/internal/screen/music"

// band makes the samples that the music is played from. The band sets their levels.
func band() map[music.Instrument]recipe {
	const peak = 0.5
	return map[music.Instrument]recipe{
		music.Marimba: {1.3, peak, bandMarimba},
		music.Chime:   {2.2, peak, func(tr *track) { tr.bell(0, c4, 1, 0.60) }},
		music.Keys:    {2.6, peak, bandKeys},
		music.Pluck:   {0.6, peak, bandString},
		music.Block:   {0.08, peak, func(tr *track) { tr.clack(0, c6, 1, 0.010) }},
		music.Brush:   {0.30, peak, bandBrush},
		music.Shaker:  {0.12, peak, func(tr *track) { tr.noise(0, 3600, 1, envelope{0.014, 0.020}) }},
		music.Drum:    {0.35, peak, func(tr *track) { tr.thud(0, c3, 1, 0.06) }},
		music.Heart:   {0.55, peak, bandHeart},
	}
}

func bandMarimba(tr *track) {
	tr.noise(0, 2*c4, 0.08, envelope{0.002, 0.006})
	tr.ring(0, c4, 1, envelope{0.006, 0.30})
	tr.ring(0, 4*c4, 0.26, envelope{0.004, 0.07})
	tr.soften(2000) // Played two octaves up, the mallet would tick.
	tr.room(0.10)
}

// bandKeys is a soft electric piano, whose two tines beat slowly.
func bandKeys(tr *track) {
	tr.ring(0, c4, 1, envelope{0.02, 1.1})
	tr.ring(0, 1.004*c4, 0.3, envelope{0.02, 1.1})
	tr.ring(0, 2*c4, 0.25, envelope{0.015, 0.6})
	tr.ring(0, 3*c4, 0.06, envelope{0.01, 0.3})
}

// bandString is also the bass: played far below its pitch, it is longer and softer.
func bandString(tr *track) { tr.plucked(0, c4, 1, envelope{0.004, 0.17}) }

func bandBrush(tr *track) {
	tr.noise(0, 2600, 1, envelope{0.006, 0.030})
	tr.noise(0, 1700, 0.4, envelope{0.04, 0.07})
	tr.soften(6000)
}

// bandHeart is both beats of a heart, with overtones that a laptop's speakers can play.
func bandHeart(tr *track) {
	for _, beat := range []struct{ start, level float64 }{{0, 1}, {0.19, 0.7}} {
		tr.whistle(beat.start, g3/2, c3/2, 0.06, beat.level, envelope{0.008, 0.055})
		tr.whistle(beat.start, g3, c3, 0.06, 0.6*beat.level, envelope{0.008, 0.040})
		tr.noise(beat.start, 280, 0.2*beat.level, envelope{0.005, 0.020})
	}
	tr.soften(900)
}
