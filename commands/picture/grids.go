package picture

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"strconv"

	"warren/commands/marks"
	"warren/model"
	"warren/model/graph"
	"warren/model/grid"
)

const (
	maxPlanSide  = 60
	maxBoardSide = 150
	ruler        = 36 // the room that row and column numbers take
)

// A board is a scene of square cells, with numbered rows and columns.
type board struct {
	Scene
	cell float64
}

func newBoard(rows, cols int, least float64) *board {
	b := &board{cell: max(least, math.Floor(min(96, 720/float64(rows), 1200/float64(cols))))}
	b.width, b.height = ruler+b.cell*float64(cols), ruler+b.cell*float64(rows)
	every := 1
	if b.cell < 24 {
		every = 5
	}
	for i := 0; i < max(rows, cols); i += every {
		middle := b.center(grid.Cell{Row: i, Col: i})
		if i < rows {
			b.add(label{point{ruler/2 - 2, middle.y}, strconv.Itoa(i), 16, grey})
		}
		if i < cols {
			b.add(label{point{middle.x, ruler / 2}, strconv.Itoa(i), 16, grey})
		}
	}
	return b
}

func (b *board) center(c grid.Cell) point {
	return point{ruler + b.cell*(float64(c.Col)+0.5), ruler + b.cell*(float64(c.Row)+0.5)}
}

// square is a cell, less an inset on every side.
func (b *board) square(c grid.Cell, inset float64) box {
	return box{x: ruler + b.cell*float64(c.Col) + inset, y: ruler + b.cell*float64(c.Row) + inset, w: b.cell - 2*inset,
		h: b.cell - 2*inset}
}

func drawMatrix(p model.Matrix) (*Scene, error) {
	rows, cols := p.Shape()
	if rows == 0 {
		return nil, errors.New("a null plan has nothing to draw")
	} else if max(rows, cols) > maxPlanSide {
		return nil, tooLarge(fmt.Sprintf("a plan of more than %d cells a side", maxPlanSide),
			"look at a part with show --at, or save it as .csv for a spreadsheet")
	}
	whole, widest := grid.Whole(rows, cols), 0.0
	for c := range whole.Cells {
		widest = max(widest, textWidth(strconv.Itoa(int(p.At(c))), 100)/100)
	}
	b := newBoard(rows, cols, min(math.Ceil(12*widest+10), (maxSide-ruler)/float64(max(rows, cols))))
	b.add(box{ruler - 2, ruler - 2, b.width - ruler + 4, b.height - ruler + 4, 0, ink})
	for c := range whole.Cells {
		// A cell draws back from each side that is a wall, and the dark ground shows through.
		square := b.square(c, 0)
		wall := func(d grid.Direction) float64 {
			if next := c.Step(d); whole.Has(next) && p.At(next) == p.At(c) {
				return 0
			}
			return 1
		}
		square.x, square.w = square.x+wall(grid.W), square.w-wall(grid.W)-wall(grid.E)
		square.y, square.h = square.y+wall(grid.N), square.h-wall(grid.N)-wall(grid.S)
		square.fill = roomPaints[uint32(p.At(c))%uint32(len(roomPaints))]
		b.add(square, label{b.center(c), strconv.Itoa(int(p.At(c))), math.Floor(min(b.cell*0.5, (b.cell-6)/widest)),
			inkOn(square.fill)})
	}
	return &b.Scene, nil
}

