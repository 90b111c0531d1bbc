package released

import (
	"slices"
	"strings"
)

// script is what the recorder does for one transcript. No request may race a timer, or playing it back would too.
type script struct {
	name  string
	flags []string
	play  func(*recorder)
}

func scripts() []script {
	return []script{
		{"lobby", []string{"--max-players", "3", "--max-games", "2"}, playLobby},
		{"lcr", nil, playLCR},
		{"lcr-rules", nil, playEachRuleSet},
		{"flying-chess", nil, playFlyingChess},
		{"lotto", []string{"--theme", "symbols"}, playLotto},
		{"lotto-calls", []string{"--start-delay", "0s", "--piece-interval", "0.1s"}, hearLottoCalls},
	}
}

func playLobby(r *recorder) {
	r.ask("Rude", `{"type":"new-grid"}`)
	r.ask("Future", `{"type":"hello","version":99}`)
	r.greet("Ada", "Ben")
	r.ask("Twin", `{"type":"hello","version":1,"name":" ADA\u0007","token":"expired"}`)
	r.greet("Late")
	r.tell("Ada", `{"type":"hello","version":1}`)
	r.until("Ada", func(m message) bool { return m.Type == "refused" })
	for _, refused := range []string{
		`hello`, `[]`, `{"type":"dance"}`, `{"type":"leave","colour":"red"}`, `{"type":"claim","call":"one"}`,
		`{"type":"create","name":"` + strings.Repeat("long", 1100) + `"}`,
		`{"type":"leave"}`, `{"type":"enter","table":9}`,
		`{"type":"create","game":"chess"}`, `{"type":"create","game":"lcr","options":{"rules":"none"}}`,
		`{"type":"create","game":"lcr","options":{"chips":1000}}`,
		`{"type":"create","game":"lcr","options":{"colour":"red"}}`,
	} {
		r.ask("Ada", "%s", refused)
	}
	r.ask("Ada", `{"type":"new-grid"}`)
	r.ask("Ada", `{"type":"create","name":"<b>Friday</b>"}`)
	r.ask("Ada", `{"type":"new-grid"}`)
	r.browse("Ben", `"table":1`)
	r.browse("Ben", `"tablePage":1,"freePage":1,"pageSize":1`)
	r.ask("Ben", `{"type":"create","game":"lcr","private":true,"screen":true}`)
	r.browse("Twin", `"table":2`)
	r.ask("Twin", `{"type":"create"}`)
	r.ask("Twin", `{"type":"watch","table":2}`)
	r.ask("Twin", `{"type":"watch","code":%q}`, r.players["Ben"].table.Code)
	r.ask("Ben", `{"type":"leave"}`)
	for range 6 {
		r.ask("Twin", `{"type":"enter","code":"000000"}`)
	}
	r.resume("Again", r.players["Ada"].token)
	r.ask("Again", `{"type":"goodbye"}`)
	r.browse("Ben", `"pageSize":5`)
}

func playLCR(r *recorder) {
	r.greet("Ada", "Ben")
	r.ask("Ada", `{"type":"create","name":"Dice","game":"lcr","options":{"chips":3}}`)
	r.ask("Ada", `{"type":"start"}`)
	r.ask("Ben", `{"type":"enter","table":1}`)
	r.ask("Ben", `{"type":"add-bot"}`)
	r.ask("Ada", `{"type":"add-bot","level":"genius"}`)
	r.ask("Ada", `{"type":"add-bot","level":"sharp"}`)
	r.ask("Ada", `{"type":"add-seat","name":"Zoë"}`)
	r.ask("Ada", `{"type":"remove","seat":3}`)
	r.ask("Ada", `{"type":"turn-time","seconds":4}`)
	r.ask("Ada", `{"type":"turn-time","seconds":600}`)
	r.ask("Ada", `{"type":"pace","pace":"quick"}`)
	r.ask("Ada", `{"type":"start"}`)
	r.ask("Ben", `{"type":"move","seat":1,"turn":0,"intent":"roll"}`)
	r.ask("Ben", `{"type":"move","seat":2,"turn":0,"intent":"roll"}`)
	r.ask("Ada", `{"type":"move","seat":1,"turn":5,"intent":"roll"}`)
	r.ask("Ada", `{"type":"move","seat":1,"turn":0,"intent":"CCC"}`)
	r.ask("Ada", `{"type":"claim","call":1}`)
	r.move("Ada", 1)
	r.ask("Ada", `{"type":"move","seat":1,"turn":0,"intent":"roll"}`)
	r.ask("Ada", `{"type":"pause","on":true}`)
	r.move("Ada", 1)
	r.ask("Ada", `{"type":"pause"}`)
	r.ask("Ada", `{"type":"rematch"}`)
	r.drop("Ben", "Ada")
	r.resume("Ben", r.players["Ben"].token)
	r.finish("Ada")
	r.ask("Ada", `{"type":"move","seat":1,"turn":999,"intent":"roll"}`)
	r.ask("Ben", `{"type":"rematch"}`)
	r.ask("Ada", `{"type":"rematch"}`)
	r.ask("Ada", `{"type":"remove","seat":1}`)
	r.readScores(1)
}

