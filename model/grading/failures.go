package grading

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/pursuit"
)

// Failures is a folder of failing lines: a session file for each row that has one.
type Failures struct {
	folder string
	names  map[string]bool // of the files in it
}

// OpenFailures lists a folder, which is not made until there is a line to put in it.
func OpenFailures(folder string) *Failures {
	f := &Failures{folder, map[string]bool{}}
	entries, _ := os.ReadDir(folder) // what cannot be listed cannot be written either, which Record reports
	for _, entry := range entries {
		f.names[entry.Name()] = true
	}
	return f
}

// Record removes what an earlier grading left for a row, and writes its failing line if it has one now.
func (f *Failures) Record(row Row, why string) (path string, err error) {
	stem := strings.Join([]string{filepath.Base(row.Submission), row.Side.String(), model.Stem(row.Test.Name)}, "-")
	who, where := fmt.Sprintf("%s, as the %v: ", filepath.Clean(row.Submission), row.Side), " (On "+filepath.Clean(row.Test.Name)+".)"
	for name := range f.names {
		if old := filepath.Join(f.folder, name); row.Verdict != pursuit.Ungraded && strings.HasPrefix(name, stem) && isUntouchedFailure(old, who, where) {
			if err := os.Remove(old); err != nil {
				return "", err
			}
			delete(f.names, name)
		}
	}
	if row.Line == nil || row.Line.Plies == 0 {
		return "", nil
	}
	o := model.NewObject(stem, row.Test.Dungeon.WithDescription(who+string(row.Verdict)+". "+why+where))
	data, err := model.Archive(o.Playing(row.Replay(o.Game, row.Submission)))
	if err = cmp.Or(err, os.MkdirAll(f.folder, 0o777)); err != nil {
		return "", err
	}
	name := stem + model.SessionEnding
	for n := 2; f.names[name]; n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, model.SessionEnding)
	}
	path, f.names[name] = filepath.Join(f.folder, name), true
	return path, model.WriteFile(path, data, false)
}

// isUntouchedFailure reports whether a file is a row's line as Record wrote it, rather than something that the user has saved.
func isUntouchedFailure(path, who, where string) bool {
	file, err := model.ReadFile(path, nil)
	if err != nil || len(file.Objects) != 1 {
		return false
	}
	o := file.Objects[0]
	d, ok := o.Content.(*dungeon.Dungeon)
	return ok && o.HasPlayers() && o.Game.Scripted() && o.Game.Line.Plies == 0 &&
		strings.HasPrefix(d.Description(), who) && strings.HasSuffix(d.Description(), where)
}
