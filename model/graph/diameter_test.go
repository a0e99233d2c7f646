package graph

import (
	"math/rand/v2"
	"testing"
)

func checkDiameter(t *testing.T, g Graph) {
	t.Helper()
	for _, component := range Components(g) {
		want := 0
		for _, v := range component {
			want = max(want, len(Levels(Within(g, v, g.Len()))))
		}
		if ends, got, _ := Diameter(t.Context(), g, component); got != want || len(Path(g, ends.From, ends.To))-1 != want {
			t.Fatalf("got %d between %v, want %d", got, ends, want)
		}
	}
}

func TestTheDiameterIsTheGreatestDistance(t *testing.T) {
	for seed := range 200 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		g, _ := randomGraph(rng)
		checkDiameter(t, Undirected(g))
		g, _ = randomGroups(rng)
		checkDiameter(t, g)
	}
}

// A tangle and a ring leave most of their places to the wide search.
func TestTheDiameterOfLargerGraphs(t *testing.T) {
	for seed := range 12 {
		rng, g := rand.New(rand.NewPCG(uint64(seed), 0)), make(plain, 500)
		for v := range Node(len(g)) {
			g[v] = []Node{(v + 1) % Node(len(g))}
			if w := rng.Int32N(int32(len(g))); seed > 0 && w != v && w != g[v][0] && rng.IntN(seed) == 0 {
				g[v] = append(g[v], w)
			}
		}
		checkDiameter(t, Undirected(&g))
	}
}
