package text

import (
	"encoding/json"
	"errors"
	"maps"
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

// Fields is the top level of a JSON object. Its values are not parsed until they
// are asked for, so a huge one can be refused, or read as a literal, with no copy.
type Fields struct {
	src    *Source
	values map[string]span
	err    error // the first that Get met
}

// Fields splits a source that is a JSON object.
func (s *Source) Fields() (*Fields, error) {
	f, l := &Fields{src: s, values: map[string]span{}}, lexer{text: s.Text}
	broken := func(problem string) error { return s.Errorf(s.LineAt(l.start), "the JSON is broken: %s", problem) }
	if kind, _, _ := l.next(); kind != openToken {
		return nil, broken("expected an opening brace")
	}
	for {
		kind, key, _ := l.next()
		if kind == commaToken {
			continue
		} else if kind == closeToken {
			break
		}
		l.skipSpace()
		if !key.Quoted || !strings.HasPrefix(s.Text[l.at:], ":") {
			return nil, broken("expected a field's name and a colon, or the closing brace")
		}
		l.at++
		if kind, _, err := l.next(); kind == openToken {
			length, err := measure(s.Text[l.start:], 1)
			l.at = l.start + length
			if err != nil {
				return nil, s.Errorf(s.LineAt(l.start), "%w", err)
			}
		} else if err != nil || kind != cellToken {
			return nil, broken("expected the value of " + Quote(key.Text))
		}
		if _, repeated := f.values[key.Text]; repeated {
			return nil, broken("the field " + Quote(key.Text) + " comes twice")
		}
		f.values[key.Text] = span{l.start, l.at}
	}
	if kind, _, _ := l.next(); kind != endToken {
		return nil, broken("more follows the closing brace")
	}
	return f, nil
}

// Has reports whether a field is there.
func (f *Fields) Has(name string) bool {
	_, ok := f.values[name]
	return ok
}

func (f *Fields) take(name string) span {
	value := f.values[name]
	delete(f.values, name)
	return value
}

// Literal returns a field that is a list of lists.
func (f *Fields) Literal(name string) *Literal {
	value := f.take(name)
	return &Literal{src: f.src, lexer: lexer{text: f.src.Text[:value.end], at: value.start}}
}

// Get decodes a field, which is the zero value if it is missing. Done reports any error.
func Get[T any](f *Fields, name string) (value T) {
	at := f.take(name)
	if at.end == 0 || f.err != nil {
		return value
	}
	err := json.Unmarshal([]byte(f.src.Text[at.start:at.end]), &value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		f.err = f.src.Errorf(f.src.LineAt(at.start+int(syntax.Offset)), "the JSON is broken: %v", err)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f.err = f.src.Errorf(f.src.LineAt(at.start+int(wrong.Offset)), "the field %q cannot hold this %s", name, wrong.Value)
	} else if err != nil {
		f.err = f.src.Errorf(f.src.LineAt(at.start), "%w", err)
	}
	return value
}

// Done returns the first error of Get, and notes the fields that nobody asked for.
func (f *Fields) Done() error {
	if len(f.values) > 0 {
		f.src.Skipf("skipped the fields %s", Quote(strings.Join(slices.Sorted(maps.Keys(f.values)), ", ")))
	}
	return f.err
}
