package grading

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"

	"warren/model/disk"
	"warren/model/platform"
)

// An Outbox is a folder of marks and feedback. It keeps a record there of what it has written, so that
// grading again replaces only its own files, and grading a few students again keeps the marks of the rest.
type Outbox struct {
	folder *disk.Folder
	force  bool
	record record
}

const recordName = ".warren-marks.json"

type record struct {
	Assignment string            `json:"assignment"`
	Files      map[string]uint32 `json:"files"` // the checksum of each
	Marks      []recordedMark    `json:"marks"`
}

type recordedMark struct {
	platform.Student
	Folder   string           `json:"folder,omitempty"`
	Checks   []platform.Check `json:"checks"`
	Obstacle string           `json:"obstacle,omitempty"`
}

// OpenOutbox reads a folder's record. With force it may replace any file, and the marks of another assignment.
func OpenOutbox(folder *disk.Folder, assignment string, force bool) (*Outbox, error) {
	o := &Outbox{folder, force, record{Assignment: assignment, Files: map[string]uint32{}}}
	var old record
	if data, err := folder.Read(recordName); err != nil || json.Unmarshal(data, &old) != nil || old.Files == nil {
		return o, nil // with no record, no file there is ours
	}
	if old.Assignment == assignment {
		o.record = old
	} else if !force {
		return nil, fmt.Errorf("%s holds the marks of another assignment; choose another folder, or add --force", folder.Path(""))
	}
	return o, nil
}

// Check explains why a file could not be written, so that grading can fail before it starts.
func (o *Outbox) Check(name string) error {
	data, err := o.folder.Read(name)
	if sum, ours := o.record.Files[name]; err != nil || o.force || ours && sum == crc32.ChecksumIEEE(data) {
		return nil
	}
	return fmt.Errorf("%s is not as warren wrote it; choose another folder, or add --force to replace it", o.folder.Path(name))
}

// Write writes a file, and returns its path.
func (o *Outbox) Write(name string, data []byte) (string, error) {
	if err := o.Check(name); err != nil {
		return "", err
	}
	o.record.Files[name] = crc32.ChecksumIEEE(data)
	return o.folder.Path(name), o.folder.Write(name, data, true)
}

// Read returns a file of the folder, which is empty if it is gone.
func (o *Outbox) Read(name string) []byte {
	data, _ := o.folder.Read(name)
	return data
}

// Merge records new marks in place of the same students' old ones, and returns those of the whole class.
func (o *Outbox) Merge(marks []platform.Mark) (all []platform.Mark) {
	for _, m := range marks {
		recorded := recordedMark{Student: m.Student, Folder: m.Folder, Checks: m.Checks}
		if m.Obstacle != nil {
			recorded.Obstacle = m.Obstacle.Error()
		}
		same := func(old recordedMark) bool {
			return old.ID == m.ID && (m.ID != "" || filepath.Clean(old.Submission) == filepath.Clean(m.Submission))
		}
		if i := slices.IndexFunc(o.record.Marks, same); i >= 0 {
			o.record.Marks[i] = recorded
		} else {
			o.record.Marks = append(o.record.Marks, recorded)
		}
	}
	for _, r := range o.record.Marks {
		m := platform.Mark{Student: r.Student, Checks: r.Checks}
		if m.Folder = r.Folder; r.Obstacle != "" {
			m.Obstacle = errors.New(r.Obstacle)
		}
		all = append(all, m)
	}
	return all
}

// Close writes the record.
func (o *Outbox) Close() error {
	data, err := json.Marshal(o.record)
	return cmp.Or(err, o.folder.Write(recordName, data, true))
}
