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

// StakeField is where a chip's worth is typed and its unit picked. Its zero value shows the stake that holds.
type StakeField struct {
	amount string
	picker unitPicker
	filled bool
	// worth is set while the amount is more than nothing.
	worth bool
}

// Frame draws the amount, over the units once there is one. It returns what the stake means, or why it is refused.
// Next is the game that would start now.
func (f *StakeField) Frame(s *stage.Stage, p *Party, r geom.Rect, next table.Setup) (note string, refused bool) {
	tonight := *p.Table.Evening
	if !f.filled {
		f.fill(s, tonight)
	}
	if r.W > 580 {
		drawStacks(s, r.CutLeft(r.H, 24).Shift(0, 18))
	}
	row := r.CutTop(54, 8)
	field := f.amountField(s, row.CutRight(min(250, row.W*0.5), 8))
	s.Text(s.Say("A chip is worth"), row, canvas.Heavy(canvas.Lead-2))
	if f.amount == "" && f.picker.word == "" {
		s.Text(s.Say("Just for fun"), r.Shift(0, -3), canvas.Plain(canvas.Small+2).In(art.Mint))
		return "", false
	}
	f.pickUnit(s, r, unitFixed(tonight))
	stake, err := f.read(tonight)
	switch {
	case err != nil:
		s.Outline(field.Inset(-3), ui.Corner+3, 3.5, art.Loss)
		return refusal(s, err), true
	case stake.Worth == 0:
		return s.Say("Just for fun"), false
	default:
		return ledger.PlayedFor(stake, s.Kit(next.Game).Game, next, s.Language), false
	}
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
	step(r.CutLeft(r.H, 6), ui.Button{ID: "stake-less", Label: s.Say("Less"), Sign: art.SignMinus}, below-1)
	step(r.CutRight(r.H, 6), ui.Button{ID: "stake-more", Label: s.Say("More"), Sign: art.SignPlus}, above)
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

func refusal(s *stage.Stage, err error) string {
	if errors.Is(err, ledger.ErrUnitFixed) {
		return s.Say("A game has counted, so the unit stays for tonight. Type only the amount.")
	}
	return s.Language.Sentence(err)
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

// drawStacks draws a stack of chips in a square, beside a taller one.
func drawStacks(s *stage.Stage, square geom.Rect) {
	const width = 60
	for stack, left := range []float64{square.X - 6, square.Right() + 6 - width} {
		for i := range 4 + 3*stack {
			at := geom.Pt(left+width/2, square.At(0, 0.62).Y-9*float64(i))
			s.Sprite(art.Chip(0), geom.Around(at, width, width*art.ChipHeight), art.White)
		}
	}
}
