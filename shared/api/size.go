package api

import (
	"bytes"
	"encoding/json"
)

// SizeInList returns the bytes that an item adds to a list in a body, and in Lambda's answer. That holds
// the body as a JSON string, so each quote and backslash counts twice.
func SizeInList(item any) (inBody, inAnswer int) {
	text, _ := json.Marshal(item) // plain data; the answer would fail on anything else
	inBody = len(text) + len(",")
	return inBody, inBody + bytes.Count(text, []byte(`"`)) + bytes.Count(text, []byte(`\`))
}

// FirstThatFit returns as many of a list's first items as fit in so many bytes of Lambda's answer.
func FirstThatFit[T any](items []T, maxBytes int) []T {
	for i := range items {
		_, size := SizeInList(&items[i])
		if maxBytes -= size; maxBytes < 0 {
			return items[:i]
		}
	}
	return items
}
