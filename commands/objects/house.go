package objects

import (
	"warren/commands/args"
	"warren/commands/result"
	"warren/commands/shell"
	"warren/model/english"
	"warren/model/house"
	"warren/model/text"
)

var (
	newRooms   = shell.Arg("ROOM,", args.AnyName).Many().Described("rooms, with commas between them")
	oldRoom    = shell.Arg("ROOM", args.Place).Described("a room")
	renamed    = shell.Arg("OLD", args.Place).Described("a room")
	newName    = shell.Arg("NEW", args.Name).Described("its new name")
	firstRoom  = shell.Arg("A", args.Place).Described("a room")
	secondRoom = shell.Arg("B", args.Place).Described("another room")
	oneWayFlag = shell.Flag("one-way", "the door leads only from A to B")
	doorLength = shell.Option("length", "N", args.Length, "how long the door is; 1 by default, or as long as it already is")
)

var houseCommands = []shell.Command{

	{
		Name: "add", Summary: "add rooms with no doors",
		Args: []shell.Parameter{newRooms}, Examples: []string{"add Secret Passage", "add Pantry, Living Room"},
		Run: shell.On(func(c *shell.Call, h *house.House) (shell.Result, error) {
			rooms, err := args.SplitNames(newRooms.All(c), nil)
			for i := 0; i < len(rooms) && err == nil; i++ {
				h, err = h.Add(text.Name(rooms[i]))
			}
			return result.Edit(c, h, err, "Added %s.", english.Names(rooms))
		}),
	},
	{
		Name: "remove", Summary: "remove a room and its doors",
		Args: []shell.Parameter{oldRoom}, Examples: []string{"remove Gallery"},
		Run: shell.On(func(c *shell.Call, h *house.House) (shell.Result, error) {
			next, err := h.Remove(oldRoom.Get(c))
			return result.Edit(c, next, err, "Removed %s and its doors.", h.Label(oldRoom.Get(c)))
		}),
	},
	{
		Name: "rename", Summary: "give a room another name",
		Args: []shell.Parameter{renamed, newName}, Examples: []string{"rename Wine Cellar Pantry"},
		Run: shell.On(func(c *shell.Call, h *house.House) (shell.Result, error) {
			next, err := h.Rename(renamed.Get(c), newName.Get(c))
			return result.Edit(c, next, err, "Renamed %s to %s.", h.Label(renamed.Get(c)), newName.Get(c))
		}),
	},
	{
		Name: "connect", Summary: "make a door, or a staircase, between two rooms",
		Args: []shell.Parameter{firstRoom, secondRoom}, Options: []shell.Parameter{oneWayFlag, doorLength},
		Examples: []string{"connect Foyer Upper Landing", "connect Chasm Crypt --one-way", "connect Chapel Vault --length 2.5"},
		Run: shell.On(func(c *shell.Call, h *house.House) (shell.Result, error) {
			a, b, format := firstRoom.Get(c), secondRoom.Get(c), "Connected %s and %s."
			if oneWayFlag.Given(c) {
				format = "A one-way door now leads from %s to %s."
			}
			length, aside := 1.0, ""
			if h.Leads(a, b) {
				length = h.Length(a, b)
			} else if h.Leads(b, a) {
				length = h.Length(b, a)
			}
			if length = doorLength.Or(c, length); length != 1 || h.Weighted() != nil {
				aside = " Its length is " + english.Decimal(length) + "."
			}
			next, err := h.Connect(a, b, oneWayFlag.Given(c), length)
			return result.Edit(c, next, err, format+"%s", h.Label(a), h.Label(b), aside)
		}),
	},
	{
		Name: "disconnect", Summary: "wall up the door between two rooms",
		Args: []shell.Parameter{firstRoom, secondRoom}, Examples: []string{"disconnect Foyer Library"},
		Run: shell.On(func(c *shell.Call, h *house.House) (shell.Result, error) {
			a, b := firstRoom.Get(c), secondRoom.Get(c)
			next, err := h.Disconnect(a, b)
			return result.Edit(c, next, err, "Walled up the door between %s and %s.", h.Label(a), h.Label(b))
		}),
	},
}
