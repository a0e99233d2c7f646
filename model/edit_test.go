package model

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/house"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/text"
)

func rowsOf(p *plan.Plan) [][]int32 {
	var doc struct{ Rows [][]int32 }
	json.Unmarshal(p.AppendJSON(nil), &doc)
	return doc.Rows
}

func TestRotatingAndFlippingAgreeWithCopying(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := anyCell(t, 40, 40)
		p, _ := plan.New(size.Row+1, size.Col+1)
		want := rowsOf(p)
		for i, edit := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 10).Draw(t, "edits") {
			switch edit {
			case 0:
				turned := make([][]int32, len(want[0]))
				for c := range turned {
					for _, row := range slices.Backward(want) {
						turned[c] = append(turned[c], row[c])
					}
				}
				p, want = p.Rotate(-3), turned
			case 1:
				p = p.FlipVertical()
				slices.Reverse(want)
			case 2:
				p = p.FlipHorizontal()
				for _, row := range want {
					slices.Reverse(row)
				}
			}
			c := anyCell(t, len(want), len(want[0]))
			p, want[c.Row][c.Col] = p.Fill(grid.Span(c, c), int32(i+1)), int32(i+1)
		}
		if !slices.EqualFunc(rowsOf(p), want, slices.Equal) {
			t.Fatalf("got %v, want %v", rowsOf(p), want)
		}
	})
}

// describeMap lists all that a search can see, by name.
func describeMap(m Map) (lines []string) {
	for v := range graph.Node(m.Len()) {
		if !m.Has(v) {
			continue
		}
		near := func(g graph.Graph) (labels []string) {
			for step := range graph.Within(g, v, 1) {
				labels = append(labels, m.Label(step.Node))
			}
			return labels
		}
		lines = append(lines, fmt.Sprint(m.Label(v), near(m), slices.Sorted(slices.Values(near(m.Reverse()))),
			m.Find(m.Label(v)) == v))
	}
	slices.Sort(lines)
	return append(lines, m.Summary())
}

// An edit mends its indexes in place of building them again, so nothing may differ from a fresh load.
func TestNoEditLeavesAnythingStale(t *testing.T) {
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		h, _ := house.Generate(rng, 6)
		p, _ := party.Generate(rng, 6)
		d, _ := dungeon.Generate(rng, 6, dungeon.Style{})
		place := func(m Map) graph.Node {
			for {
				if v := graph.Node(rng.IntN(m.Len())); m.Has(v) {
					return v
				}
			}
		}
		for i := range 12 {
			name, group := "N"+strconv.Itoa(rng.IntN(4)), rng.IntN(p.Groups())
			switch rng.IntN(6) {
			case 0:
				h, p = keep(h)(h.Add(name)), keep(p)(p.Gather([]string{name, p.Label(place(p)), name}))
			case 1:
				h, p = keep(h)(h.Rename(place(h), name)), keep(p)(p.Join(group, name))
			case 2:
				h, p = keep(h)(h.Disconnect(place(h), place(h))), keep(p)(p.Join(group, p.Label(place(p))))
			case 3:
				if i < 5 {
					h, p = keep(h)(h.Remove(place(h))), keep(p)(p.Leave(group, place(p)))
				}
			default:
				h = keep(h)(h.Connect(place(h), place(h), rng.IntN(2) == 0))
			}
			d = keep(d)(d.Fill(grid.Span(d.Cell(rng.Int32N(36)), d.Cell(rng.Int32N(36))), dungeon.Tile(".+#"[rng.IntN(3)])))
			for _, m := range []Map{h, p, d} {
				if got, want := describeMap(m), describeMap(mustParse(t, jsonOf(m)).(Map)); !slices.Equal(got, want) {
					t.Fatalf("seed %d: after edits\n%v\nbut loaded afresh\n%v", seed, got, want)
				}
			}
		}
	}
}

func TestHistoryIsBoundedByCommandsAndByMemoryButNeverEmpty(t *testing.T) {
	small, _ := plan.New(2, 2)
	for _, c := range []struct {
		content             Content
		allocated, undoable int
	}{{small, 1 << 30, MaxUndo}, {huge{small, 100 << 20}, 1 << 10, MaxUndo}, {huge{small, 100 << 20}, 1 << 30, 5},
		{huge{small, 1 << 30}, 1 << 30, 1}} {
		o := NewObject("x", c.content)
		h := History{Session: Session{}.Use(o)}
		for range MaxUndo + 10 {
			h.Commit("edit", h.Session.Update(o.Edited(c.content)), c.allocated)
		}
		undone := 0
		for _, ok := h.Undo(); ok; _, ok = h.Undo() {
			undone++
		}
		if undone != c.undoable {
			t.Errorf("%d bytes, of which an edit copies %d: undid %d, want %d", c.content.Bytes(), c.allocated, undone,
				c.undoable)
		}
	}
}

// huge claims to be large.
type huge struct {
	*plan.Plan
	bytes int
}

func (h huge) Bytes() int { return h.bytes }

// BenchmarkEditAndUndo works on a million cells or rooms. Compare each with its load, and see B/op.
func BenchmarkEditAndUndo(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	p, _ := plan.Generate(rng, 1000)
	d, _ := dungeon.Generate(rng, 1000, dungeon.Style{})
	h, _ := house.Generate(rng, 1_000_000)
	cell := grid.Span(grid.Cell{Row: 500, Col: 500}, grid.Cell{Row: 500, Col: 500})
	for _, c := range []struct {
		content Content
		edit    func() Content
	}{
		{p, func() Content { return p.Fill(cell, 7) }},
		{d, func() Content { return keep(d)(d.Fill(cell, dungeon.Corridor)) }},
		{h, func() Content { return keep(h)(h.Connect(1000, 900_000, false)) }},
	} {
		b.Run(c.content.Kind()+"/load", func(b *testing.B) {
			file, _ := c.content.Plain()
			b.ReportAllocs()
			for b.Loop() {
				Parse(text.Typed(string(file)), nil)
			}
		})
		b.Run(c.content.Kind()+"/edit", func(b *testing.B) {
			o := NewObject("x", c.content)
			history := History{Session: Session{}.Use(o)}
			b.ReportAllocs()
			for b.Loop() {
				history.Commit("edit", history.Session.Update(o.Edited(c.edit())), 0)
				history.Undo()
			}
		})
	}
}
