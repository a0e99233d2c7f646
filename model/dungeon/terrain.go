package dungeon

import (
	"math/bits"

	"warren/model/graph"
	"warren/model/grid"
	"warren/model/internal/paged"
)

// A Tile is what a site is made of. Its value is its character on a board.
type Tile byte

// The tiles.
const (
	Wall     Tile = '#'
	Room     Tile = '.'
	Corridor Tile = '+'
)

func (t Tile) String() string {
	switch t {
	case Room:
		return "room"
	case Corridor:
		return "corridor"
	}
	return "wall"
}

// Terrain is an immutable square of sites, and the graph of the legal steps
// between them. Its nodes number the sites row by row.
type Terrain struct {
	size    int
	sites   paged.Slice[site]
	offsets [8]graph.Node // of the node one step away, for each bit of site.steps
}

type site struct {
	tile  Tile
	steps uint8 // a bit for each of compass that is legal
}

// compass is the eight steps in the order of their nodes.
var compass = [8]grid.Direction{grid.NW, grid.N, grid.NE, grid.W, grid.E, grid.SW, grid.S, grid.SE}

// stepsFrom holds the rule of movement. Given a site and the eight around it, it allows
// a straight step between any two that are not wall, and a diagonal one between two rooms.
func stepsFrom(above, level, below []Tile) uint8 {
	const straight = 0b01011010
	if level[1] == Wall {
		return 0
	}
	var open, rooms uint8
	for i, tile := range [8]Tile{above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2]} {
		if tile != Wall {
			open |= 1 << i
		}
		if tile == Room {
			rooms |= 1 << i
		}
	}
	if level[1] == Room {
		return open&straight | rooms
	}
	return open & straight
}

// A canvas is tiles to draw on, inside a border of wall, before they become terrain.
type canvas struct {
	size  int
	tiles []Tile
}

func newCanvas(size int) canvas {
	c := canvas{size, make([]Tile, (size+2)*(size+2))}
	for i := range c.tiles {
		c.tiles[i] = Wall
	}
	return c
}

func (c canvas) at(cell grid.Cell) *Tile { return &c.tiles[(cell.Row+1)*(c.size+2)+cell.Col+1] }

func (c canvas) fill(area grid.Rect, tile Tile) {
	for cell := range area.Cells {
		*c.at(cell) = tile
	}
}

func (c canvas) terrain() *Terrain {
	n, stride := c.size, c.size+2
	sites := make([]site, n*n)
	for row := range n {
		above, level, below := c.tiles[row*stride:], c.tiles[(row+1)*stride:], c.tiles[(row+2)*stride:]
		for col := range n {
			sites[row*n+col] = site{level[col+1], stepsFrom(above[col:], level[col:], below[col:])}
		}
	}
	t := &Terrain{size: n, sites: paged.Of(sites)}
	for i, d := range compass {
		t.offsets[i] = t.Node(grid.Cell{}.Step(d))
	}
	return t
}

// filled returns t with a rectangle changed. It works out the steps again only there and at its edge.
func (t *Terrain) filled(area grid.Rect, tile Tile) *Terrain {
	draft := t.sites.Edit()
	for cell := range (grid.Rect{Min: area.Min.Step(grid.NW), Max: area.Max.Step(grid.SE)}).Cells {
		if !t.Bounds().Has(cell) {
			continue
		}
		var around [9]Tile
		for d := range around {
			if near := cell.Step(grid.Direction(d)); area.Has(near) {
				around[d] = tile
			} else {
				around[d] = t.At(near)
			}
		}
		draft.Set(int(t.Node(cell)), site{around[grid.Stay], stepsFrom(around[0:], around[3:], around[6:])})
	}
	return &Terrain{t.size, draft.Slice, t.offsets}
}

// Size is the number of sites a side.
func (t *Terrain) Size() int { return t.size }

// Bounds is the whole board.
func (t *Terrain) Bounds() grid.Rect {
	return grid.Rect{Max: grid.Cell{Row: t.size - 1, Col: t.size - 1}}
}

// Node is the node of a cell on the board.
func (t *Terrain) Node(c grid.Cell) graph.Node { return graph.Node(c.Row*t.size + c.Col) }

// Cell is the cell of a node.
func (t *Terrain) Cell(v graph.Node) grid.Cell {
	return grid.Cell{Row: int(v / int32(t.size)), Col: int(v % int32(t.size))}
}

// At is the tile of a cell. Off the board is wall.
func (t *Terrain) At(c grid.Cell) Tile {
	if uint(c.Row) >= uint(t.size) || uint(c.Col) >= uint(t.size) {
		return Wall
	}
	return t.Tile(t.Node(c))
}

// Tile is the tile of a node.
func (t *Terrain) Tile(v graph.Node) Tile { return t.sites.At(int(v)).tile }

// Board draws the terrain as rows of one character a site.
func (t *Terrain) Board() []string {
	rows, row := make([]string, t.size), make([]byte, t.size)
	for r := range rows {
		for c := range row {
			row[c] = byte(t.sites.At(r*t.size + c).tile)
		}
		rows[r] = string(row)
	}
	return rows
}

// Len implements graph.Graph.
func (t *Terrain) Len() int { return t.sites.Len() }

// Has reports whether v is not wall.
func (t *Terrain) Has(v graph.Node) bool { return t.Tile(v) != Wall }

// Neighbors lists the sites one legal step from v, row by row.
func (t *Terrain) Neighbors(v graph.Node, buf *graph.Buffer) []graph.Node {
	n := 0
	for steps := t.sites.At(int(v)).steps; steps != 0; steps &= steps - 1 {
		buf[n&7] = v + t.offsets[bits.TrailingZeros8(steps)&7]
		n++
	}
	return buf[:n]
}

// Reverse returns t: every step can be taken back.
func (t *Terrain) Reverse() graph.Graph { return t }
