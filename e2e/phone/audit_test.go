package phone_test

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
)

const axeFile = "../../node_modules/axe-core/axe.min.js"

// audit holds what is on the screen to the rules that every screen must meet.
func (p *phone) audit(moment string) {
	p.t.Helper()
	// Colours that are still fading in would be judged too faint. The timer never rests.
	p.await(`document.getAnimations().every(a => a.playState !== "running" || a.effect.target.closest("#timer, #confetti"))`)
	p.shoot(moment)
	for _, fault := range p.flaws() {
		p.t.Errorf("%s: %s", moment, fault)
	}
}

func (p *phone) flaws() []string {
	p.t.Helper()
	if !read[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(axeFile)
		if err != nil {
			p.t.Fatalf("run `npm ci` first: %v", err)
		}
		read[bool](p, "%s\n;true", source)
	}
	// With preload, axe would fetch the style sheets, against the page's policy.
	flaws := read[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then(result =>
		result.violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html + " " + n.failureSummary)))`)
	if read[bool](p, `document.documentElement.scrollWidth > %d || [...document.querySelectorAll("body, body *")].some(e =>
		/auto|scroll/.test(getComputedStyle(e).overflowX) && e.scrollWidth > e.clientWidth)`, p.width) {
		flaws = append(flaws, "the page scrolls sideways")
	}
	if read[bool](p, `document.querySelector("s") !== null`) {
		flaws = append(flaws, "a name ran as markup")
	}
	return flaws
}

// shotFile is where a picture belongs, or empty if none are wanted.
func (p *phone) shotFile(moment string) string {
	dir := os.Getenv("LCR_SHOTS")
	if dir == "" {
		return ""
	}
	check(p.t, os.MkdirAll(dir, 0o755))
	return filepath.Join(dir, strings.ReplaceAll(moment, " ", "-")+".png")
}

func (p *phone) shoot(moment string) {
	p.t.Helper()
	if file := p.shotFile(moment); file != "" {
		check(p.t, os.WriteFile(file, run(p, chromedp.FullScreenshot(100)), 0o644))
	}
}
