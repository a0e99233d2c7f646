package commands

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/house"
	"warren/model/jsonout"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/pursuit"
	"warren/model/text"
	"warren/model/words"
)

// placeType is a room, a mob or a site, whichever the call's object has.
var placeType = argType[graph.Node]{about: "a room, a mob, or a site as ROW,COL", phrase: true, isPlace: true, parse: parsePlace,
	complete: completePlace}

func parsePlace(c *call, w words.Word) (graph.Node, error) {
	name := text.Clean(w.Text)
	unknown := &unknownName{name: name, owner: c.object.Name, cure: "show"}
	switch m := c.object.Content.(type) {
	case *house.House:
		if room := m.Find(name); room != graph.None {
			return room, nil
		} else if c.anyCase {
			if rooms := m.FindFolded(name); len(rooms) == 1 {
				return rooms[0], nil
			} else if len(rooms) > 1 {
				return graph.None, fmt.Errorf("%s could be %s or %s; type it exactly", english.Quote(name), m.Label(rooms[0]),
					m.Label(rooms[1]))
			} else if site, ok := playerSite(c.object, name); ok {
				return site, nil
			}
		}
		unknown.noun, unknown.known = "room", m.Names
	case *party.Party:
		if mob := m.Find(name); mob != graph.None {
			return mob, nil
		}
		unknown.noun, unknown.known = "mob", m.Names
	case *dungeon.Dungeon:
		cell, err := parseCell(c, w)
		if err == nil && m.At(cell) == dungeon.Wall {
			err = fmt.Errorf("%v is wall; choose a room or corridor site", cell)
		}
		return m.Node(cell), err
	default:
		return graph.None, fmt.Errorf("a %s has no places", m.Kind())
	}
	return graph.None, unknown
}

func completePlace(c *call, _ string) iter.Seq[string] {
	if named, ok := c.object.Content.(interface{ Names(func(string) bool) }); ok {
		return named.Names
	}
	if _, ok := c.object.Content.(*dungeon.Dungeon); ok {
		return slices.Values(pursuit.SideNames)
	}
	return nil
}

// playerSite is where the named player stands now.
func playerSite(o *model.Object, name string) (graph.Node, bool) {
	side := slices.Index(pursuit.SideNames, strings.ToLower(name))
	if side < 0 {
		return graph.None, false
	}
	site := positionOf(o).Site(pursuit.Side(side))
	return site, site != graph.None
}

// positionOf is where the players stand in an object that holds a Field. Either may be None.
func positionOf(o *model.Object) pursuit.Position {
	if o.HasPlayers() {
		return o.Game.Line.Position
	}
	return pursuit.Start(o.Content.(model.Field).Players()).Position
}

// cellType is any cell of a plan or a dungeon, wall too.
var cellType = argType[grid.Cell]{about: "ROW,COL, counted from 0", isPlace: true, parse: parseCell, complete: completePlace}

func parseCell(c *call, w words.Word) (grid.Cell, error) {
	if d, ok := c.object.Content.(*dungeon.Dungeon); ok {
		if site, ok := playerSite(c.object, w.Text); ok {
			return d.Cell(site), nil
		}
		return grid.Parse(w.Text, d.Size(), d.Size())
	}
	p := c.object.Content.(*plan.Plan)
	if p.IsNull() {
		return grid.Cell{}, fmt.Errorf("%s is null, and has no cells", c.object.Name)
	}
	rows, cols := p.Shape()
	return grid.Parse(w.Text, rows, cols)
}

// A place is a node as a result shows it: in JSON, a name or [row, col].
type place struct {
	in   model.Map
	node graph.Node
}

func (p place) MarshalJSON() ([]byte, error) {
	if p.node == graph.None {
		return []byte("null"), nil
	}
	return p.in.AppendNode(nil, p.node), nil
}

func (p place) String() string { return english.Name(p.in.Label(p.node)) }

// places is a list of them, which costs one allocation however long it is.
type places struct {
	in    model.Map
	nodes []graph.Node
}

func (p places) MarshalJSON() ([]byte, error) {
	return jsonout.AppendList(make([]byte, 0, 2+16*len(p.nodes)), len(p.nodes), func(b []byte, i int) []byte { return p.in.AppendNode(b, p.nodes[i]) }), nil
}

func (p places) at(i int) place { return place{p.in, p.nodes[i]} }

// spans lists the places for a page. Sites have commas of their own, so only blanks part them.
func (p places) spans(page *view.Page) []view.Span {
	separator := ", "
	if _, ok := p.in.(*dungeon.Dungeon); ok {
		separator = "  "
	}
	return page.List(len(p.nodes), separator, func(i int) view.Span { return view.Text(p.at(i).String()) })
}

func (p places) route(page *view.Page) []view.Span {
	return page.ShortList(len(p.nodes), " → ", func(i int) view.Span { return view.Good.Of(p.at(i).String()) })
}

// count says how many places there are, in the map's own word.
func (p places) count() string { return english.Count(len(p.nodes), placeNoun(p.in)) }

func placeNoun(m model.Map) string {
	switch m.(type) {
	case *house.House:
		return "room"
	case *party.Party:
		return "mob"
	}
	return "site"
}

func (p places) joined(separator string) string {
	names := make([]string, len(p.nodes))
	for i, v := range p.nodes {
		names[i] = english.Name(p.in.Label(v))
	}
	return strings.Join(names, separator)
}

// edges is a list of pairs of places.
type edges struct {
	in    model.Map
	pairs []graph.Edge
}

func (e edges) MarshalJSON() ([]byte, error) {
	return jsonout.AppendList(nil, len(e.pairs), func(b []byte, i int) []byte {
		b = append(e.in.AppendNode(append(b, '['), e.pairs[i].From), ',')
		return append(e.in.AppendNode(b, e.pairs[i].To), ']')
	}), nil
}
