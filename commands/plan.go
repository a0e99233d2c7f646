package commands

import (
	"fmt"
	"strconv"
	"strings"

	"warren/commands/view"
	"warren/model/english"
	"warren/model/grid"
	"warren/model/plan"
	"warren/model/words"
)

var (
	degrees = arg("DEGREES", argType[int]{about: "a multiple of 90; negative turns back",
		parse: func(_ *call, w words.Word) (int, error) {
			n, err := strconv.Atoi(w.Text)
			if err != nil || n%90 != 0 {
				return 0, fmt.Errorf("cannot rotate by %s; give a multiple of 90, such as 90, 180 or -90", english.Quote(w.Text))
			}
			return n, nil
		}}).optional()
	flipAxis    = arg("horizontal|vertical", wordType("horizontal", "vertical"))
	firstCell   = arg("CELL", cellType)
	otherCorner = arg("CELL", cellType).optional().described("the opposite corner of a rectangle")
	cellValue   = arg("VALUE", argType[int32]{about: "a whole number", parse: func(_ *call, w words.Word) (int32, error) {
		if strings.Contains(w.Text, ",") {
			return 0, fmt.Errorf("%s looks like a cell; end the command with the whole number to put there", w.Text)
		}
		return plan.ParseCell(w.Text)
	}})
)

var planCommands = []command{
	{
		name: "rotate", summary: "turn a plan clockwise, by 90 degrees unless told otherwise",
		args: []parameter{degrees}, examples: []string{"rotate", "rotate -90", "rotate 180"},
		run: on(func(c *call, p *plan.Plan) (Result, error) {
			angle, way := degrees.or(c, 90), "clockwise"
			turned := p.Rotate(angle / 90)
			if angle < 0 {
				angle, way = -angle, "anticlockwise"
			}
			return rearranged{c.edit(turned, "Rotated %s %d° %s: now %s.", c.object.Name, angle, way, turned.Summary())}, nil
		}),
	},
	{
		name: "flip", summary: "mirror a plan: horizontal swaps left and right",
		args: []parameter{flipAxis}, examples: []string{"flip horizontal"},
		run: on(func(c *call, p *plan.Plan) (Result, error) {
			if flipAxis.of(c) == "horizontal" {
				return rearranged{c.edit(p.FlipHorizontal(), "Flipped %s left to right.", c.object.Name)}, nil
			}
			return rearranged{c.edit(p.FlipVertical(), "Flipped %s top to bottom.", c.object.Name)}, nil
		}),
	},
	{
		name: "set", summary: "change a cell of a plan, or a rectangle of them",
		args:     []parameter{firstCell, otherCorner, cellValue},
		examples: []string{"use plan1; set 0,0 9", "set 0,0 1,2 7 --in plan1"},
		run: on(func(c *call, p *plan.Plan) (Result, error) {
			area := grid.Span(firstCell.of(c), otherCorner.or(c, firstCell.of(c)))
			return c.edit(p.Fill(area, cellValue.of(c)), "Set %v to %d.", area, cellValue.of(c)), nil
		}),
	},
	{
		name: "count", summary: "count the cells of each value in a plan",
		examples: []string{"count"}, manner: queries,
		run: on(func(_ *call, p *plan.Plan) (Result, error) { return counted{p.Counts()}, nil }),
	},
}

// rearranged is an edit whose JSON is the plan's rows.
type rearranged struct{ changed }

func (r rearranged) AppendJSON(b []byte) []byte { return r.object.Content.AppendJSON(b) }

type counted struct {
	Counts []plan.Count `json:"counts"`
}

func (r counted) Draw(p *view.Page) {
	if len(r.Counts) == 0 {
		p.Sayf("A null plan has no cells.")
		return
	}
	p.LongTable([]string{"value", "cells"}, len(r.Counts), "value", func(i int) []view.Span {
		return []view.Span{view.Text(strconv.Itoa(int(r.Counts[i].Value))), view.Text(english.Number(r.Counts[i].Cells))}
	})
}
