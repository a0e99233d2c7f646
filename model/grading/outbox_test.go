package grading

import (
	"os"
	"path/filepath"
	"testing"

	"warren/model/disk"
	"warren/model/platform"
)

func TestGradingAgainReplacesOnlyItsOwnFilesAndThoseStudentsMarks(t *testing.T) {
	path := t.TempDir()
	open := func(assignment string) (*Outbox, error) { return OpenOutbox(disk.OpenFolder(path), assignment, false) }
	markOf := func(id string, earned float64) platform.Mark {
		return platform.Mark{Student: platform.Student{Submission: id, ID: id}, Checks: []platform.Check{{Earned: earned, Weight: 1}}}
	}
	first, _ := open("rooms")
	first.Write("kept", []byte("ours"))
	first.Write("edited", []byte("ours"))
	first.Merge([]platform.Mark{markOf("1", 0), markOf("2", 0.5)})
	first.Close()
	os.WriteFile(filepath.Join(path, "edited"), []byte("the teacher's"), 0o600)
	os.WriteFile(filepath.Join(path, "other"), []byte("the teacher's"), 0o600)

	again, _ := open("rooms")
	if again.Check("kept") != nil || again.Check("new") != nil || again.Check("edited") == nil || again.Check("other") == nil {
		t.Error("it may replace the wrong files")
	}
	if class := again.Merge([]platform.Mark{markOf("1", 1)}); len(class) != 2 || class[0].Points(100) != 100 || class[1].Points(100) != 50 {
		t.Errorf("the class is %+v", class)
	}
	if _, err := open("minecraft"); err == nil {
		t.Error("it mixes two assignments")
	}
}
