package room

import (
	"lcr/game/stage"
	"lcr/internal/rules"
)

func (p *Local) onlyBotsLeft() bool {
	for i, player := range p.table.Setup().Players {
		out := p.kit.Out != nil && p.kit.Out(p.show.View, rules.SeatAt(i))
		if player.Bot == rules.Person && !out {
			return false
		}
	}
	return !p.table.Status().Over
}

// skipToResult plays the game out, and shows only its last move.
func (p *Local) skipToResult(s *stage.Stage) {
	p.pending = nil
	p.show.Jump()
	before := p.table.View()
	update, err := p.table.PlayTurn()
	for err == nil && !update.View.Common().Over {
		p.turns.Moves.Add(update)
		before = update.View
		update, err = p.table.PlayTurn()
	}
	p.showFrom(s, p.show.Board(), before)
	p.present(s, update, err)
}
