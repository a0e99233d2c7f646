package graph

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// measured is a plain graph with lengths.
type measured struct {
	plain
	lengths  [][]float64
	backward *measured
}

func (g *measured) Edges(v Node, _ *EdgeBuffer) ([]Node, []float64) { return g.plain[v], g.lengths[v] }
func (g *measured) Backward() Weighted                              { return g.backward }

// randomMeasured has many ties, and by its seed, one-way edges, lengths of 0 or huge ones, or fractions that do not add up exactly.
func randomMeasured(seed int) *measured {
	rng := rand.New(rand.NewPCG(uint64(seed), 3))
	n := 1 + rng.IntN(60)
	g, back := &measured{plain: make(plain, n), lengths: make([][]float64, n)}, &measured{plain: make(plain, n), lengths: make([][]float64, n)}
	if seed%2 == 0 {
		back = g
	}
	g.backward, back.backward = back, g
	for i := range rng.IntN(4 * n) {
		a, b := rng.Int32N(int32(n)), rng.Int32N(int32(n))
		if length := float64(seed%3+rng.IntN(4)) * []float64{1, 0.1}[seed/6%2]; a != b && !slices.Contains(g.plain[a], b) {
			if seed%5 == 0 && i%9 == 0 {
				length = MaxLength
			}
			g.plain[a], g.lengths[a] = append(g.plain[a], b), append(g.lengths[a], length)
			back.plain[b], back.lengths[b] = append(back.plain[b], a), append(back.lengths[b], length)
		}
	}
	return g
}

func bellmanFord(g *measured, from Node) []float64 {
	costs := slices.Repeat([]float64{math.Inf(1)}, g.Len())
	costs[from] = 0
	for range g.Len() {
		for v, next := range g.plain {
			for i, w := range next {
				costs[w] = min(costs[w], costs[v]+g.lengths[v][i])
			}
		}
	}
	return costs
}

func TestEveryCheapestRouteAgreesWithBellmanFordWhateverWasAskedBefore(t *testing.T) {
	landmarked := 0
	for seed := range 150 {
		g := randomMeasured(seed)
		veteran := NewRouter(g)
		for from := range Node(g.Len()) {
			for to, want := range bellmanFord(g, from) {
				route, _ := veteran.Path(t.Context(), from, Node(to))
				fresh, _ := NewRouter(g).Path(t.Context(), from, Node(to))
				if !slices.Equal(route, fresh) || route == nil != math.IsInf(want, 1) ||
					route != nil && (route[0] != from || route[len(route)-1] != Node(to) || math.Abs(Cost(g, route)-want) > 1e-9*want) {
					t.Fatalf("seed %d, %d to %d: got %v, and from a new router %v; want a cost of %v", seed, from, to, route, fresh, want)
				}
			}
		}
		if veteran.landmarks != nil {
			landmarked++
		}
	}
	if landmarked < 100 {
		t.Errorf("only %d routers earned landmarks", landmarked)
	}
}

// simpleRoutes is the oracle: every route that repeats no node, by plain recursion.
func simpleRoutes(g *measured, route []Node, to, avoided Node) (all [][]Node) {
	if route[len(route)-1] == to {
		return [][]Node{slices.Clone(route)}
	}
	for _, v := range g.plain[route[len(route)-1]] {
		if v != avoided && !slices.Contains(route, v) {
			all = append(all, simpleRoutes(g, append(route, v), to, avoided)...)
		}
	}
	return all
}

func TestAllRoutesAreTheCheapestOfEveryRouteThatAvoidsANode(t *testing.T) {
	ties := 0
	for seed := range 3000 {
		g := randomMeasured(seed)
		if g.Len() < 3 || g.Len() > 10 || seed%3 == 0 || seed%5 == 0 { // those have lengths of 0, or huge ones
			continue
		}
		for to := Node(2); int(to) < g.Len(); to++ {
			want, least := simpleRoutes(g, []Node{0}, to, 1), math.Inf(1)
			for _, route := range want {
				least = min(least, Cost(g, route))
			}
			want = slices.DeleteFunc(want, func(route []Node) bool { return Cost(g, route) > least+1e-9 })
			count, got, err := AllRoutes(t.Context(), Avoiding(g, map[Node]bool{1: true}), g.Has, 0, to, 1000)
			if err != nil || count.Int64() != int64(len(want)) || !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("seed %d, to %d: got %v %v, want %v: %v", seed, to, count, got, want, err)
			} else if len(want) > 1 {
				ties++
			}
		}
	}
	if ties < 20 {
		t.Errorf("only %d had several routes", ties)
	}
}
