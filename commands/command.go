// Package commands is the command language: a table in which each command is
// declared once, and the shell that runs them. Help, usage errors, completion
// and the reference page all derive from the table.
package commands

import (
	"slices"
	"strings"

	"warren/commands/view"
	"warren/model"
)

// A command is one entry of the table. Entries may share a name if they work on different kinds.
type command struct {
	name     string // one word, or two for one form of several
	aliases  []string
	summary  string
	detail   string
	args     []parameter
	options  []parameter
	examples []string // a test runs each, with one sample of every kind loaded
	manner   manner
	run      handler

	family string
}

// A manner says how a command finds its object.
type manner uint8

const (
	latest  manner = iota // the latest that it works on, and no other
	queries               // failing that, the latest of another kind that fits the arguments
	plays                 // the latest that is a game; it closes any trace
	drives                // the open trace, or else as plays
)

// A Result is what a handler returns in place of printing. Its JSON tags and its drawing are two views of one value.
type Result interface{ Draw(*view.Page) }

// A handler is a command's work. If accepts is nil, it needs no object.
type handler struct {
	accepts func(model.Content) bool
	do      func(*call) (Result, error)
}

// on makes a handler for the objects whose content is a C: one kind, or an interface that several share.
func on[C model.Content](do func(*call, C) (Result, error)) handler {
	return handler{
		accepts: func(content model.Content) bool { _, ok := content.(C); return ok },
		do:      func(c *call) (Result, error) { return do(c, c.object.Content.(C)) },
	}
}

// alone makes a handler that needs no object.
func alone(do func(*call) (Result, error)) handler { return handler{do: do} }

// A table lists the commands in the order in which help shows them.
type table []*command

func newTable() (t table) {
	for _, family := range []struct {
		name     string
		commands [][]command
	}{
		{"session", [][]command{loadCommands, objectCommands, undoCommands, saveCommands}},
		{"plans", [][]command{planCommands}},
		{"parties", [][]command{partyCommands}},
		{"houses", [][]command{houseCommands}},
		{"dungeons", [][]command{dungeonCommands}},
		{"searches", [][]command{searchCommands, traceCommands}},
		{"the game", [][]command{gameCommands, playCommands, explainCommands}},
		{"teaching", [][]command{lessonCommands, recordCommands, exportCommands, generateCommands}},
		{"grading", [][]command{gradeCommands, refuteCommands}},
		{"shell", [][]command{helpCommands, scriptCommands}},
	} {
		commands := slices.Concat(family.commands...)
		for i := range commands {
			commands[i].family = family.name
			t = append(t, &commands[i])
		}
	}
	return t
}

// verb is the first word of the name.
func (c *command) verb() string {
	verb, _, _ := strings.Cut(c.name, " ")
	return verb
}

// named returns the entries for a command's first word.
func (t table) named(word string) (forms table) {
	word = strings.ToLower(word)
	for _, c := range t {
		if strings.HasPrefix(c.name, word) && c.verb() == word || slices.Contains(c.aliases, word) {
			forms = append(forms, c)
		}
	}
	return forms
}

// verbs yields each first word once.
func (t table) verbs(yield func(string) bool) {
	seen := map[string]bool{}
	for _, c := range t {
		if verb := c.verb(); !seen[verb] {
			seen[verb] = true
			if !yield(verb) {
				return
			}
		}
	}
}

// kinds lists the kinds that some entry works on.
func (t table) kinds() (kinds []string) {
	for _, kind := range model.Kinds {
		if t.accepting(kind.Sample) != nil {
			kinds = append(kinds, kind.Name)
		}
	}
	return kinds
}

// accepting returns the entry that works on some content, or nil.
func (t table) accepting(content model.Content) *command {
	for _, c := range t {
		if c.run.accepts != nil && c.run.accepts(content) {
			return c
		}
	}
	return nil
}

// usage is the command's synopsis, without its options.
func (c *command) usage() string {
	parts := []string{c.name}
	for _, p := range c.args {
		parts = append(parts, p.spec().synopsis())
	}
	return strings.Join(parts, " ")
}

// allOptions adds --all, and for a command on an object, --in.
func (c *command) allOptions() []parameter {
	if c.run.accepts == nil {
		return append(slices.Clip(c.options), allFlag)
	}
	return append(slices.Clip(c.options), inOption, allFlag)
}

var (
	inOption = option("in", "NAME", objectType, "work on this object, rather than the latest that fits")
	allFlag  = flag("all", "draw everything, however long")
)
