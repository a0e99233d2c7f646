// Package paged holds an immutable slice whose versions share storage, so
// that a small edit to a large object costs kilobytes and undo can keep both.
package paged

import (
	"iter"
	"reflect"
	"slices"
)

const pageSize = 1024

// Slice is an immutable sequence. The zero value is empty.
type Slice[T any] struct {
	pages []*[pageSize]T
	n     int
}

// Of takes ownership of items. It copies only the last, partial page.
func Of[T any](items []T) Slice[T] {
	s := Slice[T]{pages: make([]*[pageSize]T, 0, len(items)/pageSize+1), n: len(items)}
	for ; len(items) >= pageSize; items = items[pageSize:] {
		s.pages = append(s.pages, (*[pageSize]T)(items))
	}
	if len(items) > 0 {
		last := new([pageSize]T)
		copy(last[:], items)
		s.pages = append(s.pages, last)
	}
	return s
}

// Len is the number of items.
func (s *Slice[T]) Len() int { return s.n }

// At returns item i.
func (s *Slice[T]) At(i int) T { return s.pages[uint(i)/pageSize][uint(i)%pageSize] }

// Runs yields items from up to to, as stretches that the caller must not change.
func (s *Slice[T]) Runs(from, to int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for at := from; at < to; {
			run := s.pages[at/pageSize][at%pageSize:]
			run = run[:min(len(run), to-at)]
			if !yield(run) {
				return
			}
			at += len(run)
		}
	}
}

// With returns s with item i replaced, or appended if i is s.Len().
func (s *Slice[T]) With(i int, item T) Slice[T] {
	d := s.Edit()
	d.Set(i, item)
	return d.Slice
}

// A Draft is the next version of a Slice while it is being written.
type Draft[T any] struct {
	Slice[T]
	shared []*[pageSize]T
}

// Edit starts a new version, at the cost of one pointer a page.
func (s *Slice[T]) Edit() *Draft[T] {
	return &Draft[T]{Slice[T]{slices.Clone(s.pages), s.n}, s.pages}
}

// Set replaces item i, or appends it if i is d.Len(). The first write to a page copies it.
func (d *Draft[T]) Set(i int, item T) {
	p := i / pageSize
	if p == len(d.pages) {
		d.pages = append(d.pages, new([pageSize]T))
	} else if p < len(d.shared) && d.pages[p] == d.shared[p] {
		own := *d.pages[p]
		d.pages[p] = &own
	}
	d.pages[p][i%pageSize] = item
	d.n = max(d.n, i+1)
}

// BytesApart is the memory of the pages that s does not share with another version.
func (s *Slice[T]) BytesApart(other *Slice[T]) int {
	apart := 0
	for i, page := range s.pages {
		if i >= len(other.pages) || page != other.pages[i] {
			apart++
		}
	}
	return 8*len(s.pages) + apart*int(reflect.TypeFor[[pageSize]T]().Size())
}
