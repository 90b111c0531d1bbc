package phone_test

import (
	"fmt"
	"image/png"
	"net/http"
	"net/url"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

// cupNight has Ann run a cup from her phone, on which three others play too.
type cupNight struct {
	t      *testing.T
	server string
	ann    *phone
	w      *watcher
}

func TestACupIsPlayedToItsFinale(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	n := cupNight{t: t, server: serve(t, "--seed", "1")}
	n.ann = newPhone(t, n.server, "")
	n.ann.join("Ann")
	link := n.ann.create(string(lcr.ID), "Den")
	n.w = newWatcher(t, n.server, protocol.Request{Type: protocol.Watch, Code: link})
	for _, name := range []string{markedName, widestName, "Dee"} {
		n.ann.addPlayer(name)
	}
	n.ann.pick("#menu-stake")
	n.ann.fill("#stake-text", "$1")
	n.ann.tap("#stake-go")
	n.plan()
	n.playTheFirstGame()
	n.playTheFinal()
	n.seeTheFinale()
	n.takeThePicture()
	n.copyThePayments()
}

func (n cupNight) plan() {
	ann := n.ann
	ann.tap("#see-plan")
	ann.tap(`#lengths [data-key="9"]`)
	ann.awaitCount("#planned select", 9)
	ann.fits("cup plan", "#planned li, #plan-text, #plan-go")
	ann.audit("cup plan")
	ann.tap("#give-up")
	ann.tap("#confirm")
	ann.await(`!document.querySelector("#round").textContent`)

	ann.pick("#menu-cup")
	ann.tap(`#lengths [data-key="3"]`)
	ann.awaitCount("#planned select", 3)
	for at := range 2 {
		ann.choose(fmt.Sprintf("#planned li:nth-child(%d) select", at+1), "Knockout")
		n.w.await("the changed game", func() bool {
			cup := n.w.table.Evening.Cup
			return cup != nil && len(cup.Games) == 3 && cup.Games[at].Title == "Knockout"
		})
	}
}

func (n cupNight) play(round string) {
	n.ann.await(`document.body.dataset.phase === "playing"`)
	n.ann.awaitText("#round", round)
	n.w.awaitPhase(protocol.Playing)
	n.ann.rollAtOnce()
	n.w.awaitPhase(protocol.Finished)
	n.ann.awaitResult(n.w)
}

func (n cupNight) playTheFirstGame() {
	ann := n.ann
	ann.tap("#plan-go")
	n.play("Game 1 of 3")
	ann.awaitText("#own-points", fmt.Sprintf("+%d point", n.w.table.Earned[n.w.chair("Ann").Person.ID]))
	for _, person := range n.w.table.Evening.People {
		if person.Name == "Ann" {
			ann.awaitText("#own-points", fmt.Sprintf("Tonight so far: place %d, %d point", person.Place, person.Points))
		}
	}
	ann.awaitText("#scores .leads", "5 points")
	ann.awaitText("#prompt", "Up next: Knockout")
	ann.awaitText("#rematch", "Next game")
	ann.fits("cup result", "#round, #winner, #own-result, #own-points, #rematch")
	ann.audit("cup result")
}

func (n cupNight) playTheFinal() {
	ann := n.ann
	ann.tap("#see-plan")
	ann.tap("#call-final")
	ann.tap("#confirm")
	ann.awaitText("#party-note", "This is the final, for double points.")
	ann.tap("#start")
	n.play("Game 2 of 2: the final")
	ann.awaitText("#standings", "+10")
}

func (n cupNight) seeTheFinale() {
	ann, finale := n.ann, n.w.table.Evening.Finale
	ann.tap("#see-finale")
	ann.awaitText("#champion", finale.Headline)
	for _, honours := range [][]ledger.Honour{finale.Podium, finale.Awards} {
		for _, honour := range honours {
			list := "#awards"
			if honour.Name == "Ann" {
				list = "#own-award"
			}
			ann.awaitText(list, honour.Title)
			ann.awaitText(list, honour.Text)
		}
	}
	ann.fits("finale", "#champions .step, #champion, #own-award, #see-picture, #see-tonight, #rematch")
	ann.audit("finale")

	// A phone that has been to the family chat connects anew.
	ann.wifi.drop()
	n.w.await("Ann to be away", func() bool { return n.w.chair("Ann").Away })
	ann.wifi.restore(n.t)
	n.w.await("Ann to be back", func() bool { return !n.w.chair("Ann").Away })
}

func (n cupNight) takeThePicture() {
	ann := n.ann
	ann.tap("#see-picture")
	ann.await(`document.querySelector("#photo img")?.naturalWidth > 1000`)
	ann.fits("picture", "#photo img, #save-picture")
	ann.audit("picture")
	link, err := url.Parse(read[string](ann, `document.querySelector("#save-picture[download]").href`))
	check(n.t, err)
	link.Host = n.server
	request, err := http.NewRequestWithContext(n.t.Context(), http.MethodGet, link.String(), http.NoBody)
	check(n.t, err)
	answer, err := http.DefaultClient.Do(request)
	check(n.t, err)
	defer func() { check(n.t, answer.Body.Close()) }()
	_, err = png.Decode(answer.Body)
	check(n.t, err)
	ann.tap(".close")
}

func (n cupNight) copyThePayments() {
	ann, want := n.ann, ledger.AsText(n.w.table.Evening.Open())
	ann.tap("#see-tonight")
	read[bool](ann, `!addEventListener("copy", () => { window.copied = String(getSelection()); })`)
	ann.fits("tonight", "#tonight-title, #scores .tag, #scores .star")
	ann.audit("tonight")
	ann.tap("#copy-payments")
	ann.awaitText("#copy-payments", "Copied!")
	if copied := read[string](ann, "window.copied"); copied != want || want == "" {
		n.t.Errorf("copied %q, want %q", copied, want)
	}
}
