// Package grading audits many submissions on many dungeons, on every core.
package grading

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"warren/model/dungeon"
	"warren/model/progress"
	"warren/model/pursuit"
)

// An Entry is one submission in one role.
type Entry struct {
	Strategy pursuit.Strategy
	Side     pursuit.Side
	Close    func() // frees what the strategy holds; called when its rows are done
}

// A Test is a dungeon with both its players.
type Test struct {
	Name    string
	Dungeon *dungeon.Dungeon
	Sample  bool // it is built in
}

// Run audits every entry on every test, and returns the rows in that order.
// If it is cancelled, it returns the rows that were finished, with the error.
func Run(ctx context.Context, entries []Entry, tests []Test) ([]Row, error) {
	rows := make([]Row, len(entries)*len(tests))
	var taken, done atomic.Int64
	count := min(runtime.GOMAXPROCS(0), len(entries))
	arenas, err := newArenas(tests, count)
	if err != nil {
		return nil, err
	}
	workers, ctx := errgroup.WithContext(ctx)
	for worker := range count {
		workers.Go(func() error {
			for e := int(taken.Add(1)) - 1; e < len(entries); e = int(taken.Add(1)) - 1 {
				for t, test := range tests {
					if err := progress.Report(ctx, "grading", int(done.Load()), len(rows)); err != nil {
						return err
					}
					entry := entries[e]
					row := Row{Submission: entry.Strategy.Name, Side: entry.Side, Test: test}
					err := arenas.with(worker, t, func(arena *pursuit.Arena) error { return row.judge(progress.Mute(ctx), arena, entry.Strategy) })
					if err != nil && ctx.Err() != nil {
						return ctx.Err()
					} else if err != nil {
						row.Finding = pursuit.Finding{Verdict: pursuit.Ungraded, Detail: err.Error()}
					}
					rows[e*len(tests)+t] = row
					done.Add(1)
				}
				entries[e].Close()
			}
			return nil
		})
	}
	err = workers.Wait()
	return slices.DeleteFunc(rows, func(r Row) bool { return r.Verdict == "" }), err
}
