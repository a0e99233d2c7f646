package commands

import (
	"fmt"
	"slices"
	"strings"

	"warren/model/english"
	"warren/model/words"
)

// A binding gives one word, or one phrase, to a parameter.
type binding struct {
	param *paramSpec
	word  words.Word
}

// longestPhrase bounds the words in an unquoted name, and so the splits to try.
const longestPhrase = 32

func isOption(w words.Word) bool { return !w.Quoted && strings.HasPrefix(w.Text, "--") }

func (cmd *command) option(name string) *paramSpec {
	for _, p := range cmd.allOptions() {
		if p.spec().name == name {
			return p.spec()
		}
	}
	return nil
}

func (cmd *command) optionNames(yield func(string) bool) {
	for _, p := range cmd.allOptions() {
		if !yield("--" + p.spec().name) {
			return
		}
	}
}

// takeOptions binds the options, wherever they stand, and returns the other words.
func (cmd *command) takeOptions(ws []words.Word) (options []binding, rest []words.Word, err error) {
	if !slices.ContainsFunc(ws, isOption) {
		return nil, ws, nil
	}
	for i := 0; i < len(ws); i++ {
		if !isOption(ws[i]) {
			rest = append(rest, ws[i])
			continue
		}
		name, value, attached := strings.Cut(ws[i].Text[2:], "=")
		p := cmd.option(name)
		hasNext := func() bool { return i+1 < len(ws) && !isOption(ws[i+1]) }
		switch {
		case p == nil:
			return nil, nil, fmt.Errorf("%s has no option --%s%s", cmd.name, name,
				english.Suggest("--"+name, cmd.optionNames, "; see: help "+cmd.verb()))
		case p.value == "" && attached:
			return nil, nil, fmt.Errorf("--%s takes no value", name)
		case p.value == "" || attached:
			options = append(options, binding{p, words.Word{Text: value}})
		case !hasNext():
			return nil, nil, fmt.Errorf("--%s needs a value: %s", name, p.synopsis())
		default:
			for more := true; more; more = p.isMany && hasNext() {
				i++
				options = append(options, binding{p, ws[i]})
			}
		}
	}
	return options, rest, nil
}

// splits lists every way to share words among parameters, going only by their number and their quotes.
func splits(params []parameter, ws []words.Word) (all [][]binding) {
	if len(params) == 0 {
		if len(ws) == 0 {
			return [][]binding{nil}
		}
		return nil
	}
	p := params[0].spec()
	if p.isMany && len(ws) > 0 {
		bindings := make([]binding, len(ws))
		for i, w := range ws {
			bindings[i] = binding{p, w}
		}
		return [][]binding{bindings}
	}
	for n := 1; n <= len(ws) && (n == 1 || p.phrase && n <= longestPhrase && !ws[0].Quoted && !ws[n-1].Quoted); n++ {
		for _, rest := range splits(params[1:], ws[n:]) {
			all = append(all, append([]binding{{p, joined(ws[:n])}}, rest...))
		}
	}
	if p.isOptional {
		all = append(all, splits(params[1:], ws)...)
	}
	return all
}

func joined(ws []words.Word) words.Word {
	phrase := ws[0]
	for _, w := range ws[1:] {
		phrase.Text += " " + w.Text
	}
	return phrase
}

// A misfit is why words do not fit a command on one object.
type misfit struct {
	err    error
	faults int // arguments that do not parse; fewer is a nearer miss
}

