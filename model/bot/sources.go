package bot

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"warren/model/text"
)

const maxSourceBytes = 16 << 20

var (
	comment     = regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`)
	packageLine = regexp.MustCompile(`^\s*package\s+([\pL\w]+(?:\.[\pL\w]+)*)\s*;`)
	// token matches a literal, in which white space counts, or else a word or a sign.
	token = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[\pL\w]+|\S`)
)

type javaFile struct{ path, pkg, class, code string }

func (f javaFile) fullName() string { return strings.TrimPrefix(f.pkg+"."+f.class, ".") }

func (f javaFile) withoutComments() string { return comment.ReplaceAllString(f.code, "") }

func (f javaFile) sameButForSpace(other javaFile) bool {
	return slices.Equal(token.FindAllString(f.code, -1), token.FindAllString(other.code, -1))
}

func (f javaFile) writeTo(root string) (string, error) {
	path := filepath.Join(root, strings.ReplaceAll(f.pkg, ".", "/"), f.class+".java")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(f.code), 0o600)
}

func named(files []javaFile, class string) (javaFile, bool) {
	if i := slices.IndexFunc(files, func(f javaFile) bool { return f.class == class }); i >= 0 {
		return files[i], true
	}
	return javaFile{}, false
}

// findRole picks the one file of a folder that is to be marked.
func findRole(folder string, files []javaFile, class string) (javaFile, error) {
	role, ok := named(files, class)
	if !ok {
		inside := find(folder, "*", "*/*")
		if i := slices.IndexFunc(inside, archiveName.MatchString); i >= 0 && len(files) == 0 {
			return role, fmt.Errorf("its work is in the archive %s; unpack that", filepath.Base(inside[i]))
		}
		return role, noCompile("there is no " + class + ".java in the folder")
	}
	// Marking an old copy, or one student of a whole class, would be worse than marking nothing.
	if strings.Contains(role.path, "/") {
		if i := slices.IndexFunc(files, func(f javaFile) bool { return f.class == class && !f.sameButForSpace(role) }); i >= 0 {
			return role, noCompile("both " + role.path + " and " + files[i].path +
				" are there; remove one, or for several submissions end the folder with /*")
		}
	}
	return role, nil
}

// readSources returns a folder's Java files, the least deep first. It follows no link, since one could lead to another's work.
func readSources(folder string) ([]javaFile, error) {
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
		if m := packageLine.FindStringSubmatch(f.withoutComments()); m != nil {
			f.pkg = m[1]
		}
		files = append(files, f)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(files, func(a, b javaFile) int {
		return cmp.Or(strings.Count(a.path, "/")-strings.Count(b.path, "/"), strings.Compare(a.path, b.path))
	})
	return files, nil
}

// fingerprint sums up all that a submission is built from. Being unreadable is a state like any other.
func fingerprint(path string) string {
	sum := sha256.New()
	if info, err := os.Stat(path); err != nil {
		return ""
	} else if info.IsDir() {
		files, err := readSources(path)
		fmt.Fprintf(sum, "%q %v", files, err)
	} else if file, err := os.Open(path); err == nil {
		defer file.Close()
		io.Copy(sum, file)
	}
	return string(sum.Sum(nil))
}
