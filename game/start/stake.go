package start

import (
	"errors"
	"slices"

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

// StakeRow is the height of a StakeField's amount.
const StakeRow = 80

const stakeNoteHeight, unitsHeight = 48, 48

// StakeField is where a chip's worth is typed and its unit picked. Its zero value shows the stake that holds.
type StakeField struct {
	amount string
	picker unitPicker
	filled bool
	// worth is set while the amount is more than nothing.
	worth bool
}

// Height is the room that the field needs. The units are offered only once there is an amount.
func (f *StakeField) Height() float64 {
	if f.amount == "" && f.picker.word == "" {
		return StakeRow
	}
	return StakeRow + unitsHeight + stakeNoteHeight
}

// Frame draws the amount. Above it are the units, and what they mean or why they are refused.
// Next is the game that would start now.
func (f *StakeField) Frame(s *stage.Stage, p *Party, r geom.Rect, next table.Setup) {
	tonight := *p.Table.Evening
	if !f.filled {
		f.fill(s, tonight)
	}
	row := r.CutBottom(StakeRow, 0)
	amount := row.CutRight(min(250, r.W*0.5), 8)
	field := f.amountField(s, amount.Middle(amount.W, 54))
	if row.W > 260 {
		stack := row.CutLeft(58, 12).Middle(58, 58*art.ChipHeight)
		for i := range 3 {
			s.Sprite(art.Chip(i), stack.Shift(0, 10-10*float64(i)), art.White)
		}
	}
	if r.H < unitsHeight {
		Captioned(s, row, s.Say("A chip is worth"), s.Say("Just for fun"))
		return
	}
	s.Text(s.Say("A chip is worth"), row.Middle(row.W, 56), canvas.Heavy(canvas.Lead-2))
	f.pickUnit(s, r.CutBottom(unitsHeight, 2), unitFixed(tonight))
	stake, err := f.read(tonight)
	switch {
	case err != nil:
		refuseStake(s, field, r, err)
	case stake.Worth == 0:
		s.Text(s.Say("Just for fun"), r, canvas.Quiet(canvas.Body).Centered())
	default:
		playedFor := ledger.PlayedFor(stake, s.Kit(next.Game).Game, next, s.Language)
		s.Text(playedFor, r, canvas.Heavy(canvas.Body).In(art.Gold).Centered())
	}
}

// Captioned draws a control's name over a few quiet words about it.
func Captioned(s *stage.Stage, r geom.Rect, name, about string) {
	quiet := canvas.Quiet(canvas.Small + 2).AtTop()
	if s.Fits(about, r.Middle(r.W, 28), quiet) {
		r = r.Middle(r.W, 68)
	} else {
		r = r.Pad(0, -4)
	}
	s.Text(name, r.CutTop(40, 0), canvas.Heavy(canvas.Lead-2))
	s.Text(about, r, quiet)
}

// amountField draws the amount between a minus and a plus, which step through the usual stakes. It returns the field.
func (f *StakeField) amountField(s *stage.Stage, r geom.Rect) geom.Rect {
	usual := []record.Hundredths{0, 5, 10, 25, 50, 100, 200, 500, 1000}
	if f.picker.picked == money.Sweets || f.picker.picked == money.OwnWord {
		usual = []record.Hundredths{0, 100, 200, 300, 500, 1000}
	}
	typed, _ := money.Parse(f.amount) // An amount that is refused counts as nothing.
	below, listed := slices.BinarySearch(usual, typed.Worth)
	above := below
	if listed {
		above++
	}
	step := func(place geom.Rect, b ui.Button, to int) {
		b.SignOnly, b.NoTab, b.Disabled = true, true, to < 0 || to >= len(usual)
		if s.Button(place, b) {
			f.amount = ""
			if usual[to] > 0 {
				f.amount = money.Amount(usual[to], "", s.Language)
			}
		}
	}
	s.Groove(r.Pad(r.H/4, 2))
	step(r.CutLeft(r.H, 6), ui.Button{ID: "stake-less", Label: s.Say("Less"), Sign: art.SignMinus, Tint: art.Rose}, below-1)
	step(r.CutRight(r.H, 6), ui.Button{ID: "stake-more", Label: s.Say("More"), Sign: art.SignPlus, Tint: art.Mint}, above)
	nothing := s.Say("nothing (for a stake)")
	s.Field(r, &f.amount, ui.Field{ID: "stake", Placeholder: nothing, Type: canvas.Heavy(canvas.Lead).Centered(), Bare: true})
	return r
}

func (f *StakeField) fill(s *stage.Stage, tonight ledger.Tonight) {
	f.picker, f.filled = newUnitPicker(), true
	if tonight.Worth > 0 {
		f.amount = money.Amount(tonight.Worth, "", s.Language)
	}
	if tonight.Stake != (record.Stake{}) || unitFixed(tonight) {
		f.picker.pick(tonight.Unit)
	}
	f.picker.meant = unitFixed(tonight)
}

func unitFixed(tonight ledger.Tonight) bool { return tonight.Counted && !tonight.Ended }

// pickUnit keeps the picker and the amount in step: a unit may also be typed with the amount, as in "$1".
func (f *StakeField) pickUnit(s *stage.Stage, r geom.Rect, fixed bool) {
	typed, _ := money.Parse(f.amount) // An amount that is refused has no unit.
	if worth := typed.Worth > 0; worth != f.worth {
		f.worth, f.picker.meant = worth, worth || fixed
	}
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
