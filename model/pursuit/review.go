package pursuit

import (
	"context"
	"fmt"

	"warren/model/graph"
	"warren/model/progress"
	"warren/model/text"
)

// A Slip is a move that was worse than the best.
type Slip struct {
	Line       *Line // ends with the move
	Best, Made Value // of the position before the move: with the best move, and with this one
	Better     []graph.Node
}

// Decisive reports whether the slip threw away a win or an escape, rather than some turns.
func (s Slip) Decisive() bool { return s.Best.Winner() != s.Made.Winner() }

// TurnsLost is what a slip cost that was not decisive.
func (s Slip) TurnsLost() int { return int(max(s.Made-s.Best, s.Best-s.Made)) }

// Review finds every slip on a line, by either side.
func Review(ctx context.Context, a *Arena, l *Line) ([]Slip, error) {
	var slips []Slip
	for _, step := range l.Since(1) {
		options, err := a.Options(ctx, step.Prev.Position)
		if err == nil {
			err = progress.Report(ctx, "reviewing", step.Plies, l.Plies)
		}
		if err != nil {
			return nil, err
		}
		side, _, to := step.LastMove()
		best, better := Best(side, options)
		for _, o := range options {
			if o.To == to && o.Value != best {
				slips = append(slips, Slip{step, best, o.Value, better})
			}
		}
	}
	return slips, nil
}

// MaxHeatSites is the most sites that a heat map covers.
const MaxHeatSites = 10_000

// A Heatmap holds the verdict for each site of the rogue's, with the monster to move from one site.
type Heatmap struct {
	Monster graph.Node
	Values  map[graph.Node]Value
	Havens  map[graph.Node]bool // corridor sites on or between loops, in a regulation dungeon
	Longest Value               // of the captures
}

// NewHeatmap solves a dungeon for every site of the rogue's.
func NewHeatmap(ctx context.Context, a *Arena, monster graph.Node) (*Heatmap, error) {
	var sites []graph.Node
	for v := range graph.Node(a.Len()) {
		if !a.Has(v) {
			continue
		}
		if sites = append(sites, v); len(sites) > MaxHeatSites {
			return nil, fmt.Errorf("this dungeon is past the heat map's limit of %s sites; use solve or moves for one position", text.Number(MaxHeatSites))
		}
	}
	h := &Heatmap{Monster: monster, Values: map[graph.Node]Value{}, Havens: map[graph.Node]bool{}}
	for _, v := range sites {
		value, err := a.Value(ctx, Position{monster, v, Monster})
		if err != nil {
			return nil, err
		}
		if h.Values[v] = value; value != Escape {
			h.Longest = max(h.Longest, value)
		}
	}
	if pockets, ok := a.solver.(*pocketSolver); ok {
		for _, v := range sites {
			if pockets.pieceAt(v).haven {
				h.Havens[v] = true
			}
		}
	}
	return h, nil
}
