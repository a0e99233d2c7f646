package house

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"warren/model/graph"
	"warren/model/names"
	"warren/model/text"
)

// Read takes a house from one room a line, as in "Foyer; Library, Dining Hall".
func Read(src *text.Source) (*House, error) {
	entries, irregular := splitLines(src)
	if irregular {
		var err error
		if entries, err = mendCrowded(src, entries); err != nil {
			return nil, err
		}
		if err = settleBare(src, entries); err != nil {
			return nil, err
		}
	}

	// Rooms are numbered in the order of their lines, so their doors wait for a second pass.
	rooms := names.NewBuilder(len(entries))
	var headings []heading
	var repeated text.Tally
	owners, lines := make([]graph.Node, 0, len(entries)), entries[:0]
	for _, e := range entries {
		known := rooms.Len()
		if e.form == title {
			headings = append(headings, heading{graph.Node(known), e.room})
			continue
		}
		if e.room == "" || strings.IndexByte(e.room, ',') >= 0 {
			return nil, src.Errorf(int(e.line), "expected one room before the \";\", as in: Foyer; Library, Kitchen")
		}
		owners, lines = append(owners, rooms.Intern(e.room)), append(lines, e)
		if rooms.Len() == known {
			repeated.Add(func() string { return text.Line{Number: int(e.line), Text: e.room}.String() })
		}
	}
	if len(lines) == 0 {
		return nil, src.Errorf(0, "no line lists a room; put a \";\" between a room and its doors, as in: Foyer; Library, Kitchen")
	}
	if repeated.Count > 0 {
		src.Notef("a room on two lines has the doors of both: %v", repeated)
	}

	withLines := rooms.Len()
	h := assemble(src, rooms, findDoors(src, rooms, lines, owners))
	h.headings = usefulHeadings(src, headings, withLines)
	return h, nil
}

// findDoors looks up every door. That is most of a large load, so it runs on every core.
func findDoors(src *text.Source, rooms *names.Builder, lines []entry, owners []graph.Node) graph.Lists {
	type part struct {
		doors   []graph.Node
		ends    []int32  // of each line's doors
		unknown []string // the name of each door that is None
	}
	chunks := slices.Collect(slices.Chunk(lines, max(10_000, len(lines)/runtime.GOMAXPROCS(0)+1)))
	parts := make([]part, len(chunks))
	var workers sync.WaitGroup
	for i, chunk := range chunks {
		workers.Go(func() {
			p := part{doors: make([]graph.Node, 0, 4*len(chunk)), ends: make([]int32, len(chunk))}
			for j, e := range chunk {
				for name := range doorNames(e.doors) {
					to := rooms.Find(name)
					if p.doors = append(p.doors, to); to == graph.None {
						p.unknown = append(p.unknown, name)
					}
				}
				p.ends[j] = int32(len(p.doors))
			}
			parts[i] = p
		})
	}
	workers.Wait()

	withLines := rooms.Len()
	for _, p := range parts {
		for at, unknown := 0, p.unknown; len(unknown) > 0; at++ {
			if p.doors[at] == graph.None {
				p.doors[at], unknown = rooms.Intern(unknown[0]), unknown[1:]
			}
		}
	}
	noteMentioned(src, rooms, withLines)

	return graph.Gather(rooms.Len(), func(yield func(graph.Node, graph.Node) bool) {
		line := 0
		for _, p := range parts {
			start := int32(0)
			for _, end := range p.ends {
				for _, to := range p.doors[start:end] {
					if !yield(owners[line], to) {
						return
					}
				}
				start, line = end, line+1
			}
		}
	})
}

// noteMentioned reports the rooms from number withLines on, which have no line of their own.
func noteMentioned(src *text.Source, rooms *names.Builder, withLines int) {
	listed := func(yield func(string) bool) {
		for id := names.ID(0); int(id) < withLines && yield(rooms.Name(id)); id++ {
		}
	}
	var mentioned text.Tally
	for id := withLines; id < rooms.Len(); id++ {
		mentioned.Add(func() string {
			name := rooms.Name(names.ID(id))
			if near, ok := names.Nearest(name, listed); ok {
				return name + " (did you mean " + near + "?)"
			}
			return name
		})
	}
	if mentioned.Count > 0 {
		src.Notef("%s only mentioned, with no way out: %v", text.Count(mentioned.Count, "room"), mentioned)
	}
}

// usefulHeadings keeps the headings that stand directly above a room.
func usefulHeadings(src *text.Source, headings []heading, rooms int) (kept []heading) {
	var skipped text.Tally
	for i, h := range headings {
		if int(h.first) == rooms || i+1 < len(headings) && headings[i+1].first == h.first {
			skipped.Add(func() string { return text.Quote(h.title) })
		} else {
			kept = append(kept, h)
		}
	}
	src.SkipLines("text with no room under it", skipped)
	return kept
}
