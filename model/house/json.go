package house

import (
	"encoding/json"
	"slices"

	"warren/model/buffer"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/internal/names"
	"warren/model/jsonout"
	"warren/model/literal"
	"warren/model/text"
)

// Decode takes a house from the JSON that AppendJSON writes.
func Decode(src *text.Source, fields *literal.Fields) (*House, error) {
	type entry struct {
		Name, Heading string
		Doors         json.RawMessage // waits until the rooms are numbered
	}
	rooms := names.NewBuilder(len(src.Text) / 64)
	var listed []string
	var headings []heading
	for room := range literal.Items[entry](fields, "rooms") {
		if int(rooms.Intern(text.Name(room.Name))) != len(listed) {
			return nil, src.Errorf(0, "the room %s is listed twice; merge its entries", english.Quote(room.Name))
		}
		if room.Heading != "" {
			headings = append(headings, heading{graph.Node(len(listed)), room.Heading})
		}
		listed = append(buffer.Doubled(listed), string(room.Doors))
	}
	monster, rogue := literal.Get[string](fields, "monster"), literal.Get[string](fields, "rogue")
	if err := fields.Done(); err != nil {
		return nil, err
	}
	doors, bounds := rooms.NewBatch(len(src.Text)/32, rooms.Intern), make([]int32, 1, len(listed)+1)
	for i, list := range listed {
		if !literal.EachString(list, func(name string) { doors.Add(text.Name(name)) }) {
			return nil, src.Errorf(0, "the doors of %s must be a list of names", english.Quote(rooms.Name(names.ID(i))))
		}
		bounds = append(bounds, int32(doors.Len()))
	}
	ids := doors.IDs()
	bounds = append(bounds, slices.Repeat(bounds[len(listed):], rooms.Len()-len(listed))...)
	for id := range names.ID(rooms.Len()) {
		if name := rooms.Name(id); name == "" || !text.IsText(name) {
			return nil, src.Errorf(0, "a room needs a name that is text and not blank")
		}
	}
	noteMentioned(src, rooms, len(listed))
	h := assemble(src, rooms, graph.NewLists(bounds, ids))
	h.headings, h.monster, h.rogue = headings, h.Find(monster), h.Find(rogue)
	if (h.monster == graph.None) != (monster == "") || (h.rogue == graph.None) != (rogue == "") {
		return nil, src.Errorf(0, "the monster and the rogue must start in rooms of the house")
	}
	return h, nil
}

// AppendJSON appends the kind, the rooms and any players.
func (h *House) AppendJSON(b []byte) []byte {
	b = append(b, `{"kind":"house","rooms":[`...)
	headings := h.Headings()
	for room := range graph.Node(h.Len()) {
		if !h.Has(room) {
			continue
		}
		if b[len(b)-1] != '[' {
			b = append(b, ',')
		}
		doors := h.out.At(room)
		b = append(h.AppendNode(append(buffer.Roomy(b), `{"name":`...), room), `,"doors":`...)
		b = jsonout.AppendList(b, len(doors), func(b []byte, i int) []byte { return h.AppendNode(b, doors[i]) })
		if title, ok := headings[room]; ok {
			b = jsonout.AppendString(append(b, `,"heading":`...), title)
		}
		b = append(b, '}')
	}
	b = append(b, ']')
	if h.monster != graph.None {
		b = h.AppendNode(append(b, `,"monster":`...), h.monster)
	}
	if h.rogue != graph.None {
		b = h.AppendNode(append(b, `,"rogue":`...), h.rogue)
	}
	return append(b, '}')
}
