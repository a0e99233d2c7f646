package search

import (
	"math"

	"warren/commands/marks"
	"warren/commands/result"
	"warren/commands/shell"
	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/trace"
)

var compareCommand = shell.Command{
	Name: "compare", Summary: "run every search that applies, and show them side by side",
	Detail: "Breadth-first and depth-first search visit a place when they find it, and the others when they settle it.",
	Args:   []shell.Parameter{fromPlace, toPlace}, Implied: bothEnds,
	Examples: []string{"compare Patio Library", "load terrain; compare"},
	Target:   shell.Query, Run: shell.On(compare),
}

type comparison struct {
	Searches []compared `json:"searches"`
}

type compared struct {
	Search  string   `json:"search"`
	Visited int      `json:"visited"`
	Steps   *int     `json:"steps"`
	Cost    *float64 `json:"cost"`
	end     trace.Moment
}

func compare(c *shell.Call, m model.Searchable) (shell.Result, error) {
	var r comparison
	for _, s := range trace.Searches {
		if s.FindsBridges || s.Applies != nil && !s.Applies(m) {
			continue
		}
		t, err := trace.New(c.Ctx, s, m, fromPlace.Get(c), toPlace.Get(c))
		if err != nil {
			return nil, err
		}
		row := compared{Search: s.Name, Visited: len(t.End().Order()), end: t.End()}
		if route := t.End().Route(); route != nil {
			row.Steps, row.Cost = new(len(route)-1), new(model.CostOf(m, route))
		}
		r.Searches = append(r.Searches, row)
	}
	return r, nil
}

func (r comparison) Draw(p *view.Page) {
	m := r.Searches[0].end.In
	board, onBoard := m.(model.Board)
	if onBoard {
		var maps []view.Thumbnail
		for _, s := range r.Searches {
			maps = append(maps, view.Thumbnail{Title: s.Search, Layer: marks.ForVisits(s.end.Order(), s.end.Route())})
		}
		p.Thumbnails(board, maps)
	}
	cheapest := math.Inf(1)
	for _, s := range r.Searches {
		if s.Cost != nil {
			cheapest = min(cheapest, *s.Cost)
		}
	}
	p.Table([]string{"search", "visited", "steps", "cost", "route"}, len(r.Searches), func(i int) []view.Span {
		s := r.Searches[i]
		row := []view.Span{view.Strong.Of(s.Search), view.Text(english.Number(s.Visited))}
		if s.Cost == nil {
			return append(row, view.Text("-"), view.Text("-"), view.Text("none"))
		}
		verdict := view.Good.Of("cheapest")
		if *s.Cost > cheapest*(1+graph.Tie) {
			verdict = view.Bad.Of(english.Decimal(*s.Cost-cheapest) + " over the cheapest")
		}
		return append(row, view.Text(english.Number(*s.Steps)), view.Text(english.Decimal(*s.Cost)), verdict)
	})
	if !onBoard && view.IsSmall(m) {
		p.Table([]string{"search", "visited, in order"}, len(r.Searches), func(i int) []view.Span {
			return append([]view.Span{view.Strong.Of(r.Searches[i].Search)}, result.List(m, r.Searches[i].end.Order()).Spans(p)...)
		})
	}
}
