package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"warren/model/pursuit"
)

// jvmFlags favour a quick start, cap the heap, and keep messages in the language that they are read in.
var jvmFlags = []string{
	"-Xmx256m", "-Xss16m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Duser.language=en",
}

// errorCount ends the compiler's output when the fault is in the sources, and not in the compiler.
var errorCount = regexp.MustCompile(`(?m)^\d+ errors?\r?$`)

func noCompile(detail string) error {
	return &pursuit.Fault{Verdict: pursuit.NoCompile, Detail: detail}
}

// compileJava builds one role of a submission, and starts it to see that it has what the course asks for.
func (p *Program) compileJava(ctx context.Context) (*launch, error) {
	jdk, err := findJDK(ctx)
	if err != nil {
		return nil, err
	}
	sources, classes := filepath.Join(p.scratch, "src"), filepath.Join(p.scratch, "classes")
	project, err := layOut(p.path, p.side, p.options, sources)
	if err != nil {
		return nil, err
	}
	p.notes = project.notes()
	if err := os.MkdirAll(classes, 0o700); err != nil {
		return nil, err
	}
	javac := []string{jdk.javac, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "1",
		"-classpath", classes, "-sourcepath", sources, "-d", classes}
	for _, flag := range jvmFlags {
		javac = append(javac, "-J"+flag)
	}
	compile := func(files []string) (complaint string, err error) {
		said, err := p.runTool(ctx, &launch{argv: slices.Concat(javac, files), readable: jdk.readable, writable: p.scratch})
		if err != nil && errorCount.MatchString(said) {
			return strings.ReplaceAll(said, sources+string(filepath.Separator), ""), ctx.Err()
		} else if err != nil {
			return "", fmt.Errorf("%s could not run: %w", jdk.javac, err)
		}
		return "", nil
	}
	// The compiler finds a helper by its file's name, and so passes over broken files that are not needed.
	// Only a helper that lives in a file of another name needs them all.
	complaint, err := compile(project.needed)
	if err == nil && strings.Contains(complaint, "cannot find symbol") && len(project.helpers) > 0 {
		var again string
		if again, err = compile(slices.Concat(project.needed, project.helpers)); again == "" {
			complaint = ""
		}
	}
	if err != nil || complaint != "" {
		return nil, cmp.Or(err, noCompile(project.explain(complaint)))
	}
	tag := rand.Text() + " "
	l := &launch{
		argv:     slices.Concat([]string{jdk.java}, jvmFlags, []string{"-cp", classes, harness, classes, tag}, project.classes),
		readable: append(jdk.readable, classes),
		tag:      tag,
	}
	_, err = p.startHarness(ctx, l)
	return l, err
}

// startHarness starts a JVM. None of the student's code runs before it is ready, so a failure here is the machine's.
func (p *Program) startHarness(ctx context.Context, l *launch) (*process, error) {
	jvm, err := p.start(l, debugTail)
	if err != nil {
		return nil, err
	}
	switch err = jvm.within(ctx, toolClock, func() error { return awaitReady(jvm, l.tag) }); {
	case err == nil || pursuit.IsFault(err) || ctx.Err() != nil:
		return jvm, err
	default:
		return nil, fmt.Errorf("%s could not start: %w", l.argv[0], err)
	}
}

// endGame has the harness drop its game. If that fails the process has ended, as it does when a game leaves threads behind.
func endGame(ctx context.Context, jvm *process, tag string) error {
	return jvm.within(ctx, MoveClock, func() error {
		io.WriteString(jvm.stdin, "end\n") // if this fails, so does the read
		return awaitReady(jvm, tag)
	})
}

func awaitReady(jvm *process, tag string) error {
	var other string // a JVM that cannot start says why on stdout
	for {
		line, err := jvm.readLine()
		said, tagged := strings.CutPrefix(line, tag)
		switch why, unfit := strings.CutPrefix(said, "unfit "); {
		case err != nil:
			jvm.wait()
			return jvm.failure(other)
		case !tagged:
			other = oneLine(other + " " + line)
		case unfit:
			return noCompile(why)
		default:
			return nil
		}
	}
}
