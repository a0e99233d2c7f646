package text

import (
	"encoding/json"
	"slices"
)

// AppendJSON appends s as a JSON string.
func AppendJSON(b []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(s) // a string always encodes
			return append(b, escaped...)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

// AppendList appends a JSON array of n items.
func AppendList(b []byte, n int, appendItem func(b []byte, i int) []byte) []byte {
	b = append(b, '[')
	for i := range n {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendItem(Roomy(b), i)
	}
	return append(b, ']')
}

// Roomy doubles a large buffer that is nearly full. Left to append, which adds a quarter, it would be copied five times over.
func Roomy(b []byte) []byte {
	if len(b) > 4096 && cap(b)-len(b) < 1024 {
		return slices.Grow(b, len(b))
	}
	return b
}
