package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/night/protocol"
)

// bareVariable holds the orders that make this program the bare server.
const bareVariable = "LCR_LOAD_BARE"

// bareOrders say how much the bare server is to send.
type bareOrders struct {
	Addr                  string
	AnswerSize, TableSize int
	// News is how many messages go to the whole table for each claim, on average.
	News float64
}

// bare has no lobby and no game. It writes padding to tables of connections.
type bare struct {
	bareOrders
	mu     sync.Mutex
	tables []*bareTable
}

type bareTable struct {
	mu    sync.Mutex
	conns []*websocket.Conn
	state []byte
	// owed is the part of a message that the claims so far have earned.
	owed float64
}

func serveBare(orders string) error {
	b := &bare{}
	if err := json.Unmarshal([]byte(orders), &b.bareOrders); err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("/ws", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			go b.serve(conn) // Returning frees the request's memory.
		}
	})
	return http.ListenAndServe(b.Addr, mux)
}

func (b *bare) serve(conn *websocket.Conn) {
	defer func() { _ = conn.CloseNow() }()
	var t *bareTable
	for {
		_, request, err := conn.Read(context.Background())
		switch {
		case err != nil:
			return
		case t != nil:
			t.answer(conn, number(request, `"call":`), b.bareOrders)
		case !bytes.Contains(request, []byte(protocol.Hello)):
			t = b.table(number(request, `"table":`))
			t.seat(conn)
		}
	}
}

// table finds a table, or for 0 starts one.
func (b *bare) table(id int) *bareTable {
	b.mu.Lock()
	defer b.mu.Unlock()
	if id == 0 {
		t := &bareTable{owed: rand.Float64()}
		b.tables = append(b.tables, t)
		id = len(b.tables)
		t.call(id, 1, b.TableSize)
		go func() {
			for call, ticks := 2, time.Tick(interval); ; call++ {
				<-ticks
				t.call(id, call, b.TableSize)
			}
		}()
	}
	return b.tables[id-1]
}

func (t *bareTable) seat(conn *websocket.Conn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.conns = append(t.conns, conn)
	write(t.state, conn)
}

func (t *bareTable) call(id, call, size int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.state = padded(size, fmt.Sprintf(`{"type":"%s","id":%d,"call":%d,"piece":1}`, protocol.Seated, id, call))
	write(t.state, t.conns...)
}

func (t *bareTable) answer(conn *websocket.Conn, call int, orders bareOrders) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.owed += orders.News
	for ; t.owed >= 1; t.owed-- {
		write(t.state, t.conns...)
	}
	write(padded(orders.AnswerSize, fmt.Sprintf(`{"type":"%s","call":%d}`, protocol.Answer, call)), conn)
}

func padded(size int, message string) []byte {
	return append([]byte(message), bytes.Repeat([]byte(" "), max(0, size-len(message)))...)
}

func write(message []byte, conns ...*websocket.Conn) {
	for _, conn := range conns {
		_ = conn.Write(context.Background(), websocket.MessageText, message) // The players count what is lost.
	}
}
