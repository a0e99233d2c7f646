package graph

import "sync"

// scratch is a search's working memory. It is reused, and cleared only where
// it was touched, so a short search of a huge graph is quick.
type scratch struct {
	seen    nodeSet
	touched []Node  // the seen nodes, in the order met
	parent  []int32 // for Path: the place in touched of the node from which each was met
	tried   []int32 // for Depth: how many of a seen node's edges have been tried
	buffers [batchSize]Buffer
}

// batchSize is how many nodes Path expands at a time.
const batchSize = 64

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func borrow(g Graph) *scratch {
	s := scratchPool.Get().(*scratch)
	if n := g.Len(); cap(s.touched) < n {
		n += n / 8 // room for the graph to grow by edits
		*s = scratch{seen: make(nodeSet, n/64+1), touched: make([]Node, 0, n)}
	}
	return s
}

func (s *scratch) met(v Node) bool { return s.seen.has(v) }

func (s *scratch) meet(v Node) {
	s.seen.add(v)
	s.touched = append(s.touched, v)
}

// forget unsees all but the first n nodes that were met.
func (s *scratch) forget(n int) {
	for _, v := range s.touched[n:] {
		s.seen.remove(v)
	}
	s.touched = s.touched[:n]
}

func (s *scratch) release() {
	if len(s.touched) > len(s.seen)/4 {
		clear(s.seen)
		s.touched = s.touched[:0]
	}
	s.forget(0)
	scratchPool.Put(s)
}

// A nodeSet is a bit a node, so that even a million stay in the cache.
type nodeSet []uint64

func (s nodeSet) has(v Node) bool { return s[uint32(v)/64]&(1<<(uint32(v)%64)) != 0 }
func (s nodeSet) add(v Node)      { s[uint32(v)/64] |= 1 << (uint32(v) % 64) }
func (s nodeSet) remove(v Node)   { s[uint32(v)/64] &^= 1 << (uint32(v) % 64) }
