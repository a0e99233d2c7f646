package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
)

// A keyGame is play at a terminal, one key a move.
type keyGame struct {
	*stage
	match  *pursuit.Match
	field  model.Field
	side   pursuit.Side
	remark string // a hint, or why the last key did nothing
}

// compassKeys lists the keys of each direction: the vi key, the number pad's, and that key with Num Lock off.
var compassKeys = [...][3]Key{
	grid.NW: {'y', '7', KeyHome}, grid.N: {'k', '8', KeyUp}, grid.NE: {'u', '9', KeyPageUp},
	grid.W: {'h', '4', KeyLeft}, grid.Stay: {'.', '5', KeyCenter}, grid.E: {'l', '6', KeyRight},
	grid.SW: {'b', '1', KeyEnd}, grid.S: {'j', '2', KeyDown}, grid.SE: {'n', '3', KeyPageDown},
}

const doorKeys = "123456789abcdefghijklmnop"

func (g *keyGame) play() error {
	defer g.end()
	for {
		if err := g.draw(g, g.keyHelp()); err != nil {
			return err
		}
		key, err := g.shell.Keys.Key(g.ctx)
		if err != nil || key == 'q' || key == KeyEscape || key == KeyEOF || key == '\r' && g.match.Line.Caught() {
			return err
		}
		g.remark = ""
		if err := g.press(key); g.ctx.Err() != nil {
			return g.ctx.Err()
		} else if err != nil {
			g.remark = err.Error()
		}
	}
}

func (g *keyGame) press(key Key) error {
	m := g.match
	switch {
	case key == 'z' || key == 0x7f:
		if line := m.Line.Back(1, g.side); line.Next == g.side {
			m.Line = line
		}
		return nil
	case m.Line.Caught():
		return nil
	case m.Line.Next != g.side: // the computer's last answer failed
		return m.Answer(g.ctx)
	case key == '?':
		v, err := judgePosition(g.ctx, m.Arena, g.field, m.Line.Position)
		g.remark = v.sentence()
		return err
	}
	if to, ok := g.siteFor(key); ok {
		return g.makeMove(m, to)
	}
	return errors.New("that key does nothing here")
}

func (g *keyGame) siteFor(key Key) (graph.Node, bool) {
	from := g.match.Line.Site(g.side)
	if key == ' ' || key == '.' {
		return from, true
	}
	if d, ok := g.field.(*dungeon.Dungeon); ok {
		for direction, keys := range compassKeys {
			if slices.Contains(keys[:], key) {
				return stepFrom(d, from, grid.Direction(direction)), true
			}
		}
	} else if door, doors := strings.IndexRune(doorKeys, rune(key)), g.field.Neighbors(from, nil); 0 <= door &&
		door < len(doors) {
		return doors[door], true
	}
	return graph.None, false
}

func (g *keyGame) keyHelp() string {
	if g.match.Line.Caught() {
		return "z takes a move back · q leaves"
	}
	moves := "arrows, hjkl yubn or 1-9 move"
	if _, onGrid := g.field.(*dungeon.Dungeon); !onGrid {
		var doors []string
		for i, room := range g.field.Neighbors(g.match.Line.Site(g.side), nil) {
			if i < len(doorKeys) {
				doors = append(doors, fmt.Sprintf("%c %s", doorKeys[i], g.field.Label(room)))
			}
		}
		moves = strings.Join(doors, " · ")
	}
	return moves + " · space stays · ? hint · z undo · q leaves"
}

// Draw draws one frame.
func (g *keyGame) Draw(p *view.Page) {
	line := g.match.Line
	state := stateOf(g.object.Playing(g.match.Game))
	state.since = max(0, line.Plies-2+line.Plies%2)
	state.drawMoves(p)
	switch {
	case g.remark != "":
		p.Say(view.Accent.Of(g.remark))
	case line.Caught():
		p.Say(view.Strong.Of(status(line)))
	default:
		p.Say(view.Strong.Of("Your move, as the " + g.side.String() + "."))
	}
}
