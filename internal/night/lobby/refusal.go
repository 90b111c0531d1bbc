package lobby

import (
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// refusal is why a request did nothing. Nil is none.
type refusal struct {
	code protocol.Code
	text lang.Wordable
}

func refuse(code protocol.Code, text lang.Text, values ...any) *refusal {
	return &refusal{code: code, text: lang.Later(text, values...)}
}

func outOfPlace(text lang.Text, values ...any) *refusal {
	return refuse(protocol.OutOfPlace, text, values...)
}

// misuse refuses what only a faulty client sends. It is for that client's author, and stays in English.
func misuse(text string) *refusal { return refuse(protocol.Malformed, "%s", text) }

// unfit refuses a value with its error, as a sentence.
func unfit(err error) *refusal { return &refusal{code: protocol.Malformed, text: lang.SentenceOf(err)} }

func (r *refusal) message(reader lang.Language) protocol.Message {
	return protocol.Message{Type: protocol.Refused, Code: r.code, Text: r.text.In(reader)}
}
