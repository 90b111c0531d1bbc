package start

import (
	"errors"

	"lcr/game/stage"
	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// StakeHeight is the room that a StakeField needs.
const StakeHeight = 46

// StakeField is where the worth of a chip is typed. Its zero value shows the stake that holds.
type StakeField struct {
	text   string
	filled bool
}

// Frame draws the field in a wide strip, and beside it what the text means or why it is refused.
// Next is the game that would start now.
func (f *StakeField) Frame(s *stage.Stage, r geom.Rect, next table.Setup) {
	tonight, _ := s.Score()
	if !f.filled && tonight.Worth > 0 {
		f.text = money.Amount(tonight.Worth, tonight.Unit, s.Language)
	}
	f.filled = true
	s.Text(s.Say("A chip is worth"), r.CutLeft(180, 8), canvas.Heavy(canvas.Lead))
	field := r.CutLeft(200, 16)
	nothing := s.Say("nothing (for a stake)")
	s.Field(field, &f.text, ui.Field{ID: "stake", Placeholder: nothing, Type: canvas.Heavy(canvas.Lead)})
	stake, err := f.read(s, tonight)
	switch {
	case err != nil:
		refuseStake(s, field, r, tonight, err)
	case stake.Worth == 0:
		s.Text(s.Say("To play for stakes, type $0.25 or 2 sweets."), r, canvas.Quiet(canvas.Body))
	default:
		s.Text(party.PlayedFor(stake, s.Kit(next.Game).Game, next, s.Language), r, canvas.Heavy(canvas.Body).In(art.Gold))
	}
}

func refuseStake(s *stage.Stage, field, beside geom.Rect, tonight party.Tonight, err error) {
	problem := s.Language.Sentence(err)
	if errors.Is(err, party.ErrUnitFixed) {
		problem = s.Say("A game has counted, so the unit stays for tonight. Type it like this: %s.",
			money.Amount(100, tonight.Unit, s.Language))
	}
	s.Outline(field.Inset(-3), ui.Corner+3, 3.5, art.Loss)
	s.Text(problem, beside, canvas.Heavy(canvas.Body).In(art.Loss))
}

func (f *StakeField) read(s *stage.Stage, tonight party.Tonight) (record.Stake, error) {
	stake, err := money.Parse(f.text)
	if err != nil {
		return stake, err
	}
	evening := party.Evening{Stake: tonight.Stake, Counted: tonight.Counted, Ended: tonight.Ended}
	evening, err = evening.SetStake(s.Now, stake)
	return evening.Stake, err
}

// Settle sets the stake that was typed, and reports true; or it goes back to a text that is refused.
func (f *StakeField) Settle(s *stage.Stage) bool {
	tonight, _ := s.Score()
	stake, err := f.read(s, tonight)
	if err != nil {
		s.Focus("stake")
		s.Play(cue.Refuse)
		return false
	}
	*f = StakeField{}
	switch {
	case stake == tonight.Stake, stake.Worth == 0 && tonight.Worth == 0:
	case s.Hosted != nil:
		s.Hosted.Send(protocol.Request{Type: protocol.SetStake, Worth: stake.Worth, Unit: stake.Unit})
	default:
		_ = s.SetStake(stake) // Reading it has checked it against this evening.
	}
	return true
}
