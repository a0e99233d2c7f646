//go:build linux

package sandbox

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestProcessesAreCapped(t *testing.T) {
	wantPrinted(t, script(t, "/bin/sh", "for i in $(seq 24); do sleep 0.2 & done; wait; echo fine >&2"), "fine")
	if _, err := run(t, script(t, "/bin/sh", "for i in $(seq 80); do sleep 20 & done; wait")); !errors.Is(err, ErrProcesses) {
		t.Errorf("80 children met %v", err)
	}
}

func TestOnlyJarsMakeAClasspath(t *testing.T) {
	folder := write(t, map[string]string{"text.jar": "text"})
	for _, name := range []string{"text.jar", "missing.jar", "."} {
		wantNoBlame(t, CheckClasspath([]string{filepath.Join(folder, name)}), folder)
	}
	jar, _ := os.Create(filepath.Join(folder, "empty.jar"))
	if err := errors.Join(zip.NewWriter(jar).Close(), jar.Close(), CheckClasspath([]string{jar.Name()})); err != nil {
		t.Error(err)
	}
}
