package commands

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warren/model"
	"warren/model/english"
	"warren/model/text"
	"warren/model/words"
	"warren/samples"
)

var fileType = argType[string]{about: "a file", phrase: true, parse: parseOneFile, complete: completeFile}

// inputType is a file to load, which may be a sample or a pattern.
var inputType = argType[string]{about: "a file, a pattern such as *.txt, or a sample", parse: parsePath,
	exists: func(c *call, path string) bool {
		_, _, isSample := samples.Find(path)
		return isSample || isThere(c.locate(expandHome(path)))
	},
	complete: func(c *call, prefix string) iter.Seq[string] {
		return slices.Values(slices.Concat(slices.Collect(completeFile(c, prefix)), samples.Names()))
	}}

var forceFlag = flag("force", "replace a file that is already there")

func parsePath(_ *call, w words.Word) (string, error) {
	if w.Text == "" {
		return "", errors.New("a file needs a name")
	}
	return expandHome(w.Text), nil
}

// parseOneFile takes a path of several words, unless they look like two things.
func parseOneFile(c *call, w words.Word) (string, error) {
	if first, _, several := strings.Cut(w.Text, " "); several && !w.Quoted && !model.Exists(c.locate(expandHome(w.Text))) {
		if c.session.Named(first) != nil {
			return "", fmt.Errorf("%s is an object; pick it with --in %[1]s, or put the file's whole name in quotes", first)
		} else if len(filepath.Ext(first)) > 1 {
			return "", fmt.Errorf("%s looks like two files; name one, in quotes if that is its whole name", english.Quote(w.Text))
		}
	}
	return parsePath(c, w)
}

func isThere(pattern string) bool {
	if model.Exists(pattern) {
		return true
	}
	matches, _ := filepath.Glob(pattern)
	return len(matches) > 0
}

func expandHome(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

// completeFile yields the entries of the folder that prefix is in. Folders end with a slash.
func completeFile(_ *call, prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		folder, start := filepath.Split(prefix)
		entries, _ := os.ReadDir(filepath.Clean(expandHome(folder))) // what cannot be listed has no completions
		for _, entry := range entries {
			name := folder + entry.Name()
			if entry.IsDir() {
				name += "/"
			}
			if hidden := entry.Name()[0] == '.' && !strings.HasPrefix(start, "."); !hidden && !yield(name) {
				return
			}
		}
	}
}

// locate looks beside the running script or lesson for a file, or a pattern, that is not in the working folder.
func (c *call) locate(path string) string {

	if folder := filepath.Dir(c.at.Script); folder != "." && !filepath.IsAbs(path) && !isThere(path) &&
		isThere(filepath.Join(folder, path)) {
		return filepath.Join(folder, path)
	}
	return path
}

// expand replaces each pattern with the files that it matches. As in a Unix shell, it passes over hidden ones.
func (c *call) expand(patterns []string) (paths []string, err error) {
	for _, pattern := range patterns {
		pattern = c.locate(pattern)
		if !strings.ContainsAny(pattern, "*?[") || model.Exists(pattern) {
			paths = append(paths, pattern)
			continue
		}
		matches, _ := filepath.Glob(pattern) // a malformed pattern matches nothing
		matches = slices.DeleteFunc(matches, func(path string) bool {
			return filepath.Base(path)[0] == '.' && filepath.Base(pattern)[0] != '.'
		})
		if len(matches) == 0 {
			return nil, fmt.Errorf("no file matches %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths, nil
}

// readInput reads a file, or if there is none by that name, a sample.
func (c *call) readInput(path string, kind *model.Kind) (_ *model.File, isSample bool, _ error) {
	onlySamples := c.shell.lesson.isBuiltinPlaying()
	if name, content, ok := samples.Find(path); ok && !onlySamples && !isFile(path) && isFile(c.locate(name)) {
		path = c.locate(name) // the user's own file, named without its ending
	} else if ok && (onlySamples || !isFile(path)) {
		src := text.Typed(content)
		src.Name = name
		f, err := model.ReadSource(src, "sample "+name, kind)
		return f, true, err
	}
	if !model.Exists(path) {
		return nil, false, fmt.Errorf("there is no file %s%s", path,
			english.Suggest(path, inputType.complete(c, path), "; check the folder, or type samples to see what is built in"))
	}
	f, err := model.ReadFile(path, kind)
	return f, false, err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// writeFile writes something that is not a saved object, and never over a file unasked.
func (c *call) writeFile(path string, data []byte) error {
	if err := c.permitWrite(path); err != nil {
		return err
	}
	return model.WriteFile(path, data, forceFlag.given(c))
}
