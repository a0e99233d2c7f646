package graph

import (
	"maps"
	"slices"
)

const listsPerPage = 512

// Lists is an immutable list of nodes for each index. The lists lie end to
// end in flat pages, and an edit rewrites only the pages that it touches.
type Lists struct {
	pages []page
	n     int
}

// List i of a page is nodes[bounds[i]:bounds[i+1]].
type page struct {
	bounds []int32
	nodes  []Node
}

// NewLists takes ownership of lists that lie end to end: list i is nodes[bounds[i]:bounds[i+1]].
func NewLists(bounds []int32, nodes []Node) Lists {
	l := Lists{n: len(bounds) - 1}
	for first := 0; first < l.n; first += listsPerPage {
		l.pages = append(l.pages, page{bounds[first : min(first+listsPerPage, l.n)+1], nodes})
	}
	return l
}

// Len is the number of lists.
func (l *Lists) Len() int { return l.n }

// At returns list i. Appending to it makes a copy.
func (l *Lists) At(i int32) []Node {
	p, j := &l.pages[uint32(i)/listsPerPage], uint32(i)%listsPerPage
	return p.nodes[p.bounds[j]:p.bounds[j+1]:p.bounds[j+1]]
}

// With returns l with some lists replaced. Indexes from l.Len() on add lists.
func (l *Lists) With(changes map[int32][]Node) Lists {
	next := Lists{slices.Clone(l.pages), l.n}
	touched := map[int]bool{}
	for i := range changes {
		next.n = max(next.n, int(i)+1)
		touched[int(i)/listsPerPage] = true
	}
	for _, p := range slices.Sorted(maps.Keys(touched)) {
		var b Builder
		for i := p * listsPerPage; i < min((p+1)*listsPerPage, next.n); i++ {
			list, changed := changes[int32(i)]
			if !changed && i < l.n {
				list = l.At(int32(i))
			}
			b.nodes = append(b.nodes, list...)
			b.EndList()
		}
		if p == len(next.pages) {
			next.pages = append(next.pages, page{})
		}
		next.pages[p] = page(b)
	}
	return next
}

// Except returns a copy of list without v.
func Except(list []Node, v Node) []Node {
	return slices.DeleteFunc(slices.Clone(list), func(w Node) bool { return w == v })
}

// A Builder writes lists one after another. The zero value is ready.
type Builder struct {
	bounds []int32
	nodes  []Node
}

// Add appends v to the open list.
func (b *Builder) Add(v Node) { b.nodes = append(b.nodes, v) }

// EndList closes the open list and opens the next.
func (b *Builder) EndList() {
	if len(b.bounds) == 0 {
		b.bounds = append(b.bounds, 0)
	}
	b.bounds = append(b.bounds, int32(len(b.nodes)))
}

// Lists ends the building.
func (b *Builder) Lists() Lists {
	if len(b.bounds) == 0 {
		return Lists{}
	}
	return NewLists(b.bounds, b.nodes)
}

// Gather sorts pairs into n lists, keeping their order: each (i, v) puts v on
// list i. It is a counting sort, so it ranges over pairs twice.
func Gather(n int, pairs func(yield func(int32, Node) bool)) Lists {
	bounds := make([]int32, n+2)
	for i := range pairs {
		bounds[i+2]++
	}
	for i := range n {
		bounds[i+2] += bounds[i+1]
	}
	nodes := make([]Node, bounds[n+1])
	for i, v := range pairs {
		nodes[bounds[i+1]] = v
		bounds[i+1]++
	}
	return NewLists(bounds[:n+1], nodes)
}

// BytesApart is the memory of the pages that l does not share with another version.
func (l *Lists) BytesApart(other *Lists) int {
	bytes := 48 * len(l.pages)
	for i, p := range l.pages {
		if i >= len(other.pages) || &p.bounds[0] != &other.pages[i].bounds[0] {
			bytes += 4 * (len(p.bounds) + int(p.bounds[len(p.bounds)-1]-p.bounds[0]))
		}
	}
	return bytes
}
