// Package grading audits many submissions on many dungeons, on every core.
package grading

import (
	"context"
	"fmt"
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

// A Row is the finding for one entry on one test.
type Row struct {
	Submission string
	Side       pursuit.Side
	Test       Test
	pursuit.Finding
}

// Counts reports whether the row is part of the score. A monster cannot be blamed where the rogue escapes anyway.
func (r Row) Counts() bool {
	return r.Verdict != pursuit.Ungraded && (r.Side == pursuit.Rogue || r.Perfect != pursuit.Escape)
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
					finding, err := arenas.audit(ctx, worker, t, entry)
					if err != nil && ctx.Err() != nil {
						return ctx.Err()
					} else if err != nil {
						finding = pursuit.Finding{Verdict: pursuit.Ungraded, Detail: err.Error()}
					}
					rows[e*len(tests)+t] = Row{entry.Strategy.Name, entry.Side, test, finding}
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

// A Score is a submission's optimal rows, over its rows that count.
type Score struct {
	Submission string `json:"submission"`
	Optimal    int    `json:"optimal"`
	Counted    int    `json:"counted"`
}

// Scores adds up the rows that Run returned. A submission that lacks a verdict has no score.
func Scores(rows []Row, entries []Entry, tests []Test) []Score {
	scores, missing := []Score{}, map[string]int{}
	for _, e := range entries {
		missing[e.Strategy.Name] += len(tests)
	}
	for _, r := range rows {
		if r.Verdict != pursuit.Ungraded {
			missing[r.Submission]--
		}
		if len(scores) == 0 || scores[len(scores)-1].Submission != r.Submission {
			scores = append(scores, Score{Submission: r.Submission})
		}
		if score := &scores[len(scores)-1]; r.Counts() {
			score.Counted++
			if r.Verdict == pursuit.Optimal {
				score.Optimal++
			}
		}
	}
	return slices.DeleteFunc(scores, func(s Score) bool { return missing[s.Submission] > 0 })
}

// Obstacle explains the first row that the machine could not grade, if there is one.
func Obstacle(rows []Row) error {
	if i := slices.IndexFunc(rows, func(r Row) bool { return r.Verdict == pursuit.Ungraded }); i >= 0 {
		return fmt.Errorf("%s could not be graded, so it has no score: %s", rows[i].Submission, rows[i].Detail)
	}
	return nil
}
