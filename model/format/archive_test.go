package format

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warren/model"
	"warren/model/plan"
	"warren/model/text"
)

// The fixture was saved by the first release. It must never change, and must always open whole.
func TestVersion1SessionOpensWhole(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.warren")
	if err != nil {
		t.Fatal(err)
	}
	src, err := text.Read("version1.warren", bytes.NewReader(fixture), int64(len(fixture)))
	if err != nil {
		t.Fatal(err)
	}
	objects, _, err := Read(src, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, o := range objects {
		line := o.Name + ": " + o.Content.Summary()
		if f, g := o.Content, o.Game; o.HasPlayers() {
			line += fmt.Sprintf("; %v %v at %s and %s after %d of %d", g.Strategies, g.Human,
				f.(model.Playable).Label(g.Line.Monster), f.(model.Playable).Label(g.Line.Rogue),
				g.Line.Plies, len(g.Script))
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

func TestEachPlanOfASessionIsSizedByItself(t *testing.T) {
	p, _ := plan.New(50, 50)
	saved, _ := Archive(slices.Repeat([]*model.Object{model.NewObject("x", p)}, 200)...)
	before := allocated()
	if objects, err := unarchive(text.Typed(string(saved))); err != nil || len(objects) != 200 {
		t.Fatal(err)
	}
	if used := allocated() - before; used > 20*len(saved) {
		t.Errorf("loading %d bytes took %d", len(saved), used)
	}
}
