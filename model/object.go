// Package model is a session of named objects, its undo history, and its
// files. Nothing in it, or below it, prints.
package model

import (
	"sync/atomic"

	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/house"
	"warren/model/pursuit"
)

// Content is what an object holds. It is immutable: an edit makes a new one.
type Content interface {
	Kind() string
	Summary() string
	// Bytes is roughly the memory that it takes.
	Bytes() int
	// Plain writes the course's format, or says why that cannot hold it.
	Plain() ([]byte, error)
	AppendJSON(b []byte) []byte
}

// A Map is content that can be searched.
type Map interface {
	Content
	graph.Graph
	// Label names a place as a user would type it, and Find is its inverse.
	Label(v graph.Node) string
	Find(label string) graph.Node
	AppendNode(b []byte, v graph.Node) []byte
}

// A Field is a map on which Rogue can be played.
type Field interface {
	Map
	Players() (monster, rogue graph.Node)
	// Terrain stays the same value until a door or a wall changes.
	Terrain() graph.Graph
}

// An Object is one version of a named thing in a session. It is immutable.
type Object struct {
	ID       int64 // shared by all its versions
	Revision int64 // shared by versions that differ only in their game
	Name     string
	Source   string // the file that it was loaded from, if any
	Content  Content
	Game     pursuit.Game
}

var serial atomic.Int64

// NewObject makes an object that is in no session yet.
func NewObject(name string, c Content) *Object {
	o := &Object{ID: serial.Add(1), Name: name, Game: pursuit.NewGame()}
	return o.Edited(c)
}

// Edited returns the object with other content, and its game back at the start.
func (o Object) Edited(c Content) *Object {
	o.Content, o.Revision = c, serial.Add(1)
	if field, ok := c.(Field); ok {
		o.Game = o.Game.From(field.Players())
	}
	return &o
}

// Playing returns the object with its game changed.
func (o Object) Playing(g pursuit.Game) *Object {
	o.Game = g
	return &o
}

// Copy returns a separate object with the same content and game.
func (o *Object) Copy(name string) *Object { return NewObject(name, o.Content).Playing(o.Game) }

// HasPlayers reports whether a game can be played in the object.
func (o *Object) HasPlayers() bool { return o.Game.Line != nil }

// Placed returns an object that holds a Field, with the players starting from other sites.
func (o *Object) Placed(monster, rogue graph.Node) *Object {
	if h, ok := o.Content.(*house.House); ok {
		return o.Edited(h.WithPlayers(monster, rogue))
	}
	return o.Edited(o.Content.(*dungeon.Dungeon).WithPlayers(monster, rogue))
}
