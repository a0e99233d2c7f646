// Package format lists the kinds and their file formats, and turns text into objects and back. It touches no file.
package format

import (
	"path/filepath"
	"slices"
	"strings"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/house"
	"warren/model/maze"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/text"
)

// Kinds lists the kinds of content. JSON is of the first whose field it has, and a maze has a dungeon's too.
var Kinds = []*model.Kind{maze.Kind, dungeon.Kind, plan.Kind, house.Kind, party.Kind}

// A Format is one way to write content as text. Every kind also has JSON, which needs no entry.
type Format struct {
	Name    string
	Kind    *model.Kind
	Endings []string // that ask save for it; with none, it is the kind's own format, for any other ending
	// Resembles says whether text has its look. An error says that it may, but so may another format.
	Resembles func(*text.Source) (bool, error)
	Read      func(*text.Source) (model.Content, error)
	Write     func(model.Content) ([]byte, error)
	// Keeps, if it is set, returns the part of some content that the format has a place for.
	Keeps func(model.Content) model.Content
	Exact bool // whatever Write accepts is sure to load again as it was, so that needs no check
}

// Formats is in the order in which text is compared with them. A kind's own format comes before its others.
var Formats = []*Format{
	{Name: "maze", Kind: maze.Kind, Resembles: surely(maze.Resembles), Read: reader(maze.Read),
		Write: writer((*maze.Maze).MarshalDrawing), Keeps: withoutPlayers},
	{Name: "movingai", Kind: maze.Kind, Resembles: surely(maze.ResemblesMovingAI), Read: reader(maze.ReadMovingAI)},
	{Name: "costs", Kind: maze.Kind, Read: reader(maze.ReadCosts)},
	{Name: "dungeon", Kind: dungeon.Kind, Resembles: surely(dungeon.Resembles), Read: reader(dungeon.Read),
		Write: writer((*dungeon.Dungeon).MarshalCourse)},
	{Name: "plan", Kind: plan.Kind, Resembles: surely(plan.Resembles), Read: reader(plan.Read),
		Write: writer((*plan.Plan).MarshalCourse), Exact: true},
	{Name: "layout", Kind: house.Kind, Resembles: house.Resembles, Read: reader(house.Read),
		Write: writer((*house.House).MarshalCourse), Keeps: withoutPlayers},
	{Name: "party", Kind: party.Kind, Resembles: surely(func(*text.Source) bool { return true }), Read: reader(party.Read),
		Write: writer((*party.Party).MarshalCourse)},
	{Name: "csv", Kind: plan.Kind, Endings: []string{".csv"}, Write: writer((*plan.Plan).MarshalCSV), Exact: true},
	{Name: "csv", Kind: party.Kind, Endings: []string{".csv"}, Write: writer((*party.Party).MarshalCSV)},
}

func surely(resembles func(*text.Source) bool) func(*text.Source) (bool, error) {
	return func(src *text.Source) (bool, error) { return resembles(src), nil }
}

func reader[C model.Content](read func(*text.Source) (C, error)) func(*text.Source) (model.Content, error) {
	return func(src *text.Source) (model.Content, error) { return read(src) }
}

func writer[C model.Content](write func(C) ([]byte, error)) func(model.Content) ([]byte, error) {
	return func(c model.Content) ([]byte, error) { return write(c.(C)) }
}

func withoutPlayers(c model.Content) model.Content {
	playable := c.(model.Playable)
	if monster, rogue := playable.Players(); monster == graph.None && rogue == graph.None {
		return c
	}
	return playable.Placed(graph.None, graph.None)
}

// find returns the first format that passes a test, or nil.
func find(test func(*Format) bool) *Format {
	if i := slices.IndexFunc(Formats, test); i >= 0 {
		return Formats[i]
	}
	return nil
}

func ownFormat(kind *model.Kind) *Format {
	return find(func(f *Format) bool { return f.Kind == kind && f.Endings == nil })
}

// Ending is a path's ending, in lower case.
func Ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Stem is a file's name without its folder and ending.
func Stem(path string) string {
	return text.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
