package graph

import "slices"

// A front is a breadth-first search that advances by whole levels.
type front struct {
	*scratch
	g       Graph
	levels  []int32 // where each level starts in touched
	checked int     // nodes of touched that the other front had not met
}

func newFront(g Graph, start Node) *front {
	f := &front{scratch: borrow(g), g: g, levels: make([]int32, 1, 32)}
	f.meet(start)
	f.parent = append(slices.Grow(f.parent[:0], cap(f.touched)), -1)
	return f
}

func (f *front) depth() int  { return len(f.levels) - 1 }
func (f *front) rim() []Node { return f.touched[f.levels[f.depth()]:] }

// meets reports whether the other front has met any node that is new to this one.
func (f *front) meets(other *front) bool {
	fresh := f.touched[f.checked:]
	f.checked = len(f.touched)
	return slices.ContainsFunc(fresh, other.met)
}

// stride is enough nodes to be worth a second core.
const stride = 1 << 15

// isCreeping reports whether the front is large but grows slowly, as on a grid. Then little is lost by going too far.
func (f *front) isCreeping() bool {
	return len(f.touched) > stride/4 && len(f.rim()) < len(f.touched)/8
}

// cheaperThan reports whether f should advance before other. On a tie they take
// turns, so that they meet at a hub rather than one of them fanning out from it.
func (f *front) cheaperThan(other *front) bool {
	if a, b := len(f.rim()), len(other.rim()); a != b {
		return a < b
	}
	return f.depth() <= other.depth()
}

// advanceBy adds levels until it has found that many more nodes, or all that there are.
func (f *front) advanceBy(nodes int) {
	for goal := len(f.touched) + nodes; len(f.touched) < goal && len(f.rim()) > 0; {
		first, end := f.levels[f.depth()], int32(len(f.touched))
		f.levels = append(f.levels, end)
		for ; first < end; first += batchSize {
			f.expand(first, min(first+batchSize, end))
		}
	}
}

// expand meets the neighbours of a batch of the queue. It fetches all their lists before it
// looks at any, so that the waits on memory overlap.
func (f *front) expand(first, end int32) {
	var lists [batchSize][]Node
	s, batch := f.scratch, f.touched[first:end]
	for i, v := range batch {
		lists[i] = f.g.Neighbors(v, &f.buffers[i])
	}
	for i, list := range lists[:len(batch)] {
		for _, w := range list {
			if !s.met(w) {
				s.meet(w)
				s.parent = append(s.parent, first+int32(i))
			}
		}
	}
}

// retreat forgets the last level.
func (f *front) retreat() {
	f.forget(int(f.levels[f.depth()]))
	f.levels = f.levels[:f.depth()]
}

// routeTo follows the search tree from the start to the node at an index of touched.
func (f *front) routeTo(index int) []Node {
	route := make([]Node, 0, 2*f.depth()+2)
	for at := int32(index); at >= 0; at = f.parent[at] {
		route = append(route, f.touched[at])
	}
	slices.Reverse(route)
	return route
}
