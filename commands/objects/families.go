// Package objects holds the commands that load, save, show and undo, and each kind's own edits and queries.
package objects

import (
	"slices"

	"warren/commands/shell"
)

// The families.
var (
	Session  = shell.Family{Name: "session", Commands: slices.Concat(loadCommands, objectCommands, undoCommands, saveCommands)}
	Plans    = shell.Family{Name: "plans", Commands: planCommands}
	Parties  = shell.Family{Name: "parties", Commands: partyCommands}
	Houses   = shell.Family{Name: "houses", Commands: houseCommands}
	Dungeons = shell.Family{Name: "dungeons", Commands: dungeonCommands}
	Mazes    = shell.Family{Name: "mazes", Commands: mazeCommands}
)
