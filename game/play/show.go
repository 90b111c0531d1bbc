// Package play shows a game in progress: its board, the foot where turns are taken, and the pause menu.
package play

import (
	"lcr/audio"
	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/play/odds"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Show plays a table's updates on a board. The state is ahead of the picture,
// and the queue catches up.
type Show struct {
	tween.Queue
	// View is the position that the picture last caught up with.
	View rules.View
	// Said is the sentence for what just happened.
	Said string
	// Music is what plays. A board changes it as its picture does.
	Music cue.Music
	// PlayedFor says what the game is for. It is empty while stakes are off.
	PlayedFor string
	// TableSpeed is the speed of the host, which a slower screen must keep up with.
	TableSpeed float64
	// Landed, if it is set, is told of each roll once the dice lie still, unless they were skipped.
	Landed func(roll rules.Event)

	// latest is the position that the picture is catching up with.
	latest      rules.View
	meter       meter
	clock       *stage.Clock
	preferences *stage.Preferences
	sound       *audio.Player
	board       Board
	setup       table.Setup
	jumping     bool
}

// NewShow starts a show at a position.
func NewShow(s *stage.Stage, board Board, setup table.Setup, view rules.View) *Show {
	board.Reset(view)
	return &Show{
		View: view, Music: cue.Calm, latest: view, board: board, setup: setup, meter: newMeter(setup),
		clock: &s.Clock, preferences: s.Preferences, sound: s.Sound,
	}
}

// ShowWins puts the evening's wins at the chairs.
func (show *Show) ShowWins(tonight ledger.Tonight, players []protocol.Player) {
	wins := make([]int, len(players))
	for i, player := range players {
		if len(player.Crew) <= 1 { // A crew's members have each their own.
			wins[i] = tonight.Wins(player.Person)
		}
	}
	if board, ok := show.board.(Tally); ok {
		board.SetWins(wins)
	}
}

// Cue plays a sound, panned from -1 to 1, unless its moment is being skipped.
func (show *Show) Cue(c cue.Cue, pan float64) {
	// A win is never silent, and at instant speed a roll still clicks.
	if !show.Draining() || !show.jumping && (c == cue.Victory || c == cue.DieLand) {
		show.sound.Play(c, pan)
	}
}

// Present queues an update.
func (show *Show) Present(update table.Update) {
	show.latest = update.View
	for i, event := range update.Events {
		switch {
		case event.Kind == rules.Rolled: // Its sentence would give the dice away while they tumble.
			roller := show.setup.NamesFor(show.preferences.Language, event.Seat, event.Member).Of(event.Seat)
			show.Do(func() { show.Said = show.Say("%s rolls…", roller) })
		case event.Text != "":
			show.Do(func() { show.Said = event.OnScreen() })
		}
		show.animate(update, i)
		if event.Kind == rules.Rolled {
			show.Do(func() { show.land(event) })
		}
	}
	show.Do(func() {
		if update.View.Common().Winner != rules.Nobody && !show.View.Common().Over {
			show.Cue(cue.Victory, 0)
		}
		show.View = update.View
		show.board.Settle(update.View)
	})
}

func (show *Show) land(roll rules.Event) {
	if show.Landed != nil && !show.Draining() {
		show.Landed(roll)
	}
}

// animate queues the picture of one event, fitted to the event's time if it has one.
func (show *Show) animate(update table.Update, event int) {
	add := func() { show.board.Animate(show, update, event) }
	if seconds := table.ShowTime(update.Events[event : event+1]).Seconds(); seconds > 0 {
		show.Fit(seconds, add)
	} else {
		add()
	}
}

// Say words a message in the window's language.
func (show *Show) Say(text lang.Text, values ...any) string {
	return show.preferences.Say(text, values...)
}

// DrawBoard draws the felt and the game in an area, with the meter under them if it is wanted.
func (show *Show) DrawBoard(s *stage.Stage, area geom.Rect) {
	if show.Busy() && s.InFront() {
		s.Stir()
	}
	if show.PlayedFor != "" {
		note := cutStrip(s, &area, 28)
		// It comes last, as the board draws the room.
		defer drawNote(s, show.PlayedFor, note)
	}
	if !s.Settings.Odds || !odds.Knows(show.View.Common().Game) {
		show.meter.forecast.Cancel()
		show.board.Frame(s, area)
		return
	}
	strip := cutStrip(s, &area, 28)
	show.board.Frame(s, area)
	show.meter.frame(s, strip, show)
}

// drawNote draws small words on a dark tag at the left of a strip.
func drawNote(s *stage.Stage, words string, strip geom.Rect) {
	style, room := canvas.Heavy(22).In(art.Mint), strip.Pad(14, 0)
	strip.W = s.Measure(words, room, style).W + 28
	s.Fill(strip, strip.H, art.Night)
	s.Text(words, room, style)
}

// cutStrip cuts a strip from the bottom of an area. It ends short of Roll.
func cutStrip(s *stage.Stage, area *geom.Rect, height float64) geom.Rect {
	strip := area.CutBottom(height, 2)
	if roll := RollPlace(s); roll.Overlaps(strip) {
		strip.W = roll.X - 10 - strip.X
	}
	return strip
}

// Area is where the board stands while it is played.
func (show *Show) Area(s *stage.Stage) geom.Rect {
	area := s.Bounds.Pad(10, 6)
	area.CutTop(44, 0)
	return area
}

// Jump finishes the queue with no sound at all.
func (show *Show) Jump() {
	show.jumping = true
	show.Drain()
	show.jumping = false
}

// Run advances the picture by this frame's time, at the chosen speed.
func (show *Show) Run() {
	if !show.View.Common().Over {
		show.sound.Music(show.Music)
	}
	if show.preferences.Instant() || show.TableSpeed >= protocol.Instant {
		show.Drain()
		return
	}
	show.Calm = show.preferences.Settings.ReducedMotion
	show.Advance(show.clock.Seconds * max(show.preferences.Settings.Speed.Rate(), show.TableSpeed))
}

// PausedEnough reports whether the picture has been still long enough for a move that nobody pressed for.
// At instant speed that is once in each frame in which time passes.
func PausedEnough(s *stage.Stage, stillFor float64) bool {
	return stillFor >= table.BotPause.Seconds() || s.Instant() && s.Seconds > 0
}

// Board is the picture that the show plays on.
func (show *Show) Board() Board { return show.board }
