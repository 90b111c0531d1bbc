// Package errtext fits an error into a sentence.
package errtext

import "strings"

// Clause is an error's text without the full stop that Windows ends its own with.
func Clause(err error) string { return strings.TrimRight(err.Error(), ". \r\n") }
