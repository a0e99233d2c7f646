package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Session is an immutable set of objects. The zero value is empty.
type Session struct {
	objects []*Object // the current one first, then in the order last used
}

// Recent lists the objects, the current one first. The caller must not change the list.
func (s Session) Recent() []*Object { return s.objects }

// Listed lists the objects in the order in which they were made.
func (s Session) Listed() []*Object {
	return slices.SortedFunc(slices.Values(s.objects), func(a, b *Object) int { return cmp.Compare(a.ID, b.ID) })
}

// Names yields the objects' names.
func (s Session) Names(yield func(string) bool) {
	for _, o := range s.objects {
		if !yield(o.Name) {
			return
		}
	}
}

// Latest returns the most recent object that passes test, or nil.
func (s Session) Latest(test func(*Object) bool) *Object {
	if i := slices.IndexFunc(s.objects, test); i >= 0 {
		return s.objects[i]
	}
	return nil
}

// Current returns the object last loaded, made or used, or nil.
func (s Session) Current() *Object { return s.Latest(func(*Object) bool { return true }) }

// Named returns the object with this name, or nil.
func (s Session) Named(name string) *Object {
	return s.Latest(func(o *Object) bool { return o.Name == name })
}

// Version returns the session's version of an object, or nil.
func (s Session) Version(of *Object) *Object {
	return s.Latest(func(o *Object) bool { return o.ID == of.ID })
}

// FreeName returns name or, if that is taken, name with a suffix and a note that says so.
func (s Session) FreeName(name string) (free, note string) {
	if s.Named(name) == nil {
		return name, ""
	}
	taken := map[string]bool{}
	for _, o := range s.objects {
		if strings.HasPrefix(o.Name, name) {
			taken[o.Name] = true
		}
	}
	for n := 2; ; n++ {
		if free := fmt.Sprintf("%s-%d", name, n); !taken[free] {
			return free, fmt.Sprintf("the name %s is taken, so this one is %s", name, free)
		}
	}
}

// Use makes an object current, adding it or replacing its earlier version.
func (s Session) Use(o *Object) Session { return Session{slices.Insert(s.Drop(o).objects, 0, o)} }

// Update replaces an object's earlier version, and leaves the order as it is.
func (s Session) Update(o *Object) Session {
	objects := slices.Clone(s.objects)
	objects[slices.Index(objects, s.Version(o))] = o
	return Session{objects}
}

// Drop removes an object.
func (s Session) Drop(o *Object) Session {
	return Session{slices.DeleteFunc(slices.Clone(s.objects), func(other *Object) bool { return other.ID == o.ID })}
}

// Changes lists the objects of s that other lacks, or has in another version.
func (s Session) Changes(other Session) []*Object {
	same := make(map[*Object]bool, len(other.objects))
	for _, o := range other.objects {
		same[o] = true
	}
	return slices.DeleteFunc(slices.Clone(s.objects), func(o *Object) bool { return same[o] })
}

// Identical reports whether two sessions hold the same versions, in the same order.
func (s Session) Identical(other Session) bool { return slices.Equal(s.objects, other.objects) }
