package picture

import (
	"math"
	"slices"
)

const lengthText = 17

// lengthTags puts each door's length on its line, where it covers no other.
type lengthTags struct {
	taken  []box
	shapes []shape
}

func (t *lengthTags) add(length string, door []point) {
	if length == "" {
		return
	}
	width, height := textWidth(length, lengthText)+10, lengthText+5.0
	var at point
	var tag box
	for _, part := range []float64{0.5, 0.62, 0.38, 0.72, 0.28, 0.8, 0.2, 0.5} { // failing all, the middle after all
		at = along(door, part)
		if tag = (box{at.x - width/2, at.y - height/2, width, height, 7, white}); !slices.ContainsFunc(t.taken, tag.overlaps) {
			break
		}
	}
	t.taken, t.shapes = append(t.taken, tag), append(t.shapes, tag, label{at, length, lengthText, ink})
}

// along is the point some part of the way down a path.
func along(path []point, part float64) point {
	i, rest := math.Modf(part * float64(len(path)-1))
	a, b := path[int(i)], path[int(i)+1]
	return point{a.x + (b.x-a.x)*rest, a.y + (b.y-a.y)*rest}
}

func (b box) overlaps(o box) bool {
	return b.x < o.x+o.w && o.x < b.x+b.w && b.y < o.y+o.h && o.y < b.y+b.h
}
