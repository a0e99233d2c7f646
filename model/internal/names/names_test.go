package names

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestBatchNumbersNamesInTheOrderFirstMet(t *testing.T) {
	rng, b, want := rand.New(rand.NewPCG(1, 0)), NewBuilder(0), map[string]ID{}
	batch := b.NewBatch(0, b.Intern)
	var wantIDs []ID
	for range 5000 {
		name := strings.TrimPrefix(strconv.Itoa(rng.IntN(1500)), "7")
		if _, ok := want[name]; !ok {
			want[name] = ID(len(want))
		}
		batch.Add(name)
		wantIDs = append(wantIDs, want[name])
	}
	if !slices.Equal(batch.IDs(), wantIDs) {
		t.Error("the numbers differ from a map's")
	}
}

func TestVersionsShareAnIndexButNotTheirNames(t *testing.T) {
	b := NewBuilder(0)
	b.Intern("Hall")
	base := b.Table()
	base.FindFolded("hall")
	den, loft := base.With(1, "Den"), base.With(1, "Loft").With(0, "Porch")
	got := []ID{base.Find("Den"), den.Find("Den"), den.Find("Loft"), loft.Find("Hall"), loft.Find("Porch"),
		den.Without(1).Find("Den")}
	if want := []ID{None, 1, None, None, 0, None}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := slices.Concat(loft.FindFolded("LOFT"), den.FindFolded("LOFT")); !slices.Equal(got, []ID{1}) {
		t.Errorf("in any case: got %v", got)
	}
}
