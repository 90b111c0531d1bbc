package stage

import "time"

// longestFrame keeps a stall from skipping a whole animation.
const longestFrame = 0.35

// Clock is the time of the frame being drawn.
type Clock struct {
	Now time.Time
	// Seconds is the time since the last frame.
	Seconds float64
	// Frames counts the frames since the window opened.
	Frames int
}

// Tick starts the next frame.
func (c *Clock) Tick(now time.Time) {
	if c.Frames > 0 {
		c.Seconds = min(longestFrame, now.Sub(c.Now).Seconds())
	}
	c.Now = now
	c.Frames++
}
