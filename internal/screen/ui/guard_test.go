package ui

import (
	"image"
	"testing"
	"time"

	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// player presses at a window with no display, whose screen has one main button in its corner.
type player struct {
	*UI
	now    time.Time
	mouse  geom.Point
	button Button
}

func newPlayer(t *testing.T) *player {
	t.Helper()
	c, err := canvas.New(func() {})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{UI: New(c, func(cue.Cue) {}), now: time.Unix(1, 0), mouse: geom.Pt(20, 20)}
	p.show("roll")
	p.wait(time.Second)
	return p
}

func (p *player) frame(in Input) (pressed bool) {
	in.Now, in.Mouse = p.now, p.mouse
	p.Begin(image.Pt(canvas.MinWidth, canvas.MinHeight), in)
	p.Layer("screen")
	pressed = p.Button(geom.R(0, 0, 300, 60), p.button)
	p.End()
	return pressed
}

func (p *player) show(id ID) {
	p.button = Button{ID: id, Main: true}
	p.wait(0)
}

func (p *player) wait(d time.Duration) {
	p.now = p.now.Add(d)
	p.frame(Input{})
}

func (p *player) click() bool {
	p.frame(Input{Pressed: true, Held: true})
	return p.frame(Input{Released: true, Presses: 1})
}

func (p *player) key(a Action) bool { return p.frame(Input{Actions: []Action{a}, Presses: 1}) }
func (p *player) enter() bool       { return p.key(Confirm) }

// mash presses some times, with a gap before each, and counts the presses that the button took.
func (p *player) mash(press func(*player) bool, times int, gap time.Duration) (taken int) {
	for range times {
		p.wait(gap)
		if press(p) {
			taken++
		}
	}
	return taken
}

func TestMashingNeverPressesWhatAppears(t *testing.T) {
	for name, press := range map[string]func(*player) bool{"click": (*player).click, "Enter": (*player).enter} {
		for gap := 100 * time.Millisecond; gap <= 600*time.Millisecond; gap += 100 * time.Millisecond {
			p := newPlayer(t)
			if taken := p.mash(press, 5, gap); taken != 5 {
				t.Errorf("%s every %v: the button that was there took %d of 5", name, gap, taken)
			}
			p.show("again")
			if !p.Controls[0].Guarded {
				t.Errorf("%s every %v: the new button is not reported as guarded", name, gap)
			}
			if taken := p.mash(press, 30, gap); taken != 0 {
				t.Errorf("%s every %v: the new button took %d", name, gap, taken)
			}
			if p.mash(press, 1, mashGap) != 1 {
				t.Errorf("%s every %v: the new button ignored a press after a rest", name, gap)
			}
		}
	}
}

func TestWhatLiftsTheGuard(t *testing.T) {
	for name, press := range map[string]func(*player) bool{
		"a click elsewhere on it": func(p *player) bool { p.mouse.X += 200; return p.click() },
		"Tab, then Enter":         func(p *player) bool { p.key(Next); return p.enter() },
		"its own key":             func(p *player) bool { p.button.Key = Back; return p.key(Back) },
		"instant speed":           func(p *player) bool { p.Unguarded = true; return p.click() && p.enter() },
		"being mashable":          func(p *player) bool { p.button.Mashable = true; return p.click() && p.enter() },
	} {
		p := newPlayer(t)
		p.mash(func(p *player) bool { return p.click() && p.enter() }, 3, 100*time.Millisecond)
		p.show("again")
		if p.mash(press, 1, 100*time.Millisecond) != 1 {
			t.Errorf("%s: the press was ignored", name)
		}
	}
}

func TestAfterOnePressOnlyABounceIsIgnored(t *testing.T) {
	for gap, want := range map[time.Duration]int{150 * time.Millisecond: 0, 350 * time.Millisecond: 1} {
		p := newPlayer(t)
		p.enter()
		p.show("yes")
		if taken := p.mash((*player).enter, 1, gap); taken != want {
			t.Errorf("after %v the new button took %d presses, want %d", gap, taken, want)
		}
	}
}

func TestAScreenDozesUntilSomethingHappens(t *testing.T) {
	for name, wake := range map[string]func(*player){
		"a key":     func(p *player) { p.enter() },
		"the mouse": func(p *player) { p.mouse.X++; p.wait(0) },
		"a stir":    func(p *player) { p.Stir() },
	} {
		p := newPlayer(t)
		p.wait(dozeAfter - 2*time.Second)
		early := p.Awake()
		p.wait(2 * time.Second)
		late := p.Awake()
		wake(p)
		if !early || late || !p.Awake() {
			t.Errorf("%s: awake early %v, late %v, afterwards %v", name, early, late, p.Awake())
		}
	}
}
