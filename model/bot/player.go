package bot

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
	"warren/model/text"
)

// The clocks. A process's first answer also has to cover its start.
const (
	MoveClock  = 2 * time.Second
	startClock = 2 * time.Second
)

// A player is a program at play on one board. It speaks the line protocol.
type player struct {
	program *Program
	board   *dungeon.Terrain
	process *process
	unsent  string // a new game's lines, which go with its first turn
}

func (p *player) Begin(ctx context.Context, _ pursuit.Position) (err error) {
	p.unsent = fmt.Sprintf("game %v %d %[2]d\n%s\n", p.program.side, p.board.Size(), strings.Join(p.board.Board(), "\n"))
	p.process, err = p.program.running(ctx)
	return err
}

func (p *player) Move(ctx context.Context, at pursuit.Position) (graph.Node, error) {
	monster, rogue := p.board.Cell(at.Monster), p.board.Cell(at.Rogue)
	question := fmt.Sprintf("%sturn %d %d %d %d\n", p.unsent, monster.Row, monster.Col, rogue.Row, rogue.Col)
	clock := MoveClock
	if !p.process.warm {
		clock += startClock
	}
	var to grid.Cell
	err := p.process.within(ctx, clock, func() (err error) {
		// If the write fails the program has ended, and the read says how.
		io.WriteString(p.process.stdin, question)
		if to, err = p.readAnswer(); err == io.EOF {
			p.process.wait()
		}
		return err
	})
	p.unsent, p.process.warm = "", true

	switch {
	case err == nil && p.board.Bounds().Has(to):
		return p.board.Node(to), nil
	case err == nil:
		return graph.None, illegal("it moved to %v, which is off the board", to)
	case pursuit.IsFault(err) || ctx.Err() != nil:
		return graph.None, err
	case err == errClock:
		return graph.None, &pursuit.Fault{Verdict: pursuit.Timeout, Detail: fmt.Sprintf("it gave no move within %v", MoveClock)}
	}
	detail := "it ended without a move (" + p.process.cmd.ProcessState.String() + ")"
	if said := p.program.Debugging(); said != "" {
		last := said[strings.LastIndexByte(said, '\n')+1:]
		detail += ": " + strings.ToValidUTF8(last[:min(len(last), 200)], "")
	}
	return graph.None, &pursuit.Fault{Verdict: pursuit.Crash, Detail: detail}
}

func (p *player) readAnswer() (grid.Cell, error) {
	tag := p.program.launch.tag
	for {
		line, err := p.process.stdout.ReadSlice('\n')
		if err != nil && err != bufio.ErrBufferFull {
			return grid.Cell{}, err
		}
		answer, tagged := strings.CutPrefix(strings.TrimSpace(string(line)), tag)
		if !tagged || answer == "" {
			continue
		}
		if words := strings.Fields(answer); len(words) == 2 {
			row, rowErr := strconv.Atoi(words[0])
			col, colErr := strconv.Atoi(words[1])
			if rowErr == nil && colErr == nil {
				return grid.Cell{Row: row, Col: col}, p.checkSilent()
			}
		}
		if tag != "" {
			return grid.Cell{}, illegal("move() returned %s", answer)
		}
		return grid.Cell{}, illegal("it printed %s, which is not a row and a column; print anything else to stderr",
			text.Quote(strings.ToValidUTF8(answer, "?")))
	}
}

// checkSilent catches a second answer that came with the first, which would be taken for the next turn's.
func (p *player) checkSilent() error {
	extra, _ := p.process.stdout.Peek(p.process.stdout.Buffered())
	if p.program.launch.tag == "" && strings.TrimSpace(string(extra)) != "" {
		return illegal("it printed more than one line for one turn; print anything else to stderr")
	}
	return nil
}

func illegal(format string, args ...any) error {
	return &pursuit.Fault{Verdict: pursuit.Illegal, Detail: fmt.Sprintf(format, args...)}
}
