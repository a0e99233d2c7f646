package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"warren/model/pursuit"
)

const compileClock = time.Minute

// jvmFlags favour a quick start, and cap the heap.
var jvmFlags = []string{"-Xmx256m", "-Xss16m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}

// findJDK returns the folder of the JDK whose compiler is on the PATH.
func findJDK() (string, error) {
	javac, err := exec.LookPath("javac")
	if err == nil {
		javac, err = filepath.EvalSymlinks(javac)
	}
	if err != nil {
		return "", errors.New("a Java submission needs a JDK, and javac is not on the PATH; " +
			"on Debian, install default-jdk-headless")
	}
	return filepath.Dir(filepath.Dir(javac)), nil
}

func noCompile(detail string) error {
	return &pursuit.Fault{Verdict: pursuit.NoCompile, Detail: detail}
}

// compileJava builds one role of a submission, against warren's stand-ins for the course's classes.
func (p *Program) compileJava(ctx context.Context) (*launch, error) {
	jdk, err := findJDK()
	if err != nil {
		return nil, err
	}
	sources, classes := filepath.Join(p.scratch, "src"), filepath.Join(p.scratch, "classes")
	project, err := layOut(p.path, p.side, sources)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(classes, 0o700); err != nil {
		return nil, err
	}
	javac := []string{filepath.Join(jdk, "bin", "javac"), "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "1",
		"-classpath", classes, "-sourcepath", sources, "-d", classes}
	for _, flag := range jvmFlags {
		javac = append(javac, "-J"+flag)
	}
	compile := func(files []string) error {
		return p.runCompiler(ctx, &launch{argv: slices.Concat(javac, files), readable: []string{jdk}, writable: p.scratch})
	}
	// The compiler finds a helper by its file's name, and so passes over broken files that are not needed.
	// Only a helper that lives in a file of another name needs them all.
	if err = compile(project.needed); err != nil {
		if !strings.Contains(err.Error(), "cannot find symbol") || len(project.helpers) == 0 ||
			compile(slices.Concat(project.needed, project.helpers)) != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	tag := rand.Text() + " "
	return &launch{
		argv: slices.Concat([]string{filepath.Join(jdk, "bin", "java")}, jvmFlags,
			[]string{"-cp", classes, harness, classes, tag}, project.classes),
		readable: []string{jdk, classes},
		tag:      tag,
	}, nil
}

func (p *Program) runCompiler(ctx context.Context, l *launch) error {
	var said tail
	compiler, err := p.start(l, &said)
	if err != nil {
		return err
	}
	err = compiler.within(ctx, compileClock, func() error {
		_, err := io.Copy(&said, compiler.stdout)
		compiler.wait()
		return err
	})
	compiler.stop()
	switch {
	case err == errClock:
		return noCompile(fmt.Sprintf("compiling took more than %v", compileClock))
	case err != nil:
		return err
	case compiler.cmd.ProcessState.Success():
		return nil
	}
	first, rest, _ := strings.Cut(said.take(), "\n")
	if _, symbol, ok := strings.Cut(rest, "symbol:"); ok {
		symbol, _, _ = strings.Cut(symbol, "\n")
		first += ": " + strings.TrimSpace(symbol)
	}
	return noCompile(strings.ReplaceAll(first, filepath.Join(p.scratch, "src")+string(filepath.Separator), ""))
}
