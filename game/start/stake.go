package start

import (
	"errors"

	"lcr/game/stage"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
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
const StakeHeight = stakeRow + 26

const stakeRow = 44

// StakeField is where a chip's worth is typed and its unit picked. Its zero value shows the stake that holds.
type StakeField struct {
	amount string
	picker unitPicker
	filled bool
}

// Frame draws the amount and the units in a wide strip, and below them what they mean or why they are refused.
// Next is the game that would start now.
func (f *StakeField) Frame(s *stage.Stage, p *Party, r geom.Rect, next table.Setup) {
	tonight := *p.Table.Evening
	if !f.filled {
		f.fill(s, tonight)
	}
	row := r.CutTop(stakeRow, 4)
	s.Text(s.Say("A chip is worth"), row.CutLeft(160, 8), canvas.Heavy(canvas.Lead))
	field := row.CutLeft(112, 10)
	nothing := s.Say("nothing (for a stake)")
	s.Field(field, &f.amount, ui.Field{ID: "stake", Placeholder: nothing, Type: canvas.Heavy(canvas.Lead)})
	f.pickUnit(s, row, unitFixed(tonight))
	stake, err := f.read(tonight)
	switch {
	case err != nil:
		refuseStake(s, field, r, err)
	case stake.Worth == 0:
		s.Text(s.Say("To play for stakes, type an amount and pick a unit."), r, canvas.Quiet(canvas.Body).Centered())
	default:
		playedFor := ledger.PlayedFor(stake, s.Kit(next.Game).Game, next, s.Language)
		s.Text(playedFor, r, canvas.Heavy(canvas.Body).In(art.Gold).Centered())
	}
}

func (f *StakeField) fill(s *stage.Stage, tonight ledger.Tonight) {
	f.picker, f.filled = newUnitPicker(), true
	if tonight.Worth > 0 {
		f.amount = money.Amount(tonight.Worth, "", s.Language)
	}
	if tonight.Stake != (record.Stake{}) || unitFixed(tonight) {
		f.picker.pick(tonight.Unit)
	}
}

func unitFixed(tonight ledger.Tonight) bool { return tonight.Counted && !tonight.Ended }

// pickUnit keeps the picker and the amount in step: a unit may also be typed with the amount, as in "$1".
func (f *StakeField) pickUnit(s *stage.Stage, r geom.Rect, fixed bool) {
	typed, _ := money.Parse(f.amount) // An amount that is refused has no unit.
	used := f.picker.frame(s, r, fixed)
	switch {
	case typed.Unit == "":
	case used:
		f.amount = money.Amount(typed.Worth, "", s.Language)
	case !fixed:
		f.picker.pick(typed.Unit)
	}
}

func refuseStake(s *stage.Stage, field, below geom.Rect, err error) {
	problem := s.Language.Sentence(err)
	if errors.Is(err, ledger.ErrUnitFixed) {
		problem = s.Say("A game has counted, so the unit stays for tonight. Type only the amount.")
	}
	s.Outline(field.Inset(-3), ui.Corner+3, 3.5, art.Loss)
	s.Text(problem, below, canvas.Heavy(canvas.Body).In(art.Loss).Centered())
}

func (f *StakeField) read(tonight ledger.Tonight) (record.Stake, error) {
	stake, err := money.Picked(f.amount, f.picker.unit())
	if err != nil {
		return stake, err
	}
	switch {
	case money.SameUnit(stake.Unit, tonight.Unit):
		stake.Unit = tonight.Unit
	case unitFixed(tonight) && stake.Worth > 0:
		return stake, ledger.ErrUnitFixed
	}
	return stake, nil
}

// Settle sets the stake that was typed, and reports true; or it goes back to a text that is refused.
func (f *StakeField) Settle(s *stage.Stage, p *Party) bool {
	tonight := *p.Table.Evening
	stake, err := f.read(tonight)
	if err != nil {
		s.Focus("stake")
		s.Play(cue.Refuse)
		return false
	}
	*f = StakeField{}
	if stake != tonight.Stake && stake.Worth+tonight.Worth > 0 {
		p.Send(protocol.Request{Type: protocol.SetStake, Worth: stake.Worth, Unit: stake.Unit})
	}
	return true
}
