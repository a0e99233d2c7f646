package commands

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/jsonout"
	"warren/model/text"
	"warren/samples"
)

var (
	lessonName = arg("NAME|FILE", argType[string]{about: "a built-in lesson, or a file of your own", phrase: true, parse: parsePath,
		complete: completeLesson}).optional()
	stopFlag = flag("stop", "end a paused lesson")
)

var lessonCommands = []command{{
	name: "lesson", summary: "play a lesson, go on with a paused one, or list them",
	detail: "At a terminal it waits for a key between steps: p pauses at the prompt, and q ends it. " +
		"Elsewhere it runs straight through. " +
		"A lesson has a session of its own, so your objects stay as they were.",
	args: []parameter{lessonName}, options: []parameter{stopFlag},
	examples: []string{"lesson", "lesson tour"},
	run:      alone(lessonCommand),
}}

func completeLesson(c *call, prefix string) iter.Seq[string] {
	var all []string
	for _, l := range samples.Lessons {
		all = append(all, l.Name)
	}
	if prefix != "" {
		all = slices.AppendSeq(all, completeFile(c, prefix))
	}
	return slices.Values(all)
}

// A lesson plays in a session of its own, while the user's waits.
type lesson struct {
	name    string
	builtin bool
	cues    []cue
	next    int
	users   state
	written map[string]bool // the files that it has made
	// While it is paused, pausedAt is the session as the lesson left it. Whatever
	// the teacher edits at the prompt is theirs, and is kept when the lesson ends.
	pausedAt *model.Session
	kept     model.Session
}

// isBuiltinPlaying reports whether samples should be preferred to files of the same name.
func (l *lesson) isBuiltinPlaying() bool { return l != nil && l.builtin && l.pausedAt == nil }

// teachersWork is the objects that were edited at the prompt during pauses.
func (l *lesson) teachersWork(sh *Shell) model.Session {
	kept := l.kept
	if l.pausedAt != nil {
		for _, o := range sh.state.Session.Changes(*l.pausedAt) {
			if before := l.pausedAt.WithID(o.ID); before == nil || before.Revision != o.Revision {
				kept = kept.Use(o)
			}
		}
	}
	return kept
}

// usersSession is the session that the user gets back, and the names of the objects that are new in it.
func (l *lesson) usersSession(sh *Shell) (s model.Session, added []string) {
	s = l.users.Session
	for o := range l.teachersWork(sh).Listed {
		if sh.disk.Unsaved(o) {
			name, _ := s.FreeName(o.Name)
			s, added = s.Use(o.Copy(name)), append(added, name)
		}
	}
	return s, added
}

func (sh *Shell) setLesson(l *lesson, s state) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	sh.lesson, sh.state = l, s
}

func lessonCommand(c *call) (Result, error) {
	sh := c.shell
	switch paused := sh.lesson != nil && sh.lesson.pausedAt != nil; {
	case sh.lesson != nil && (!paused || lessonName.given(c)):
		return nil, fmt.Errorf("the lesson %s is still open; go on with: lesson, or end it with: lesson --stop", sh.lesson.name)
	case !paused && stopFlag.given(c):
		return nil, errors.New("no lesson is paused")
	case !paused && !lessonName.given(c):
		return lessonList{samples.Lessons}, nil
	}
	l, inside := sh.lesson, sh.state
	if l == nil {
		var err error
		if l, err = openLesson(c, lessonName.of(c)); err != nil {
			return nil, err
		}
		l.users, inside = sh.state, state{}
	}
	leave, err := c.enter()
	if err != nil {
		return nil, err
	}
	defer leave()
	playing := *l
	playing.kept, playing.pausedAt = l.teachersWork(sh), nil
	if stopFlag.given(c) {
		playing.next = len(l.cues)
	}
	sh.setLesson(&playing, inside)
	defer c.sync()
	return c.teach(&playing)
}

