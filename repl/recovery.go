package repl

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"warren/commands/shell"
	"warren/commands/view"
	"warren/model/disk"
	"warren/model/format"
	"warren/model/words"
)

// A recovery is one shell's file of unsaved work. Its name is its own, so two shells never overwrite each other's.
type recovery struct {
	mu   sync.Mutex
	path string
}

// unannounced ends the name of a marker beside a recovery file that no later start has mentioned yet.
const unannounced = ".new"

// write keeps the session if it has unsaved edits, and says how to get it back.
func (r *recovery) write(sh *shell.Shell) {
	r.mu.Lock()
	defer r.mu.Unlock()
	objects, unsaved := sh.Unsaved()
	if len(unsaved) == 0 {
		return
	}
	data, err := format.Archive(objects...)
	if err == nil && r.path == "" {
		r.path, err = claimRecoveryFile()
	}
	if err == nil {
		err = disk.WriteFile(r.path, data, true)
	}
	if names := strings.Join(unsaved, ", "); err != nil {
		sh.Err.SayError("the unsaved edits to " + names + " could not be kept: " + err.Error())
	} else {
		os.WriteFile(r.path+unannounced, nil, 0o600) // without it, only the reminder is lost
		offer(sh.Err, "The unsaved edits to "+names+" are kept.", r.path)
	}
}

// claimRecoveryFile makes an empty private file, in the temporary folder if the user's own cannot be written.
func claimRecoveryFile() (string, error) {
	pattern := "recovered-" + time.Now().Format("20060102-1504") + "-*" + format.SessionEnding
	dir, _ := stateDir()
	file, err := os.CreateTemp(dir, pattern)
	if err != nil {
		file, err = os.CreateTemp("", pattern)
	}
	if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}

// announceRecoveries mentions each recovery file at one later start. The files stay until the user deletes them.
func announceRecoveries(to shell.Stream) {
	dir, err := stateDir()
	if err != nil {
		return
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		marker := filepath.Join(dir, entry.Name())
		if path, ok := strings.CutSuffix(marker, unannounced); ok && os.Remove(marker) == nil && disk.Exists(path) {
			offer(to, "An earlier session ended with unsaved edits.", path)
		}
	}
}

func offer(to shell.Stream, news, path string) {
	to.Say(view.Text(news + " To get them back:"))
	to.Size = nil // wrapping would break the command
	to.Say(view.Accent.Of("  load " + words.Escape(path)))
}
