package commands

import (
	"fmt"
	"slices"
	"strconv"

	"warren/commands/marks"
	"warren/commands/outline"
	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/house"
)

var (
	fromPlace = arg("FROM", placeType)
	toPlace   = arg("TO", placeType)
	onePlace  = arg("X", placeType)
)

var searchCommands = []command{
	{
		name: "path", summary: "find a shortest route between two rooms, mobs or sites",
		detail: "Of several shortest routes it gives the one that breadth-first search finds. " +
			"In a dungeon, monster and rogue name their sites.",
		args:     []parameter{fromPlace, toPlace},
		examples: []string{"path Chapel Vault", "path Entrance Hall Charred Room", "path Squid Bat", "path monster rogue"},
		manner:   queries, run: on(path),
	},
	{
		name: "neighbors", aliases: []string{"neighbours"}, summary: "list what is one step away",
		args: []parameter{onePlace}, examples: []string{"neighbors Foyer"},
		manner: queries, run: on(neighbors),
	},
	{
		name: "reach", summary: "list everything that can be reached, by distance",
		args: []parameter{onePlace}, examples: []string{"reach Chapel", "reach monster"},
		manner: queries, run: on(reach),
	},
	{
		name: "components", summary: "list the parts that are cut off from each other",
		detail: "The direction of one-way doors is ignored.", examples: []string{"components --in layout"},
		manner: queries, run: on(components),
	},
	{
		name: "bridges", summary: "list the doors or steps whose loss would cut the map",
		detail: "The direction of one-way doors is ignored.", examples: []string{"bridges --in layout"},
		manner: queries, run: on(bridges),
	},
}

var floorsCommand = command{
	name: "floors", summary: "list the rooms of a house floor by floor",
	detail:   "A floor is the rooms that doors join: this is components, for houses only.",
	examples: []string{"floors"},
	manner:   queries, run: on(func(c *call, h *house.House) (Result, error) { return components(c, h) }),
}

type route struct {
	Found     bool    `json:"found"`
	Steps     *int    `json:"steps"`
	Path      *places `json:"path"`
	Manhattan *int    `json:"manhattan,omitempty"`
	answer
}

func path(c *call, m model.Map) (Result, error) {
	from, to := place{m, fromPlace.of(c)}, place{m, toPlace.of(c)}
	var r route
	aside := ""
	if d, ok := m.(*dungeon.Dungeon); ok {
		r.Manhattan = new(d.Cell(from.node).Manhattan(d.Cell(to.node)))
		aside = " (Manhattan distance " + strconv.Itoa(*r.Manhattan) + ")"
	}
	nodes := graph.Path(m, from.node, to.node)
	if nodes == nil {
		c.marked = &marked{c.object, gameLayers(c.object)}
		r.headline = fmt.Sprintf("No path leads from %v to %v%s. To see what is within reach: reach %[1]v", from, to, aside)
		return r, nil
	}
	r.Found, r.Steps, r.Path = true, new(len(nodes)-1), &places{m, nodes}
	r.answer = c.answer(m, marks.ForRoute(from.String()+" to "+to.String()+" in "+english.Count(*r.Steps, "step")+aside+".", nodes))
	return r, nil
}

func (r route) Draw(p *view.Page) {
	r.draw(p)
	if r.Found {
		p.Say(r.Path.route(p)...)
	}
}

type neighborList struct {
	Neighbors places `json:"neighbors"`
	answer
}

func neighbors(c *call, m model.Map) (Result, error) {
	from := place{m, onePlace.of(c)}
	levels := graph.Levels(graph.Within(m, from.node, 1))
	near := places{m, slices.Concat(levels...)}
	headline := fmt.Sprintf("One step from %v: %s.", from, near.count())
	return neighborList{near, c.answer(m, marks.ForReach(headline, from.node, levels, "start", "one step away"))}, nil
}

func (r neighborList) Draw(p *view.Page) {
	r.draw(p)
	if len(r.Neighbors.nodes) > 0 {
		p.Say(r.Neighbors.spans(p)...)
	}
}

type reachList struct {
	Count  int      `json:"count"`
	Levels []places `json:"levels"` // by distance, the start first
	answer
}

func reach(c *call, m model.Map) (Result, error) {
	from := place{m, onePlace.of(c)}
	levels := graph.Levels(graph.Within(m, from.node, m.Len()))
	r := reachList{Levels: append(make([]places, 0, len(levels)+1), places{m, []graph.Node{from.node}})}
	for _, level := range levels {
		r.Count, r.Levels = r.Count+len(level), append(r.Levels, places{m, level})
	}
	headline := fmt.Sprintf("%v reaches %s, in at most %s.", from, english.Count(r.Count, "other "+placeNoun(m)),
		english.Count(len(levels), "step"))
	r.answer = c.answer(m, marks.ForReach(headline, from.node, levels, "start", "steps away"))
	return r, nil
}

func (r reachList) Draw(p *view.Page) {
	r.draw(p)
	if _, onGrid := r.in.(*dungeon.Dungeon); onGrid && (view.IsSmall(r.in) || p.Height > 0) {
		return // the board has the distances
	}
	p.LongTable(nil, len(r.Levels)-1, "distance", func(i int) []view.Span {
		return append([]view.Span{view.Faint.Of("  " + strconv.Itoa(i+1))}, r.Levels[i+1].spans(p)...)
	})
}

type componentList struct {
	Components []places `json:"components"`
	Titles     []string `json:"titles,omitempty"`
}

func components(_ *call, m model.Map) (Result, error) {
	parts := graph.Components(m)
	r := componentList{Components: make([]places, len(parts))}
	for i, nodes := range parts {
		r.Components[i] = places{m, nodes}
	}
	if h, ok := m.(*house.House); ok {
		r.Titles = outline.Titles(h, parts)
	}
	return r, nil
}

func (r componentList) Draw(p *view.Page) {
	noun := "component"
	if r.Titles != nil {
		noun = "floor"
	}
	p.Sayf("%s.", english.Count(len(r.Components), noun))
	p.LongTable(nil, len(r.Components), noun, func(i int) []view.Span {
		title := strconv.Itoa(i + 1)
		if r.Titles != nil {
			title = r.Titles[i]
		}
		return append([]view.Span{view.Strong.Of(title), view.Faint.Of(r.Components[i].count() + ": ")},
			r.Components[i].spans(p)...)
	})
}

type bridgeList struct {
	Bridges edges `json:"bridges"`
	answer
}

func bridges(c *call, f model.Field) (Result, error) {
	found := graph.Bridges(f)
	headline := english.Count(len(found), "bridge") + ": to lose any one would cut the map."
	if len(found) == 0 {
		headline = "No bridges: there is another way round every door."
	}
	_, onGrid := f.(*dungeon.Dungeon)
	return bridgeList{edges{f, found}, c.answer(f, marks.ForBridges(headline, found, onGrid))}, nil
}

func (r bridgeList) Draw(p *view.Page) {
	r.draw(p)
	if len(r.Bridges.pairs) > 0 {
		p.Say(p.List(len(r.Bridges.pairs), ", ", func(i int) view.Span {
			pair := r.Bridges.pairs[i]
			return view.Text(place{r.in, pair.From}.String() + "=" + place{r.in, pair.To}.String())
		})...)
	}
}
