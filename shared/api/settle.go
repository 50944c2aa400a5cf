package api

import "errors"

// ErrUnsettled means that a guard refused, yet the read behind it found no reason: the row changed
// between the two, as when an SOS is won and given up again.
var ErrUnsettled = errors.New("the row changed between the guard and its reason")

// Settle runs try again while it ends in ErrUnsettled, a few times at most.
func Settle[T any](try func() (T, error)) (result T, err error) {
	for range 4 {
		if result, err = try(); !errors.Is(err, ErrUnsettled) {
			break
		}
	}
	return result, err
}
