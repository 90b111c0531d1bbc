package game

import "lcr/game/scene"

// keepAwake stops the display from sleeping while people watch it without touching the computer.
func (l *loop) keepAwake() {
	begun := l.stage.Frames > 1 // The request would slow the first frame down.
	l.window.display.KeepAwake(begun && needsDisplay(l.stage.Scene, l.window.minimised))
}

func needsDisplay(shown scene.Scene, minimised bool) bool {
	game, ok := shown.(scene.Live)
	_, connected := shown.(scene.Closer) // Others play on behind a minimised window, if the computer stays awake.
	return ok && game.Live() && (connected || !minimised)
}
