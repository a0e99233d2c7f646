package sandbox

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warren/model/text"
)

const maxSourceBytes = 16 << 20

var (
	comment     = text.Pattern(`(?s)/\*.*?\*/|//[^\n]*`)
	packageLine = text.Pattern(`^\s*package\s+([\pL\w]+(?:\.[\pL\w]+)*)\s*;`)
	// token matches a literal, in which white space counts, or else a word or a sign.
	token = text.Pattern(`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[\pL\w]+|\S`)
)

// A JavaFile is the source of one class.
type JavaFile struct {
	Path    string // within the folder that it was read from, with slashes
	Package string // empty for the nameless one
	Class   string
	Code    string
}

// FullName is the class's name with its package.
func (f JavaFile) FullName() string { return strings.TrimPrefix(f.Package+"."+f.Class, ".") }

// WithoutComments is the code, less all that looks like a comment.
func (f JavaFile) WithoutComments() string { return comment().ReplaceAllString(f.Code, "") }

func (f JavaFile) sameButForSpace(other JavaFile) bool {
	return slices.Equal(token().FindAllString(f.Code, -1), token().FindAllString(other.Code, -1))
}

// ReadJava returns the one file of a folder that holds a class, and all the folder's Java files, the least deep first.
// One file may stand for a folder that holds nothing else.
func ReadJava(folder, class string) (JavaFile, []JavaFile, error) {
	files, err := readSources(folder)
	if err != nil {
		return JavaFile{}, nil, err
	}
	file, err := findClass(folder, files, class)
	return file, files, err
}

func findClass(folder string, files []JavaFile, class string) (JavaFile, error) {
	at := slices.IndexFunc(files, func(f JavaFile) bool { return f.Class == class })
	if at < 0 {
		inside := find(folder, "*", "*/*")
		if i := slices.IndexFunc(inside, archiveName().MatchString); i >= 0 && len(files) == 0 {
			return JavaFile{}, fmt.Errorf("its work is in the archive %s; unpack that", filepath.Base(inside[i]))
		}
		return JavaFile{}, noCompile("there is no " + class + ".java in the folder")
	}
	first := files[at]
	// Marking an old copy, or one student of a whole class, would be worse than marking nothing.
	if strings.Contains(first.Path, "/") {
		if i := slices.IndexFunc(files, func(f JavaFile) bool { return f.Class == class && !f.sameButForSpace(first) }); i >= 0 {
			return first, noCompile("both " + first.Path + " and " + files[i].Path +
				" are there; remove one, or for several submissions end the folder with /*")
		}
	}
	return first, nil
}

// readSources returns a folder's Java files, the least deep first. It follows no link, since one could lead to another's work.
func readSources(folder string) ([]JavaFile, error) {
	var files []JavaFile
	room := int64(maxSourceBytes)
	tree, root := os.DirFS(folder), "."
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		tree, root = os.DirFS(filepath.Dir(folder)), filepath.Base(folder)
	}
	err := fs.WalkDir(tree, root, func(path string, entry fs.DirEntry, err error) error {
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
		f := JavaFile{Path: path, Class: class, Code: strings.ToValidUTF8(string(data), "?")} // a comment in another encoding is no fault
		if m := packageLine().FindStringSubmatch(f.WithoutComments()); m != nil {
			f.Package = m[1]
		}
		files = append(files, f)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(files, func(a, b JavaFile) int {
		return cmp.Or(strings.Count(a.Path, "/")-strings.Count(b.Path, "/"), strings.Compare(a.Path, b.Path))
	})
	return files, nil
}

// Fingerprint sums up all that a submission is built from. Being unreadable is a state like any other.
func Fingerprint(path string) string {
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
