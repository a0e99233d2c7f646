package grading

import (
	"fmt"
	"sync"

	"warren/model/pursuit"
)

// lightBudget is the memory for tables that the workers keep from one entry to the next.
const lightBudget = 256 << 20

// arenas shares one memory budget among the workers. Each keeps its own arena for the
// tests that fit the budget, and they take turns at a single one for all the others.
type arenas struct {
	tests []Test
	own   [][]*pursuit.Arena // by worker and test; nil for a heavy test
	turn  sync.Mutex
	heavy pursuit.Arenas
}

// newArenas solves nothing, but fails if some test is too large to solve.
func newArenas(tests []Test, workers int) (*arenas, error) {
	a, room := &arenas{tests: tests, own: make([][]*pursuit.Arena, workers)}, lightBudget
	for _, test := range tests {
		table, err := pursuit.NewArena(test.Dungeon.Terrain()).Weigh(pursuit.Start(test.Dungeon.Players()).Position)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", test.Name, err)
		}
		bytes := workers * (table + 32*test.Dungeon.Len())
		for w := range a.own {
			var arena *pursuit.Arena
			if bytes <= room {
				arena = pursuit.NewArena(test.Dungeon.Terrain())
			}
			a.own[w] = append(a.own[w], arena)
		}
		if bytes <= room {
			room -= bytes
		}
	}
	return a, nil
}

// with does some work in the arena that a worker may use for a test.
func (a *arenas) with(worker, test int, work func(*pursuit.Arena) error) error {
	arena := a.own[worker][test]
	if arena == nil {
		a.turn.Lock()
		defer a.turn.Unlock()
		arena = a.heavy.For(a.tests[test].Dungeon.Terrain())
	}
	return work(arena)
}
