package commands

import (
	"fmt"
	"path/filepath"
	"strings"

	"warren/commands/view"
	"warren/model"
)

// A lesson file is someone else's work. What could harm the user's files needs the user's own yes.

func (c *call) inLessonFile() bool {
	l := c.shell.lesson
	return l != nil && !l.builtin && l.pausedAt == nil
}

// confirm asks a question that only y answers. With nobody to ask, or any other key, it returns refusal.
func (c *call) confirm(question string, refusal error) error {
	if c.shell.Keys == nil {
		return refusal
	}
	key, err := c.ask(question + " [y/N]")
	if err == nil && key != 'y' && key != 'Y' {
		return refusal
	}
	return err
}

func (c *call) permit(what string) error {
	if c.permitted || !c.inLessonFile() {
		return nil
	}
	err := c.confirm(fmt.Sprintf("The lesson wants to %s, with: %s. Allow it?", what, view.Clip(c.text, 200)),
		fmt.Errorf("a lesson may not %s without your yes; play it at the prompt, or type the command yourself", what))
	c.permitted = err == nil
	return err
}

func (c *call) permitOptions() error {
	if trustFlag.given(c) {
		return c.permit("run a program unconfined (--trust)")
	} else if forceFlag.given(c) {
		return c.permit("replace files (--force)")
	}
	return nil
}

// permitFolder comes before a folder is made or filled. A lesson keeps to the working folder, and out of hidden places.
func (c *call) permitFolder(path string) error {
	if c.inLessonFile() {
		inside, err := filepath.Rel(model.Resolve("."), model.Resolve(path))
		if err != nil || inside != "." && strings.Contains("/"+filepath.ToSlash(inside), "/.") {
			if err := c.permit("write " + path + ", which is hidden or outside this folder"); err != nil {
				return err
			}
		}
	}
	return c.hold()
}

// permitWrite comes before a file is written. A lesson may replace only what it has made.
func (c *call) permitWrite(path string) error {
	if c.inLessonFile() {
		written, file := c.shell.lesson.written, model.Resolve(path)
		if model.Exists(file) && !written[file] {
			if err := c.permit("replace " + path); err != nil {
				return err
			}
		} else {
			written[file] = true
		}
	}
	return c.permitFolder(path)
}
