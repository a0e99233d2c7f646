package graph

import "slices"

// Path returns a shortest route from one place to another, both included, or
// nil if there is none. It searches from both ends, which looks at far less of
// the graph, yet returns the very route that Breadth would find.
func Path(g Graph, from, to Node) []Node {
	ahead, behind := newFront(g, from), newFront(g.Reverse(), to)
	defer ahead.release()
	defer behind.release()

	for met := from == to; !met; {
		if len(ahead.rim()) == 0 || len(behind.rim()) == 0 {
			return nil
		}
		if ahead.cheaperThan(&behind) {
			met = ahead.advance(&behind)
		} else {
			met = behind.advance(&ahead)
		}
	}

	// Breadth's route passes through the meeting node that it would queue first,
	// and from there always takes the first neighbour that is nearer the goal.
	meeting := ahead.rim()[slices.IndexFunc(ahead.rim(), behind.met)]
	route := ahead.routeTo(meeting)
	depth := behind.depths()
	for v := meeting; v != to; route = append(route, v) {
		depth--
		v = behind.firstAt(depth, g.Neighbors(v, &behind.buffers[0]))
	}
	if isJunction := junctionTest(g); isJunction != nil {
		route = slices.DeleteFunc(route, isJunction)
	}
	return route
}

// A front is a breadth-first search that advances a whole level at a time.
// A node's label is its place in the queue, plus one.
type front struct {
	*scratch
	g      Graph
	levels []int32 // where each level starts in the queue
}

func newFront(g Graph, start Node) front {
	f := front{borrow(g), g, make([]int32, 1, 32)}
	f.meet(start, 1)
	f.parent = append(f.parent[:0], None)
	return f
}

func (f *front) depths() int { return len(f.levels) - 1 }
func (f *front) rim() []Node { return f.touched[f.levels[f.depths()]:] }

// cheaperThan reports whether f should advance before other. On a tie they take
// turns, so that they meet at a hub rather than one of them fanning out from it.
func (f *front) cheaperThan(other *front) bool {
	if a, b := len(f.rim()), len(other.rim()); a != b {
		return a < b
	}
	return f.depths() <= other.depths()
}

// advance finds the next level, and reports whether it meets other.
func (f *front) advance(other *front) (met bool) {
	rim := f.rim()
	f.levels = append(f.levels, int32(len(f.touched)))
	for _, v := range rim {
		for _, w := range f.g.Neighbors(v, &f.buffers[0]) {
			if !f.met(w) {
				f.meet(w, int32(len(f.touched))+1)
				f.parent = append(f.parent, v)
				met = met || other.met(w)
			}
		}
	}
	return met
}

// routeTo follows the search tree from the start to v, which is on the rim.
func (f *front) routeTo(v Node) []Node {
	route := make([]Node, f.depths()+1)
	for i := f.depths(); i >= 0; i-- {
		route[i], v = v, f.parent[f.label[v]-1]
	}
	return route
}

// firstAt picks the first of nodes that lies at the given depth, short of the rim.
func (f *front) firstAt(depth int, nodes []Node) Node {
	if depth == 0 {
		return f.touched[0]
	}
	return nodes[slices.IndexFunc(nodes, func(v Node) bool { return f.met(v) && f.label[v] <= f.levels[depth+1] })]
}
