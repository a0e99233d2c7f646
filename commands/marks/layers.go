package marks

import (
	"fmt"
	"strconv"
	"sync"

	"warren/model/graph"
	"warren/model/pursuit"
)

func key(mark Mark, meaning string) Key { return Key{Spot{Mark: mark}, meaning} }

// ForRoute marks a route, numbering its steps. Like the others it does no work until it is drawn.
func ForRoute(caption string, route []graph.Node) Layer {
	steps := sync.OnceValue(func() map[graph.Node]int {
		steps := make(map[graph.Node]int, len(route))
		for i, v := range route {
			steps[v] = i
		}
		return steps
	})
	return Layer{
		Caption: caption, Focus: route, Trails: []Trail{{Route, route}},
		Legend: []Key{key(Start, "start"), key(Route, "route"), key(Goal, "goal")},
		At: func(v graph.Node) Spot {
			switch i, ok := steps()[v]; {
			case !ok:
				return Spot{}
			case i == 0:
				return Spot{Mark: Start}
			case i == len(route)-1:
				return Spot{Mark: Goal}
			default:
				return Spot{Route, strconv.Itoa(i)}
			}
		},
		Between: func(a, b graph.Node) Mark {
			if i, ok := steps()[a]; ok && i+1 < len(route) && route[i+1] == b {
				return Route
			}
			return None
		},
	}
}

// ForReach marks places with their distances from start. Levels holds those one step away, two, and so on.
func ForReach(caption string, start graph.Node, levels [][]graph.Node, origin, meaning string) Layer {
	depths := sync.OnceValue(func() map[graph.Node]int {
		depths := map[graph.Node]int{}
		for i, level := range levels {
			for _, v := range level {
				depths[v] = i + 1
			}
		}
		return depths
	})
	return Layer{
		Caption: caption, Focus: []graph.Node{start}, LabelWidth: len(strconv.Itoa(len(levels))),
		Legend: []Key{key(Start, origin), {Spot{Reached, "1"}, meaning}},
		At: func(v graph.Node) Spot {
			if v == start {
				return Spot{Mark: Start}
			} else if depth, ok := depths()[v]; ok {
				return Spot{Reached, strconv.Itoa(depth)}
			}
			return Spot{}
		},
	}
}

// ForBridges marks edges. On a grid, which draws no edges, it marks their ends too.
func ForBridges(caption string, bridges []graph.Edge, ends bool) Layer {
	parents := sync.OnceValues(func() (map[graph.Node]graph.Node, map[graph.Node]bool) {
		parent, isEnd := map[graph.Node]graph.Node{}, map[graph.Node]bool{}
		for _, b := range bridges {
			parent[b.To], isEnd[b.From], isEnd[b.To] = b.From, true, true
		}
		return parent, isEnd
	})
	return Layer{
		Caption: caption, Legend: []Key{key(Bridge, "bridge")},
		At: func(v graph.Node) Spot {
			if _, isEnd := parents(); ends && isEnd[v] {
				return Spot{Mark: Bridge}
			}
			return Spot{}
		},
		Between: func(a, b graph.Node) Mark {
			parent, _ := parents()
			if from, ok := parent[b]; ok && from == a {
				return Bridge
			}
			return None
		},
	}
}

// ForSearch marks a moment of a trace.
func ForSearch(caption string, m graph.Moment) Layer {
	waiting := "on the stack"
	if m.Method == graph.BreadthFirst {
		waiting = "in the queue"
	}
	l := Layer{
		Caption: caption, Focus: []graph.Node{m.Step().Node},
		Legend: []Key{key(Current, "current"), key(Frontier, waiting), key(Visited, "done")},
		At: func(v graph.Node) (spot Spot) {
			switch {
			case !m.Found(v):
				return Spot{}
			case v == m.Current():
				spot.Mark = Current
			case m.Waiting(v):
				spot.Mark = Frontier
			default:
				spot.Mark = Visited
			}
			if m.Method == graph.BridgeSearch {
				number, low := m.Numbers(v)
				spot.Label = fmt.Sprintf("%d/%d", number, low)
			}
			return spot
		},
		Between: func(a, b graph.Node) Mark {
			if !m.Found(b) || m.Parent(b) != a {
				return None
			} else if m.IsBridge(b) {
				return Bridge
			}
			return Visited
		},
	}
	if m.Method == graph.BridgeSearch {
		l.Legend, l.WidestLabel = append(l.Legend, key(Bridge, "bridge")), "00/00"
	}
	return l
}

