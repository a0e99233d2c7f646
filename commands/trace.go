package commands

import (
	"encoding/json"
	"fmt"
	"slices"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
)

var traceGoal = arg("TO", placeType).optional().described("stop on finding this")

const traceDetail = "Drive it with step, back and run. Any other game command, or an edit, closes it."

var traceCommands = []command{
	{
		name: "trace bfs", summary: "step through a breadth-first search, with its queue", detail: traceDetail,
		args: []parameter{fromPlace, traceGoal}, examples: []string{"trace bfs Chapel Vault; step 3", "trace bfs Cow; run"},
		manner: queries, run: on(tracer[model.Map](graph.BreadthFirst)),
	},
	{
		name: "trace dfs", summary: "step through a depth-first search, with its stack", detail: traceDetail,
		args: []parameter{fromPlace, traceGoal}, examples: []string{"trace dfs Kitchen; step 5; back"},
		manner: queries, run: on(tracer[model.Map](graph.DepthFirst)),
	},
	{
		name: "trace bridges", summary: "step through the search for bridges, with its discovery and low numbers",
		detail:   traceDetail,
		examples: []string{"trace bridges --in layout; step 12"},
		manner:   queries, run: on(tracer[model.Field](graph.BridgeSearch)),
	},
}

// An openTrace is a search being stepped through. It is a view, not a change, so it stands outside the history.
type openTrace struct {
	graph.Moment
	object  *model.Object
	current int64 // the object that was current when it opened
}

// isOn reports whether there is a trace, and it is of this very content.
func (t *openTrace) isOn(o *model.Object) bool {
	return t != nil && o != nil && t.object.ID == o.ID && t.object.Content == o.Content
}

func (t openTrace) at(step int) *openTrace {
	t.Moment = t.At(step)
	return &t
}

func (t *openTrace) in() model.Map { return t.object.Content.(model.Map) }

func (t *openTrace) layers() marks.Layers {
	layer := marks.ForSearch(t.sentence(), t.Moment)
	layer.Footnote = t.frontier()
	return marks.Layers{layer}
}

func tracer[M model.Map](method graph.Method) func(*call, M) (Result, error) {
	return func(c *call, m M) (Result, error) {
		trace, err := graph.NewTrace(m, method, fromPlace.of(c), traceGoal.or(c, graph.None))
		if err != nil {
			return nil, err
		} else if len(trace.Steps) == 0 {
			return nil, fmt.Errorf("%s has no %ss to search", c.object.Name, placeNoun(m))
		}
		c.trace = &openTrace{trace.At(0), c.object, c.session.Current().ID}
		return traced{c.trace, 0}, nil
	}
}

// stepTrace moves the open trace on, or back, by some steps.
func (c *call) stepTrace(steps int) (Result, error) {
	from := c.trace.Index
	c.trace = c.trace.at(from + steps)
	return traced{c.trace, min(from+1, c.trace.Index)}, nil
}

// runTrace goes on to the end, or for some steps, and at a terminal shows each.
func (c *call) runTrace(steps int) (Result, error) {
	show := c.animate()
	defer show.end()
	first, last := c.trace.Index, c.trace.at(c.trace.Index+steps).Index
	for i := first + 1; i < last && show.watched(); i++ {
		if err := show.frame(traced{c.trace.at(i), i}, last-first); err != nil {
			return nil, err
		}
	}
	c.trace = c.trace.at(last)
	return traced{c.trace, last}, nil
}

// traced is a trace at some step, to be told from an earlier one.
type traced struct {
	*openTrace
	since int
}

func (r traced) Draw(p *view.Page) {
	const told = 8
	p.Illustrate(r.in(), r.layers())
	for i := max(r.since, r.Index-told+1); i <= r.Index; i++ {
		p.Say(view.Faint.Of(fmt.Sprintf("%d/%d ", i, len(r.Steps)-1)), view.Text(r.at(i).sentence()))
	}
	if r.Over() {
		r.drawEnd(p)
		return
	}
	p.Say(view.Strong.Of(r.frontier()))
}

func (r traced) drawEnd(p *view.Page) {
	order := places{r.in(), r.Order()}
	switch {
	case r.Method == graph.BridgeSearch:
		p.Say(view.Strong.Of("Done: "), view.Text(english.Count(len(r.bridges()), "bridge")+"."))
		return
	case r.Found(r.Goal):
		route := places{r.in(), r.RouteTo(r.Goal)}
		p.Say(append([]view.Span{view.Strong.Of("Found, in " + english.Count(len(route.nodes)-1, "step") + ": ")},
			route.route(p)...)...)
	case r.Goal != graph.None:
		p.Sayf("There is no path to %v.", place{r.in(), r.Goal})
	}
	p.Say(append([]view.Span{view.Strong.Of("Visited " + order.count() + ": ")}, order.spans(p)...)...)
}

func (t *openTrace) bridges() (found []graph.Edge) {
	for _, step := range t.Steps[:t.Index+1] {
		if t.Method == graph.BridgeSearch && step.IsBridge() {
			found = append(found, graph.Edge{From: step.From, To: step.Node})
		}
	}
	return found
}

// MarshalJSON builds the lists only when they are asked for, since each is as long as the search so far.
func (r traced) MarshalJSON() ([]byte, error) {
	doc := struct {
		Search  graph.Method `json:"search"`
		Step    int          `json:"step"`
		Steps   int          `json:"steps"`
		Done    bool         `json:"done"`
		Says    string       `json:"says"`
		Current place        `json:"current"`
		Queue   *places      `json:"queue,omitempty"`
		Stack   *places      `json:"stack,omitempty"` // its bottom first
		Order   places       `json:"order"`
		Path    *places      `json:"path,omitempty"`
		Bridges *edges       `json:"bridges,omitempty"`
	}{Search: r.Method, Step: r.Index, Steps: len(r.Steps) - 1, Done: r.Over(), Says: r.sentence(),
		Current: place{r.in(), r.Current()}, Order: places{r.in(), r.Order()}}
	waiting, _ := r.Frontier(r.in().Len())
	if r.Method == graph.BreadthFirst {
		doc.Queue = &places{r.in(), waiting}
	} else {
		slices.Reverse(waiting)
		doc.Stack = &places{r.in(), waiting}
	}
	if r.Found(r.Goal) {
		doc.Path = &places{r.in(), r.RouteTo(r.Goal)}
	}
	if r.Method == graph.BridgeSearch {
		doc.Bridges = &edges{r.in(), r.bridges()}
	}
	return json.Marshal(doc)
}