func openLesson(c *call, name string) (*lesson, error) {
	if content, ok := samples.FindLesson(name); ok && !isFile(name) {
		return &lesson{name: name, builtin: true, cues: parseLesson(text.Typed(content))}, nil
	}
	if !model.Exists(name) {
		return nil, fmt.Errorf("no lesson or file %s%s", english.Quote(name),
			english.Suggest(name, completeLesson(c, name), "; see them all with: lesson"))
	}
	src, err := model.ReadText(name)
	if err != nil {
		return nil, err
	}
	return &lesson{name: name, cues: parseLesson(src), written: map[string]bool{}}, nil
}

// taught is the result of a lesson. In JSON it holds all that the lesson said and ran, so that it is still one line.
type taught struct {
	Lesson string            `json:"lesson"`
	Steps  []json.RawMessage `json:"steps"`
	message
}

func (taught) ranCommands() {}

// teach plays on until the lesson pauses or ends, however it ends.
func (c *call) teach(l *lesson) (Result, error) {
	sh := c.shell
	var transcript bytes.Buffer
	defer func(config Config) { sh.Out, sh.Echo = config.Out, config.Echo }(sh.Config)
	sh.Echo = !sh.JSON
	if sh.JSON {
		sh.Out = Stream{Writer: &transcript}
	}
	r := taught{Lesson: l.name, message: say("That is the end of the lesson. Your own objects are as you left them.")}
	var err error
	for key := Key(0); l.next < len(l.cues) && err == nil && key != 'q' && key != KeyEscape && key != KeyEOF; {
		l.next++
		key, err = c.follow(l, l.cues[l.next-1])
		if key == 'p' {
			paused := *l
			paused.pausedAt = new(sh.state.Session)
			sh.setLesson(&paused, sh.state)
			r.message = say("Paused: try anything you like. Type lesson to go on, or lesson --stop to end it.")
			return r, nil
		}
	}

	users := l.users
	if session, added := l.usersSession(sh); len(added) > 0 {
		users.Commit("lesson "+l.name, session, math.MaxInt)
		c.notef("kept what you edited during the lesson: %s", strings.Join(added, ", "))
	}
	sh.setLesson(nil, users)
	if err != nil && err != ErrQuit {
		return nil, cmp.Or(c.ctx.Err(), stopped(l.name, err))
	}
	for line := range bytes.Lines(transcript.Bytes()) {
		r.Steps = append(r.Steps, line)
	}
	return r, nil
}

// follow acts on one cue. At a pause it returns the key that was pressed.
func (c *call) follow(l *lesson, step cue) (Key, error) {
	sh := c.shell
	switch {
	case step.kind == instruction:
		return 0, sh.RunLine(c.ctx, step.text, Origin{l.name, step.line})
	case step.kind == pause && c.isLive():
		key, err := c.ask(fmt.Sprintf("any key goes on · p pauses at the prompt · q ends (%d%%)", 100*l.next/len(l.cues)))
		sh.Out.Say()
		return key, err
	case step.kind == pause && !sh.JSON:
		sh.Out.Say()
	case step.kind != pause:
		look := map[cueKind]struct {
			style           view.Style
			prefix, handout string
		}{heading: {view.Strong, "", "## "}, question: {view.Accent, "? ", "**Question:** "}}[step.kind]
		sh.recorder.paragraph(look.handout, step.text)
		if sh.JSON {
			fmt.Fprintf(sh.Out, "{\"says\":%s}\n", jsonout.AppendString(nil, step.text))
		} else {
			sh.Out.Say(look.style.Of(look.prefix + step.text))
		}
	}
	return 0, c.ctx.Err()
}

type lessonList struct {
	Lessons []samples.Sample `json:"lessons"`
}

func (r lessonList) Draw(p *view.Page) {
	p.Table(nil, len(r.Lessons), func(i int) []view.Span {
		return []view.Span{view.Strong.Of("lesson " + r.Lessons[i].Name), view.Text(r.Lessons[i].About)}
	})
}
