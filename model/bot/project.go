package bot

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"warren/model/pursuit"
)

//go:embed java
var embedded embed.FS

const harness = "warren.Harness"

var (
	roleClasses   = [2]string{"Monster", "Rogue"}
	courseClasses = []string{"Game", "Dungeon", "Site", "In"}
)

// A project is a submission's sources, laid out by package for the compiler.
type project struct {
	needed   []string   // the files of the role, the course's classes and the harness
	helpers  []string   // the other files, but for the other role's
	classes  []string   // the full names of the role and of courseClasses
	own      []string   // the course's classes that are the submission's own
	replaced []javaFile // its copies of those that are not
}

// layOut copies a submission's sources to root, with the harness and warren's stand-ins for the course's classes.
func layOut(folder string, side pursuit.Side, o Options, root string) (*project, error) {
	files, err := readSources(folder)
	if err != nil {
		return nil, err
	}
	role, err := findRole(folder, files, roleClasses[side])
	if err != nil {
		return nil, err
	}
	beside := slices.DeleteFunc(slices.Clone(files), func(f javaFile) bool { return path.Dir(f.path) != path.Dir(role.path) })
	files = slices.Concat(beside, files) // of two copies of a class, the first is used

	p := &project{classes: []string{role.fullName()}}
	course := placeCourseClasses(role, files)
	needed := append(harnessFiles(), role)
	for _, f := range course {
		p.classes = append(p.classes, f.fullName())
		switch i := slices.IndexFunc(files, func(theirs javaFile) bool { return theirs.fullName() == f.fullName() }); {
		case i < 0:
			f.code = standIn(f, course)
		case f.class == "Game" || o.CourseClasses:
			f.code, p.replaced = standIn(f, course), append(p.replaced, files[i])
		default:
			f, p.own = files[i], append(p.own, f.class)
		}
		needed = append(needed, f)
	}
	written := map[string]bool{}
	for i, f := range slices.Concat(needed, files) {
		if written[f.fullName()] {
			continue
		}
		written[f.fullName()] = true
		path, err := f.writeTo(root)
		switch {
		case err != nil:
			return nil, err
		case i < len(needed):
			p.needed = append(p.needed, path)
		case !slices.Contains(roleClasses[:], f.class):
			p.helpers = append(p.helpers, path)
		}
	}
	return p, nil
}

// placeCourseClasses finds the package where the role expects each of the course's classes.
func placeCourseClasses(role javaFile, files []javaFile) (course []javaFile) {
	for _, class := range courseClasses {
		f := javaFile{pkg: role.pkg, class: class}
		mentioned := mentions(role.withoutComments(), class)
		if m := regexp.MustCompile(`(?m)^\s*import\s+([\w.]+)\.` + class + `\s*;`).FindStringSubmatch(role.code); m != nil {
			f.pkg = m[1]
		} else if theirs, ok := named(files, class); ok && theirs.pkg != "" &&
			(!mentioned || strings.Contains(role.code, theirs.pkg+".*")) {
			f.pkg = theirs.pkg
		} else if len(course) > 0 && (!mentioned || role.pkg == "" && strings.Contains(role.code, course[0].pkg+".*")) {
			f.pkg = course[0].pkg // Game cannot import from the nameless package
		}
		course = append(course, f)
	}
	return course
}

// standIn is warren's code for one of the course's classes, given where they all are.
func standIn(f javaFile, course []javaFile) (code string) {
	if f.pkg != "" {
		code = "package " + f.pkg + "; "
	}
	for _, other := range course {
		if other.pkg != f.pkg && other.pkg != "" {
			code += "import " + other.fullName() + "; "
		}
	}
	body, _ := embedded.ReadFile("java/" + f.class + ".java") // embedded above
	return code + string(body)
}

func harnessFiles() (files []javaFile) {
	names, _ := fs.Glob(embedded, "java/warren/*.java")
	for _, name := range names {
		code, _ := embedded.ReadFile(name)
		files = append(files, javaFile{pkg: "warren", class: strings.TrimSuffix(path.Base(name), ".java"), code: string(code)})
	}
	return files
}

func (p *project) notes() []string {
	own := slices.DeleteFunc([]string{"Site", "Dungeon"}, func(class string) bool { return !slices.Contains(p.own, class) })
	if len(own) == 0 {
		return nil
	}
	return []string{"uses its own " + strings.Join(own, " and ")}
}

var (
	firstError    = regexp.MustCompile(`(?m)^.*error: [^\r\n]*`)
	missingSymbol = regexp.MustCompile(`symbol: +(\w+ ([\pL\w$]+)[^\r\n]*)(?:\s+location: ([^\r\n]*))?`)
	// memberOf matches the other complaints about a member, and names the class that has it or lacks it.
	memberOf = regexp.MustCompile(`(?:in class|private access in|no suitable constructor found for) ([\w.]+)`)
)

// explain puts the compiler's first complaint on one line, and says if one of warren's classes is the reason for it.
func (p *project) explain(complaint string) string {
	detail := cmp.Or(firstError.FindString(complaint), "it does not compile")
	var member, owner string
	if m := missingSymbol.FindStringSubmatch(complaint); m != nil {
		detail, member, owner = detail+": "+m[1], m[2], m[3]
	} else if m := memberOf.FindStringSubmatch(detail); m != nil {
		owner = m[1]
	}
	if (member == "i" || member == "j") && slices.Contains(p.own, "Site") && mentions(owner, "Site") &&
		strings.HasSuffix(detail, "()") {
		return "Site has no method int " + member + "()"
	}
	for _, f := range p.replaced {
		if mentions(owner, f.class) && mentions(f.withoutComments(), member) {
			return detail + "; the course's " + f.class + " is used in place of its own " + f.path + ", and lacks that"
		}
	}
	return detail
}

func mentions(code, word string) bool {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`).MatchString(code)
}
