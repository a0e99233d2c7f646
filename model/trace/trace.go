// Package trace logs a search, so that it can be stepped through and told. Each search is described in one file.
package trace

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"warren/model"
	"warren/model/english"
	"warren/model/graph"
)

// A Trace is the log of one search. Each node notes when things happened to
// it, so any moment can be read off directly, with no snapshots.
type Trace struct {
	*Search
	In    model.Searchable
	Goal  graph.Node // None for a search of everything
	Steps []graph.LowStep

	order  []graph.Node
	lives  []life
	lowers map[graph.Node][]lowering
}

// A life is the steps at which a node was found and finished with.
type life struct{ found, done int32 }

type lowering struct{ step, low int32 }

// MaxSteps is the length of the longest trace, whose log takes about 150 MB.
const MaxSteps = 5_000_000

// ErrTooLong is the error for a search of more steps.
var ErrTooLong = errors.New("this search is past the limit of 5,000,000 steps for a trace; use path, reach or bridges, or give it a nearer goal")

const never = math.MaxInt32

// New runs a search from start until it finds goal.
func New(s *Search, g model.Searchable, start, goal graph.Node) (*Trace, error) {
	t := &Trace{Search: s, In: g, Goal: goal, lowers: map[graph.Node][]lowering{}}
	t.lives = slices.Repeat([]life{{never, never}}, g.Len())
	for step := range s.steps(g, start) {
		if len(t.Steps) == MaxSteps {
			return nil, ErrTooLong
		} else if len(t.Steps) == cap(t.Steps) {
			t.Steps = slices.Grow(t.Steps, len(t.Steps))
		}
		t.log(step)
		if step.Node == goal {
			break
		}
	}
	return t, nil
}

func (t *Trace) log(step graph.LowStep) {
	now := int32(len(t.Steps))
	t.Steps = append(t.Steps, step)
	switch step.Event {
	case graph.Find:
		t.lives[step.Node].found = now
		t.order = append(t.order, step.Node)
	case graph.Expand, graph.Leave:
		t.lives[step.Node].done = now
	case graph.Revisit:
		t.lowers[step.Node] = append(t.lowers[step.Node], lowering{now, step.Low})
	}
	if step.Event == graph.Leave && step.From != graph.None {
		if _, low := t.At(int(now)).numbers(step.From); step.Low < low {
			t.lowers[step.From] = append(t.lowers[step.From], lowering{now, step.Low})
		}
	}
}

// A Moment is a trace just after one of its steps.
type Moment struct {
	*Trace
	Index int
}

// At returns the moment after step i, or the nearest that there is.
func (t *Trace) At(i int) Moment { return Moment{t, max(0, min(i, len(t.Steps)-1))} }

// Step is what has just happened.
func (m Moment) Step() graph.LowStep { return m.Steps[m.Index] }

// Over reports whether the search has ended.
func (m Moment) Over() bool { return m.Index == len(m.Steps)-1 }

// Found reports whether the search has met v.
func (m Moment) Found(v graph.Node) bool { return v != graph.None && int(m.lives[v].found) <= m.Index }

// Waiting reports whether v is in the queue, or on the stack.
func (m Moment) Waiting(v graph.Node) bool { return m.Found(v) && int(m.lives[v].done) > m.Index }

// Parent is the node from which v was found.
func (m Moment) Parent(v graph.Node) graph.Node { return m.Steps[m.lives[v].found].From }

// IsBridge reports whether the edge from v's parent to v is known by now to be a bridge.
func (m Moment) IsBridge(v graph.Node) bool {
	return m.Found(v) && !m.Waiting(v) && m.Steps[m.lives[v].done].IsBridge()
}

// Current is the node whose edges the search is trying.
func (m Moment) Current() graph.Node { return m.Frontier.current(m.Step()) }

// Sentence says what the last step did, and why.
func (m Moment) Sentence() string {
	switch step := m.Step(); {
	case step.Node != m.Goal:
		return m.narrate(m)
	case step.From == graph.None:
		return fmt.Sprintf("Start at %s, which is the goal, so the search stops.", m.name(step.Node))
	default:
		return fmt.Sprintf("%s leads%s to %s, the goal, so the search stops.", m.name(step.From), m.via(), m.name(step.Node))
	}
}

func (m Moment) name(v graph.Node) string { return english.Name(m.In.Label(v)) }

func (m Moment) via() string {
	if grouped, ok := m.In.(model.Grouped); ok && m.Step().Via != graph.None {
		return fmt.Sprintf(" through group %d", grouped.GroupAt(m.Step().Via))
	}
	return ""
}

// Order lists the nodes found so far. The caller must not change it.
func (m Moment) Order() []graph.Node { return m.order[:m.leading(m.Found)] }

// leading counts the nodes at the front of the order that pass test, given that no later one does.
func (m Moment) leading(test func(graph.Node) bool) int {
	n, _ := slices.BinarySearchFunc(m.order, graph.None, func(v, _ graph.Node) int {
		if test(v) {
			return -1
		}
		return 1
	})
	return n
}

// RouteTo follows the search tree from its root to v, which must be found.
func (m Moment) RouteTo(v graph.Node) []graph.Node {
	var route []graph.Node
	for ; v != graph.None; v = m.Parent(v) {
		route = append(route, v)
	}
	slices.Reverse(route)
	return route
}
