package evenings

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

const (
	// Format is the version of evenings.json that this program writes.
	Format = 1
	// MaxSize is the size of the largest file, in bytes.
	MaxSize = 16 << 20
	// maxAmount is exact as a float, and far below what could overflow a sum.
	maxAmount = 1e15
)

// Encode writes the file for a person to read.
func Encode(f File) ([]byte, error) {
	text, err := json.MarshalIndent(struct {
		Format int `json:"format"`
		File
	}{Format, f}, "", "  ")
	return append(text, '\n'), err
}

// Decode reads the file as people edit it. It is about money, so one unusable value refuses all of it.
// The error for a later format is record.ErrNewer.
func Decode(data []byte) (File, error) {
	object, err := lenient.Parse(data)
	if err != nil {
		return File{}, err
	}
	if format, _ := object.At("format").Number(""); format > Format {
		return File{}, fmt.Errorf("format %d is %w", format, record.ErrNewer)
	}
	var r reader
	f := File{SettledUntil: r.time(object, "settledUntil")}
	for _, item := range r.list(object, "earlier") {
		f.Earlier = append(f.Earlier, r.entry(f, item, "earlier"))
	}
	if tonight := object.At("tonight"); !tonight.Missing() {
		f.Tonight = r.entry(f, tonight, "tonight")
	}
	var settled []string
	for _, item := range r.list(object, "settled") {
		settled = append(settled, r.text(item, "settled"))
	}
	if r.err != nil {
		return File{}, r.err
	}
	return f.settleAll(settled), nil
}

// ValueError names the key of a value that cannot be used.
type ValueError struct{ Key string }

func (e ValueError) Error() string { return "unusable value for " + strconv.Quote(e.Key) }

// reader keeps the first error.
type reader struct{ err error }

func (r *reader) check(key string, usable bool) {
	if !usable && r.err == nil {
		r.err = ValueError{key}
	}
}

func (r *reader) entry(f File, v lenient.Value, key string) Entry {
	object := r.object(v, key)
	e := Entry{Began: r.time(object, "began")}
	if key != "tonight" || !object.At("id").Missing() {
		e.ID = r.text(object.At("id"), "id")
	}
	r.check("id", !f.Knows(e.ID))
	ended, err := object.At("ended").Switch("")
	r.check("ended", err == nil || object.At("ended").Missing())
	e.Ended = ended
	for _, item := range r.list(object, "paid") {
		paid := r.object(item, "paid")
		e.Paid = append(e.Paid, ledger.Transfer{
			ID: r.text(paid.At("id"), "id"), From: r.person(paid, "from"), To: r.person(paid, "to"), Amount: r.amount(paid),
		})
	}
	for _, item := range r.list(object, "purses") {
		purse := r.object(item, "purses")
		e.Purses = append(e.Purses, ledger.Purse{Person: r.person(purse, "person"), PaidBy: r.person(purse, "paidBy")})
	}
	for _, item := range r.list(object, "renamed") {
		renaming := r.object(item, "renamed")
		who, _ := renaming.At("character").Word("") // A renaming that makes no sense matches no player.
		from, _ := renaming.At("from").Text("")
		to, _ := renaming.At("to").Text("")
		e.Renamed = append(e.Renamed, Renaming{cast.Character(who), from, cmp.Or(names.Clean(to), from)})
	}
	var plan ledger.Plan
	if json.Unmarshal([]byte(object.At("plan")), &plan) == nil {
		e.Plan = plan.Checked()
	}
	return e
}

func (r *reader) object(v lenient.Value, key string) lenient.Object {
	object, err := v.Object(key)
	r.check(key, err == nil)
	return object
}

func (r *reader) list(object lenient.Object, key string) []lenient.Value {
	items, err := object.At(key).List(key)
	r.check(key, err == nil || object.At(key).Missing())
	return items
}

// text reads an id as a record does.
func (r *reader) text(v lenient.Value, key string) string {
	text, _ := v.Text(key)
	text = names.Clean(text)
	r.check(key, text != "")
	return text
}

func (r *reader) person(object lenient.Object, key string) record.PersonID {
	id, ok := record.ParsePersonID(r.text(object.At(key), key))
	r.check(key, ok)
	return id
}

func (r *reader) time(object lenient.Object, key string) time.Time {
	if object.At(key).Missing() {
		return time.Time{}
	}
	when, err := object.At(key).Time(key)
	r.check(key, err == nil)
	return when.UTC()
}

// amount does not use Value.Number, which stops at 32 bits.
func (r *reader) amount(paid lenient.Object) record.Hundredths {
	text, _ := paid.At("amount").Word("")
	amount, err := strconv.ParseFloat(text, 64)
	r.check("amount", err == nil && amount > 0 && amount <= maxAmount && amount == math.Trunc(amount))
	return record.Hundredths(amount)
}
