package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// MaxRequestBytes is the size of the largest request.
const MaxRequestBytes = 4096

// Decode reads one request, strictly, so that a client's author hears of a
// misspelt field. Its errors are fit to send back. Whether the request makes
// sense just now is for the lobby to say.
func Decode(data []byte) (Request, error) {
	switch {
	case len(data) > MaxRequestBytes:
		return Request{}, fmt.Errorf("it is over %d bytes", MaxRequestBytes)
	case !utf8.Valid(data):
		return Request{}, errors.New("it is not UTF-8")
	}
	var request Request
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return foreignHello(data, explain(err))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Request{}, errors.New("something follows the JSON object")
	}
	if err := request.check(); err != nil {
		return Request{}, err
	}
	return request, nil
}

// foreignHello lets the greeting of another version through, whatever its
// fields, so that its sender is told about the version.
func foreignHello(data []byte, otherwise error) (Request, error) {
	var head struct {
		Type    Ask `json:"type"`
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &head) == nil && head.Type == Hello && head.Version > Version {
		return Request{Type: Hello, Version: head.Version}, nil
	}
	return Request{}, otherwise
}

func explain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("%q has the wrong kind of value", wrong.Field)
	}
	// encoding/json has no type for this error.
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("there is no field %.40s", field)
	}
	return errors.New("it is not a JSON object")
}

func (r Request) check() error {
	switch r.Type {
	case Hello, Goodbye, Browse, NewGrid, Create, Enter, Leave, Claim, Rematch, SetPace, Hold, StartNow, Pause,
		Watch, Move, React, Speak, AddBot, AddSeat, Remove, SetTurnTime,
		Look, Next, Restart, Arrange, Shuffle, SetChair, SetStake, Lock, EndEvening,
		Sit, HandOver, TakeBack, ToScreen, AskLeaving, LetBack, Forget, Paid, SetPurse, Continue, Skip, SetSpeed, SetPlaces, Shown,
		CallNext, SetPrinted, DealCrews, Lend, Share, PlanCup:
	case "":
		return errors.New(`it has no "type"`)
	default:
		return fmt.Errorf("there is no type %.40q", r.Type)
	}
	if r.Table < 0 || min(r.TablePage, r.FreePage, r.PageSize, r.Call, int(r.Seat), r.Turn, r.Seconds, r.To, r.Places) < 0 {
		return errors.New("a number is negative")
	}
	return nil
}
