package graph

import "iter"

// Depth searches from start in the order of the recursive search, but keeps its own stack.
func Depth(g Graph, start Node) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		s := borrow(g)
		defer s.release()
		s.depth(g, start, yield)
	}
}

// depth skips whatever s has met already, and reports whether it ran to its end.
// A node's label is how many of its edges have been tried, plus one. A junction
// may be entered again, and then goes on from the edge at which it left off.
func (s *scratch) depth(g Graph, start Node, yield func(Step) bool) bool {
	type frame struct{ place, junction Node }
	isJunction := junctionTest(g)
	stack := []frame{{start, None}}
	s.meet(start, 1)
	going := yield(Step{Find, start, None, None, 0})
	for going && len(stack) > 0 {
		depth := int32(len(stack) - 1)
		top := &stack[depth]
		at := top.place
		if top.junction != None {
			at = top.junction
		}
		switch w := s.nextEdge(g, at); {
		case w == None && top.junction != None:
			top.junction = None
		case w == None:
			stack = stack[:depth]
			parent := None
			if depth > 0 {
				parent = stack[depth-1].place
			}
			going = yield(Step{Leave, at, parent, None, depth})
		case isJunction != nil && isJunction(w):
			if top.junction = w; !s.met(w) {
				s.meet(w, 1)
			}
		case s.met(w):
			going = yield(Step{Revisit, top.place, w, top.junction, depth})
		default:
			s.meet(w, 1)
			going = yield(Step{Find, w, top.place, top.junction, depth + 1})
			stack = append(stack, frame{w, None})
		}
	}
	return going
}

// nextEdge returns v's first untried neighbour, or None.
func (s *scratch) nextEdge(g Graph, v Node) Node {
	neighbors, tried := g.Neighbors(v, &s.buffers[0]), s.label[v]-1
	if int(tried) == len(neighbors) {
		return None
	}
	s.label[v]++
	return neighbors[tried]
}
