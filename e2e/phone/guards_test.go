package phone_test

import (
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/text/lang"
)

// The other tests would pass in silence if these checks saw nothing.
func TestTheChecksNoticeASpoiledPage(t *testing.T) {
	p := newPhone(t, serve(t), "")
	read[bool](p, `
		for (const tag of ["button", "s"]) document.body.append(document.createElement(tag));
		document.body.style.minWidth = "400px";
		document.body.setAttribute("onclick", "return");
		document.body.click();
		console.error("spoiled");
		true`)
	read[bool](p, `
		document.querySelector("#whose").style.cssText = "width: 2em; height: 1em; overflow: hidden";
		document.querySelector("#join").style.cssText = "width: 9px; min-width: 0";
		const label = document.querySelector("#name").parentElement.getBoundingClientRect();
		document.querySelector("#cast-title").style.cssText = "position: fixed; left: " + label.x + "px; top: " + label.y + "px";
		true`)
	p.language = lang.Stretched
	found := strings.Join(append(p.flaws(), p.textFlaws()...), "\n")
	for _, want := range []string{
		"button-name", "sideways", "markup", "Content Security Policy", "spoiled",
		"cut: Take a seat", "broken: Take", "overflows: Join", "overlaps", "no message: Close the news",
	} {
		harness.Eventually(t, "a fault about "+want, func() bool {
			found += strings.Join(p.takeFaults(), "\n")
			return strings.Contains(found, want)
		})
	}
}
