package commands

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"warren/commands/view"
	"warren/model"
	"warren/model/words"
)

// A bench is a shell in an empty folder, with one sample of every kind loaded.
type bench struct {
	*Shell
	t           *testing.T
	out, errors bytes.Buffer
}

func newBench(t *testing.T, asJSON bool) *bench {
	t.Chdir(t.TempDir())
	os.WriteFile("warmup.txt", []byte("rotate\nstep\n"), 0o600)
	b := &bench{t: t}
	b.Shell = NewShell(Config{Out: Stream{Writer: &b.out}, Err: Stream{Writer: &b.errors}, JSON: asJSON})
	t.Cleanup(b.Close)
	b.must("load plan1.txt party1.txt layout.txt tie.txt")
	return b
}

// must runs a line, and returns what it printed.
func (b *bench) must(line string) string {
	b.t.Helper()
	b.out.Reset()
	if err := b.RunLine(context.Background(), line, Origin{}); err != nil && err != ErrQuit {
		b.t.Fatalf("%s: %v", line, err)
	}
	return b.out.String()
}

// everything describes all that a command could change.
func (b *bench) everything() string {
	objects, unsaved := b.Unsaved()
	saved, _ := model.Archive(objects...)
	files, _ := fs.Glob(os.DirFS("."), "*")
	var past []string
	for history := b.state.Clone(); ; {
		command, ok := history.Undo()
		past = append(past, command)
		if !ok {
			return fmt.Sprint(string(saved), unsaved, files, past, b.Prompt(), b.recorder != nil, b.seeds)
		}
	}
}

// eachExample calls check with the last command of every example, once those before it have run.
func eachExample(t *testing.T, asJSON bool, check func(t *testing.T, b *bench, last string)) {
	for _, cmd := range newTable() {
		if !slices.ContainsFunc(cmd.examples, func(example string) bool { return strings.Contains(example, cmd.name) }) {
			t.Errorf("%s has no example", cmd.name)
		}
		for _, example := range cmd.examples {
			commands, _ := words.Split(example)
			for last := range commands {
				t.Run(example, func(t *testing.T) {
					b := newBench(t, asJSON)
					for _, before := range commands[:last] {
						b.must(before.Text)
					}
					check(t, b, commands[last].Text)
				})
			}
		}
	}
}

func TestEveryExampleRunsAsTextAndAsJSON(t *testing.T) {
	eachExample(t, false, func(t *testing.T, b *bench, last string) {
		if out := b.must(last); last != "quit" && !strings.HasSuffix(out, "\n") || strings.Contains(out, "\x1b") ||
			strings.Contains(out, "%!") {
			t.Errorf("it printed %q", out)
		}
	})
	eachExample(t, true, func(t *testing.T, b *bench, last string) {
		var reply struct {
			Command string
			OK      bool
			Result  map[string]json.RawMessage
		}
		lines := strings.Split(strings.TrimSuffix(b.must(last), "\n"), "\n")
		err := json.Unmarshal([]byte(lines[len(lines)-1]), &reply)
		if err != nil || !reply.OK || reply.Result == nil || !strings.HasPrefix(last, reply.Command) || len(lines) > 1 &&
			reply.Command != "source" {
			t.Errorf("it printed %q: %v", lines, err)
		}
	})
}

// fuse is a context that is cancelled once it has been looked at some number of times.
type fuse struct {
	context.Context
	left *atomic.Int32
}

