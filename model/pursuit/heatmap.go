package pursuit

import (
	"context"
	"fmt"

	"warren/model/english"
	"warren/model/graph"
)

// MaxHeatSites is the most sites that a heat map covers.
const MaxHeatSites = 10_000

// A Heatmap holds the verdict for each site of the rogue's, with the monster to move from one site.
type Heatmap struct {
	Monster graph.Node
	Values  map[graph.Node]Value
	Havens  map[graph.Node]bool // corridor sites on or between loops, in a regulation dungeon
	Longest Value               // of the captures
}

// NewHeatmap solves a dungeon or a maze for every site of the rogue's.
func NewHeatmap(ctx context.Context, a *Arena, monster graph.Node) (*Heatmap, error) {
	var sites []graph.Node
	for v := range graph.Node(a.Len()) {
		if !a.Has(v) {
			continue
		}
		sites = append(sites, v)
		if len(sites) > MaxHeatSites {
			return nil, fmt.Errorf("this board is past the heat map's limit of %s sites; use solve or moves for one position",
				english.Number(MaxHeatSites))
		}
	}
	h := &Heatmap{Monster: monster, Values: map[graph.Node]Value{}, Havens: map[graph.Node]bool{}}
	for _, v := range sites {
		value, err := a.Value(ctx, Position{monster, v, Monster})
		if err != nil {
			return nil, err
		}
		h.Values[v] = value
		if value != Escape {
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
