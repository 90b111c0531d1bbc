package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// The flag library's own number flags would take 010 for eight, and report errors in strconv's words.

var (
	errNotWhole = errors.New("expected a whole number")
	errTooLarge = errors.New("that number is too large")
)

func parseCount(text string) (int, error) {
	count, err := strconv.Atoi(strings.TrimSpace(text))
	if count < 0 {
		return 0, errNotWhole
	}
	return count, plainly(err)
}

// parseOddsNumber also reads 1_000_000 and 0x10, as lcr odds always has.
func parseOddsNumber(text string) (int, error) {
	unpadded := regexp.MustCompile(`^([+-]?)0[0_]*(\d)`).ReplaceAllString(strings.TrimSpace(text), "$1$2")
	number, err := strconv.ParseInt(unpadded, 0, 0)
	return int(number), plainly(err)
}

func parseSeed(text string) (*uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("expected a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return &seed, nil
}

func plainly(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, strconv.ErrRange):
		return errTooLarge
	default:
		return errNotWhole
	}
}

// plainSwitchError rewords the flag library's refusal of a value such as --json=maybe.
func plainSwitchError(_ *cobra.Command, err error) error {
	if cause, ok := errors.AsType[*strconv.NumError](err); ok {
		return errors.New(strings.Replace(err.Error(), cause.Error(), "expected true or false", 1))
	}
	return err
}
