package commands

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"warren/commands/marks"
	"warren/commands/picture"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/pursuit"
)

var (
	pictureEndings = []string{".svg", ".png", ".gif", ".dot"}
	pictureFile    = arg("FILE", fileType).described("a file that ends in " + english.Or(pictureEndings))
)

var exportCommands = []command{{
	name: "export", summary: "write a picture of the current object, with the last answer marked on it",
	detail: "SVG and PNG show the last route, contacts, search or heat map. " +
		"A GIF animates the open trace from start to end, or else the game so far; " +
		"a game that has not begun is played out for it. DOT is the graph, for Graphviz.",
	args: []parameter{pictureFile}, options: []parameter{forceFlag},
	examples: []string{"use layout; path Chapel Vault; export route.svg", "heatmap; export heat.png", "run; export game.gif",
		"export party.dot --in party1"},
	run: on(export),
}}

func export(c *call, content model.Content) (Result, error) {
	path := pictureFile.of(c)
	ending := strings.ToLower(filepath.Ext(path))
	if !slices.Contains(pictureEndings, ending) {
		return nil, fmt.Errorf("export picks the format by the file's ending, which must be %s; "+
			"to write a file that loads again, use save", english.Or(pictureEndings))
	}
	if err := model.CheckWritable(path, forceFlag.given(c)); err != nil {
		return nil, err
	}
	data, err := c.drawPicture(content, ending)
	if err == nil {
		err = c.writeFile(path, data)
	}
	if err != nil {
		return nil, err
	}
	return saved{path, say("Exported %s to %s.", c.object.Name, path)}, nil
}

func (c *call) drawPicture(content model.Content, ending string) ([]byte, error) {
	frames := []marks.Layers{c.layers(c.object)}
	var err error
	switch m, isMap := content.(model.Map); {
	case ending == ".dot" && isMap:
		return picture.DOT(c.object.Name, m, frames[0])
	case ending == ".dot":
		return nil, fmt.Errorf("a %s is not a graph, so it has no DOT form; export it as .svg or .png", content.Kind())
	case ending == ".gif":
		frames, err = c.frames()
	}
	scenes := make([]*picture.Scene, len(frames))
	for i := 0; i < len(frames) && err == nil; i++ {
		scenes[i], err = picture.Compose(c.object.Name, content, frames[i])
	}
	if err != nil {
		return nil, err
	} else if ending == ".svg" {
		return scenes[0].SVG(), nil
	}
	if name, lacking := scenes[0].Undrawable(); lacking {
		c.notef("the built-in font lacks some letters of %s, which show as boxes; an .svg uses the viewer's fonts",
			english.Quote(name))
	}
	if ending == ".png" {
		return scenes[0].PNG()
	}
	return picture.GIF(c.ctx, scenes)
}

// frames marks each step of the open trace, or else each turn of the game.
func (c *call) frames() (frames []marks.Layers, err error) {
	tooLong := func(what string) error {
		return fmt.Errorf("a GIF of more than %d %s would be too long to follow; "+
			"use a smaller map, or export one moment as .png", picture.MaxFrames, what)
	}
	if c.trace.isOn(c.object) {
		if len(c.trace.Steps) > picture.MaxFrames {
			return nil, tooLong("steps")
		}
		for i := range c.trace.Steps {
			layers := c.trace.at(i).layers()
			layers[0].Local = c.trace.Method != graph.BridgeSearch
			frames = append(frames, layers)
		}
		return frames, nil
	}
	if !c.object.HasPlayers() {
		return nil, errors.New("a GIF shows a game or a trace, and there is neither; start one, or export a .png")
	}
	game := c.object.Game
	if game.Line.Plies == 0 {
		if game.Line, err = c.playOut(); err != nil {
			return nil, err
		}
	}
	if game.Line.Turn() >= picture.MaxFrames {
		return nil, tooLong("turns")
	}
	end := game.Line
	for _, l := range end.Since(0) {
		if l.Next == pursuit.Monster || l == end {
			game.Line = l
			layers := gameLayers(c.object.Playing(game))
			if l.Plies > 0 && !l.Caught() {
				layers[len(layers)-1].Caption = tellTurn(c.object.Content.(model.Field), l.Since(2*l.Turn()-1))
			}
			frames = append(frames, layers)
		}
	}
	return frames, nil
}

// playOut runs the game without changing it.
func (c *call) playOut() (*pursuit.Line, error) {
	m, err := c.match()
	if err != nil {
		return nil, err
	}
	_, err = m.Run(c.ctx, picture.MaxFrames, func() error { return nil })
	return m.Line, err
}
