package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

// Any earlier version may be changed, and all are checked at the end, so none may disturb another.
func TestSessionAgreesWithASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	sessions, lists := []Session{{}}, [][]*Object{nil} // the most recent first
	for range 1500 {
		from := max(0, len(sessions)-1-rng.IntN(10)/8*rng.IntN(4))
		s, list := sessions[from], slices.Clone(lists[from])
		stem := string(rune('a' + rng.IntN(5)))
		name, note := s.FreeName(stem)
		taken := func(name string) bool {
			return slices.ContainsFunc(list, func(o *Object) bool { return o.Name == name })
		}
		if taken(name) || (name != stem) != taken(stem) || (note != "") != taken(stem) {
			t.Fatalf("the free name for %s is %s, with note %q", stem, name, note)
		}
		var changes []*Object
		switch i, action := rng.IntN(max(1, len(list))), rng.IntN(6); {
		case len(list) == 0 || action < 2:
			changes = []*Object{NewObject(name, blob{})}
			s, list = s.Use(changes[0]), slices.Insert(list, 0, changes[0])
		case action == 2:
			s, list = s.Use(list[i]), slices.Concat(list[i:i+1], list[:i], list[i+1:])
		case action == 3:
			s = s.Drop(list[i])
			list = slices.Delete(list, i, i+1)
		default:
			list[i] = list[i].Edited(blob{i})
			if action == 4 {
				list[i].Name = name
			}
			s, changes = s.Update(list[i]), list[i:i+1]
		}
		if got := s.Changes(sessions[from]); !slices.Equal(got, changes) {
			t.Fatalf("the changes are %v, want %v", got, changes)
		}
		for _, old := range lists[from] {
			if !taken(old.Name) && s.Named(old.Name) != nil {
				t.Fatalf("the name %s outlives its object", old.Name)
			}
		}
		sessions, lists = append(sessions, s), append(lists, list)
	}
	for version, s := range sessions {
		list := lists[version]
		made := slices.SortedFunc(slices.Values(list), func(a, b *Object) int { return cmp.Compare(a.ID, b.ID) })
		if !slices.Equal(slices.Collect(s.Recent), list) || !slices.Equal(slices.Collect(s.Listed), made) {
			t.Fatalf("version %d lists %v", version, slices.Collect(s.Names))
		}
		for i, o := range list {
			if s.Named(o.Name) != o || s.WithID(o.ID) != o || (s.Current() == o) != (i == 0) {
				t.Fatalf("version %d has lost %s", version, o.Name)
			}
		}
	}
}
