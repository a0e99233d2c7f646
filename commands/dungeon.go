package commands

import (
	"warren/model/dungeon"
	"warren/model/grid"
)

var (
	firstSite = arg("SITE", cellType)
	otherSite = arg("SITE", cellType).optional().described("the opposite corner of a rectangle")
	newTile   = arg("room|corridor|wall", choiceType([]string{"room", "corridor", "wall"}, func(i int) dungeon.Tile {
		return []dungeon.Tile{dungeon.Room, dungeon.Corridor, dungeon.Wall}[i]
	}))
)

var dungeonCommands = []command{
	{
		name: "set", summary: "change a site of a dungeon, or a rectangle of them",
		detail:   "A game in progress goes back to its start. A player's starting site cannot become wall.",
		args:     []parameter{firstSite, otherSite, newTile},
		examples: []string{"set 0,0 wall", "set 0,0 0,3 corridor"},
		run: on(func(c *call, d *dungeon.Dungeon) (Result, error) {
			area := grid.Span(firstSite.of(c), otherSite.or(c, firstSite.of(c)))
			next, err := d.Fill(area, newTile.of(c))
			return c.editOrFail(next, err, "Set %v to %v.", area, newTile.of(c))
		}),
	},
	heatmapCommand,
}
