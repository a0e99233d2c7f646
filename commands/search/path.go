package search

import (
	"fmt"
	"strconv"

	"warren/commands/marks"
	"warren/commands/result"
	"warren/commands/shell"
	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
)

var stepsFlag = shell.Flag("steps", "take the fewest steps, whatever their lengths")

var pathCommand = shell.Command{
	Name: "path", Summary: "find the cheapest route between two rooms, mobs or cells",
	Detail: "Where every step has length 1, that is a shortest route. Of several it gives the one with the fewest steps " +
		"that breadth-first search finds. On a grid, monster, rogue, start and goal name their cells. " +
		"In a maze, path alone goes from the start to the goal.",
	Args: []shell.Parameter{fromPlace, toPlace}, Options: []shell.Parameter{stepsFlag}, Implied: bothEnds,
	Examples: []string{"path Chapel Vault", "path Entrance Hall Charred Room", "path Squid Bat", "path monster rogue"},
	Target:   shell.Query, Run: shell.On(path),
}

func bothEnds(c model.Content) []string {
	if _, ok := c.(model.Routed); ok {
		return model.EndNames
	}
	return nil
}

type route struct {
	Found     bool           `json:"found"`
	Steps     *int           `json:"steps"`
	Cost      *float64       `json:"cost"`
	Path      *result.Places `json:"path"`
	Manhattan *int           `json:"manhattan,omitempty"`
	result.Answer
}

func path(c *shell.Call, m model.Searchable) (shell.Result, error) {
	from, to := result.At(m, fromPlace.Get(c)), result.At(m, toPlace.Get(c))
	var r route
	var nodes []graph.Node
	var err error
	weights, aside := model.WeightsOf(m), ""
	if weights == nil || stepsFlag.Given(c) {
		nodes = graph.Path(m, from.Node, to.Node)
	} else if nodes, err = c.Router(weights).Path(c.Ctx, from.Node, to.Node); err != nil {
		return nil, err
	}
	if board, ok := m.(model.Board); ok && m.Kind().IsGame {
		r.Manhattan = new(board.Cell(from.Node).Manhattan(board.Cell(to.Node)))
		aside = " (Manhattan distance " + strconv.Itoa(*r.Manhattan) + ")"
	}
	if nodes == nil {
		r.Answer = result.Unmarked(c, fmt.Sprintf("No path leads from %v to %v%s. To see what is within reach: reach %[1]v", from, to, aside))
		return r, nil
	}
	r.Found, r.Steps, r.Cost, r.Path = true, new(len(nodes)-1), new(model.CostOf(m, nodes)), result.List(m, nodes)
	if weights != nil {
		aside += ", at a cost of " + english.Decimal(*r.Cost)
	}
	r.Answer = result.Mark(c, marks.ForRoute(from.String()+" to "+to.String()+" in "+english.Count(*r.Steps, "step")+aside+".", nodes))
	return r, nil
}

func (r route) Draw(p *view.Page) {
	r.Answer.Draw(p)
	if r.Found {
		p.Say(r.Path.Route(p)...)
	}
}
