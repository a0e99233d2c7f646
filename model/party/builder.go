package party

import (
	"warren/model/graph"
	"warren/model/names"
	"warren/model/text"
)

// A builder gathers a party group by group.
type builder struct {
	names      *names.Builder
	members    graph.Builder
	groups     int
	nullGroups []int
	nullMobs   int
	null       bool
	infected   *string
}

func newBuilder(textSize int) *builder {
	b := &builder{names: names.NewBuilder(textSize / 64)}
	b.members.Reserve(textSize/32, textSize/6)
	return b
}

func (b *builder) add(mob string) { b.members.Add(mobNode(b.names.Intern(mob))) }

func (b *builder) endGroup(null bool) {
	if null {
		b.nullGroups = append(b.nullGroups, b.groups)
	}
	b.members.EndList()
	b.groups++
}

func (b *builder) party() *Party {
	return &Party{null: b.null, names: b.names.Table(), mobs: b.names.Len(), members: b.members.Lists(), nullGroups: b.nullGroups, infected: b.infected}
}

func (b *builder) finish(src *text.Source, err error) (*Party, error) {
	if err != nil {
		return nil, err
	}
	if b.nullMobs > 0 {
		src.Skipf("skipped %s", text.Count(b.nullMobs, "null member"))
	}
	return b.party(), nil
}
