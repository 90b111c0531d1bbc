package phone_test

import (
	"strings"
	"testing"

	"lcr/e2e/harness"
)

// The other tests would pass in silence if these checks saw nothing.
func TestTheChecksNoticeASpoiledPage(t *testing.T) {
	p := newPhone(newBrowser(t), t, serve(t), "")
	read[bool](p, `
		for (const tag of ["button", "s"]) document.body.append(document.createElement(tag));
		document.body.style.minWidth = "400px";
		document.body.setAttribute("onclick", "return");
		document.body.click();
		console.error("spoiled");
		true`)
	found := strings.Join(p.flaws(), "\n")
	for _, want := range []string{"button-name", "sideways", "markup", "Content Security Policy", "spoiled"} {
		harness.Eventually(t, "a fault about "+want, func() bool {
			found += strings.Join(p.takeFaults(), "\n")
			return strings.Contains(found, want)
		})
	}
}
