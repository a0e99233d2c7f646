package commands

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"warren/model"
	"warren/model/text"
)

var handoutFile = arg("FILE", fileType).optional().described("a Markdown file; leave it out, or say off, to stop")

var recordCommands = []command{{
	name: "record", summary: "write what follows to a Markdown handout",
	detail: "Each command goes in with its result, without colour or cropping. " +
		"A comment line, or a lesson's narration, becomes a paragraph.",
	args: []parameter{handoutFile}, options: []parameter{forceFlag},
	examples: []string{"record handout.md; path Chapel Vault; record off"},
	run:      alone(record),
}}

// A recorder adds to a handout as the session goes, so that it is whole however the session ends. A nil recorder adds nothing.
type recorder struct {
	path string
	file *os.File
	err  error // the first write that failed
}

func record(c *call) (Result, error) {
	sh, path := c.shell, handoutFile.or(c, "off")
	if stop := path == "off" || path == "stop"; stop && sh.recorder == nil {
		return nil, errors.New("nothing is being recorded; start with: record handout.md")
	} else if !stop && sh.recorder != nil {
		return nil, fmt.Errorf("already recording to %s; end that first with: record off", sh.recorder.path)
	} else if stop {
		if err := c.hold(); err != nil {
			return nil, err
		}
		path = sh.recorder.path
		sh.stopRecording()
		return saved{path, say("Stopped recording to %s.", path)}, nil
	}
	if err := c.writeFile(path, []byte("# "+escapeMarkdown(model.Stem(path))+"\n")); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	sh.recorder = &recorder{path: path, file: file}
	return saved{path, say("Recording to %s; stop with: record off", path)}, nil
}

func (sh *Shell) stopRecording() {
	sh.recorder.file.Close() // every write has been checked
	sh.recorder = nil
}

func (r *recorder) write(block string) {
	if r.err == nil {
		_, r.err = r.file.WriteString("\n" + block)
	}
}

// checkRecorder ends a recording that could not be written, as a failure.
func (sh *Shell) checkRecorder(at Origin) error {
	if sh.recorder == nil || sh.recorder.err == nil {
		return nil
	}
	err := fmt.Errorf("the recording has stopped, and the handout is not whole: %w", sh.recorder.err)
	sh.stopRecording()
	return sh.fail("record", rendering{}, err, at)
}

// command adds a command and its result, in a fence longer than any run of backticks in them.
func (r *recorder) command(typed string, result []byte) {
	if r == nil {
		return
	}
	var body strings.Builder
	for line := range strings.SplitSeq(typed, "\n") {
		body.WriteString("> " + text.Visible(line) + "\n")
	}
	body.Write(result)
	fence := "```"
	for strings.Contains(body.String(), fence) {
		fence += fence
	}
	r.write(fence + "text\n" + body.String() + fence + "\n")
}

// paragraph adds prose, after a Markdown prefix that may be empty.
func (r *recorder) paragraph(prefix, prose string) {
	prose = text.Trim(prose)
	if r != nil && prose != "" {
		r.write(prefix + escapeMarkdown(prose) + "\n")
	}
}

// escapeMarkdown keeps text from being read as markup.
func escapeMarkdown(s string) string {
	var b strings.Builder
	leading := true // only digits so far, after which a mark could start a list
	for _, r := range text.Visible(s) {
		if strings.ContainsRune("\\`*_[]<>#|~&$", r) || leading && strings.ContainsRune("-+=.)", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		leading = leading && '0' <= r && r <= '9'
	}
	return b.String()
}

// comment passes a script's or a user's remark on to the handout.
func (sh *Shell) comment(line string) {
	if !strings.HasPrefix(line, "#!") {
		sh.recorder.paragraph("", strings.TrimLeft(line, "# \t"))
	}
}
