package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Exists reports whether anything is at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// CheckWritable explains why WriteFile would refuse a path, so that long work can fail before it starts.
func CheckWritable(path string, replace bool) error {
	info, err := os.Stat(path)
	switch {
	case err != nil && !Exists(filepath.Dir(path)):
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	case err != nil:
		return nil
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is a folder or a device; name a file", path)
	case !replace:
		return fmt.Errorf("%s already exists; choose another name, or add --force to replace it", path)
	case info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("cannot write %s: it is read-only; choose another name", path)
	}
	return nil
}

// WriteFile writes all of data or none of it. It keeps an existing file's mode, and any link to it.
func WriteFile(path string, data []byte, replace bool) error {
	if err := CheckWritable(path, replace); err != nil {
		return err
	}
	// Claiming the name first gives a new file the user's usual mode, and loses no race to another writer.
	target := Resolve(path)
	claim, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	claimed := err == nil
	if claimed {
		err = claim.Close()
	} else if replace && errors.Is(err, fs.ErrExist) {
		err = nil
	}
	if err == nil {
		err = atomic.WriteFile(target, bytes.NewReader(data))
	}
	if err != nil {
		if claimed {
			os.Remove(target)
		}
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// Resolve gives the one name of a file, through any links, whether or not it exists yet.
func Resolve(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(dir, filepath.Base(path))
	}
	if target, err := os.Readlink(path); err == nil && filepath.IsAbs(target) {
		return target
	} else if err == nil {
		return filepath.Join(filepath.Dir(path), target)
	}
	return path
}
