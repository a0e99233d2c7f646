package commands

import (
	"warren/model/house"
	"warren/model/text"
)

var (
	newRooms   = arg("ROOM,", mobType).many().described("rooms, with commas between them")
	oldRoom    = arg("ROOM", placeType).described("a room")
	renamed    = arg("OLD", placeType).described("a room")
	newName    = arg("NEW", nameType).described("its new name")
	firstRoom  = arg("A", placeType).described("a room")
	secondRoom = arg("B", placeType).described("another room")
	oneWayFlag = flag("one-way", "the door leads only from A to B")
)

var houseCommands = []command{
	floorsCommand,
	{
		name: "add", summary: "add rooms with no doors",
		args: []parameter{newRooms}, examples: []string{"add Secret Passage", "add Pantry, Living Room"},
		run: on(func(c *call, h *house.House) (Result, error) {
			rooms, err := splitNames(newRooms.all(c), nil)
			for i := 0; i < len(rooms) && err == nil; i++ {
				h, err = h.Add(text.Name(rooms[i]))
			}
			return c.editOrFail(h, err, "Added %s.", listNames(rooms))
		}),
	},
	{
		name: "remove", summary: "remove a room and its doors",
		args: []parameter{oldRoom}, examples: []string{"remove Gallery"},
		run: on(func(c *call, h *house.House) (Result, error) {
			next, err := h.Remove(oldRoom.of(c))
			return c.editOrFail(next, err, "Removed %s and its doors.", h.Label(oldRoom.of(c)))
		}),
	},
	{
		name: "rename", summary: "give a room another name",
		args: []parameter{renamed, newName}, examples: []string{"rename Wine Cellar Pantry"},
		run: on(func(c *call, h *house.House) (Result, error) {
			next, err := h.Rename(renamed.of(c), newName.of(c))
			return c.editOrFail(next, err, "Renamed %s to %s.", h.Label(renamed.of(c)), newName.of(c))
		}),
	},
	{
		name: "connect", summary: "make a door, or a staircase, between two rooms",
		args: []parameter{firstRoom, secondRoom}, options: []parameter{oneWayFlag},
		examples: []string{"connect Foyer Upper Landing", "connect Chasm Crypt --one-way"},
		run: on(func(c *call, h *house.House) (Result, error) {
			a, b, format := firstRoom.of(c), secondRoom.of(c), "Connected %s and %s."
			if oneWayFlag.given(c) {
				format = "A one-way door now leads from %s to %s."
			}
			next, err := h.Connect(a, b, oneWayFlag.given(c))
			return c.editOrFail(next, err, format, h.Label(a), h.Label(b))
		}),
	},
	{
		name: "disconnect", summary: "wall up the door between two rooms",
		args: []parameter{firstRoom, secondRoom}, examples: []string{"disconnect Foyer Library"},
		run: on(func(c *call, h *house.House) (Result, error) {
			a, b := firstRoom.of(c), secondRoom.of(c)
			next, err := h.Disconnect(a, b)
			return c.editOrFail(next, err, "Walled up the door between %s and %s.", h.Label(a), h.Label(b))
		}),
	},
}
