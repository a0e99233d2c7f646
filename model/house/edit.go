package house

import (
	"errors"
	"fmt"

	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/text"
)

type lists = map[graph.Node][]graph.Node

// Add makes a room with no doors.
func (h *House) Add(name string) (*House, error) {
	if err := h.checkNewName(name); err != nil {
		return nil, err
	}
	room := graph.Node(h.Len())
	next := h.withDoors(lists{room: nil}, lists{room: nil})
	next.names, next.present = h.names.With(room, name), h.present.With(int(room), true)
	next.rooms++
	return next, nil
}

// Rename gives a room a name that no other has.
func (h *House) Rename(room graph.Node, name string) (*House, error) {
	if err := h.checkNewName(name); err != nil {
		return nil, err
	}
	next := *h
	next.names = h.names.With(room, name)
	return &next, nil
}

func (h *House) checkNewName(name string) error {
	if name == "" || name != text.Name(name) {
		return errors.New("a room needs a name with no blanks at its ends")
	}
	if h.Find(name) != graph.None {
		return fmt.Errorf("there is already a room %s; choose another name", english.Quote(name))
	}
	return nil
}

// Remove takes away a room and its doors.
func (h *House) Remove(room graph.Node) (*House, error) {
	if room == h.monster || room == h.rogue {
		return nil, fmt.Errorf("a player starts in %s; place it in another room first", h.Label(room))
	}
	out, in := lists{room: nil}, lists{room: nil}
	for _, from := range h.in.At(room) {
		out[from] = graph.Except(h.out.At(from), room)
	}
	twoWay := 0
	for _, to := range h.out.At(room) {
		in[to] = graph.Except(h.in.At(to), room)
		if _, back := out[to]; back {
			twoWay++
		}
	}
	listed := len(h.out.At(room)) + len(h.in.At(room))
	next := h.withDoors(out, in)
	next.names, next.present = h.names.Without(room), h.present.With(int(room), false)
	next.rooms--
	next.listed -= listed
	next.oneWay -= listed - 2*twoWay
	return next, nil
}

// Connect makes a door from a to b, and back again unless it is one-way.
func (h *House) Connect(a, b graph.Node, oneWay bool) (*House, error) {
	if a == b {
		return nil, errors.New("a door needs two different rooms")
	}
	if h.Leads(a, b) && h.Leads(b, a) == !oneWay {
		return nil, fmt.Errorf("that door from %s to %s is already there", h.Label(a), h.Label(b))
	}
	return h.setDoor(a, b, true).setDoor(b, a, !oneWay), nil
}

// Disconnect walls up the door between a and b, whichever way it leads.
func (h *House) Disconnect(a, b graph.Node) (*House, error) {
	if !h.Leads(a, b) && !h.Leads(b, a) {
		return nil, fmt.Errorf("no door joins %s and %s; see the doors with: neighbors %[1]s", h.Label(a), h.Label(b))
	}
	return h.setDoor(a, b, false).setDoor(b, a, false), nil
}

// setDoor opens or shuts the way from a to b.
func (h *House) setDoor(a, b graph.Node, open bool) *House {
	if h.Leads(a, b) == open {
		return h
	}
	change, edit := -1, graph.Except
	if open {
		change, edit = 1, func(list []graph.Node, v graph.Node) []graph.Node { return append(list, v) }
	}
	next := h.withDoors(lists{a: edit(h.out.At(a), b)}, lists{b: edit(h.in.At(b), a)})
	next.listed += change
	if h.Leads(b, a) {
		next.oneWay -= change
	} else {
		next.oneWay += change
	}
	return next
}

// withDoors returns a copy with doors of its own, which the caller may go on to change.
func (h *House) withDoors(out, in lists) *House {
	next, doors := *h, *h.Doors
	doors.out, doors.in = h.out.With(out), h.in.With(in)
	next.Doors = &doors
	return &next
}

// Placed sets the rooms in which the players start.
func (h *House) Placed(monster, rogue graph.Node) model.Playable {
	next := *h
	next.monster, next.rogue = monster, rogue
	return &next
}
