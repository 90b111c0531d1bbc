package lang

// wordedError is an error that a player may read.
type wordedError struct{ Phrase }

// Errorf makes an error that reads as English in logs, and that Say and Explain put into a player's language.
// It wraps each value that is an error; the verb for one is %v.
func Errorf(text Text, values ...any) error { return &wordedError{Later(text, values...)} }

func (e *wordedError) Error() string { return e.String() }

func (e *wordedError) Unwrap() (causes []error) {
	for _, value := range e.values {
		if cause, ok := value.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Explain words an error as a clause. One that is not Wordable stays as it is.
func (l Language) Explain(err error) string { return l.Say("%s", err) }

// Sentence words an error with a capital and a full stop.
func (l Language) Sentence(err error) string { return Capital(l.Say("%s.", err)) }

// SentenceOf is Sentence for a reader who is not yet known.
func SentenceOf(err error) Wordable { return errorSentence{err} }

type errorSentence struct{ err error }

func (e errorSentence) In(l Language) string { return l.Sentence(e.err) }