// bind finds the one way in which words fit the call's command and object, or else the ways that came nearest.
// Names must match exactly, unless none do; only then may their case differ.
func (c *call) bind(options []binding, ws []words.Word) (misfits []misfit, err error) {
	if options, err = c.joinPaths(options); err != nil {
		return nil, err
	}
	for _, b := range options {
		if err := b.param.check(c, b.word); err != nil {
			return nil, fmt.Errorf("--%s: %w", b.param.name, err)
		}
	}
	candidates := splits(c.command.args, ws)
	if len(candidates) == 0 {
		return []misfit{{c.command.usageError(ws), len(ws) + 1}}, nil
	}
	if candidates[0], err = c.joinPaths(candidates[0]); err != nil {
		return nil, err
	}
	for _, anyCase := range [...]bool{false, true} {
		c.anyCase = anyCase
		var fits [][]binding
		misfits = nil
		for _, bindings := range candidates {
			if m := c.check(bindings); m.err != nil {
				misfits = append(misfits, m)
			} else {
				fits = append(fits, bindings)
			}
		}
		if len(fits) > 1 {
			return nil, c.command.ambiguous(fits)
		} else if len(fits) == 1 {
			c.bindings = append(fits[0], options...)
			return nil, nil
		}
	}
	if c.isOneName(ws) {
		return []misfit{{c.command.usageError(ws[:1]), 0}}, nil
	}
	return misfits, nil
}

// joinPaths puts together the words, in a list of files, that spell one path with spaces in it.
func (c *call) joinPaths(bindings []binding) (paths []binding, err error) {
	const longestPath = 12
	for len(bindings) > 0 {
		p, length := bindings[0].param, 1
		var ws []words.Word
		for _, b := range bindings[:min(len(bindings), longestPath)] {
			if b.param != p || !p.isMany || p.exists == nil || b.word.Quoted {
				break
			}
			if ws = append(ws, b.word); len(ws) > 1 && p.exists(c, joined(ws).Text) {
				length = len(ws)
			}
		}
		path := bindings[0]
		if length > 1 {
			path.word = joined(ws[:length])
			if !slices.ContainsFunc(ws[:length], func(w words.Word) bool { return !p.exists(c, w.Text) }) {
				return nil, fmt.Errorf("%s could be one file or %d; put each file in quotes", english.Quote(path.word.Text), length)
			}
		}
		paths, bindings = append(paths, path), bindings[length:]
	}
	return paths, nil
}

// isOneName reports whether all the words together are the first of several arguments, so that the rest are missing.
func (c *call) isOneName(ws []words.Word) bool {
	args := c.command.args
	if len(args) < 2 || len(ws) < 2 || len(ws) > longestPhrase {
		return false
	}
	return args[0].spec().phrase && args[0].spec().check(c, joined(ws)) == nil
}

func (c *call) check(bindings []binding) (m misfit) {
	for _, b := range bindings {
		if err := b.param.check(c, b.word); err != nil {
			m.faults++
			if m.err == nil {
				m.err = err
			}
		}
	}
	return m
}

// nearest picks the error to show: of those with the fewest faults, the first that can suggest a cure.
func nearest(misfits []misfit) error {
	slices.SortStableFunc(misfits, func(a, b misfit) int { return a.faults - b.faults })
	for _, m := range misfits[:min(len(misfits), 6)] {
		if unknown, ok := m.err.(*unknownName); ok && m.faults == misfits[0].faults && unknown.nearMiss() != "" {
			return m.err
		}
	}
	return misfits[0].err
}

func (cmd *command) usageError(given []words.Word) error {
	var required []*paramSpec
	for _, p := range cmd.args {
		if !p.spec().isOptional {
			required = append(required, p.spec())
		}
	}
	problem := "takes fewer words than that"
	if len(given) < len(required) {
		missing := required[len(given)]
		problem = "needs " + missing.value + ", " + missing.about
	} else if len(cmd.args) == 0 {
		problem = "takes no arguments"
	}
	return fmt.Errorf("%s %s; usage: %s", cmd.name, problem, cmd.usage())
}

func (cmd *command) ambiguous(fits [][]binding) error {
	var readings []string
	for _, bindings := range fits {
		reading := cmd.name
		for _, b := range bindings {
			reading += " " + words.Quote(b.word.Text)
		}
		readings = append(readings, reading)
	}
	return fmt.Errorf("that can be read in %d ways; type %s", len(fits), english.Or(readings))
}
