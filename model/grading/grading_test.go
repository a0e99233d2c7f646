package grading

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"warren/model/bot"
	"warren/model/dungeon"
	"warren/model/progress"
	"warren/model/pursuit"
)

// courseSized makes dungeons of 10 to 19 sites a side, half of them with loops.
func courseSized() (tests []Test) {
	for i := range 10 {
		d, _ := dungeon.Generate(rand.New(rand.NewPCG(uint64(i), 0)), 10+i, dungeon.Style{Loops: i%2 == 0})
		tests = append(tests, Test{Name: fmt.Sprint(i), Dungeon: d})
	}
	return tests
}

func builtin(name string) Entry {
	s, _ := pursuit.Builtin(name)
	return Entry{s, pursuit.Monster, func() {}}
}

func TestRowsComeInOrderAndOnlyWinnableOnesCount(t *testing.T) {
	tests := courseSized()
	rows, err := Run(t.Context(), []Entry{builtin("optimal"), builtin("still")}, tests)
	if err != nil || len(rows) != 20 {
		t.Fatalf("got %d rows: %v", len(rows), err)
	}
	winnable := 0
	for i, test := range tests {
		if value, _ := pursuit.NewArena(test.Dungeon.Terrain()).Value(t.Context(),
			pursuit.Start(test.Dungeon.Players()).Position); value != pursuit.Escape {
			winnable++
		}
		if rows[i].Test != test || rows[10+i].Test != test {
			t.Errorf("row %d is out of order", i)
		}
	}
	if got, want := Scores(rows, []Entry{builtin("optimal"), builtin("still")}, tests),
		[]Score{{"optimal", winnable, winnable}, {"still", 0, winnable}}; !slices.Equal(got, want) ||
		winnable == 10 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCancellingKeepsTheFinishedRows(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ctx = progress.Listen(ctx, func(s progress.Status) {
		if s.Done == 3 {
			cancel()
		}
	})
	if rows, err := Run(ctx, []Entry{builtin("optimal")}, courseSized()); len(rows) != 3 || err != context.Canceled {
		t.Errorf("got %d rows: %v", len(rows), err)
	} else if scores := Scores(rows, []Entry{builtin("optimal")}, courseSized()); len(scores) > 0 {
		t.Errorf("half a submission has the score %v", scores)
	}
}

// BenchmarkThirtyJavaSubmissions grades a class, confined: both roles, on ten dungeons.
func BenchmarkThirtyJavaSubmissions(b *testing.B) {
	for b.Loop() {
		var entries []Entry
		for i := range 60 {
			program, err := bot.Open("../../samples/strategies/java", pursuit.Side(i%2), bot.Options{Confined: true})
			if err != nil {
				b.Skip(err)
			}
			entries = append(entries, Entry{program.Strategy(fmt.Sprint(i / 2)), pursuit.Side(i % 2), program.Close})
		}
		rows, err := Run(b.Context(), entries, courseSized())
		positions := 0
		for _, row := range rows {
			positions += row.Positions
			if err != nil || !row.Proved || row.Verdict != pursuit.Optimal && row.Verdict != pursuit.Suboptimal {
				b.Fatalf("%+v: %v", row, err)
			}
		}
		b.ReportMetric(float64(positions), "positions")
	}
}
