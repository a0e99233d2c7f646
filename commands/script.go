package commands

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"warren/model"
	"warren/model/text"
	"warren/model/words"
)

var scriptFile = arg("FILE", fileType)

var scriptCommands = []command{
	{
		name: "source", summary: "run the commands in a file",
		detail:   "If one fails, the session goes back to how it was before the file. One undo takes back all of it.",
		args:     []parameter{scriptFile},
		examples: []string{"source warmup.txt"},
		run:      alone(source),
	},
	{
		name: "quit", aliases: []string{"exit"}, summary: "leave warren",
		detail:   "At the prompt, unsaved edits go to a recovery file. Ctrl-D does the same.",
		examples: []string{"quit"},
		run:      alone(func(*call) (Result, error) { return silence{}, ErrQuit }),
	},
}

const maxDepth = 32

// errTooDeep stops every file that is running, even with --keep-going: one that runs itself twice would never end.
var errTooDeep = fmt.Errorf("files are running each other deeper than the limit of %d; does one run itself?", maxDepth)

// enter starts a command that runs others. They commit as they go, so it must be waited for.
func (c *call) enter() (leave func(), err error) {
	if c.shell.depth >= maxDepth {
		return nil, errTooDeep
	}
	if err := c.hold(); err != nil {
		return nil, err
	}
	c.shell.meter.Stop()
	c.shell.depth++
	return func() { c.shell.depth-- }, nil
}

func source(c *call) (Result, error) {
	sh, path := c.shell, c.locate(scriptFile.of(c))
	src, err := model.ReadText(path)
	if err != nil {
		return nil, err
	}
	leave, err := c.enter()
	if err != nil {
		return nil, err
	}
	defer leave()
	before, lesson, recorder, seeds := sh.state.clone(), sh.lesson, sh.recorder, sh.seeds
	err = sh.RunScript(c.ctx, path, strings.NewReader(src.Text))
	if err != nil && err != ErrQuit {
		sh.setLesson(lesson, before)
		sh.seeds = seeds
		if sh.recorder != nil && sh.recorder != recorder {
			sh.stopRecording()
		}
		return nil, cmp.Or(c.ctx.Err(), stopped(path, err))
	}
	c.sync()
	if sh.lesson == lesson {
		c.history = &before.History
		if c.session != before.Session {
			c.history.Commit(c.text, c.session, math.MaxInt)
		}
	}
	return silence{}, err
}

// A stoppedError says that a file stopped at an error which has been reported already.
type stoppedError struct {
	path  string
	cause error
}

func stopped(path string, cause error) error {
	if inner, ok := errors.AsType[*stoppedError](cause); ok {
		cause = inner.cause
	}
	return &stoppedError{path, cause}
}

func (e *stoppedError) summary() string {
	return e.path + " stopped, and the session is as it was before"
}
func (e *stoppedError) Unwrap() error { return e.cause }

func (e *stoppedError) Error() string { return e.summary() + ": " + e.cause.Error() }

// RunScript runs commands as their lines arrive, so that another program can converse through a pipe.
func (sh *Shell) RunScript(ctx context.Context, name string, r io.Reader) error {
	lines := bufio.NewScanner(text.Decode(r))
	lines.Buffer(nil, text.MaxFileSize)
	lines.Split(anyLineEnd())
	var joiner words.Joiner
	at, number := Origin{Script: name}, 0
	for lines.Scan() {
		number++
		if !joiner.Open() {
			at.Line = number
		}
		if line, complete := joiner.Add(lines.Text()); complete {
			if err := sh.RunLine(ctx, line, at); err != nil {
				return err
			}
		}
	}
	if err := lines.Err(); err != nil {
		return sh.fail("", rendering{}, fmt.Errorf("cannot read the script: %w", err), Origin{name, number + 1})
	}
	return sh.RunLine(ctx, joiner.Flush(), at)
}

// anyLineEnd splits at \n, \r\n or \r, without waiting to see what follows a \r.
func anyLineEnd() bufio.SplitFunc {
	afterCR, searched := false, 0 // the scanner offers a long line again after every read
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		searched = max(searched, start)
		if i := bytes.IndexAny(data[searched:], "\r\n"); i >= 0 {
			end := searched + i
			afterCR, searched = data[end] == '\r', 0
			return end + 1, data[start:end], nil
		}
		if atEOF && len(data) > start {
			searched = 0
			return len(data), data[start:], nil
		}
		searched = len(data)
		return 0, nil, nil
	}
}
