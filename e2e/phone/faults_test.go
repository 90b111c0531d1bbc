package phone_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// tapTheLine lets a test stand in for the server. It keeps the last table as `told`, and what the page sends in `sent`.
// hear(message) gives the page a message. Once `cut` is set, nothing else passes either way.
func (p *phone) tapTheLine() {
	p.t.Helper()
	read[bool](p, `(() => {
		const send = WebSocket.prototype.send;
		window.sent = [];
		WebSocket.prototype.send = function (text) {
			sent.push(JSON.parse(text));
			if (!this.tapped) {
				const deliver = this.tapped = this.onmessage;
				window.hear = message => deliver({data: JSON.stringify(message)}) ?? true;
				this.onmessage = event => {
					if (window.cut) return;
					window.told = JSON.parse(event.data).table ?? window.told;
					deliver(event);
				};
			}
			if (!window.cut) send.call(this, text);
		};
		return true;
	})()`)
}

// retell runs JavaScript that changes `told`, and gives that table to the page with more fields of a message.
func (p *phone) retell(change string, more protocol.Message) {
	p.t.Helper()
	fields, err := json.Marshal(more)
	check(p.t, err)
	read[bool](p, `window.cut = true; %s; hear({...%s, type: "table", table: told})`, change, fields)
}

func TestLottoSaysWhatBecameOfAClaim(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1", "--piece-interval", "10s")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: lotto.ID})
	p := newPhone(t, server, "")
	p.tapTheLine()
	p.join("Ann")
	p.tap("#games .main")
	w.awaitPlayers(2)
	w.Send(protocol.Request{Type: protocol.StartNow})
	p.awaitScreen("lotto")
	own := p.numbers(cells)
	call := func(piece int) {
		p.retell(fmt.Sprintf("told.leftMs = 6e4; told.view.call++; told.view.piece = %d", piece), protocol.Message{})
		p.await(`document.querySelector("#piece[aria-disabled=false]")?.dataset.call == told.view.call`)
	}
	const verdict = `document.querySelector("#verdict").textContent`
	doubleTap := func(number int) int {
		return read[int](p, `(box => {
			for (const _ of [1, 2]) box.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true, width: 20}));
			return sent.filter(r => r.type === "claim").length;
		})(document.querySelector('#grid [data-number="%d"]'))`, number)
	}

	call(own[0])
	if other, called := doubleTap(own[1]), doubleTap(own[0]); other != 0 || called != 1 {
		t.Errorf("another box made %d claims, and the called box %d", other, called)
	}
	p.await(`hear({type: "answer", call: told.view.call, events: [{kind: "erred", seat: 2}]}) && %s.includes("Not on")`, verdict)
	call(own[1])
	p.await(`%s === ""`, verdict)
	p.await(`hear({type: "answer", call: told.view.call - 1}) && %s === "Too late!The next piece had come."`, verdict)

	p.retell(fmt.Sprintf("told.players[0].away = true; told.view.seats[1].marked = [%d]", own[2]), protocol.Message{})
	p.awaitText(`#rivals [data-seat="1"]:has([data-mood="asleep"])`, "away")
	read[bool](p, `hear({type: "welcome", player: told.players[1].id, name: "Ann", token: "t"})`)
	p.retell("told.view.seats[1].marked = []", protocol.Message{})
	p.await(`%s === "Play was interrupted.You lose %d."`, verdict, own[2])
	p.shoot("lotto undone")

	p.retell(`told.phase = "finished"; told.view.over = true`, protocol.Message{})
	p.await(`document.querySelector("#seconds").checkVisibility({visibilityProperty: true})`)
	read[bool](p, `hear({type: "free", left: [told.id]}) && hear({type: "lobby", lobby: {tableCount: 2, freeCount: 0, tables: [
		{...told, phase: "playing"}, {id: 9, name: "Den", game: "lcr", phase: "waiting", count: 1, party: true, entry: "ABCDEF"}]}})`)
	p.awaitCount("#games li", 2)
	p.awaitCount("#games .main", 1)
	p.tap("#games .main")
	p.await(`sent.some(r => r.type === "look" && r.code === "ABCDEF")`)
}

