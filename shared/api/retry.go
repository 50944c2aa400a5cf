package api

import "errors"

// ErrRowChanged means that a guard refused, yet the read behind it found no reason: the row changed
// between the two, as when an SOS is won and given up again.
var ErrRowChanged = errors.New("the row changed between the guard and its reason")

// RetryIfChanged runs try again while it ends in ErrRowChanged, a few times at most.
func RetryIfChanged[T any](try func() (T, error)) (result T, err error) {
	for range 4 {
		if result, err = try(); !errors.Is(err, ErrRowChanged) {
			break
		}
	}
	return result, err
}
