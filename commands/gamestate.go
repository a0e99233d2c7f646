package commands

import (
	"fmt"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/pursuit"
)

// gameState is the result of whatever moves a game.
type gameState struct {
	Turn    int          `json:"turn"`
	Next    pursuit.Side `json:"next"`
	Monster place        `json:"monster"`
	Rogue   place        `json:"rogue"`
	Caught  bool         `json:"caught"`
	Exact   *bool        `json:"exact,omitempty"` // false if optimal had to guess

	object *model.Object
	since  int // the plies that had been told before
}

func stateOf(o *model.Object) gameState {
	f, at := o.Content.(model.Field), positionOf(o)
	r := gameState{Next: at.Next, Monster: place{f, at.Monster}, Rogue: place{f, at.Rogue}, object: o}
	if o.HasPlayers() {
		r.Turn, r.Caught, r.since = o.Game.Line.Turn(), at.Caught(), o.Game.Line.Plies
	}
	return r
}

func (r gameState) Draw(p *view.Page) {
	r.drawMoves(p)
	if line := r.object.Game.Line; line.Caught() || line.Plies <= r.since {
		p.Say(view.Strong.Of(status(line)))
	}
}

// drawMoves draws the board, and tells the last few turns that are new.
func (r gameState) drawMoves(p *view.Page) {
	const told = 5
	p.Illustrate(r.object.Content, gameLayers(r.object))
	line := r.object.Game.Line
	moves := line.Since(max(r.since, 2*(line.Turn()-told)) + 1)
	for len(moves) > 0 {
		n := 1
		if len(moves) > 1 && moves[1].Turn() == moves[0].Turn() {
			n = 2
		}
		p.Say(view.Text(tellTurn(r.object.Content.(model.Field), moves[:n])))
		moves = moves[n:]
	}
}

func status(l *pursuit.Line) string {
	switch {
	case l.Caught():
		return fmt.Sprintf("The rogue is caught at turn %d.", l.Turn())
	case l.Plies == 0:
		return "At the start; the monster moves first."
	}
	return fmt.Sprintf("Turn %d; the %v is to move.", l.Turn(), l.Next)
}

// tellTurn tells the moves of one turn.
func tellTurn(f model.Field, moves []*pursuit.Line) string {
	var told []string
	for _, l := range moves {
		side, from, to := l.LastMove()
		if _, onGrid := f.(*dungeon.Dungeon); from == to {
			told = append(told, fmt.Sprintf("%v stays", side))
		} else if onGrid {
			told = append(told, fmt.Sprintf("%v %s to %s", side, moveName(f, from, to), f.Label(to)))
		} else {
			told = append(told, fmt.Sprintf("%v to %s", side, f.Label(to)))
		}
	}
	return fmt.Sprintf("Turn %d: %s.", moves[0].Turn(), strings.Join(told, ", "))
}

// moveName is a move as move takes it and JSON gives it: a direction, or in a house, the room.
func moveName(f model.Field, from, to graph.Node) string {
	if d, ok := f.(*dungeon.Dungeon); ok {
		return d.Cell(from).Toward(d.Cell(to)).String()
	}
	return f.Label(to)
}

func moveNames(f model.Field, from graph.Node, moves []graph.Node) []string {
	names := make([]string, len(moves))
	for i, to := range moves {
		names[i] = moveName(f, from, to)
	}
	return names
}
