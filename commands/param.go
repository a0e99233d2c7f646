package commands

import (
	"iter"

	"warren/model/words"
)

// An argType parses, completes and describes one kind of argument.
type argType[T any] struct {
	about string
	// phrase says that a value may be several words, with no quotes.
	phrase  bool
	isPlace bool // it may be a cell
	// exists, if it is set, tells which of several words go together as one value.
	exists   func(*call, string) bool
	parse    func(*call, words.Word) (T, error)
	complete func(c *call, prefix string) iter.Seq[string] // may be nil, and may yield more than match
}

// A paramSpec is all that the binder, completion and help need to know of a parameter, whatever its type.
type paramSpec struct {
	name       string // of an option, without its dashes
	value      string // stands for the value in a synopsis; empty for a flag
	about      string
	isOptional bool
	isMany     bool
	phrase     bool
	isPlace    bool
	exists     func(*call, string) bool
	check      func(*call, words.Word) error
	complete   func(*call, string) iter.Seq[string]
}

type parameter interface{ spec() *paramSpec }

func (p *paramSpec) spec() *paramSpec { return p }

func (p *paramSpec) synopsis() string {
	s := p.value
	if p.isMany {
		s += "..."
	}
	switch {
	case p.name != "" && s == "":
		return "--" + p.name
	case p.name != "":
		return "--" + p.name + " " + s
	case p.isOptional:
		return "[" + s + "]"
	}
	return s
}

// A param is a command's argument or option. The handler gets its value through it, with its type.
type param[T any] struct {
	paramSpec
	parse func(*call, words.Word) (T, error)
}

func arg[T any](value string, t argType[T]) *param[T] {
	check := func(c *call, w words.Word) error { _, err := t.parse(c, w); return err }
	return &param[T]{paramSpec{value: value, about: t.about, phrase: t.phrase, isPlace: t.isPlace, exists: t.exists, check: check, complete: t.complete}, t.parse}
}

func option[T any](name, value string, t argType[T], about string) *param[T] {
	p := arg(value, t)
	p.name, p.about = name, about
	return p
}

func flag(name, about string) *param[string] { return option(name, "", textType, about) }

func (p *param[T]) optional() *param[T] {
	p.isOptional = true
	return p
}

// many lets the parameter take all the words that are left.
func (p *param[T]) many() *param[T] {
	p.isMany = true
	return p
}

func (p *param[T]) described(about string) *param[T] {
	p.about = about
	return p
}

// given reports whether the user gave the parameter.
func (p *param[T]) given(c *call) bool {
	for _, b := range c.bindings {
		if b.param == &p.paramSpec {
			return true
		}
	}
	return false
}

// all returns every value given. The binder has checked that each parses.
func (p *param[T]) all(c *call) (values []T) {
	for _, b := range c.bindings {
		if b.param == &p.paramSpec {
			value, _ := p.parse(c, b.word)
			values = append(values, value)
		}
	}
	return values
}

// or returns the value given, or else fallback.
func (p *param[T]) or(c *call, fallback T) T {
	if values := p.all(c); len(values) > 0 {
		return values[len(values)-1]
	}
	return fallback
}

// of returns the value given, or else the zero value.
func (p *param[T]) of(c *call) (value T) { return p.or(c, value) }
