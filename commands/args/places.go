package args

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/commands/shell"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
	"warren/model/text"
	"warren/model/words"
)

// Place is a room, a mob or a site: whatever the call's object has. A name may differ in case if its kind allows.
var Place = shell.Type[graph.Node]{About: "a room, a mob, or a site as ROW,COL", Phrase: true, IsPlace: true,
	Parse: parsePlace, Loosely: ParsePlace, Complete: completePlace}

// Cell is any cell of a grid, wall too.
var Cell = shell.Type[grid.Cell]{About: "ROW,COL, counted from 0", IsPlace: true, Parse: parseCell, Complete: completePlace}

func parsePlace(c *shell.Call, w words.Word) (graph.Node, error) {
	m, ok := c.Object.Content.(model.Searchable)
	if !ok {
		return graph.None, fmt.Errorf("a %v has no places", c.Object.Content.Kind())
	}
	if board, ok := m.(model.Board); ok {
		cell, err := parseCell(c, w)
		if err == nil && !board.Has(board.Node(cell)) {
			err = fmt.Errorf("%v is wall; choose a room or corridor site", cell)
		}
		return board.Node(cell), err
	}
	name := text.Clean(w.Text)
	if v := m.Find(name); v != graph.None {
		return v, nil
	}
	return graph.None, &shell.UnknownName{Noun: m.Kind().Place, Name: name, Owner: c.Object.Name, Known: completePlace(c, ""), Cure: "show"}
}

// ParsePlace reads a place by its name, by that in another case, or by the player who stands there.
func ParsePlace(c *shell.Call, w words.Word) (graph.Node, error) {
	v, err := parsePlace(c, w)
	if err == nil {
		return v, nil
	}
	if caseless, ok := c.Object.Content.(model.Caseless); ok {
		label := c.Object.Content.(model.Searchable).Label
		if found := caseless.FindFolded(text.Clean(w.Text)); len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return graph.None, fmt.Errorf("%s could be %s or %s; type it exactly", english.Quote(w.Text), label(found[0]), label(found[1]))
		}
	}
	if site, ok := playerSite(c.Object, w.Text); ok {
		return site, nil
	}
	return graph.None, err
}

func completePlace(c *shell.Call, _ string) iter.Seq[string] {
	if named, ok := c.Object.Content.(model.Named); ok {
		return named.Names
	} else if c.Object.IsGame() {
		return slices.Values(pursuit.SideNames)
	}
	return slices.Values([]string(nil))
}

// playerSite is where the named player stands now.
func playerSite(o *model.Object, name string) (graph.Node, bool) {
	side := slices.Index(pursuit.SideNames, strings.ToLower(name))
	if side < 0 {
		return graph.None, false
	}
	site := o.Position().Site(pursuit.Side(side))
	return site, site != graph.None
}

func parseCell(c *shell.Call, w words.Word) (grid.Cell, error) {
	if board, ok := c.Object.Content.(model.Board); ok {
		if site, ok := playerSite(c.Object, w.Text); ok {
			return board.Cell(site), nil
		}
	}
	rows, cols := c.Object.Content.(model.Grid).Shape()
	if rows == 0 {
		return grid.Cell{}, fmt.Errorf("%s is null, and has no cells", c.Object.Name)
	}
	return grid.Parse(w.Text, rows, cols)
}
