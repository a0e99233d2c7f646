package commands

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warren/model"
	"warren/model/text"
)

var saveFile = arg("FILE", fileType).optional().described("where to; by default, the file that the object came from")

var saveCommands = []command{{
	name: "save", summary: "write the current object, or the whole session, to a file",
	detail: "The ending picks the format: .json, .csv for plans and parties, .warren for the whole session with its games, " +
		"and otherwise the course's own. " +
		"A file is replaced without --force only if the object came from it, it has not changed since, and nothing in " +
		"it would be lost.",
	args: []parameter{saveFile}, options: []parameter{forceFlag},
	examples: []string{"save mine.txt", "save plan.csv --in plan1", "save class.warren"},
	run:      on(save),
}}

func save(c *call, content model.Content) (Result, error) {
	o, disk := c.object, &c.shell.disk
	path := saveFile.or(c, cmp.Or(disk.Home(o), filepath.Base(o.Name)+".txt"))
	ending := strings.ToLower(filepath.Ext(path))
	if slices.Contains(pictureEndings, ending) {
		return nil, fmt.Errorf("save writes files that load again; for a picture, use: export %s", path)
	}
	if slices.Contains([]string{".xls", ".xlsx", ".ods", ".doc", ".docx", ".pdf", ".jpg", ".jpeg"}, ending) {
		return nil, fmt.Errorf("warren cannot write %s; save as .txt, .csv, .json or .warren", ending)
	}
	file, err := model.PrepareSave(path, c.session, o)
	if err == nil {
		err = c.hold()
	}
	if err == nil {
		err = disk.Write(file, forceFlag.given(c))
	}
	switch {
	case err != nil:
		return nil, err
	case ending == model.SessionEnding:
		return saved{path, say("Saved the session, %s, to %s.", text.Count(len(file.Objects), "object"), path)}, nil
	case o.HasPlayers() && (o.Game.Line.Plies > 0 || content.Kind() == "house" && ending != ".json"):
		c.notef("the game so far is not part of a %s's file; a .warren file keeps it", content.Kind())
	}
	return saved{path, say("Saved %s to %s.", o.Name, path)}, nil
}
