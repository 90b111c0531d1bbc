package awards

import (
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func (c *counter) countFlight(event rules.Event) {
	t := c.doer(event)
	switch e := flying.Event(event); e.Kind {
	case rules.Rolled:
		t.add([...]Deed{ones, twos, threes, fours, fives, sixes}[e.Dice[0]-'1'], 1)
	case flying.Flew:
		t.add(flew, e.Steps())
		t.add(reached, e.Square())
		t.addIf(clearSky, flying.KindOf(e.Square()) == flying.Plain)
	case flying.Captured:
		t.add(caught, 1)
	case flying.Warped:
		t.add(tunnels, 1)
	case flying.Exploded:
		t.add(mines, 1)
	case flying.Paused:
		t.add(pauses, 1)
	case flying.Spun:
		t.add(wheels, 1)
	}
}
