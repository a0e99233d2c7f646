package paged

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryVersionAgreesWithACopiedSlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{0, pageSize - 1, pageSize, 2*pageSize + 1} {
		want := [][]int{rng.Perm(n)}
		versions := []Slice[int]{Of(slices.Clone(want[0]))}
		for range 100 {
			from := rng.IntN(len(want))
			draft, next := versions[from].Edit(), slices.Clone(want[from])
			for range 3 {
				i := min(rng.IntN(2*len(next)+1), len(next))
				if i == len(next) {
					next = append(next, 0)
				}
				next[i] = rng.Int()
				draft.Set(i, next[i])
			}
			versions, want = append(versions, draft.Slice), append(want, next)
		}
		for v, s := range versions {
			from := rng.IntN(s.Len() + 1)
			got := slices.Concat(slices.AppendSeq(slices.Collect(s.Runs(0, from)), s.Runs(from, s.Len()))...)
			if !slices.Equal(got, want[v]) || from < s.Len() && s.At(from) != want[v][from] {
				t.Fatalf("version %d of %d items differs", v, n)
			}
		}
	}
}

func TestAnEditCopiesOnePage(t *testing.T) {
	s := Of(make([]int32, 10*pageSize))
	edited := s.With(pageSize, 1)
	if got := s.BytesApart(&edited) - s.BytesApart(&s); got != 4*pageSize {
		t.Errorf("%d bytes are apart", got)
	}
}
