package music

// tune is eight bars: a chord for each, and a melody of eight quavers to the bar, where a dot is a rest.
type tune struct {
	chords string
	melody [barsInTune]string
}

// form is the order of the tunes. All are in C major, as the cues are.
func form() []tune {
	question := tune{"C A F G C A D G", [...]string{
		"E5 . G5 . E5 D5 C5 .", ". . A4 C5 E5 . . .", "F5 . A5 . F5 E5 C5 .", "D5 . . . . . G4 .",
		"E5 . G5 . C6 . G5 E5", "A5 . . E5 C5 . . .", "D5 F5 . A5 . F5 D5 .", "B4 . D5 . G5 . . .",
	}}
	answer := tune{"C A F G E F G C", [...]string{
		"E5 . G5 . E5 D5 C5 .", ". . A4 C5 E5 . G5 .", "A5 . F5 . C5 D5 F5 .", "G5 . . D5 . . . .",
		"G5 . E5 . B4 . E5 G5", "A5 . . F5 C5 . A4 .", "B4 D5 . G5 . E5 D5 .", "C5 . . . . . . .",
	}}
	bridge := tune{"F G E A D G C C", [...]string{
		"A5 . . G5 F5 . C5 .", "D5 . G5 . . . . .", "G5 . . F5 E5 . B4 .", "C5 . E5 . . . . .",
		"F5 . . E5 D5 . A4 .", "B4 C5 D5 . G5 . F5 .", "E5 . . . G5 . E5 D5", "C5 . . . . . . .",
	}}
	stroll := tune{"A E F C D A F G", [...]string{
		". . E5 E5 A5 . E5 .", "G5 . . . . . . .", ". . C5 C5 F5 . C5 .", "E5 . . . . . . .",
		". . A4 D5 F5 . A5 G5", "E5 . C5 . A4 . . .", "A4 C5 . F5 . . A5 .", "G5 . . . D5 . . .",
	}}
	skip := tune{"C F C G A F G C", [...]string{
		"G4 C5 . E5 . C5 G5 .", "A5 . . . F5 . . .", "G5 E5 . C5 . E5 G4 .", "B4 . . . D5 . . .",
		"A4 C5 . E5 . C5 A5 .", "C6 . A5 . F5 . . .", "G5 . D5 E5 D5 . B4 .", "C5 . . . G4 . . .",
	}}
	// The melody rests in these, so that it does not wear out its welcome.
	breather := tune{chords: "C E F C A D F G"}
	lull := tune{chords: "F C D A F C D G"}
	return []tune{
		question, answer, bridge, breather, stroll, skip, lull,
		question, bridge, stroll, breather, skip, answer,
	}
}
