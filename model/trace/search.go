package trace

import (
	"iter"

	"warren/model"
	"warren/model/graph"
)

// A Search describes one search: its steps, its frontier and its narration.
type Search struct {
	Name, Summary string
	Examples      []string
	Frontier      *Frontier
	// FindsBridges says that it covers the whole graph, with no start or goal, and that its result is bridges.
	FindsBridges bool
	// Applies, if it is set, says which content it can search.
	Applies func(model.Content) bool
	// Label, if it is set, is what to write at a place that has been found. WidestLabel is the most room that takes.
	Label       func(Moment, graph.Node) string
	WidestLabel string

	steps   func(g model.Searchable, start graph.Node) iter.Seq[graph.LowStep]
	narrate func(Moment) string
}

// Searches lists the searches that can be traced. Each becomes a form of the trace command.
var Searches = []*Search{breadthFirst, depthFirst, bridgeSearch}

// withoutRevisits adapts a plain search, whose revisits change nothing and so are not worth a step.
func withoutRevisits(search func(graph.Graph, graph.Node) iter.Seq[graph.Step]) func(model.Searchable, graph.Node) iter.Seq[graph.LowStep] {
	return func(g model.Searchable, start graph.Node) iter.Seq[graph.LowStep] {
		return func(yield func(graph.LowStep) bool) {
			for step := range search(g, start) {
				if step.Event != graph.Revisit && !yield(graph.LowStep{Step: step}) {
					return
				}
			}
		}
	}
}