func (f fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAFailingOrCancelledCommandChangesNothing(t *testing.T) {
	eachExample(t, false, func(t *testing.T, b *bench, last string) {
		before, spoilers := b.everything(), []string{" --no-such-option", " --in nothing"}
		if !slices.Contains([]string{"gather", "join", "add"}, strings.Fields(last)[0]) { // which take any names
			spoilers = append(spoilers, ` "no such" "things as" "these three"`)
		}
		for _, spoiler := range spoilers {
			if b.RunLine(t.Context(), last+spoiler, Origin{}) == nil {
				t.Errorf("%s did not fail", last+spoiler)
			} else if b.everything() != before {
				t.Errorf("%s failed, but changed something", last+spoiler)
			}
		}
		// Cancel at each look that the command takes at its context, until it gets through.
		for looks := int32(0); ; looks += 1 + looks/8 {
			ctx := fuse{t.Context(), new(atomic.Int32)}
			ctx.left.Store(looks)
			if err := b.RunLine(ctx, last, Origin{}); err == nil || err == ErrQuit {
				break
			} else if !errors.Is(err, context.Canceled) {
				t.Fatalf("cancelled at look %d, it failed with %v", looks, err)
			} else if b.everything() != before && !strings.HasPrefix(last, "grade") { // which keeps its finished rows' files
				t.Fatalf("cancelled at look %d, it changed something", looks)
			} else if strings.HasPrefix(last, "grade") {
				os.Remove("marks.csv")
			}
		}
	})
}

func TestUndoTakesBackEveryChange(t *testing.T) {
	eachExample(t, false, func(t *testing.T, b *bench, last string) {
		before := b.state.Session
		b.must(last)
		after := b.state.Session
		if verb, _, _ := strings.Cut(last, " "); after == before || slices.Contains([]string{"undo", "use"}, verb) {
			return
		}
		if said := b.must("undo"); b.state.Session != before || !strings.HasPrefix(said, "Undid: ") {
			t.Errorf("undo did not restore the session, and said %q", said)
		}
		b.must("redo")
		if b.state.Session != after {
			t.Error("redo did not do it again")
		}
	})
}

func TestAPanicIsAnErrorAndCallsForRecovery(t *testing.T) {
	b, rescued := newBench(t, false), false
	b.OnPanic = func() { rescued = true }
	b.table = append(b.table, &command{name: "boom", run: alone(func(c *call) (Result, error) {
		c.session = model.Session{}
		panic("boom")
	})})
	before := b.everything()
	if err := b.RunLine(t.Context(), "boom", Origin{}); err == nil || !rescued || b.everything() != before {
		t.Errorf("got %v; rescued: %v", err, rescued)
	}
}

func TestCompletion(t *testing.T) {
	b := newBench(t, false)
	os.Mkdir("week 1", 0o700)
	os.WriteFile("week 1/maze.txt", nil, 0o600)
	b.must(`add "Den; Two"`)
	for typed, want := range map[string]string{
		"rot": "rotate ", "step; sol": "step; solve ", "trace d": "trace dfs ", "trace bfs Kit": "trace bfs Kitchen ",
		"path Chapel wine c": "path Chapel Wine Cellar ", "path entrance ": "path Entrance Hall ",
		"path Entrance Hall Va": "path Entrance Hall Vault ",
		"path Ca":               "path Catacombs ", "path Cha": "path Cha", "path mon": "path monster ",
		"contacts sq":    "contacts Squid ",
		"gather Cow, Sh": "gather Cow, Sheep ",
		"remove den":     `remove "Den; Two" `, `remove "wine`: `remove "Wine Cellar" `, "leave 0 H": "leave 0 Horse ",
		"contacts Cow --de": "contacts Cow --depth ", "show --in la": "show --in layout ",
		"load x --kind du": "load x --kind dungeon ", "use pl": "use plan1 ",
		"load two": "load twoloops.txt ", "load we": `load "week 1/`, `load "week 1/m`: `load "week 1/maze.txt" `,
		"lesson br":  "lesson bridges ",
		"strategy r": "strategy rogue ", "strategy rogue far": "strategy rogue farthest ", "move st": "move stay ",
		"set 0,0 cor":                  "set 0,0 corridor ",
		"grade still --on tie.txt pil": "grade still --on tie.txt pillar.txt ", "nonsense x": "nonsense x",
		"new plan {{1": "new plan {{1", "rotate --in nothing ": "rotate --in nothing ",
	} {
		if got := b.Complete(typed).Line; got != want {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
	b.must("generate house --size 20000")
	if got := b.Complete("path ce"); got.Line != "path Cellar" || len(got.Choices) != shownChoices || got.Total < 500 {
		t.Errorf("among many rooms: %+v", got)
	}
}

func TestCompletionNeverPanics(t *testing.T) {
	for _, b := range []*Shell{newBench(t, false).Shell, NewShell(Config{})} {
		for _, cmd := range b.table {
			for _, example := range append(slices.Clip(cmd.examples), cmd.name+" --in plan1 ", cmd.name+" x --in ",
				cmd.name+" --in party1 a b ") {
				for i := range len(example) + 1 {
					if got := b.Complete(example[:i]).Line; len(got) < i-1 {
						t.Errorf("%q completes to %q", example[:i], got)
					}
				}
			}
		}
	}
}

func TestAtATerminalLargeThingsAreCroppedToItsWidth(t *testing.T) {
	for _, width := range []int{40, 80} {
		b := newBench(t, false)
		b.Out.Size = func() (int, int) { return width, 24 }
		for _, line := range []string{"help", "help generate", "samples", "show layout",
			"generate plan --size 200; show --at 150,150", "count",
			"generate party --size 3000; show", "contacts --depth 99", "generate house --size 3000; show", "floors", "bridges",
			"generate dungeon --size 99 --loops; path monster rogue", "step 9", "moves", "heatmap", "trace dfs monster; run"} {
			lines := strings.Split(b.must(line), "\n")
			if len(lines) > 150 || slices.ContainsFunc(lines, func(l string) bool { return view.Width(l) > width && !strings.HasPrefix(l, "  generate") }) {
				t.Errorf("%s at %d columns:\n%s", line, width, strings.Join(lines, "\n"))
			}
		}
		if out := b.must("help"); width == 80 && strings.Count(out, "\n") > 22 {
			t.Errorf("help does not fit a screen:\n%s", out)
		}
	}
}

func BenchmarkCompleteAmongAMillionRooms(b *testing.B) {
	sh := NewShell(Config{Out: Stream{Writer: io.Discard}})
	sh.RunLine(b.Context(), "generate house --size 1000000", Origin{})
	for b.Loop() {
		sh.Complete("path Attic 5 cel")
	}
}

func TestAFailedWriteToAHandoutIsAFailure(t *testing.T) {
	b := newBench(t, false)
	b.must("record handout.md")
	b.recorder.file.Close()
	if err := b.RunLine(t.Context(), "list", Origin{}); err == nil || !b.Failed() || b.recorder != nil {
		t.Errorf("got %v", err)
	}
}

func TestTheWorkOfACommandDoesNotGrowWithTheSession(t *testing.T) {
	b := newBench(t, true)
	bytesFor := func(objects int) int {
		before := model.Allocated()
		b.must(strings.Repeat("new plan 1; count;", objects))
		return (model.Allocated() - before) / objects
	}
	if few, _, many := bytesFor(500), bytesFor(8000), bytesFor(500); many > 3*few {
		t.Errorf("a command allocates %d bytes among few objects, and %d among many", few, many)
	}
}
