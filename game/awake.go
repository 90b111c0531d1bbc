package game

import "lcr/game/stage"

// keepAwake stops the display from sleeping while people watch it without touching the computer.
func (l *loop) keepAwake() {
	begun := l.stage.Frames > 1 // The request would slow the first frame down.
	watched := l.app.Party.Connected() || needsDisplay(l.stage.Scene, l.window.minimised)
	l.window.display.KeepAwake(begun && watched)
}

func needsDisplay(shown stage.Scene, minimised bool) bool {
	game, ok := shown.(stage.Live)
	// Others play on behind a minimised window, if the computer stays awake.
	return ok && game.Live() && (stage.IsConnected(shown) || !minimised)
}
