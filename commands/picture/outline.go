package picture

import (
	"fmt"
	"math"
	"slices"

	"warren/commands/marks"
	"warren/commands/outline"
	"warren/commands/view"
	"warren/model"
	"warren/model/graph"
)

const (
	maxRooms = 150
	levelGap = 34 // between the rows of a floor; doors run only here, so they cross no name
	roomGap  = 14
)

// drawOutline sets the floors in rows, as many abreast as suit a slide.
func drawOutline(h model.Searchable, layers marks.Layers) (*Scene, error) {
	if rooms := graph.Count(h, maxRooms+1); rooms == 0 {
		return nil, fmt.Errorf("the %v has no %ss to draw", h.Kind(), h.Kind().Place)
	} else if rooms > maxRooms {
		return nil, tooLarge(fmt.Sprintf("a %v of more than %d %ss", h.Kind(), maxRooms, h.Kind().Place), useGraphviz)
	}
	const slide, gap = 1800, 44
	s, x, y := &Scene{}, 0.0, 0.0
	all := layers.Merged()
	for _, f := range outline.Floors(h) {
		if all.Local && !slices.ContainsFunc(f.Rooms, func(r outline.Room) bool { return r.Node == all.Focus[0] }) {
			continue
		}
		floor := drawFloor(h, f, layers)
		if x > 0 && x+floor.width > slide {
			x, y = 0, s.height+gap/2
		}
		s.place(floor, x, y)
		x += floor.width + gap
	}
	return s, nil
}

// drawFloor draws a tree from the top down. Each room is centred over the stretch that its subtree needs, so none overlap.
func drawFloor(h model.Searchable, f outline.Floor, layers marks.Layers) *Scene {
	n := len(f.Rooms)
	chips, widths := make([]chip, n), make([]float64, n)
	stretch, below := make([]float64, n), make([]float64, n)
	widest := marks.Spot{Label: layers.Merged().WidestLabel}
	for i, room := range slices.Backward(f.Rooms) {
		// A room keeps space for a label, so that marks do not move it between the frames of an animation.
		chips[i] = newChip(h.Label(room.Node), layers.At(room.Node))
		widths[i] = max(chips[i].width(), newChip(h.Label(room.Node), widest).width())
		stretch[i] = max(widths[i]+roomGap, below[i])
		if room.Parent >= 0 {
			below[room.Parent] += stretch[i]
		}
	}
	s := &Scene{width: stretch[0]}
	rowPitch := chipHeight + min(levelGap+12*float64(max(0, len(f.Loops)-1)), 150) // more loops need more room to be told apart
	if model.WeightsOf(h) != nil {
		rowPitch += 2 * lengthText
	}
	s.write(roomGap/2, 12, view.Clip(f.Title, 60), 22, grey)
	centers, next := make([]point, n), make([]float64, n) // next is where a room's next child starts
	for i, room := range f.Rooms {
		left := 0.0
		if room.Parent >= 0 {
			left = next[room.Parent]
			next[room.Parent] += stretch[i]
		}
		centers[i] = point{left + stretch[i]/2, 34 + chipHeight/2 + float64(room.Depth)*rowPitch}
		next[i] = left + (stretch[i]-below[i])/2
		s.height = centers[i].y + chipHeight/2 + (rowPitch-chipHeight)*0.75
	}

	doors := slices.Clone(f.Loops)
	for i, room := range f.Rooms[1:] {
		doors = append(doors, [2]int{room.Parent, i + 1})
	}
	var measured []measuredDoor
	for _, door := range doors {
		a, b := f.Rooms[door[0]].Node, f.Rooms[door[1]].Node
		line := stroke{doorPath(centers[door[0]], centers[door[1]], rowPitch-chipHeight), 2, grey}
		if mark := layers.Between(a, b); mark != marks.None {
			line.width, line.color = 5, paints[mark]
		}
		s.add(line)
		if length := outline.Length(h, a, b); length != "" {
			measured = append(measured, measuredDoor{line.points, length})
		}
		if points := line.points; !graph.Leads(h, b, a) {
			s.arrowhead(points[len(points)-2], points[len(points)-1], 14, 3, line.color)
		} else if !graph.Leads(h, a, b) {
			s.arrowhead(points[1], points[0], 14, 3, line.color)
		}
	}
	s.tagLengths(measured)
	for i, c := range chips {
		s.chip(c, centers[i], widths[i])
	}
	return s
}

// doorPath runs from under one room to the top of a lower one, or sags to one in the same row: the farther, the deeper into the gap.
func doorPath(a, b point, gap float64) []point {
	a.y += chipHeight / 2
	if b.y > a.y {
		return []point{a, {b.x, b.y - chipHeight/2}}
	}
	const segments = 24
	sag := min(0.75*gap, 16+math.Abs(b.x-a.x)/16)
	path := make([]point, segments+1)
	for i := range path {
		t := float64(i) / segments
		path[i] = point{a.x + (b.x-a.x)*t*t*(3-2*t), a.y + sag*4*t*(1-t)}
	}
	return path
}
