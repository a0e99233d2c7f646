package model

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"warren/model/graph"
	"warren/model/house"
	"warren/model/internal/cores"
	"warren/model/text"
)

// A Save is a file that is ready to be written.
type Save struct {
	Path         string
	Objects      []*Object
	DropsPlayers bool // a house has some, and its format has no place for them
	data         []byte
}

// PrepareSave encodes an object in the format that a path's ending asks for, or the whole session for
// a session file. What it encodes loads again as it is; if the format cannot promise that, it refuses.
func PrepareSave(path string, s Session, o *Object) (*Save, error) {
	save := &Save{Path: path, Objects: []*Object{o}}
	var err error
	if hasEnding(path, SessionEnding) {
		save.Objects = slices.Collect(s.Recent)
		save.data, err = Archive(save.Objects...)
	} else {
		save.data, err = Encode(path, o.Content)
	}
	if save.DropsPlayers = dropsPlayers(path, o.Content); save.DropsPlayers {
		save.Objects[0] = o.Edited(o.Content) // the file holds another revision, so the object stays unsaved
	}
	if size := int64(len(save.data)); err == nil && size > sizeLimit(path, size) {
		err = fmt.Errorf("%s would pass the limit of %d MiB for a file; save the session as %s, which has no limit", path,
			text.MaxFileSize>>20, SessionEnding)
	}
	return save, err
}

func dropsPlayers(path string, c Content) bool {
	h, ok := c.(*house.House)
	if !ok || hasEnding(path, ".json") || hasEnding(path, SessionEnding) {
		return false
	}
	monster, rogue := h.Players()
	return monster != graph.None || rogue != graph.None
}

// Encode writes content in the format that a path's ending asks for.
func Encode(path string, c Content) (data []byte, err error) {
	table, isTable := c.(interface{ CSV() ([]byte, error) })
	switch {
	case hasEnding(path, ".json"):
		return append(c.AppendJSON(nil), '\n'), nil
	case !hasEnding(path, ".csv"):
		data, err = c.Plain()
	case isTable:
		data, err = table.CSV()
	default:
		return nil, fmt.Errorf("a %s is not a table, so it has no CSV form; save it as .txt or .json", c.Kind())
	}
	if err == nil && !KindNamed(c.Kind()).readsBack {
		err = checkReadsBack(data, c)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save as %s: %w; save it as .json, which holds anything", path, err)
	}
	return data, nil
}

// checkReadsBack loads what was written. The readers forgive much, so a name can look like a comment or a row of numbers.
func checkReadsBack(data []byte, c Content) error {
	if h, ok := c.(*house.House); ok {
		c = h.WithPlayers(graph.None, graph.None)
	}
	src, err := text.Read("", bytes.NewReader(data), int64(len(data)))
	if err == nil {
		if again, err := Parse(src, nil); err == nil && sameJSON(again, c) {
			return nil
		}
	}
	return errors.New("in that format it would not load again as the same " + c.Kind())
}

func sameJSON(a, b Content) bool {
	var encoded [2][]byte
	cores.Run(2, func(i int) { encoded[i] = [...]Content{a, b}[i].AppendJSON(nil) })
	return bytes.Equal(encoded[0], encoded[1])
}

// Write replaces a file only if forced to, or if nothing in the file would be lost.
func (d *Disk) Write(s *Save, force bool) error {
	path := Resolve(s.Path)
	replace := force
	if !force && Exists(path) {
		if err := d.checkReplace(path, s.Objects); err != nil {
			return fmt.Errorf("%s %w; choose another name, or add --force to replace it", s.Path, err)
		}
		replace = true
	}
	if err := WriteFile(s.Path, s.data, replace); err != nil {
		return err
	}
	d.overwritten(path)
	d.record(stamp{path: path, size: int64(len(s.data)), sum: crc32.ChecksumIEEE(s.data)}, s.Objects)
	return nil
}
