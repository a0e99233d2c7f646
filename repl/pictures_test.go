package repl_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPictureSaysWhatItShows(t *testing.T) {
	for script, words := range map[string][]string{
		"load deadend.txt; run; export p.svg":                 {"The rogue is caught at turn", "Monster: optimal;"},
		"load loop.txt; run; export p.svg":                    {"The rogue escapes", "Monster: optimal;"},
		"load plan1.txt; flip vertical; export p.svg":         {">Before<", ">After<", "Flipped plan1"},
		`load layout.txt; export p.svg --title "Our & house"`: {">Our &amp; house<", ">Ground floor<", ">Basement<"},
	} {
		folder := t.TempDir()
		runScript(t, folder, script+"\n")
		svg, _ := os.ReadFile(filepath.Join(folder, "p.svg"))
		for _, want := range words {
			if !strings.Contains(string(svg), want) {
				t.Errorf("%s: the picture lacks %q", script, want)
			}
		}
	}
}
