// Package objects holds the commands that load, save, show and undo, and each kind's own edits and queries.
package objects

import (
	"slices"

	"warren/commands/shell"
)

// The families.
var (
	Session  = shell.Family{Name: "session", Commands: slices.Concat(loadCommands, pasteCommands, objectCommands, undoCommands, saveCommands, resumeCommands)}
	Plans    = shell.Family{Name: "plans", Commands: planCommands}
	Parties  = shell.Family{Name: "parties", Commands: append(slices.Clip(partyCommands), infectedCommand)}
	Houses   = shell.Family{Name: "houses", Commands: houseCommands}
	Dungeons = shell.Family{Name: "dungeons", Commands: dungeonCommands}
	Mazes    = shell.Family{Name: "mazes", Commands: mazeCommands}
)
