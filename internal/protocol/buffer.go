package protocol

import (
	"encoding/json"
	"strconv"
)

// buffer is JSON being written. A key comes with its punctuation, as in `,"name":`.
type buffer []byte

func (b buffer) raw(text string) buffer { return append(b, text...) }

func (b buffer) number(key string, n int) buffer { return b.id(key, int64(n)) }

func (b buffer) flag(key string, on bool) buffer { return strconv.AppendBool(b.raw(key), on) }

// text leaves whatever might need escaping to encoding/json.
func (b buffer) text(key, text string) buffer {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			quoted, _ := json.Marshal(text) // Every string can be encoded.
			return append(b.raw(key), quoted...)
		}
	}
	return b.raw(key).raw(`"`).raw(text).raw(`"`)
}

func (b buffer) numberIfAny(key string, n int) buffer {
	if n == 0 {
		return b
	}
	return b.number(key, n)
}

func (b buffer) flagIfSet(key string, on bool) buffer {
	if !on {
		return b
	}
	return b.flag(key, on)
}

func (b buffer) textIfAny(key, text string) buffer {
	if text == "" {
		return b
	}
	return b.text(key, text)
}

func list[T any](b buffer, items []T, write func(buffer, *T) buffer) buffer {
	if items == nil {
		return b.raw("null")
	}
	b = b.raw("[")
	for i := range items {
		if i > 0 {
			b = b.raw(",")
		}
		b = write(b, &items[i])
	}
	return b.raw("]")
}
