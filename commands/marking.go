package commands

import (
	"slices"

	"warren/commands/marks"
	"warren/model"
)

// marked is the last answer about one version of an object, which show and export draw on it.
type marked struct {
	object *model.Object
	layers marks.Layers
}

// keptMarks is how many objects keep their last answer.
const keptMarks = 100

// mark highlights an answer on the call's object, under any players, and returns what to draw.
func (c *call) mark(answer marks.Layer) marks.Layers {
	c.marked = &marked{c.object, append(playerLayers(c.object), answer)}
	return c.marked.layers
}

// layers is what to draw on an object now: the last answer, or else its trace, or else its game.
func (c *call) layers(o *model.Object) marks.Layers {
	if i := slices.IndexFunc(c.shell.marks, func(m *marked) bool { return m.object == o }); i >= 0 {
		return c.shell.marks[i].layers
	} else if c.trace.isOn(o) {
		return c.trace.layers()
	}
	return gameLayers(o)
}

func playerLayers(o *model.Object) marks.Layers {
	if _, ok := o.Content.(model.Field); !ok {
		return nil
	}
	at := positionOf(o)
	return marks.Layers{marks.ForPlayers(at.Monster, at.Rogue)}
}

// gameLayers marks an object's players and their last moves, if it has any.
func gameLayers(o *model.Object) marks.Layers {
	layers := playerLayers(o)
	if !o.HasPlayers() {
		return layers
	}
	trails := marks.ForMoves(o.Game.Line, 4)
	trails.Caption = status(o.Game.Line)
	return append(layers, trails)
}
