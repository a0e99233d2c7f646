package model

import (
	"strings"

	"warren/model/text"
)

// Parse reads content of the given kind, or if that is nil, of the kind that the source looks like.
func Parse(src *text.Source, kind *Kind) (Content, error) {
	src.Unfence()
	if strings.TrimSpace(src.Text) == "" {
		return nil, src.Errorf(0, "the file is empty")
	}
	if src.IsJSONObject() {
		return decode(src, kind)
	}
	if kind == nil {
		var err error
		if kind, err = recognise(src); err != nil {
			return nil, err
		}
	}
	return kind.Read(src)
}

func recognise(src *text.Source) (*Kind, error) {
	if literal, ok := src.FindLiteral(); ok {
		cell, err := literal.FirstCell()
		if err != nil {
			return nil, err
		} else if cell.IsEmpty() {
			return nil, src.Errorf(0, "the literal is empty of both numbers and names; say what it is with --kind plan or --kind party")
		}
		if cell.Quoted || !strings.ContainsAny(cell.Text, "0123456789") {
			return KindNamed("party"), nil
		}
		return KindNamed("plan"), nil
	}
	for i := range Kinds {
		if ok, err := Kinds[i].Resembles(src); ok || err != nil {
			return &Kinds[i], err
		}
	}
	return nil, src.Errorf(0, "this looks like no kind of file that warren reads")
}

// decode reads the JSON of one object, whose kind it knows by its fields.
func decode(src *text.Source, want *Kind) (Content, error) {
	fields, err := src.Fields()
	if err != nil {
		return nil, err
	}
	text.Get[string](fields, "kind") // is there for people; the other fields say the same
	var known []string
	for _, kind := range Kinds {
		if !fields.Has(kind.JSONField) {
			known = append(known, text.Quote(kind.JSONField))
		} else if want != nil && want.Name != kind.Name {
			return nil, src.Errorf(0, "this JSON holds a %s, not a %s", kind.Name, want.Name)
		} else {
			return kind.Decode(src, fields)
		}
	}
	return nil, src.Errorf(0, "this JSON object is not one that warren saved: it needs the field %s", text.Or(known))
}
