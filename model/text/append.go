package text

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"
)

// AppendJSON appends s as a JSON string.
func AppendJSON(b []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' {
			return appendEscaped(b, s)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

// appendEscaped escapes accents too, which a reader would otherwise compose with the last letter of an escape.
func appendEscaped(b []byte, s string) []byte {
	escaped, _ := json.Marshal(s) // a string always encodes
	for _, r := range string(escaped) {
		if r <= 0xffff && unicode.Is(unicode.Mn, r) {
			b = fmt.Appendf(b, `\u%04x`, r)
		} else {
			b = utf8.AppendRune(b, r)
		}
	}
	return b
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

// Doubled makes room for one more item. Left to append, which adds a quarter, a large slice makes four times the garbage.
func Doubled[T int | int32 | string](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return append(make([]T, 0, 2*len(items)+1), items...)
}
