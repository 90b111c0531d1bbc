// Package lobby is the state machine of players, tables and their timers. It
// does no I/O and reads no clock: a server or a window wraps it.
package lobby

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"lcr/internal/text/lang"
)

// Settings are a lobby's limits and timers.
type Settings struct {
	MaxPlayers, MaxGames                            int
	IdleDelete, StartDelay, PieceInterval, EndDelay time.Duration
}

// Field describes one setting, for flags and forms alike.
type Field struct {
	Flag, Default, Range, Usage string
	Label                       lang.Text
	// Least and Most are the ends of the range, as they are typed.
	Least, Most string

	set func(settings *Settings, text string) error
}

// Set reads a value as a person types it. A refused one changes nothing, and
// its error gives the range but leaves the field to be named by the caller.
func (f Field) Set(settings *Settings, text string) error {
	return f.set(settings, strings.TrimSpace(norm.NFKC.String(text)))
}

// Defaults are the settings of a lobby that is given none.
func Defaults() Settings {
	return Settings{
		MaxPlayers: 10000, MaxGames: 2000,
		IdleDelete: 2 * time.Minute, StartDelay: 10 * time.Second,
		PieceInterval: 3 * time.Second, EndDelay: 15 * time.Second,
	}
}

// Fields lists the six settings.
func Fields() []Field {
	const tenth = time.Second / 10
	return []Field{
		Field{Flag: "max-players", Label: "Players", Usage: "How many players may be connected at once."}.
			count(2, 100000, func(s *Settings) *int { return &s.MaxPlayers }),
		Field{Flag: "max-games", Label: "Games", Usage: "How many games may exist at once."}.
			count(1, 50000, func(s *Settings) *int { return &s.MaxGames }),
		Field{Flag: "idle-delete", Label: "Idle delete", Usage: "How long a game waits for a second player."}.
			span(time.Second, 30*time.Minute, 1, func(s *Settings) *time.Duration { return &s.IdleDelete }),
		Field{Flag: "start-delay", Label: "Start delay", Usage: "From the second player's arrival to the start."}.
			span(0, 10*time.Minute, 1, func(s *Settings) *time.Duration { return &s.StartDelay }),
		Field{Flag: "piece-interval", Label: "Piece interval", Usage: "From one call to the next, in tenths of a second."}.
			span(tenth, time.Minute, tenth, func(s *Settings) *time.Duration { return &s.PieceInterval }),
		Field{Flag: "end-delay", Label: "End delay", Usage: "How long the final scores stay."}.
			span(time.Second, 10*time.Minute, 1, func(s *Settings) *time.Duration { return &s.EndDelay }),
	}
}

// count completes a field that holds a whole number.
func (f Field) count(least, most int, place func(*Settings) *int) Field {
	f.Least, f.Most = strconv.Itoa(least), strconv.Itoa(most)
	f.Default, f.Range = strconv.Itoa(*place(new(Defaults()))), f.Least+" to "+f.Most
	f.set = func(s *Settings, text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return fmt.Errorf("%.20q is not a whole number from %s", text, f.Range)
		}
		*place(s) = n
		return nil
	}
	return f
}

// span completes a field that holds a time.
func (f Field) span(least, most, step time.Duration, place func(*Settings) *time.Duration) Field {
	f.Least, f.Most = spell(least), spell(most)
	f.Default, f.Range = spell(*place(new(Defaults()))), f.Least+" to "+f.Most
	f.set = func(s *Settings, text string) error {
		d, err := readTime(text)
		if err != nil || d < least || d > most {
			return fmt.Errorf("%.20q is not a time from %s", text, f.Range)
		}
		if d%step != 0 {
			return fmt.Errorf("%.20q is not a time from %s in steps of %s", text, f.Range, spell(step))
		}
		*place(s) = d
		return nil
	}
	return f
}

// readTime accepts "90", "1,5", "2 M" and "1m 30s".
func readTime(text string) (time.Duration, error) {
	text = strings.ReplaceAll(strings.ToLower(text), ",", ".")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	// Only spaces beside a unit go, so that "1 5s" is not read as 15 seconds.
	return time.ParseDuration(regexp.MustCompile(`\s*([a-z]+)\s*`).ReplaceAllString(text, "$1"))
}

func spell(d time.Duration) string {
	if d > 0 && d%time.Minute == 0 {
		return fmt.Sprintf("%dm", d/time.Minute)
	}
	return fmt.Sprintf("%gs", d.Seconds())
}