// drawBoard also returns the key to its costs.
func drawBoard(d model.Board, layers marks.Layers) (*Scene, []marks.Key, error) {
	rows, cols := d.Shape()
	if max(rows, cols) > maxBoardSide {
		return nil, nil, tooLarge(fmt.Sprintf("a %v of more than %d %ss a side", d.Kind(), maxBoardSide, d.Kind().Place),
			"look at a part with show --at, or generate a smaller one")
	}
	all, b := layers.Merged(), newBoard(rows, cols, 8)
	b.add(box{ruler - 3, ruler - 3, b.width - ruler + 6, b.height - ruler + 6, 0, slate})
	costs := marks.Layers{marks.ForCosts(d)}
	var tokens []shape
	for c := range grid.Whole(rows, cols).Cells {
		if d.Tile(d.Node(c)) == grid.Wall {
			continue
		}
		spot := layers.At(d.Node(c))
		square := b.square(c, math.Floor(min(1, b.cell/12)))
		square.fill = paints[costs.At(d.Node(c)).Mark]
		if d.Tile(d.Node(c)) == grid.Corridor {
			square.fill, square.radius = sand, b.cell/4
		}
		switch {
		case spot.Mark == marks.None || spot.Mark == marks.Route || spot.Mark.IsTrail():
		case spot.Mark.IsToken():
			disc := b.square(c, min(b.cell*0.08, b.cell/2-8))
			disc.fill, disc.radius = paints[spot.Mark], disc.w/2
			tokens = append(tokens, disc, label{b.center(c), initials[spot.Mark], math.Floor(disc.w * 0.62), inkOn(disc.fill)})
		default:
			square.fill = paints[spot.Mark]
			text := cmp.Or(spot.Label, initials[spot.Mark])
			if size := math.Floor(min(b.cell*0.5, b.cell*1.5/float64(max(len(text), all.LabelWidth)))); text != "" && size >= 8 {
				tokens = append(tokens, label{b.center(c), text, size, inkOn(square.fill)})
			}
		}
		b.add(square)
		tokens = append(tokens, b.costLabel(c, marks.CostLabel(d, d.Node(c)), spot.Mark != marks.None, inkOn(square.fill))...)
	}
	b.drawBridges(d, layers)
	for _, trail := range all.Trails {
		b.drawTrail(d, trail)
	}
	b.add(tokens...)
	return &b.Scene, costs.Merged().Legend, nil
}

// costLabel writes a cost in the middle of its cell, or in a corner if a mark has the middle. It is nil if there is no room.
func (b *board) costLabel(c grid.Cell, cost string, marked bool, ink color.RGBA) []shape {
	at, size := b.center(c), math.Floor(min(b.cell*0.42, b.cell*1.4/float64(max(1, len(cost)))))
	if marked {
		size = math.Floor(min(size, b.cell*0.3))
		at = point{at.x - b.cell*0.44 + textWidth(cost, size)/2, at.y - b.cell*0.3}
	}
	if cost == "" || size < 8 {
		return nil
	}
	return []shape{label{at, cost, size, ink}}
}

// drawBridges lays a bar across the side that two sites share.
func (b *board) drawBridges(d model.Board, layers marks.Layers) {
	var buf graph.Buffer
	for v := range graph.Node(d.Len()) {
		for _, w := range d.Neighbors(v, &buf) {
			if v < w && layers.Between(v, w) == marks.Bridge {
				p, q := b.center(d.Cell(v)), b.center(d.Cell(w))
				dx, dy := (q.x-p.x)*0.35, (q.y-p.y)*0.35
				b.add(stroke{[]point{{p.x + dx, p.y + dy}, {q.x - dx, q.y - dy}}, b.cell / 6, ink})
			}
		}
	}
}

func (b *board) drawTrail(d model.Board, trail marks.Trail) {
	// The players' trails run side by side, since one so often follows the other.
	shift := map[marks.Mark]float64{marks.MonsterTrail: b.cell / 10, marks.RogueTrail: -b.cell / 10}[trail.Mark]
	points := make([]point, len(trail.Nodes))
	for i, v := range trail.Nodes {
		p := b.center(d.Cell(v))
		points[i] = point{p.x + shift, p.y + shift}
	}
	if len(points) > 1 {
		b.add(stroke{points, max(3, b.cell/8), paints[trail.Mark]})
	}
}
