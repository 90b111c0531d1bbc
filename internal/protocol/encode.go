package protocol

import (
	"encoding/json"
	"strconv"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// AppendMessage appends what json.Marshal would give. A game in play sends its
// table and answers so often that those are written without reflection. A
// table's view is copied unchecked, so it must have come from AppendView.
func AppendMessage(to []byte, m *Message) ([]byte, error) {
	if !m.frequent() {
		text, err := json.Marshal(m)
		return append(to, text...), err
	}
	b := buffer(to).text(`{"type":`, string(m.Type))
	if m.Table != nil {
		b = b.raw(`,"table":`).table(m.Table)
	}
	b = b.numberIfAny(`,"call":`, m.Call)
	if len(m.Events) > 0 {
		b = list(b.raw(`,"events":`), m.Events, buffer.event)
	}
	return b.raw("}"), nil
}

func (m *Message) frequent() bool {
	return m.Version == 0 && m.Player == 0 && m.Name == "" && m.Token == "" && m.Theme == "" && m.Grid == nil &&
		m.Lobby == nil && len(m.Record) == 0 && m.Code == "" && m.Text == ""
}

// AppendView appends what json.Marshal would give, and is quicker for a game of Lotto in play.
func AppendView(to []byte, view rules.View) ([]byte, error) {
	v, ok := view.(*lotto.View)
	if !ok || len(v.Choices) > 0 || len(v.Standings) > 0 {
		text, err := json.Marshal(view)
		return append(to, text...), err
	}
	b := buffer(to).text(`{"game":`, string(v.Game)).flag(`,"over":`, v.Over).
		seat(`,"winner":`, v.Winner).seat(`,"turn":`, v.Turn).number(`,"moves":`, v.Moves).text(`,"prompt":`, v.Prompt).
		number(`,"call":`, v.Call).number(`,"piece":`, v.Piece).seat(`,"takenBy":`, v.TakenBy)
	b = list(b.raw(`,"recent":`), v.Recent, buffer.piece)
	return list(b.raw(`,"seats":`), v.Seats, buffer.card).raw("}"), nil
}

func (b buffer) card(s *lotto.SeatView) buffer {
	b = b.text(`{"name":`, s.Name).flag(`,"seated":`, s.Seated)
	return list(b.raw(`,"marked":`), s.Marked, buffer.piece).number(`,"score":`, s.Score).
		number(`,"points":{"boxes":`, s.Points.Boxes).number(`,"lines":`, s.Points.Lines).number(`,"grid":`, s.Points.Grid).raw("}}")
}

func (b buffer) piece(n *int) buffer { return b.number("", *n) }

func (b buffer) table(t *Table) buffer {
	b = b.id(`{"id":`, int64(t.ID)).text(`,"name":`, t.Name).text(`,"game":`, string(t.Game)).
		text(`,"phase":`, string(t.Phase)).number(`,"count":`, t.Count)
	b = list(b.raw(`,"players":`), t.Players, buffer.player).
		id(`,"creator":`, int64(t.Creator)).text(`,"pace":`, string(t.Pace)).
		flagIfSet(`,"held":`, t.Held).flagIfSet(`,"paused":`, t.Paused).options(&t.Options).
		textIfAny(`,"code":`, t.Code).flagIfSet(`,"private":`, t.Private).
		numberIfAny(`,"watchers":`, t.Watchers).numberIfAny(`,"turnSeconds":`, t.TurnSeconds).
		number(`,"leftMs":`, t.LeftMs).number(`,"totalMs":`, t.TotalMs)
	if len(t.View) > 0 {
		b = append(b.raw(`,"view":`), t.View...)
	}
	return b.raw("}")
}

// options may be slow, as Lotto has none and turns come seldom.
func (b buffer) options(o *rules.Options) buffer {
	if o.Rules == "" && o.Chips == 0 && o.Grids == nil {
		return b
	}
	text, _ := json.Marshal(*o) // Strings and numbers cannot fail.
	return append(b.raw(`,"options":`), text...)
}

func (b buffer) player(p *Player) buffer {
	return b.id(`{"id":`, int64(p.ID)).text(`,"name":`, p.Name).textIfAny(`,"bot":`, string(p.Bot)).
		flagIfSet(`,"away":`, p.Away).flagIfSet(`,"left":`, p.Left).flagIfSet(`,"rematch":`, p.Rematch).raw("}")
}

func (b buffer) event(e *rules.Event) buffer {
	return b.number(`{"n":`, e.N).text(`,"kind":`, string(e.Kind)).
		numberIfAny(`,"seat":`, int(e.Seat)).numberIfAny(`,"other":`, int(e.Other)).
		number(`,"count":`, e.Count).number(`,"otherCount":`, e.OtherCount).
		textIfAny(`,"dice":`, string(e.Dice)).numberIfAny(`,"number":`, e.Number).textIfAny(`,"text":`, e.Text).raw("}")
}

func (b buffer) seat(key string, seat rules.Seat) buffer {
	if seat == rules.Nobody {
		return b.raw(key).raw("null")
	}
	return b.number(key, int(seat))
}

func (b buffer) id(key string, id int64) buffer { return strconv.AppendInt(b.raw(key), id, 10) }
