package pursuit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"warren/model/english"
	"warren/model/graph"
	"warren/model/progress"
)

// MaxTableSites is the most sites whose table, at four bytes a pair, fits in 1 GiB.
const MaxTableSites = 1 << 14

// ErrTooLarge says that a position has no exact value within the limits.
var ErrTooLarge = errors.New("too large to solve exactly")

// tableSolver is method 1, for any graph: a table of every pair of sites in the players' component.
type tableSolver struct {
	g       graph.Graph
	sites   []graph.Node // the component last asked about
	index   []int32      // of each node in sites, or -1
	capture []uint16     // see retrograde; nil until it is needed
}

func (t *tableSolver) value(ctx context.Context, p Position) (Value, error) {
	if t.index == nil || t.index[p.Monster] < 0 && t.index[p.Rogue] < 0 {
		t.focus(p.Monster)
	}
	monster, rogue := int(t.index[p.Monster]), int(t.index[p.Rogue])
	if monster < 0 || rogue < 0 {
		return Escape, nil
	}
	if p.Next == Rogue {
		return lookAhead(ctx, t.g, p, t)
	}
	if t.capture == nil {
		err := t.checkSize()
		if err != nil {
			return 0, err
		}
		if len(t.sites) > MaxTableSites/4 {
			runtime.GC() // or the last large table, and then this one's counters, would double the memory
			defer runtime.GC()
		}
		if t.capture, err = retrograde(ctx, t.sources()); err != nil {
			return 0, err
		}
	}
	if moves := t.capture[rogue*len(t.sites)+monster]; moves > 0 {
		return Value(moves), nil
	}
	return Escape, nil
}

func (t *tableSolver) checkSize() error {
	if len(t.sites) > MaxTableSites {
		return fmt.Errorf("%w: a table for these %s would pass the limit of 1 GiB, which holds %s; "+
			"only a dungeon whose rooms are rectangles that do not touch needs none",
			ErrTooLarge, english.Count(len(t.sites), "site"), english.Number(MaxTableSites))
	}
	return nil
}

// focus turns to the component of a site. Its sites keep their order, so that neighbours stay close in memory.
func (t *tableSolver) focus(site graph.Node) {
	t.sites, t.capture = graph.Reachable(graph.Undirected(t.g), site), nil
	slices.Sort(t.sites)
	t.index = slices.Repeat([]int32{-1}, t.g.Len())
	for i, v := range t.sites {
		t.index[v] = int32(i)
	}
}

// sources lists, for each site, those from which one move leads to it: itself among them.
func (t *tableSolver) sources() [][]uint16 {
	sources := make([][]uint16, len(t.sites))
	for i, v := range t.sites {
		for _, to := range movesFrom(t.g, v) {
			sources[t.index[to]] = append(sources[t.index[to]], uint16(i))
		}
	}
	return sources
}

// retrograde works backwards from the captures, in order of capture time.
//
// With the monster to move, a position is won as soon as one move reaches a won
// position. With the rogue to move, it is won once all moves do, so those are
// counted down. What is never reached is an escape. Each position is handled
// once, at the cost of its players' moves.
//
// The result holds, at rogue*n+monster, the moves to capture with the monster to move, or 0.
func retrograde(ctx context.Context, sources [][]uint16) ([]uint16, error) {
	type pair struct{ monster, rogue uint16 }
	n := len(sources)
	capture := make([]uint16, n*n)
	safeMoves := make([]uint16, n*n) // at monster*n+rogue: the rogue's moves not yet known to lose

	for _, list := range sources {
		for _, rogue := range list {
			safeMoves[rogue]++
		}
	}
	won, next := make([]pair, 0, n*n/16), make([]pair, 0, n*n/16) // with the monster to move, in equally many moves
	for site := range n {
		copy(safeMoves[site*n:], safeMoves[:n])
		won = append(won, pair{uint16(site), uint16(site)})
	}
	for site := range n {
		safeMoves[site*n+site] = 1 // a caught rogue has no way out
	}

	for moves, done := uint16(1), 0; len(won) > 0; moves++ {
		if moves == math.MaxUint16 {
			return nil, fmt.Errorf("%w: a capture takes more than %d moves", ErrTooLarge, moves-1)
		}
		for _, p := range won {
			done++
			if done%(1<<12) == 0 {
				if err := progress.Report(ctx, "solving", done, n*n); err != nil {
					return nil, err
				}
			}
			safe := safeMoves[int(p.monster)*n:][:n]
			for _, rogue := range sources[p.rogue] {
				safe[rogue]--
				if safe[rogue] != 0 {
					continue
				}
				times := capture[int(rogue)*n:][:n]
				for _, monster := range sources[p.monster] {
					if times[monster] == 0 && monster != rogue {
						times[monster] = moves
						next = append(next, pair{monster, rogue})
					}
				}
			}
		}
		won, next = next, won[:0]
	}
	return capture, nil
}
