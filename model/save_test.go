package model

import (
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/house"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/text"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	flag.Set("rapid.checks", "400")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var awkwardName = rapid.OneOf(
	rapid.SampledFrom([]string{"Hall", "Wine Cellar", "Servant's Quarters", "Café", "図書室", "Den", "Cow"}),
	rapid.SampledFrom([]string{"", " x", "null", "None", "1", "2.5", ".", "+", "@", "# a", "- b", "=1+1", "a;=b", "a;b", "a,b",
		"a\tb", "a\nb", `"`, `"a"`, `a\`,
		"[1]", "{{", "```", "sep=,", "infected = x", "a  b", "<b>&", "\x1b[31m", "“q”"}),
	rapid.Map(rapid.StringN(0, 3, -1), func(s string) string { return text.Clean(strings.ReplaceAll(s, "\x00", "")) }),
)

// keep returns an edit's result, or what it was made on if it was refused.
func keep[C Content](before C) func(C, error) C {
	return func(after C, err error) C {
		if err != nil {
			return before
		}
		return after
	}
}

func anyCell(t *rapid.T, rows, cols int) grid.Cell {
	return grid.Cell{Row: rapid.IntRange(0, rows-1).Draw(t, "row"), Col: rapid.IntRange(0, cols-1).Draw(t, "col")}
}

func anyPlan(t *rapid.T) Content {
	if rapid.IntRange(0, 20).Draw(t, "null") == 20 {
		return &plan.Plan{}
	}
	size := anyCell(t, 4, 4)
	p, _ := plan.New(size.Row+1, size.Col+1)
	for range 3 {
		rows, cols := p.Shape()
		p = p.Fill(grid.Span(anyCell(t, rows, cols), anyCell(t, rows, cols)), rapid.Int32().Draw(t, "value")).Rotate(1)
	}
	return p
}

func anyParty(t *rapid.T) Content {
	p, _ := party.Read(text.Typed(rapid.SampledFrom([]string{"{}", "null", "{null}", "{{}}", "{}\ninfected = \"a,=b\""}).Draw(t,
		"start")))
	for _, group := range rapid.SliceOfN(rapid.SliceOfN(awkwardName, 1, 3), 0, 3).Draw(t, "groups") {
		p = keep(p)(p.Gather(group))
	}
	return p
}

func anyHouse(t *rapid.T) Content {
	h := house.New()
	if rapid.Bool().Draw(t, "headed") {
		h, _ = house.Read(text.Typed("Upstairs\nLoft; Stair\nStair; Loft\nBelow\nVault;"))
	}
	for _, name := range rapid.SliceOfN(awkwardName, 0, 4).Draw(t, "rooms") {
		h = keep(h)(h.Add(name))
	}
	for range min(h.Len(), 4) {
		c := anyCell(t, h.Len(), h.Len())
		if a, b := graph.Node(c.Row), graph.Node(c.Col); h.Has(a) && a == b {
			h = keep(h)(h.Remove(a))
		} else if h.Has(a) && h.Has(b) {
			h = keep(h)(h.Connect(a, b, rapid.Bool().Draw(t, "one-way")))
		}
	}
	return h
}

func anyDungeon(t *rapid.T) Content {
	size := rapid.IntRange(1, 5).Draw(t, "size")
	d, _ := dungeon.New(size)
	if rapid.Bool().Draw(t, "players") {
		d = d.WithPlayers(d.Node(anyCell(t, size, size)), d.Node(anyCell(t, size, size)))
	}
	for _, tile := range rapid.SliceOfN(rapid.SampledFrom([]dungeon.Tile{dungeon.Wall, dungeon.Corridor}), 0, 3).Draw(t,
		"tiles") {
		d = keep(d)(d.Fill(grid.Span(anyCell(t, size, size), anyCell(t, size, size)), tile))
	}
	return d.WithDescription(awkwardName.Draw(t, "description"))
}

func TestWhatIsSavedLoadsAgainOrTheSaveIsRefused(t *testing.T) {
	for _, generate := range []func(*rapid.T) Content{anyPlan, anyParty, anyHouse, anyDungeon} {
		plain := 0
		rapid.Check(t, func(t *rapid.T) {
			o := NewObject("x", generate(t))
			for _, path := range []string{"x.txt", "x.csv", "x.json", "x.warren"} {
				save, err := PrepareSave(path, Session{}.Use(o), o)
				if err != nil {
					if path == "x.json" || path == "x.warren" || !strings.Contains(err.Error(), ".json") {
						t.Fatalf("%s: %v", path, err)
					}
					continue
				}
				src, err := text.Read(path, strings.NewReader(string(save.data)), 0)
				if err != nil {
					t.Fatal(err)
				}
				if file, err := ReadSource(src, path, nil); err != nil || jsonOf(file.Objects[0].Content) != jsonOf(o.Content) {
					t.Fatalf("%s, saved as %q, does not load again: %v", jsonOf(o.Content), save.data, err)
				}
				if path == "x.txt" {
					plain++
				} else if path == "x.csv" && o.Content.Kind() == "party" {
					checkNoFormula(t, save.data)
				}
			}
		})
		if plain < 50 {
			t.Errorf("only %d plain saves were accepted, so little was tested", plain)
		}
	}
}

func checkNoFormula(t *rapid.T, data []byte) {
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatalf("%q is not strict CSV: %v", data, err)
	}
	for _, record := range records {
		for _, cell := range record {
			if cell != "" && strings.Contains("=+-@", cell[:1]) {
				t.Fatalf("%q has the formula %q", data, cell)
			}
		}
	}
}

func TestWriteFileKeepsTheModeAndTheLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("modes and links are Unix's")
	}
	real, link := filepath.Join(t.TempDir(), "real"), filepath.Join(t.TempDir(), "link")
	os.WriteFile(real, []byte("old"), 0o640)
	os.Chmod(real, 0o640)
	os.Symlink(real, link)
	if err := WriteFile(link, []byte("new"), false); err == nil {
		t.Error("the file was replaced unasked")
	}
	if err := WriteFile(link, []byte("new"), true); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(real)
	info, _ := os.Stat(real)
	if target, _ := os.Readlink(link); string(data) != "new" || info.Mode().Perm() != 0o640 || target != real {
		t.Errorf("the file holds %q with mode %v, and the link leads to %q", data, info.Mode(), target)
	}
}

func TestANewFileHasTheUsualModeAndReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	usual, saved := filepath.Join(dir, "usual"), filepath.Join(dir, "saved")
	os.WriteFile(usual, []byte("theirs"), 0o666)
	if err := WriteFile(saved, []byte("ours"), false); err != nil {
		t.Fatal(err)
	}
	want, _ := os.Stat(usual)
	if got, _ := os.Stat(saved); got.Mode() != want.Mode() {
		t.Errorf("the mode is %v, want %v", got.Mode(), want.Mode())
	}
	err := publish(saved, usual)
	if data, _ := os.ReadFile(usual); err == nil || string(data) != "theirs" {
		t.Errorf("a file that appeared meanwhile holds %q, with error %v", data, err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("a draft was left: %v", files)
	}
}

func TestWhatEachFormatHolds(t *testing.T) {
	const smallMonster = `{"board": ["..", ".."], "monster": [0, 0], "letter": "k"}`
	for _, c := range []struct{ content, path, want string }{
		{"Cow, Bat\nFox\ninfected = Cow", "x.csv", "Cow,Bat\nFox,\n\"infected = \"\"Cow\"\"\",\n"},
		{"Café", "x.csv", "\ufeffCafé\n"},
		{"Café", "x.txt", "Café\n"},
		{"0, Cow, Bat\n1, Fox, Cow", "x.csv", "\"0\",Cow,Bat\n\"1\",Fox,Cow\n"},
		{smallMonster, "x.txt", "2\nK .\n. .\n"},
		{smallMonster, "x.json", `{"kind":"dungeon","board":["..",".."],"monster":[0,0],"letter":"K","description":""}` + "\n"},
	} {
		if got, err := Encode(c.path, mustParse(t, c.content)); err != nil || string(got) != c.want {
			t.Errorf("%q as %s: got %q, %v, want %q", c.content, c.path, got, err, c.want)
		}
	}
}

// The files are sparse and full of NULs, so the reader stops at the first byte if it starts at all.
func TestOnlyASessionFileMayPassTheLimit(t *testing.T) {
	for name, want := range map[string]string{"x.warren": "not text", "x.json": "limit of 256 MiB"} {
		path := filepath.Join(t.TempDir(), name)
		os.WriteFile(path, nil, 0o600)
		os.Truncate(path, text.MaxFileSize+1)
		if _, err := ReadFile(path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

// The fixture was saved by the first release. It must never change, and must always open whole.
func TestVersion1SessionOpensWhole(t *testing.T) {
	file, err := ReadFile("testdata/version1.warren", nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, o := range file.Objects {
		line := o.Name + ": " + o.Content.Summary()
		if f, g := o.Content, o.Game; o.HasPlayers() {
			line += fmt.Sprintf("; %v %v at %s and %s after %d of %d", g.Strategies, g.Human, f.(Field).Label(g.Line.Monster),
				f.(Field).Label(g.Line.Rogue), g.Line.Plies, len(g.Script))
		}
		got = append(got, line)
	}
	want := []string{
		"plan1: 5 rows by 4 columns",
		"missing: null",
		"party1: 6 mobs in 3 groups",
		"cottage: 5 rooms, 6 doors; [optimal farthest] [true false] at Hall and Loft after 2 of 0",
		"tie: 8 by 8 sites; [optimal optimal] [false false] at 3,3 and 3,5 after 2 of 8",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func FuzzSession(f *testing.F) {
	fixture, _ := os.ReadFile("testdata/version1.warren")
	f.Add(string(fixture))
	f.Fuzz(func(t *testing.T, file string) {
		objects, err := unarchive(text.Typed(file))
		if err != nil {
			return
		}
		saved, _ := Archive(objects...)
		if again, err := unarchive(text.Typed(string(saved))); err != nil || len(again) != len(objects) {
			t.Errorf("%s does not load again: %v", saved, err)
		}
	})
}

func TestEachPlanOfASessionIsSizedByItself(t *testing.T) {
	p, _ := plan.New(50, 50)
	saved, _ := Archive(slices.Repeat([]*Object{NewObject("x", p)}, 200)...)
	before := Allocated()
	if objects, err := unarchive(text.Typed(string(saved))); err != nil || len(objects) != 200 {
		t.Fatal(err)
	}
	if used := Allocated() - before; used > 20*len(saved) {
		t.Errorf("loading %d bytes took %d", len(saved), used)
	}
}
