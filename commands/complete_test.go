package commands

import (
	"io"
	"os"
	"slices"
	"testing"

	"warren/commands/shell"
)

func TestCompletion(t *testing.T) {
	b := newBench(t, false)
	os.Mkdir("week 1", 0o700)
	os.WriteFile("week 1/maze.txt", nil, 0o600)
	b.must(`add "Den; Two" Jon-Snow, Arya Stark, Ned Stark`)
	for typed, want := range map[string]string{
		"rot": "rotate ", "step; sol": "step; solve ", "trace df": "trace dfs ", "trace bfs Kit": "trace bfs Kitchen ",
		"path Chapel wine c": "path Chapel Wine Cellar ", "path entrance ": "path Entrance Hall ",
		"path Entrance Hall Va": "path Entrance Hall Vault ",
		"path Ca":               "path Catacombs ", "path Cha": "path Cha", "path mon": "path monster ",
		"contacts sq":    "contacts Squid ",
		"gather Cow, Sh": "gather Cow, Sheep ",
		"remove den":     `remove "Den; Two" `, `remove "wine`: `remove "Wine Cellar" `, "leave 0 H": "leave 0 Horse ",
		"contacts Cow --de": "contacts Cow --depth ", "show --in la": "show --in layout ",
		"load x --kind du": "load x --kind dungeon ", "use pl": "use plan1 ",
		"load two": "load twoloops.txt ", "load we": `load "week 1/`, `load "week 1/m`: `load "week 1/maze.txt" `,
		"path from Kit": "path from Kitchen ", "path from Kitchen to wine c": "path from Kitchen to Wine Cellar ",
		"bfs Kit": "bfs Kitchen ", "dijk": "dijkstra ", "remove cellar": "remove Wine Cellar ", "remove ellar": "remove ellar",
		"connect Vault to Snow": "connect Vault to Jon-Snow ", "remove Stark": "remove Stark",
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
	if got := b.Complete("path ce"); got.Line != "path Cellar" || len(got.Choices) != 12 || got.Total < 500 {
		t.Errorf("among many rooms: %+v", got)
	}
}

func TestCompletionNeverPanics(t *testing.T) {
	for _, b := range []*shell.Shell{newBench(t, false).Shell, shell.New(Table(), shell.Config{})} {
		for _, cmd := range Table() {
			for _, example := range append(slices.Clip(cmd.Examples), cmd.Name+" --in plan1 ", cmd.Name+" x --in ",
				cmd.Name+" --in party1 a b ") {
				for i := range len(example) + 1 {
					if got := b.Complete(example[:i]).Line; len(got) < i-1 {
						t.Errorf("%q completes to %q", example[:i], got)
					}
				}
			}
		}
	}
}

func BenchmarkCompleteAmongAMillionRooms(b *testing.B) {
	sh := shell.New(Table(), shell.Config{Out: shell.Stream{Writer: io.Discard}})
	sh.RunLine(b.Context(), "generate house --size 1000000", shell.Origin{})
	for b.Loop() {
		sh.Complete("path Attic 5 cel")
	}
}
