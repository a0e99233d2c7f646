package graph

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// A Method is a search that can be traced.
type Method string

// The methods.
const (
	BreadthFirst Method = "bfs"
	DepthFirst   Method = "dfs"
	BridgeSearch Method = "bridges"
)

// A Trace is the log of one search. Each node notes when things happened to
// it, so any moment can be read off directly, with no snapshots.
type Trace struct {
	Method Method
	Goal   Node // None for a search of everything
	Steps  []LowStep

	order  []Node
	lives  []life
	lowers map[Node][]lowering
}

// A life is the steps at which a node was found and finished with.
type life struct{ found, done int32 }

type lowering struct{ step, low int32 }

// MaxSteps is the length of the longest trace, whose log takes about 150 MB.
const MaxSteps = 5_000_000

// ErrTooLong is the error for a search of more steps.
var ErrTooLong = errors.New("this search is past the limit of 5,000,000 steps for a trace; give it a nearer goal, or use path or reach")

const never = math.MaxInt32

// NewTrace runs a search from start until it finds goal. The search for bridges uses neither.
func NewTrace(g Graph, method Method, start, goal Node) (*Trace, error) {
	t := &Trace{Method: method, Goal: goal, lowers: map[Node][]lowering{}}
	t.lives = slices.Repeat([]life{{never, never}}, g.Len())
	for step := range stepsOf(g, method, start) {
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

func stepsOf(g Graph, method Method, start Node) iter.Seq[LowStep] {
	if method == BridgeSearch {
		return LowLinks(g)
	}
	search := Breadth
	if method == DepthFirst {
		search = Depth
	}
	return func(yield func(LowStep) bool) {
		for step := range search(g, start) {
			if step.Event != Revisit && !yield(LowStep{Step: step}) {
				return
			}
		}
	}
}

func (t *Trace) log(step LowStep) {
	now := int32(len(t.Steps))
	t.Steps = append(t.Steps, step)
	switch step.Event {
	case Find:
		t.lives[step.Node].found = now
		t.order = append(t.order, step.Node)
	case Expand, Leave:
		t.lives[step.Node].done = now
	case Revisit:
		t.lowers[step.Node] = append(t.lowers[step.Node], lowering{now, step.Low})
	}
	if step.Event == Leave && step.From != None {
		if _, low := t.At(int(now)).Numbers(step.From); step.Low < low {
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
func (m Moment) Step() LowStep { return m.Steps[m.Index] }

// Over reports whether the search has ended.
func (m Moment) Over() bool { return m.Index == len(m.Steps)-1 }

// Found reports whether the search has met v.
func (m Moment) Found(v Node) bool { return v != None && int(m.lives[v].found) <= m.Index }

// Waiting reports whether v is in the queue, or on the stack.
func (m Moment) Waiting(v Node) bool { return m.Found(v) && int(m.lives[v].done) > m.Index }

// Parent is the node from which v was found.
func (m Moment) Parent(v Node) Node { return m.Steps[m.lives[v].found].From }

// IsBridge reports whether the edge from v's parent to v is known by now to be a bridge.
func (m Moment) IsBridge(v Node) bool {
	return m.Method == BridgeSearch && m.Found(v) && !m.Waiting(v) && m.Steps[m.lives[v].done].IsBridge()
}

// Current is the node whose edges the search is trying.
func (m Moment) Current() Node {
	step := m.Step()
	if step.Event == Leave || m.Method == BreadthFirst && step.Event == Find {
		return step.From
	}
	return step.Node
}

// Order lists the nodes found so far. The caller must not change it.
func (m Moment) Order() []Node { return m.order[:m.leading(m.Found)] }

// leading counts the nodes at the front of the order that pass test, given that no later one does.
func (m Moment) leading(test func(Node) bool) int {
	n, _ := slices.BinarySearchFunc(m.order, None, func(v, _ Node) int {
		if test(v) {
			return -1
		}
		return 1
	})
	return n
}

// Frontier lists the queue or the stack, starting with the node that will leave it first,
// but no more than limit of them. It also says how many there are in all.
func (m Moment) Frontier(limit int) (nodes []Node, total int) {
	if m.Method == BreadthFirst {
		queue := m.Order()[m.leading(func(v Node) bool { return m.Found(v) && !m.Waiting(v) }):]
		return queue[:min(limit, len(queue))], len(queue)
	}
	top := m.Current()
	if top == None {
		return nil, 0
	}
	for v := top; v != None && len(nodes) < limit; v = m.Parent(v) {
		nodes = append(nodes, v)
	}
	return nodes, int(m.Steps[m.lives[top].found].Depth) + 1
}

// RouteTo follows the search tree from its root to v, which must be found.
func (m Moment) RouteTo(v Node) []Node {
	var route []Node
	for ; v != None; v = m.Parent(v) {
		route = append(route, v)
	}
	slices.Reverse(route)
	return route
}

// Numbers gives the discovery and low numbers of v, which must be found.
func (m Moment) Numbers(v Node) (number, low int32) {
	number = m.Steps[m.lives[v].found].Number
	for _, l := range slices.Backward(m.lowers[v]) {
		if int(l.step) <= m.Index {
			return number, l.low
		}
	}
	return number, number
}
