package dungeon

import (
	"errors"
	"fmt"
	"strconv"

	"warren/model/graph"
	"warren/model/jsonout"
)

// Plain writes the course's format: the size, the board with the players at their start, and the description.
func (d *Dungeon) Plain() ([]byte, error) {
	if d.monster == d.rogue && d.rogue != graph.None {
		return nil, errors.New("both players start on one site")
	}
	b := strconv.AppendInt(make([]byte, 0, 2*d.Len()+16), int64(d.size), 10)
	b = append(b, '\n')
	board := len(b)
	for _, row := range d.Board() {
		for _, c := range []byte(row) {
			if Tile(c) == Wall {
				c = ' '
			}
			b = append(b, c, ' ')
		}
		b[len(b)-1] = '\n'
	}
	for _, p := range d.players() {
		if d.Tile(p.site) != Room {
			return nil, fmt.Errorf("the %s starts on a corridor, at %s, and the course's format has players only in rooms",
				p.name, d.Label(p.site))
		}
		b[board+2*int(p.site)] = p.mark
	}
	if d.description != "" {
		b = append(b, "\n"+d.description+"\n"...)
	}
	return b, nil
}

// AppendJSON appends the kind, the board, the players at their start, and the description.
func (d *Dungeon) AppendJSON(b []byte) []byte {
	board := d.Board()
	b = append(b, `{"kind":"dungeon","board":`...)
	b = jsonout.AppendList(b, len(board), func(b []byte, i int) []byte { return jsonout.AppendString(b, board[i]) })
	for _, p := range d.players() {
		b = d.AppendNode(append(b, `,"`+p.name+`":`...), p.site)
	}
	b = jsonout.AppendString(append(b, `,"letter":`...), string(d.letter))
	return append(jsonout.AppendString(append(b, `,"description":`...), d.description), '}')
}