// seatAtOneScreen starts a game of turns in which one connection has every seat.
func seatAtOneScreen(r *recorder, who, fields string, others ...string) {
	r.ask(who, `{"type":"create",%s}`, fields)
	for _, name := range others {
		r.ask(who, `{"type":"add-seat","name":%q}`, name)
	}
	r.ask(who, `{"type":"turn-time","seconds":600}`)
	r.ask(who, `{"type":"start"}`)
}

func playEachRuleSet(r *recorder) {
	r.greet("Ada")
	for _, options := range []string{`"last-seat","chips":3`, `"classic","chips":3`, `"wild"`} {
		seatAtOneScreen(r, "Ada", `"game":"lcr","options":{"rules":`+options+`}`, "Ben", "Cleo")
		r.move("Ada", 20)
		r.ask("Ada", `{"type":"leave"}`)
	}
	r.readScores(3)
}

func playFlyingChess(r *recorder) {
	r.greet("Ada")
	seatAtOneScreen(r, "Ada", `"game":"flying-chess"`, "Zoë")
	r.finish("Ada")
	r.ask("Ada", `{"type":"leave"}`)

	r.greet("Ben", "Cleo")
	r.ask("Ada", `{"type":"create","game":"flying-chess","screen":true}`)
	r.ask("Ada", `{"type":"add-bot","level":"expert"}`)
	r.enter("Ben", "Ada")
	r.ask("Ada", `{"type":"add-bot"}`)
	r.ask("Ada", `{"type":"add-bot","level":"normal"}`)
	r.ask("Ada", `{"type":"add-bot"}`)
	r.ask("Cleo", `{"type":"enter","table":2}`)
	r.enter("Cleo", "Ada")
	r.ask("Ada", `{"type":"start"}`)
	r.until("Ada", func(m message) bool { return m.Table.View.Turn == 2 }) // The bot has moved.
	r.catchUp("Ben")
	r.catchUp("Cleo")
	r.ask("Cleo", `{"type":"move","seat":2,"turn":1,"intent":"roll"}`)
	r.ask("Ben", `{"type":"leave"}`)
	r.readScores(2)
}

func playLotto(r *recorder) {
	everyone := []string{"Ada", "Ben", "Cleo"}
	r.greet(everyone...)
	r.ask("Ada", `{"type":"create","name":"Friday","game":"lotto"}`)
	r.ask("Ada", `{"type":"claim","call":1}`)
	r.ask("Ada", `{"type":"add-seat","name":"Zoë"}`)
	r.enter("Ben", "Ada")
	r.ask("Ada", `{"type":"hold","on":true}`)
	r.ask("Ada", `{"type":"hold"}`)
	r.ask("Ada", `{"type":"pace","pace":"relaxed"}`)
	r.ask("Ada", `{"type":"start"}`)
	r.enter("Cleo", "Ada")
	r.ask("Ada", `{"type":"move","seat":1,"intent":"roll"}`)
	r.ask("Ada", `{"type":"claim","call":9}`)
	for _, who := range slices.Concat(everyone, everyone[:1]) {
		r.ask(who, `{"type":"claim","call":1}`)
	}
	r.ask("Cleo", `{"type":"leave"}`)
	r.enter("Cleo", "Ada")
	r.ask("Ben", `{"type":"leave"}`)
	r.enter("Ben", "Ada")
	r.ask("Ada", `{"type":"rematch"}`)
	r.readScores(1)
}

func hearLottoCalls(r *recorder) {
	r.greet("Ada", "Ben")
	r.ask("Ada", `{"type":"create"}`)
	r.tell("Ben", `{"type":"enter","table":1}`)
	r.until("Ben", func(m message) bool { return m.Table.View.Call == 7 })
}
