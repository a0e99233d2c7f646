package exercise

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"warren/model"
	"warren/model/commentary"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/plan"
	"warren/model/pursuit"
	"warren/model/words"
)

// Answer poses the exercise that suits some content, and answers it in Markdown.
func Answer(ctx context.Context, c model.Content) (string, error) {
	switch c := c.(type) {
	case *plan.Plan:
		rows, err := c.Rotate(1).MarshalCourse()
		return "Rotated clockwise (`rotate`):\n\n```text\n" + string(rows) + "```", err
	case model.Grouped:
		infected, _ := c.Infected()
		met := slices.Concat(graph.Levels(graph.Within(c, c.Find(infected), 1))...)
		return fmt.Sprintf("To be tested (`contacts %s`): %s.", infected, cmp.Or(join(c, met, ", "), "nobody")), nil
	case model.Routed:
		return routeAnswer(ctx, c)
	}
	if game, ok := c.(model.Playable); ok && c.Kind().IsGame {
		outlook, err := commentary.Judge(ctx, pursuit.NewArena(game.Terrain()), game, pursuit.Start(game.Players()).Position)
		return outlook.Sentence(), err
	} else if m, ok := c.(model.Searchable); ok {
		last := graph.Node(m.Len() - 1)
		route := graph.Path(m, 0, last)
		return fmt.Sprintf("A shortest route from the first %s to the last (`path %s %s`) takes %s: %s.", c.Kind().Place,
			words.Escape(m.Label(0)), words.Escape(m.Label(last)), english.Count(len(route)-1, "step"), join(m, route, " → ")), nil
	}
	return "", fmt.Errorf("a %v has no exercise", c.Kind())
}

func routeAnswer(ctx context.Context, m model.Routed) (string, error) {
	start, goal := m.Ends()
	weighted := model.WeightsOf(m)
	if weighted == nil {
		route := graph.Path(m, start, goal)
		return fmt.Sprintf("A shortest route from the start to the goal (`path`) takes %s: %s.",
			english.Count(len(route)-1, "step"), join(m, route, " → ")), nil
	}
	route, err := graph.NewRouter(weighted).Path(ctx, start, goal)
	return fmt.Sprintf("A cheapest route from the start to the goal (`path`) costs %s, in %s: %s.",
		english.Decimal(graph.Cost(weighted, route)), english.Count(len(route)-1, "step"), join(m, route, " → ")), err
}

func join(m model.Searchable, places []graph.Node, separator string) string {
	names := make([]string, len(places))
	for i, v := range places {
		names[i] = english.Name(m.Label(v))
	}
	return strings.Join(names, separator)
}
