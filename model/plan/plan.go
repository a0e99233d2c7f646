// Package plan is the floor plan: a rectangle of integers, each the number of a room.
package plan

import (
	"cmp"
	"fmt"
	"slices"

	"warren/model/grid"
	"warren/model/paged"
	"warren/model/text"
)

// MaxCells is the size of the largest plan.
const MaxCells = 64_000_000

var errTooLarge = fmt.Errorf("the plan is larger than the limit of %s cells", text.Number(MaxCells))

// A Plan is immutable. The zero value is the exercise's missing plan, null.
type Plan struct {
	rows, cols int
	cells      paged.Slice[int32] // row by row
}

func of(cols int, cells []int32) *Plan { return &Plan{len(cells) / cols, cols, paged.Of(cells)} }

// New makes a plan of zeros.
func New(rows, cols int) (*Plan, error) {
	if rows > MaxCells/cols {
		return nil, errTooLarge
	}
	return of(cols, make([]int32, rows*cols)), nil
}

// Kind is "plan".
func (*Plan) Kind() string { return "plan" }

// Summary gives the shape.
func (p *Plan) Summary() string {
	if p.IsNull() {
		return "null"
	}
	return text.Count(p.rows, "row") + " by " + text.Count(p.cols, "column")
}

// Bytes is roughly the memory that the plan takes.
func (p *Plan) Bytes() int { return 4 * p.cells.Len() }

// IsNull reports whether the plan is missing.
func (p *Plan) IsNull() bool { return p.rows == 0 }

// Shape gives the numbers of rows and columns.
func (p *Plan) Shape() (rows, cols int) { return p.rows, p.cols }

// At is the value of a cell.
func (p *Plan) At(c grid.Cell) int32 { return p.cells.At(c.Row*p.cols + c.Col) }

// Rotate turns the plan clockwise by a number of quarter turns, which may be negative.
func (p *Plan) Rotate(quarters int) *Plan {
	rows, cols := p.rows, p.cols
	switch quarters & 3 {
	case 1:
		return p.rearrange(cols, rows, (rows-1)*cols, 1, -cols)
	case 2:
		return p.rearrange(rows, cols, rows*cols-1, -cols, -1)
	case 3:
		return p.rearrange(cols, rows, cols-1, -1, cols)
	}
	return p
}

// FlipHorizontal swaps left and right.
func (p *Plan) FlipHorizontal() *Plan { return p.rearrange(p.rows, p.cols, p.cols-1, p.cols, -1) }

// FlipVertical swaps top and bottom.
func (p *Plan) FlipVertical() *Plan {
	return p.rearrange(p.rows, p.cols, (p.rows-1)*p.cols, -p.cols, 1)
}

// rearrange makes the plan whose cell (r, c) is p's cell number first + r*down + c*across.
// It works in strips, so that reading down a column does not miss the cache at every cell.
func (p *Plan) rearrange(rows, cols, first, down, across int) *Plan {
	if p.IsNull() {
		return p
	}
	const strip = 128
	cells := make([]int32, rows*cols)
	for left := 0; left < cols; left += strip {
		for r := range rows {
			out, from := cells[r*cols+left:r*cols+min(left+strip, cols)], first+r*down+left*across
			for c := range out {
				out[c] = p.cells.At(from + c*across)
			}
		}
	}
	return of(cols, cells)
}

// Fill sets every cell of a rectangle, which must lie on the plan.
func (p *Plan) Fill(area grid.Rect, value int32) *Plan {
	draft := p.cells.Edit()
	for c := range area.Cells {
		draft.Set(c.Row*p.cols+c.Col, value)
	}
	return &Plan{p.rows, p.cols, draft.Slice}
}

// A Count says how many cells hold a value.
type Count struct {
	Value int32 `json:"value"`
	Cells int   `json:"cells"`
}

// Counts tallies the cells, lowest value first.
func (p *Plan) Counts() []Count {
	var small [1024]int // most plans number their rooms from 0, and need no map
	others := map[int32]int{}
	for run := range p.cells.Runs(0, p.cells.Len()) {
		for _, value := range run {
			if uint32(value) < uint32(len(small)) {
				small[value]++
			} else {
				others[value]++
			}
		}
	}
	counts := make([]Count, 0, len(others))
	for value, n := range others {
		counts = append(counts, Count{value, n})
	}
	for value, n := range small {
		if n > 0 {
			counts = append(counts, Count{int32(value), n})
		}
	}
	slices.SortFunc(counts, func(a, b Count) int { return cmp.Compare(a.Value, b.Value) })
	return counts
}
