// Package homework searches for dungeons that have a wanted property, and proves it of each.
package homework

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/progress"
	"warren/model/pursuit"
)

// A Wish is what a dungeon should be like. The zero value takes any.
type Wish struct {
	dungeon.Style
	MonsterWins, RogueWins bool
	MinMoves               int               // the capture takes at least this long
	Unique                 bool              // exactly one first move wins; every other lets the rogue escape
	Beats                  *pursuit.Strategy // against a perfect opponent, this does worse than it could
	BeatenSide             pursuit.Side
}

func (w Wish) needsCapture() bool {
	return w.MonsterWins || w.MinMoves > 0 || w.Unique || w.Beats != nil && w.BeatenSide == pursuit.Monster
}

// check refuses at once what no search could find.
func (w Wish) check(size int) error {
	switch {
	case w.RogueWins && w.needsCapture():
		return errors.New("no such dungeon exists: a capture time, a single winning move and a beaten monster all need " +
			"the monster to win")
	case w.MinMoves >= size*size:
		return fmt.Errorf("no such dungeon exists: with %d sites a side, no capture takes %d moves; give a larger --size", size,
			w.MinMoves)
	case w.Beats != nil && w.Beats.Name == pursuit.OptimalName:
		return errors.New("no such dungeon exists: nothing beats optimal")
	}
	return nil
}

// Find generates dungeons, and tries many starts in each, until one grants the wish.
// It gives up after a fixed amount of work, so the same seed always has the same result.
func Find(ctx context.Context, rng *rand.Rand, size int, w Wish) (*dungeon.Dungeon, error) {
	if err := w.check(size); err != nil {
		return nil, err
	}
	w.Loops = w.Loops || w.RogueWins || w.Unique // the rogue cannot escape without one
	const startsEach = 40
	boards := max(8, min(4000, 4_000_000/(size*size)))
	for tried := range boards {
		d, err := dungeon.Generate(rng, size, w.Style)
		if err != nil || !w.needsCapture() && !w.RogueWins && w.Beats == nil {
			return d, err
		}
		arena := pursuit.NewArena(d.Terrain())
		for range startsEach {
			if err := progress.Report(ctx, "searching", tried, boards); err != nil {
				return nil, err
			}
			if ok, err := w.granted(progress.Mute(ctx), arena, pursuit.Start(d.Players())); ok || err != nil {
				return d, err
			}
			d = withRandomPlayers(rng, d)
		}
	}
	return nil, fmt.Errorf("gave up after %s in %s: such a dungeon is very rare or impossible at size %d; "+
		"ask for less, or give another --size",
		english.Count(boards*startsEach, "start"), english.Count(boards, "dungeon"), size)
}

// withRandomPlayers keeps to room sites, where the course's format can hold them. A generated dungeon has at least two.
func withRandomPlayers(rng *rand.Rand, d *dungeon.Dungeon) *dungeon.Dungeon {
	pick := func(taken graph.Node) graph.Node {
		for {
			if v := graph.Node(rng.IntN(d.Len())); d.Tile(v) == dungeon.Room && v != taken {
				return v
			}
		}
	}
	monster := pick(graph.None)
	return d.WithPlayers(monster, pick(monster))
}

func (w Wish) granted(ctx context.Context, arena *pursuit.Arena, start *pursuit.Line) (bool, error) {
	options, err := arena.Options(ctx, start.Position)
	if err != nil {
		return false, err
	}
	value, _ := pursuit.Best(pursuit.Monster, options)
	winning := 0
	for _, o := range options {
		if o.Value != pursuit.Escape {
			winning++
		}
	}
	switch {
	case w.RogueWins && winning > 0, w.needsCapture() && winning == 0, int(value) < w.MinMoves, w.Unique &&
		(winning != 1 || value == 1):
		return false, nil
	case w.Beats == nil:
		return true, nil
	}
	return w.beats(ctx, arena, start, value)
}

// beats plays the game that a class would see: the strategy against optimal.
func (w Wish) beats(ctx context.Context, arena *pursuit.Arena, start *pursuit.Line, perfect pursuit.Value) (bool, error) {
	optimal, _ := pursuit.Builtin(pursuit.OptimalName)
	m := pursuit.Match{Game: pursuit.Game{Line: start}, Arena: arena}
	m.Seats[w.BeatenSide], m.Seats[w.BeatenSide.Other()] = pursuit.NewSeat(*w.Beats, arena), pursuit.NewSeat(optimal, arena)
	_, err := m.Run(ctx, min(int(perfect), 1000), func() error { return nil })
	if w.BeatenSide == pursuit.Monster {
		return !m.Line.Caught() && int(perfect) <= 1000, err
	}
	return m.Line.Caught() && m.Line.Turn() < int(perfect), err
}
