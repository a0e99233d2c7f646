package view

import (
	"cmp"
	"slices"

	"warren/commands/marks"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/grid"
	"warren/model/house"
	"warren/model/party"
	"warren/model/plan"
)

// Content draws an object's content with its marks. A kind that has no drawing gets its summary.
func (p *Page) Content(c model.Content, layers marks.Layers) { p.content(c, layers, false) }

func (p *Page) content(c model.Content, layers marks.Layers, focusOnly bool) {
	keys := layers.Merged().Legend
	switch c := c.(type) {
	case *plan.Plan:
		p.Plan(c, grid.Cell{})
	case *party.Party:
		p.party(c, layers)
	case *house.House:
		p.house(c, layers, focusOnly)
	case *dungeon.Dungeon:
		p.dungeon(c, layers)
		keys = slices.DeleteFunc(keys, func(k marks.Key) bool { return k.Mark.IsTrail() }) // its arrows need no key
	default:
		p.Say(Text(c.Summary()))
	}
	p.legend(keys)
}

// IsSmall reports whether content is worth drawing unasked.
func IsSmall(c model.Content) bool {
	switch c := c.(type) {
	case *plan.Plan:
		rows, cols := c.Shape()
		return !c.IsNull() && rows <= 20 && cols <= 20
	case *party.Party:
		return 0 < c.Groups() && c.Groups() <= 20 && c.Len() <= 200
	case *house.House:
		return 0 < c.Rooms() && c.Rooms() <= 48
	case *dungeon.Dungeon:
		return c.Size() <= 32
	}
	return false
}

// Illustrate draws content to go with an answer: if it is small, or a dungeon that can be cropped to what matters.
func (p *Page) Illustrate(c model.Content, layers marks.Layers) {
	if _, isDungeon := c.(*dungeon.Dungeon); IsSmall(c) || isDungeon && p.Height > 0 {
		p.content(c, layers, true)
	}
}

// legend keeps each key on one line with its meaning.
func (p *Page) legend(keys []marks.Key) {
	var line []Span
	for _, key := range keys {
		entry := []Span{Marked(key.Mark).Of(cmp.Or(key.Label, glyphs[key.Mark])), Text(" ")}
		if key.Meaning != "" {
			entry = append(entry, Faint.Of(key.Meaning), Text("  "))
		}
		if line != nil && lineWidth(line)+lineWidth(entry) > p.columns() {
			p.Say(line...)
			line = nil
		}
		line = append(line, entry...)
	}
	if line != nil {
		p.Say(line...)
	}
}

// named is a name with its mark, which is spelled out after it.
func named(name string, spot marks.Spot) Span {
	name = english.Name(name)
	switch glyph := glyphs[spot.Mark]; {
	case spot.Mark == marks.None:
		return Text(name)
	case spot.Label == "":
		name += " [" + glyph + "]"
	case spot.Mark == marks.Reached:
		name += " [" + spot.Label + "]"
	default:
		name += " [" + glyph + spot.Label + "]"
	}
	return Marked(spot.Mark).Of(name)
}
