package text

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// IsJSONObject reports whether the source starts like a JSON object, rather than like a Java array.
func (s *Source) IsJSONObject() bool {
	l := lexer{text: s.Text}
	if kind, _, _ := l.next(); kind != openToken || s.Text[l.start] != '{' {
		return false
	}
	_, key, _ := l.next()
	l.skipSpace()
	return key.Quoted && strings.HasPrefix(s.Text[l.at:], ":")
}

// DecodeJSON fills a document from data, which is all or part of the source.
// Fields that the document has no place for are noted as skipped.
func DecodeJSON[Document any](s *Source, data []byte) (Document, error) {
	var doc Document
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&doc)
	if err != nil && strings.HasPrefix(err.Error(), "json: unknown field") {
		s.Skipf("skipped the %s", strings.TrimPrefix(err.Error(), "json: "))
		err = json.Unmarshal(data, &doc)
	}
	return doc, s.JSONError(err)
}

// JSONError puts an error of encoding/json in a user's terms.
func (s *Source) JSONError(err error) error {
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return s.Errorf(s.LineAt(min(int(syntax.Offset), len(s.Text))), "the JSON is broken: %v", err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return s.Errorf(0, "the JSON field %q cannot hold this %s", wrong.Field, wrong.Value)
	}
	return s.Errorf(0, "%w", err)
}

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