// ForPlayers marks where the players stand. Either may be None.
func ForPlayers(monster, rogue graph.Node) Layer {
	l := Layer{WidestLabel: "@", At: func(v graph.Node) Spot {
		switch {
		case v == monster && v == rogue:
			return Spot{Mark: Caught}
		case v == monster:
			return Spot{Mark: Monster}
		case v == rogue:
			return Spot{Mark: Rogue}
		}
		return Spot{}
	}}
	for _, player := range []struct {
		site graph.Node
		name string
	}{{rogue, "rogue"}, {monster, "monster"}} {
		if player.site != graph.None && monster != rogue {
			l.Focus, l.Legend = append(l.Focus, player.site), append([]Key{{l.At(player.site), player.name}}, l.Legend...)
		}
	}
	if monster == rogue && rogue != graph.None {
		l.Focus, l.Legend = []graph.Node{rogue}, []Key{key(Caught, "caught")}
	}
	return l
}

// ForMoves marks the sites that the players have left in the last few turns.
func ForMoves(line *pursuit.Line, turns int) Layer {
	trails := []Trail{pursuit.Monster: {Mark: MonsterTrail}, pursuit.Rogue: {Mark: RogueTrail}}
	left := map[graph.Node]Mark{}
	for _, step := range line.Since(max(1, line.Plies-2*turns+1)) {
		side, from, to := step.LastMove()
		if trail := &trails[side]; from != to {
			left[from] = trail.Mark
			if trail.Nodes == nil {
				trail.Nodes = []graph.Node{from}
			}
			trail.Nodes = append(trail.Nodes, to)
		}
	}
	l := Layer{Trails: trails, At: func(v graph.Node) Spot { return Spot{Mark: left[v]} }}
	if len(left) > 0 {
		l.Legend = []Key{key(MonsterTrail, ""), key(RogueTrail, "their last moves")}
	}
	return l
}

// ForHeat marks each site with the verdict for a rogue that stands there.
func ForHeat(caption string, h *pursuit.Heatmap) Layer {
	band := max(1, (int(h.Longest)+HeatLevels-1)/HeatLevels)
	l := Layer{
		Caption: caption, Focus: []graph.Node{h.Monster}, LabelWidth: len(strconv.Itoa(int(h.Longest))),
		At: func(v graph.Node) Spot {
			switch value, ok := h.Values[v]; {
			case !ok:
				return Spot{}
			case v == h.Monster:
				return Spot{Mark: Monster}
			case value != pursuit.Escape:
				return Spot{Heat + Mark((int(value)-1)/band), strconv.Itoa(int(value))}
			case h.Havens[v]:
				return Spot{Mark: Haven}
			}
			return Spot{Mark: Safe}
		},
		Legend: []Key{key(Monster, "monster")},
	}
	for first := 1; first <= int(h.Longest); first += band {
		span := strconv.Itoa(first)
		if last := min(first+band-1, int(h.Longest)); last > first {
			span += "-" + strconv.Itoa(last)
		}
		l.Legend = append(l.Legend, Key{Spot: Spot{Heat + Mark((first-1)/band), span}})
	}
	if h.Longest > 0 {
		l.Legend[len(l.Legend)-1].Meaning = "moves to capture"
	}
	l.Legend = append(l.Legend, key(Safe, "escapes"))
	if len(h.Havens) > 0 {
		l.Legend = append(l.Legend, key(Haven, "haven"))
	}
	return l
}