func TestACrowdedPartyHidesNothing(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{
		Type: protocol.Create, Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 3)), Screen: true, Party: true,
	})
	p := newPhone(t, server, "")
	p.tapTheLine()
	p.join("Ann")
	p.tap("#games .main")
	w.awaitPlayers(1)
	for i := range 14 {
		w.Send(protocol.Request{Type: protocol.AddSeat, Name: fmt.Sprint("Bartholomew ", i)})
	}
	w.awaitPlayers(15)
	read[bool](p, `import("./news.js").then(news => news.tell("Old news.", false) ?? true)`)
	w.Send(protocol.Request{Type: protocol.StartNow})
	p.await(`"mine" in document.body.dataset`)
	if !read[bool](p, `!document.querySelector("#news p") && !document.querySelector("#seats bdi").translate`) {
		t.Error("the news has lingered into the game, or a translator may rewrite names")
	}
	p.tap("#open-whole")
	p.shoot("table on your turn")
	p.tap("#whole .your-turn")
	p.tap("#roll")
	p.awaitText("#prompt", "Bartholomew 0 to roll")
	p.retell(`told.view.turn = 1; told.view.seats[0].chips = 12;
		told.view.choices = told.players.slice(1).map((_, i) => ({move: "take:" + (i + 2), rival: i + 2}))`, protocol.Message{})
	p.awaitCount("#choices button", 14)
	p.fits("wild names", "#dice .die, #choices bdi, .own .figure b")
	p.await(`[...document.querySelectorAll("#choices bdi")].every(e => e.scrollWidth <= e.clientWidth)`)

	p.retell("told.view.goesOut = true; told.view.choices = []; Object.assign(told.view.seats[1], {chips: 0, passes: 1})",
		protocol.Message{Events: []rules.Event{{Kind: lcr.Pays, Text: "Ann passes 1.", Caption: "Ann gives 1."}}})
	p.awaitText("#said", "Ann gives 1.")
	p.awaitText(".on-left .lives:has(.heart + .lost)", "1 life")

	long := "Bartholomew 12 was removed. Their seat plays itself until the game ends. Still to settle: Bartholomew 12 pays Ann €6. " +
		"Bartholomew 12 pays Bartholomew 11 €3."
	p.retell("told.view.turn = 6; told.view.choices = []", protocol.Message{Text: long})
	p.awaitText("#news", "€3")
	p.await(`(e => e.scrollHeight <= e.clientHeight)(document.querySelector("#news"))`)
	if read[bool](p, `[9, 10, 11, 6, 2].every(seat => hear({type: "reaction", reaction: {emote: "groan", name: "Bartholomew", seat}})) &&
		(roller => [...document.querySelectorAll(".bubble")].map(e => e.getBoundingClientRect()).some(b =>
			b.bottom > roller.top + 8 && b.right > roller.left && b.left < roller.right)
		)(document.querySelector(".far .character").getBoundingClientRect())`) {
		t.Error("a reaction covers the roller")
	}
	p.shoot("reactions and news")

	p.retell(`const mine = told.chairs[0]; told.chairs[1].id = told.creator = mine.id; mine.name = "Anna"`, protocol.Message{})
	p.await(`document.querySelector('#chairs [data-name="Anna"] small')?.textContent === "you · host"`)
	p.retell(`told.onlookers = [told.chairs[0]]; told.hostMay.push("sit")`, protocol.Message{})
	p.tap("#banner-yes")
	p.await(`sent.at(-1).type === "sit" && document.querySelector("#moves li")`)
	p.choose("#language", "de")
	p.awaitCount("#moves li", 0)

	p.await("!(window.cut = false)")
	p.wifi.drop()
	p.await(`document.querySelector("#link").dataset.state === "offline"`)
	p.tap("#leave")
	p.tap("#confirm-leave")
	p.awaitScreen("lobby")
	p.wifi.restore(t)
	w.await("Ann to have left", func() bool { return w.table.Players[0].Left })
	p.await(`document.body.dataset.screen === "lobby" && !localStorage.getItem("lcr-leaving")`)
}
