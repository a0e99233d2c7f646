package trace

import (
	"cmp"
	"strings"

	"warren/model/english"
	"warren/model/graph"
)

// A Frontier is how a search holds the places that are waiting.
type Frontier struct {
	Name    string
	Title   string // above its list
	Holds   string // says of a place that it is waiting
	IsStack bool   // so it is listed from its bottom in JSON

	list    func(m Moment, limit int) (nodes []graph.Node, total int)
	current func(graph.LowStep) graph.Node
}

var queue = &Frontier{
	Name: "queue", Title: "Queue", Holds: "in the queue",
	list: func(m Moment, limit int) ([]graph.Node, int) {
		waiting := m.Order()[m.leading(func(v graph.Node) bool { return m.Found(v) && !m.Waiting(v) }):]
		return waiting[:min(limit, len(waiting))], len(waiting)
	},
	current: func(step graph.LowStep) graph.Node {
		if step.Event == graph.Find {
			return step.From
		}
		return step.Node
	},
}

var stack = &Frontier{
	Name: "stack", Title: "Stack, top first", Holds: "on the stack", IsStack: true,
	list: func(m Moment, limit int) (nodes []graph.Node, total int) {
		top := m.Current()
		if top == graph.None {
			return nil, 0
		}
		for v := top; v != graph.None && len(nodes) < limit; v = m.Parent(v) {
			nodes = append(nodes, v)
		}
		return nodes, int(m.Steps[m.lives[top].found].Depth) + 1
	},
	current: func(step graph.LowStep) graph.Node {
		if step.Event == graph.Leave {
			return step.From
		}
		return step.Node
	},
}

// Next lists up to limit of the waiting places, starting with the one that will leave first, and counts them all.
func (m Moment) Next(limit int) (nodes []graph.Node, total int) { return m.Frontier.list(m, limit) }

// DescribeFrontier lists the first few waiting places on one line.
func (m Moment) DescribeFrontier() string {
	const listed = 16
	waiting, total := m.Next(listed)
	var items []string
	for _, v := range waiting {
		item := m.name(v)
		if m.Label != nil {
			item += " " + m.Label(m, v)
		}
		items = append(items, item)
	}
	if total > listed {
		items = append(items, english.Number(total-listed)+" more")
	}
	return m.Frontier.Title + ": " + cmp.Or(strings.Join(items, " | "), "empty")
}
