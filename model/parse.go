package model

import (
	"fmt"
	"strings"

	"warren/model/english"
	"warren/model/house"
	"warren/model/literal"
	"warren/model/text"
)

// Parse reads content of the given kind, or if that is nil, of the kind that the source looks like.
func Parse(src *text.Source, kind *Kind) (Content, error) {
	src.Uncolour()
	src.Unfence()
	if strings.TrimSpace(src.Text) == "" {
		return nil, src.Errorf(0, "the file is empty")
	}
	if literal.IsJSONObject(src) {
		return decode(src, kind)
	}
	if kind != nil {
		return kind.Read(src)
	}
	kind, err := recognise(src)
	if err != nil {
		return nil, err
	}
	content, err := kind.Read(src)
	if err != nil && kind.Name == "plan" {
		if numberedRooms, _ := house.Resembles(src); numberedRooms {
			err = fmt.Errorf("%w; or if this is a house with numbered rooms, add --kind house", err)
		}
	}
	return content, err
}

func recognise(src *text.Source) (*Kind, error) {
	if lit, ok := literal.Find(src); ok {
		cell, err := lit.FirstCell()
		if err != nil {
			return nil, err
		} else if cell.IsEmpty() {
			return nil, src.Errorf(0, "the literal is empty of both numbers and names; "+
				"say what it is with --kind plan or --kind party")
		}
		if cell.Quoted || !strings.ContainsAny(cell.Text, "0123456789") {
			return KindNamed("party"), nil
		}
		return KindNamed("plan"), nil
	}
	last := len(Kinds) - 1
	for i := range last {
		if ok, err := Kinds[i].Resembles(src); ok || err != nil {
			return &Kinds[i], err
		}
	}
	return &Kinds[last], nil
}

// decode reads the JSON of one object, whose kind it knows by its fields.
func decode(src *text.Source, want *Kind) (Content, error) {
	fields, err := literal.SplitObject(src)
	if err != nil {
		return nil, err
	}
	literal.Get[string](fields, "kind") // is there for people; the other fields say the same
	var known []string
	for _, kind := range Kinds {
		if !fields.Has(kind.JSONField) {
			known = append(known, english.Quote(kind.JSONField))
		} else if want != nil && want.Name != kind.Name {
			return nil, src.Errorf(0, "this JSON holds a %s, not a %s", kind.Name, want.Name)
		} else {
			return kind.Decode(src, fields)
		}
	}
	return nil, src.Errorf(0, "this JSON object is not one that warren saved: it needs the field %s", english.Or(known))
}
