package commands

import (
	"fmt"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/pursuit"
)

var heatmapCommand = command{
	name: "heatmap", summary: "give the verdict for every site that the rogue could stand on",
	detail: "The monster is where it stands now, and is to move. A haven is a corridor site on a loop, or between two: " +
		"a rogue that stands there with the move is safe for ever.",
	examples: []string{"heatmap"}, manner: plays, run: on(heatmap),
}

type heat struct {
	Monster place    `json:"monster"`
	Rows    [][]*int `json:"rows"` // moves to capture; -1 for an escape, null for wall
	Havens  places   `json:"havens"`
	answer
}

func heatmap(c *call, d *dungeon.Dungeon) (Result, error) {
	monster := positionOf(c.object).Monster
	if monster == graph.None {
		return nil, fmt.Errorf("%s has no monster yet; put one there with: place monster ROW,COL", c.object.Name)
	}
	h, err := pursuit.NewHeatmap(c.ctx, c.shell.arenas.For(d.Terrain()), monster)
	if err != nil {
		return nil, err
	}
	r, safe := heat{Monster: place{d, monster}, Rows: make([][]*int, d.Size()), Havens: places{in: d}}, 0
	for cell := range d.Bounds().Cells {
		var moves *int
		if v, open := h.Values[d.Node(cell)]; v == pursuit.Escape {
			moves, safe = new(-1), safe+1
		} else if open {
			moves = new(int(v))
		}
		r.Rows[cell.Row] = append(r.Rows[cell.Row], moves)
		if h.Havens[d.Node(cell)] {
			r.Havens.nodes = append(r.Havens.nodes, d.Node(cell))
		}
	}
	headline := fmt.Sprintf("With the monster at %v and to move, the rogue escapes from %s of %s.", r.Monster, english.Number(safe),
		english.Count(len(h.Values)-1, "site"))
	r.answer = answer{d, headline, marks.Layers{marks.ForHeat(headline, h)}}
	c.marked = &marked{c.object, r.layers}
	return r, nil
}

func (r heat) Draw(p *view.Page) {
	p.Content(r.in, r.layers)
	p.Say(view.Text(r.headline))
}
