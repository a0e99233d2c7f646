package commands

import (
	"fmt"

	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/pursuit"
)

var whyCommand = command{
	name: "why", summary: "review the game so far, and name the moves that cost something",
	detail: "It names each move that threw away a win or an escape, what was right instead, and the turns that " +
		"each side gave up.",
	examples: []string{"move stay; step --half; why"}, manner: plays, run: on(why),
}

type review struct {
	Mistakes  []mistake      `json:"mistakes"`
	TurnsLost map[string]int `json:"turnsLost"` // by side
	Now       verdict        `json:"now"`
	Fault     *fault         `json:"fault,omitempty"`
	plies     int
}

// A fault is how a program ended the game.
type fault struct {
	Turn    int             `json:"turn"`
	Side    pursuit.Side    `json:"side"`
	Verdict pursuit.Verdict `json:"verdict"`
	Says    string          `json:"says"`
}

type mistake struct {
	Turn     int          `json:"turn"`
	Side     pursuit.Side `json:"side"`
	Move     string       `json:"move"`
	Best     []string     `json:"best"`
	Decisive bool         `json:"decisive"`
	Before   value        `json:"before"`
	After    value        `json:"after"`
	Says     string       `json:"says"`
}

func why(c *call, f model.Field) (Result, error) {
	arena, err := c.arena()
	if err != nil {
		return nil, err
	}
	line, forfeit := c.object.Game.Line, c.object.Game.Forfeit
	if last := c.shell.forfeit; last.object == c.object {
		line, forfeit = last.Line, last.Forfeit
	}
	slips, err := pursuit.Review(c.ctx, arena, line)
	if err != nil {
		return nil, err
	}
	r := review{Mistakes: []mistake{}, TurnsLost: map[string]int{"monster": 0, "rogue": 0}, plies: line.Plies}
	for _, slip := range slips {
		m := explainSlip(f, slip)
		r.Mistakes = append(r.Mistakes, m)
		if !slip.Decisive() {
			r.TurnsLost[m.Side.String()] += slip.TurnsLost()
		}
	}
	if forfeit != nil && forfeit.Line == line {
		r.Fault = &fault{line.NextTurn(), line.Next, forfeit.Verdict, forfeit.Error()}
	}
	if r.Now, err = judge(c, arena); err != nil {
		return nil, err
	}
	return r, nil
}

func explainSlip(f model.Field, slip pursuit.Slip) mistake {
	side, from, to := slip.Line.LastMove()
	m := mistake{Turn: slip.Line.Turn(), Side: side, Move: moveName(f, from, to), Best: moveNames(f, from, slip.Better),
		Decisive: slip.Decisive(), Before: valueOf(slip.Best), After: valueOf(slip.Made)}
	did := "going " + m.Move
	if from == to {
		did = "staying put"
	} else if placeNoun(f) == "room" {
		did = "going to " + m.Move
	}
	switch right := fewOf(m.Best); {
	case m.Decisive && side == pursuit.Monster:
		m.Says = fmt.Sprintf("the monster threw away the win by %s; %s would have captured in %d", did, right, slip.Best)
	case m.Decisive:
		m.Says = fmt.Sprintf("the rogue threw away its escape by %s; %s was safe for ever", did, right)
	case side == pursuit.Monster:
		m.Says = fmt.Sprintf("the monster lost %s by %s; %s was quicker", english.Count(slip.TurnsLost(), "turn"), did, right)
	default:
		m.Says = fmt.Sprintf("the rogue gave up %s by %s; %s would have lasted longer", english.Count(slip.TurnsLost(), "turn"), did,
			right)
	}
	return m
}

// Draw tells every decisive mistake, and the first few of the others.
func (r review) Draw(p *view.Page) {
	if r.plies == 0 && r.Fault == nil {
		p.Sayf("Nobody has moved yet.")
	} else if len(r.Mistakes) == 0 && r.Fault == nil {
		p.Sayf("Neither side has made a mistake.")
	}
	hidden, minor := 0, 0
	for i, m := range r.Mistakes {
		style := view.Bad
		if !m.Decisive {
			style, minor = view.Plain, minor+1
		}
		if p.Height > 0 && (!m.Decisive && minor > 6 || i-hidden >= p.Rows(len(r.Mistakes))) {
			hidden++
		} else {
			p.Say(style.Of(fmt.Sprintf("Turn %d: ", m.Turn)), view.Text(m.Says+"."))
		}
	}
	p.More(hidden, "mistake")
	if minor > 1 {
		p.Sayf("In all, the monster lost %s to dithering, and the rogue gave up %d.", english.Count(r.TurnsLost["monster"], "turn"),
			r.TurnsLost["rogue"])
	}
	if r.Fault != nil {
		p.Say(view.Bad.Of(string(r.Fault.Verdict)+": "), view.Text(r.Fault.Says+"."))
	}
	p.Say(view.Strong.Of("Now: "), view.Text(r.Now.sentence()))
}
