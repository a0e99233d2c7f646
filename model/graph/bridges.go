package graph

import "iter"

// A LowStep is a step of the search for bridges, with Node's numbers after it.
type LowStep struct {
	Step
	Number int32 // Node's place in the order of discovery, from 1
	Low    int32 // the least number that Node's subtree reaches without its edge to its parent
}

// IsBridge reports whether the step leaves a node by the only edge out of its subtree.
func (s LowStep) IsBridge() bool {
	return s.Event == Leave && s.From != None && s.Number > 0 && s.Low == s.Number
}

// LowLinks is Tarjan's search for bridges: depth first through all of g,
// ignoring direction. Of the revisits it yields those that lower a low number.
func LowLinks(g Graph) iter.Seq[LowStep] {
	return func(yield func(LowStep) bool) {
		type open struct {
			parent Node
			low    int32
		}
		g := Undirected(g)
		s := borrow(g)
		defer s.release()
		number, found := make([]int32, g.Len()), int32(0)
		var stack []open

		visit := func(step Step) bool {
			if step.Event == Find {
				found++
				number[step.Node] = found
				stack = append(stack, open{step.From, found})
			}
			top := &stack[step.Depth]
			switch step.Event {
			case Revisit:
				if step.From == top.parent || number[step.From] >= top.low {
					return true
				}
				top.low = number[step.From]
			case Leave:
				stack = stack[:step.Depth]
				if step.Depth > 0 {
					stack[step.Depth-1].low = min(stack[step.Depth-1].low, top.low)
				}
			}
			return yield(LowStep{step, number[step.Node], top.low})
		}
		for v := range Node(g.Len()) {
			if !s.met(v) && g.Has(v) && !s.depth(g, v, visit) {
				return
			}
		}
	}
}

// Bridges lists the edges whose loss would cut g, ignoring direction.
func Bridges(g Graph) []Edge {
	var bridges []Edge
	for step := range LowLinks(g) {
		if step.IsBridge() {
			bridges = append(bridges, Edge{step.From, step.Node})
		}
	}
	return bridges
}
