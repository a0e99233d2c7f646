package format

import (
	"cmp"
	"fmt"
	"strings"

	"warren/model"
	"warren/model/english"
	"warren/model/house"
	"warren/model/literal"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/text"
)

// Read returns the objects of a session file, the current one last, or the one object of any other.
func Read(src *text.Source, kind *model.Kind) ([]*model.Object, error) {
	if isArchive(src) {
		return unarchive(src)
	}
	content, err := Parse(src, kind)
	if err != nil {
		return nil, err
	}
	return []*model.Object{model.NewObject(cmp.Or(Stem(src.Name), content.Kind().Name), content)}, nil
}

// Parse reads content of the given kind, or if that is nil, of the kind that the source looks like.
func Parse(src *text.Source, kind *model.Kind) (model.Content, error) {
	src.Uncolour()
	src.Unfence()
	switch {
	case strings.TrimSpace(src.Text) == "":
		return nil, src.Errorf(0, "the file is empty")
	case literal.IsJSONObject(src):
		return decode(src, kind)
	case kind != nil && ownFormat(kind) == nil:
		return nil, src.Errorf(0, "a %v is read only from JSON", kind)
	case kind != nil:
		return ownFormat(kind).Read(src)
	}
	f, err := detect(src)
	if err != nil {
		return nil, err
	}
	content, err := f.Read(src)
	if err != nil && f.Kind == plan.Kind {
		if numberedRooms, _ := house.Resembles(src); numberedRooms {
			err = fmt.Errorf("%w; or if this is a house with numbered rooms, add --kind house", err)
		}
	}
	return content, err
}

// IsLiteral reports whether typed text spells out content of a kind.
func IsLiteral(src *text.Source, kind *model.Kind) bool {
	_, isList := literal.Find(src)
	return literal.IsJSONObject(src) || isList && (kind == plan.Kind || kind == party.Kind)
}

func detect(src *text.Source) (*Format, error) {
	if lit, ok := literal.Find(src); ok {
		return detectLiteral(src, lit)
	}
	for _, f := range Formats {
		if f.Resembles == nil {
			continue
		}
		if ok, err := f.Resembles(src); ok || err != nil {
			return f, err
		}
	}
	return nil, src.Errorf(0, "this is in no format that warren knows")
}

func detectLiteral(src *text.Source, lit *literal.Literal) (*Format, error) {
	switch cell, err := lit.FirstCell(); {
	case err != nil:
		return nil, err
	case cell.IsEmpty():
		return nil, src.Errorf(0, "the literal is empty of both numbers and names; say what it is with --kind plan or --kind party")
	case cell.Quoted || !strings.ContainsAny(cell.Text, "0123456789"):
		return ownFormat(party.Kind), nil
	}
	return ownFormat(plan.Kind), nil
}

// decode reads the JSON of one object, whose kind it knows by its fields.
func decode(src *text.Source, want *model.Kind) (model.Content, error) {
	fields, err := literal.SplitObject(src)
	if err != nil {
		return nil, err
	}
	literal.Get[string](fields, "kind") // is there for people; the other fields say the same
	var known []string
	for _, kind := range Kinds {
		if !fields.Has(kind.JSONField) {
			known = append(known, english.Quote(kind.JSONField))
		} else if want != nil && want != kind {
			return nil, src.Errorf(0, "this JSON holds a %v, not a %v", kind, want)
		} else {
			return kind.Decode(src, fields)
		}
	}
	return nil, src.Errorf(0, "this JSON object is not one that warren saved: it needs the field %s", english.Or(known))
}
