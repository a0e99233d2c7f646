package bot

import (
	"cmp"
	"embed"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"warren/model/pursuit"
	"warren/model/text"
)

//go:embed java
var standIns embed.FS

const (
	harness        = "WarrenHarness"
	maxSourceBytes = 16 << 20
)

var (
	roleClasses   = [2]string{"Monster", "Rogue"}
	courseClasses = []string{"Game", "Dungeon", "Site"}
)

// A project is a submission's sources, laid out by package for the compiler.
type project struct {
	needed  []string // the files of the role, the stand-ins and the harness
	helpers []string // the other files, but for the other role's
	classes []string // the full names of the role and of courseClasses
}

type javaFile struct{ path, pkg, class, code string }

func (f javaFile) fullName() string { return strings.TrimPrefix(f.pkg+"."+f.class, ".") }

func (f javaFile) writeTo(root string) (string, error) {
	path := filepath.Join(root, strings.ReplaceAll(f.pkg, ".", "/"), f.class+".java")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", noCompile("its package line does not name a usable folder")
	}
	return path, os.WriteFile(path, []byte(f.code), 0o600)
}

// layOut copies a submission's sources to root, with the stand-ins in place of any copies of the course's classes.
func layOut(folder string, side pursuit.Side, root string) (*project, error) {
	files, err := readSources(folder)
	if err != nil {
		return nil, err
	}
	role, ok := named(files, roleClasses[side])
	if !ok {
		return nil, noCompile("there is no " + roleClasses[side] + ".java in the folder")
	}
	// Marking an old copy, or one student of a whole class, would be worse than marking nothing.
	rival := slices.IndexFunc(files, func(f javaFile) bool { return f.class == role.class && f.code != role.code })
	if rival >= 0 && strings.Contains(role.path, "/") {
		return nil, noCompile("both " + role.path + " and " + files[rival].path +
			" are there; remove one, or for several submissions end the folder with /*")
	}
	ours := standInsFor(role, files)
	p := &project{classes: []string{role.fullName()}}
	for _, f := range ours[:len(courseClasses)] {
		p.classes = append(p.classes, f.fullName())
	}
	beside := slices.DeleteFunc(slices.Clone(files), func(f javaFile) bool {
		return filepath.Dir(f.path) != filepath.Dir(role.path)
	})
	written := map[string]bool{}
	for i, f := range slices.Concat(ours, []javaFile{role}, beside, files) {
		if written[f.fullName()] {
			continue
		}
		written[f.fullName()] = true
		path, err := f.writeTo(root)
		switch {
		case err != nil:
			return nil, err
		case i <= len(ours):
			p.needed = append(p.needed, path)
		case !slices.Contains(roleClasses[:], f.class):
			p.helpers = append(p.helpers, path)
		}
	}
	return p, nil
}

func named(files []javaFile, class string) (javaFile, bool) {
	if i := slices.IndexFunc(files, func(f javaFile) bool { return f.class == class }); i >= 0 {
		return files[i], true
	}
	return javaFile{}, false
}

// standInsFor puts each of the course's classes in the package where the role expects it, and adds the harness.
func standInsFor(role javaFile, files []javaFile) (ours []javaFile) {
	for _, class := range courseClasses {
		f := javaFile{pkg: role.pkg, class: class}
		if m := regexp.MustCompile(`(?m)^\s*import\s+([\w.]+)\.` + class + `\s*;`).FindStringSubmatch(role.code); m != nil {
			f.pkg = m[1]
		} else if theirs, ok := named(files, class); ok && strings.Contains(role.code, theirs.pkg+".*") && theirs.pkg != "" {
			f.pkg = theirs.pkg
		}
		ours = append(ours, f)
	}
	for i, f := range ours {
		if f.pkg != "" {
			ours[i].code = "package " + f.pkg + "; "
		}
		for _, other := range ours {
			if other.pkg != f.pkg && other.pkg != "" {
				ours[i].code += "import " + other.fullName() + "; "
			}
		}
	}
	ours = append(ours, javaFile{class: harness})
	for i, f := range ours {
		code, _ := standIns.ReadFile("java/" + f.class + ".java") // embedded above
		ours[i].code += string(code)
	}
	return ours
}

// readSources returns a folder's Java files, the least deep first. It follows no link, since one could lead to another's work.
func readSources(folder string) ([]javaFile, error) {
	comment := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	packageLine := regexp.MustCompile(`^\s*package\s+([\pL\w]+(?:\.[\pL\w]+)*)\s*;`)
	var files []javaFile
	room := int64(maxSourceBytes)
	tree := os.DirFS(folder)
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		class, isJava := strings.CutSuffix(entry.Name(), ".java")
		if hidden := path != "." && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
			return fs.SkipDir
		} else if hidden || !isJava || !entry.Type().IsRegular() || class == "module-info" {
			return nil
		}
		file, err := tree.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		data, err := io.ReadAll(io.LimitReader(text.Decode(file), room+1))
		room -= int64(len(data))
		if room < 0 {
			return noCompile("its sources are larger than the limit of 16 MiB")
		}
		f := javaFile{path: path, class: class, code: strings.ToValidUTF8(string(data), "?")} // a comment in another encoding is no fault
		if m := packageLine.FindStringSubmatch(comment.ReplaceAllString(f.code, "")); m != nil {
			f.pkg = m[1]
		}
		files = append(files, f)
		return err
	})
	if err != nil {
		return nil, noCompile(err.Error())
	}
	slices.SortFunc(files, func(a, b javaFile) int {
		return cmp.Or(strings.Count(a.path, "/")-strings.Count(b.path, "/"), strings.Compare(a.path, b.path))
	})
	return files, nil
}
