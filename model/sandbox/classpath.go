package sandbox

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// CheckClasspath explains why a list of jars cannot be given to students' programs, if it cannot.
func CheckClasspath(jars []string) error {
	for i, path := range absolute(jars) {
		if info, err := os.Stat(path); err != nil {
			return fmt.Errorf("there is no jar at %s", jars[i])
		} else if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a file; name the jars themselves", jars[i])
		} else if strings.ContainsRune(path, os.PathListSeparator) {
			return fmt.Errorf("the path of %s has a %q, which Java takes for its end; move it", jars[i], os.PathListSeparator)
		}
		jar, err := zip.OpenReader(path)
		if err != nil {
			return fmt.Errorf("%s cannot be read as a jar: %w", jars[i], err)
		}
		jar.Close()
	}
	return nil
}

// absolute gives paths that still lead to the jars from inside a box.
func absolute(jars []string) (paths []string) {
	for _, jar := range jars {
		path, _ := filepath.Abs(jar) // CheckClasspath reports what is not there
		paths = append(paths, realPath(path))
	}
	return paths
}

func classpath(folder string, jars []string) string {
	return strings.Join(append([]string{folder}, jars...), string(os.PathListSeparator))
}
