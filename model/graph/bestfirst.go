package graph

import (
	"iter"
	"math"

	"github.com/tidwall/btree"
)

// A Priority ranks a node that has been reached at some cost. The least is expanded first.
type Priority func(v Node, cost float64) float64

// BestFirst always expands the waiting node of least priority, and of equal ones, that which was queued first.
// By cost alone it is Dijkstra's search; by cost plus an estimate, A*; by the estimate alone, greedy.
// If improves is false, a node keeps the first way that is found to it. It takes O(E log V) time.
func BestFirst(g Weighted, start Node, priority Priority, improves bool) iter.Seq[CostStep] {
	return func(yield func(CostStep) bool) {
		queue, queued := btree.NewBTreeGOptions(entry.before, btree.Options{NoLocks: true}), 0
		best, done := map[Node]CostStep{}, map[Node]bool{}
		reach := func(step CostStep) bool {
			best[step.Node] = step
			queued++
			queue.Set(entry{Rounded(priority(step.Node, step.Cost)), queued, step.Node})
			return yield(step)
		}
		if !reach(CostStep{Step{Find, start, None, None, 0}, 0}) {
			return
		}
		var buf EdgeBuffer
		for first, ok := queue.PopMin(); ok; first, ok = queue.PopMin() {
			at := best[first.node]
			if done[at.Node] { // an entry that a cheaper one has overtaken
				continue
			}
			if at.Event, done[at.Node] = Expand, true; !yield(at) {
				return
			}
			next, lengths := g.Edges(at.Node, &buf)
			for i, v := range next {
				step := CostStep{Step{Find, v, at.Node, None, at.Depth + 1}, at.Cost + lengths[i]}
				if known, ok := best[v]; ok && (!improves || done[v] || Rounded(step.Cost) >= Rounded(known.Cost)) {
					continue
				} else if ok {
					step.Event = Improve
				}
				if !reach(step) {
					return
				}
			}
		}
	}
}

// Rounded drops the last bits of a cost, so that 0.1 + 0.2 ties with 0.3 as it does by hand.
func Rounded(cost float64) float64 {
	const dropped = 1<<14 - 1
	return math.Float64frombits((math.Float64bits(cost) + dropped/2) &^ dropped)
}

// An entry is one of a priority queue in which equal ones leave in the order in which they came.
type entry struct {
	priority float64
	order    int
	node     Node
}

func (e entry) before(other entry) bool {
	return e.priority < other.priority || e.priority == other.priority && e.order < other.order
}
