package graph

import "slices"

// A front is a breadth-first search that advances by whole levels.
type front struct {
	*scratch
	g      Graph
	levels []int32 // where each level starts in touched
}

func newFront(g Graph, start Node) *front {
	f := &front{scratch: borrow(g), g: g, levels: make([]int32, 1, 32)}
	f.meet(start)
	f.parent = append(slices.Grow(f.parent[:0], cap(f.touched)), -1)
	return f
}

func (f *front) depth() int  { return len(f.levels) - 1 }
func (f *front) rim() []Node { return f.touched[f.levels[f.depth()]:] }

// meets reports whether two fronts have a node in common. If they do, some shortest route between
// their starts crosses f's rim inside other, or else lies wholly inside f.
func (f *front) meets(other *front) bool {
	if len(other.rim()) < len(f.rim()) {
		f, other = other, f
	}
	return f.met(other.touched[0]) || slices.ContainsFunc(f.rim(), other.met)
}

// stride is enough nodes to be worth a second core.
const stride = 1 << 15

// isCreeping reports whether the front is large but grows slowly, as on a grid. Then little is lost by going too far.
func (f *front) isCreeping() bool {
	return len(f.touched) > 4096 && len(f.rim()) < len(f.touched)/8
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
	seen, touched, parent := s.seen, s.touched, s.parent // locals, which stay in registers
	for i, list := range lists[:len(batch)] {
		for _, w := range list {
			if !seen.has(w) {
				seen.add(w)
				touched, parent = append(touched, w), append(parent, first+int32(i))
			}
		}
	}
	s.touched, s.parent = touched, parent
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
