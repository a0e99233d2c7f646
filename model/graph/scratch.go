package graph

import "sync"

// scratch is a search's working memory. It is reused, and cleared only where
// it was touched, so a short search of a huge graph is quick.
type scratch struct {
	label   []int32 // zero for a node that the search has not met
	touched []Node  // the labelled nodes, in the order met
	parent  []Node  // for Path: the node from which each of touched was met
	buffers [2]Buffer
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func borrow(g Graph) *scratch {
	s := scratchPool.Get().(*scratch)
	if n := g.Len(); len(s.label) < n {
		n += n / 8 // room for the graph to grow by edits
		s.label, s.touched = make([]int32, n), make([]Node, 0, n)
	}
	return s
}

func (s *scratch) met(v Node) bool { return s.label[v] != 0 }

func (s *scratch) meet(v Node, label int32) {
	s.label[v] = label
	s.touched = append(s.touched, v)
}

func (s *scratch) release() {
	if len(s.touched) > len(s.label)/16 {
		clear(s.label)
	} else {
		for _, v := range s.touched {
			s.label[v] = 0
		}
	}
	s.touched = s.touched[:0]
	scratchPool.Put(s)
}
