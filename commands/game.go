package commands

import (
	"errors"
	"fmt"
	"math"

	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/pursuit"
)

var (
	stepCount  = arg("N", turnsType).optional().described("how many turns, or steps of a trace; 1 by default")
	halfFlag   = flag("half", "count single moves, rather than turns of two")
	turnsLimit = option("turns", "N", turnsType, "stop after this many turns; 1,000 by default")
	sideArg    = arg("monster|rogue", sideType)
)

var gameCommands = []command{
	{
		name: "step", summary: "play a turn: the monster's move, then the rogue's",
		detail: "While a trace is open, it takes a step of the search instead.",
		args:   []parameter{stepCount}, options: []parameter{halfFlag}, examples: []string{"step", "step 3", "step --half"},
		manner: drives, run: on(step),
	},
	{
		name: "back", summary: "go back a turn, or a step of a trace",
		args: []parameter{stepCount}, examples: []string{"step 3; back 2"},
		manner: drives, run: on(back),
	},
	{
		name: "run", summary: "play a game, or a trace, to its end",
		detail: "A game ends in a capture, in an escape that is proved, or at the limit. " +
			"At a terminal each move is shown, and any key skips to the end.",
		options: []parameter{turnsLimit}, examples: []string{"run", "strategy rogue random; run --turns 2"},
		manner: drives, run: on(run),
	},
	{
		name: "reset", summary: "put the players back at their start, and close any trace",
		examples: []string{"step; reset"}, manner: drives, run: on(reset),
	},
	{
		name: "place", summary: "set where a player starts, in a dungeon or a house",
		args: []parameter{sideArg, onePlace}, examples: []string{"place rogue 0,0",
			"use layout; place monster Chapel; place rogue Vault"},
		run: on(placePlayer),
	},
	strategyCommand,
}

// match seats the strategies of the call's game.
func (c *call) match() (*pursuit.Match, error) {
	arena, err := c.arena()
	if err != nil {
		return nil, err
	}
	m := &pursuit.Match{Game: c.object.Game, Arena: arena}
	for side, name := range m.Strategies {
		m.Seats[side] = c.seat(arena, pursuit.Side(side), name)
	}
	arena.Guesses = 0
	return m, nil
}

// arena is where the call's game is played. It fails unless both players are placed.
func (c *call) arena() (*pursuit.Arena, error) {
	field, ok := c.object.Content.(model.Field)
	if !ok {
		return nil, fmt.Errorf("there is no game or trace to %s; start a search with: trace bfs MOB", c.command.name)
	} else if !c.object.HasPlayers() {
		missing := pursuit.Monster
		if monster, _ := field.Players(); monster != graph.None {
			missing = pursuit.Rogue
		}
		where := map[string]string{"room": "ROOM", "site": "ROW,COL"}[placeNoun(field)]
		return nil, fmt.Errorf("%s has no %v yet; put one there with: place %[2]v %s", c.object.Name, missing, where)
	}
	return c.shell.arenas.For(field.Terrain()), nil
}

// played commits a match's moves to the draft, and returns the result that tells them.
func (c *call) played(m *pursuit.Match) gameState {
	c.trace = nil
	before := c.object.Game
	if m.Line != before.Line || m.Human != before.Human {
		c.update(c.object.Playing(m.Game))
	}
	r := stateOf(c.object)
	r.since = before.Line.Plies
	if m.Line.Plies == before.Reach() && !m.Line.Caught() {
		c.notef("the recorded line ends here; from now on %s and %s play", m.Strategies[pursuit.Monster],
			m.Strategies[pursuit.Rogue])
	}
	if m.Arena.Guesses > 0 {
		r.Exact = new(false)
		c.notef("not exact: this map is past the solver's limit, so optimal played as shortest and farthest do")
	}
	c.passOnPrints(m)
	return r
}

func (c *call) passOnPrints(m *pursuit.Match) {
	for _, p := range m.Prints {
		c.notef("turn %d: %s printed: %s", p.Turn, p.Strategy, p.Text)
	}
}

// A forfeit is the last fault of a program's. The command failed and so changed nothing, but why can still tell of it.
type forfeit struct {
	*pursuit.Forfeit
	object *model.Object
}

// abandon passes on the error that stopped a match, with what its programs printed.
func (c *call) abandon(m *pursuit.Match, err error) (Result, error) {
	if f, ok := errors.AsType[*pursuit.Forfeit](err); ok && c.hold() == nil {
		c.shell.forfeit = forfeit{f, c.object}
	}
	c.passOnPrints(m)
	return nil, err
}

func step(c *call, _ model.Map) (Result, error) {
	n := stepCount.or(c, 1)
	if c.trace.isOn(c.object) {
		return c.stepTrace(n)
	}
	m, err := c.match()
	if err != nil {
		return nil, err
	}
	plies := (m.Line.Plies/2 + n) * 2
	if halfFlag.given(c) {
		plies = m.Line.Plies + n
	}
	if err := m.AdvanceTo(c.ctx, min(plies, m.Reach())); err != nil {
		return c.abandon(m, err)
	}
	return c.played(m), nil
}

func back(c *call, _ model.Map) (Result, error) {
	if c.trace.isOn(c.object) {
		return c.stepTrace(-stepCount.or(c, 1))
	}
	m, err := c.match()
	if err != nil {
		return nil, err
	}
	side := pursuit.Monster
	if m.Human[pursuit.Rogue] {
		side = pursuit.Rogue
	}
	m.Line = m.Line.Back(stepCount.or(c, 1), side)
	return c.played(m), nil
}

func reset(c *call, _ model.Map) (Result, error) {
	if c.trace.isOn(c.object) && !c.object.HasPlayers() {
		c.trace = nil
		return say("Closed the trace."), nil
	}
	m, err := c.match()
	if err != nil {
		return nil, err
	}
	m.Line = m.Line.Back(math.MaxInt, pursuit.Monster)
	return c.played(m), nil
}

func placePlayer(c *call, f model.Field) (Result, error) {
	var starts [2]graph.Node
	starts[pursuit.Monster], starts[pursuit.Rogue] = f.Players()
	starts[sideArg.of(c)] = onePlace.of(c)
	c.restart(c.object.Placed(starts[pursuit.Monster], starts[pursuit.Rogue]))
	return placed{stateOf(c.object), describe(c.object, "The %v starts at %v.", sideArg.of(c), place{f, onePlace.of(c)})}, nil
}

type placed struct {
	gameState
	changed
}

func (r placed) Draw(p *view.Page) { r.changed.Draw(p) }

type ran struct {
	Outcome string `json:"outcome"`
	Reason  string `json:"reason"`
	gameState
	Perfect *verdict `json:"perfect,omitempty"` // at the limit: what perfect play would make of the rest
}

func run(c *call, _ model.Map) (Result, error) {
	if c.trace.isOn(c.object) {
		return c.runTrace(turnsLimit.or(c, len(c.trace.Steps)))
	}
	m, err := c.match()
	if err != nil {
		return nil, err
	}
	show, first, turns := c.animate(), m.Line.Plies, turnsLimit.or(c, pursuit.LongGame)
	defer show.end()
	reach := m.Reach()
	ending, err := m.Run(c.ctx, turns, func() error {
		if m.Line.Next == pursuit.Rogue || !show.watched() {
			return nil
		}
		frame := stateOf(c.object.Playing(m.Game))
		frame.since = m.Line.Plies - 2
		return show.frame(frame, m.Line.Plies-first)
	})
	if err != nil {
		return c.abandon(m, err)
	}
	r := ran{Outcome: "escapes", gameState: c.played(m)}
	switch ending {
	case pursuit.Captured:
		r.Outcome, r.Reason = "caught", "The rogue is caught at turn "+english.Number(m.Line.Turn())+"."
		if r.Exact != nil {
			r.Reason += " Some moves were guesses, so this says nothing of perfect play."
		}
	case pursuit.Undecided:
		r.Outcome, r.Reason = "limit", "Stopped with no verdict: the game goes round in a circle, but only by guessed moves."
	case pursuit.Unbeaten:
		r.Reason = "The rogue escapes: it plays perfectly, and from here it has a safe answer to every move, for ever."
	case pursuit.Repeating:
		r.Reason = fmt.Sprintf("The rogue escapes: this position has come round before, and %s and %s always answer it "+
			"alike, so the game would repeat for ever.", m.Strategies[pursuit.Monster], m.Strategies[pursuit.Rogue])
	case pursuit.Limit:
		r.Outcome, r.Reason = "limit", "Stopped at the limit of "+english.Count(turns, "turn")+", with the rogue still free."
		if m.Line.Plies == reach {
			r.Reason = "Stopped at the end of the recorded line."
			if f := m.Forfeit; f != nil && f.Line == m.Line {
				r.Reason += " There the program failed: " + f.Error() + "."
			}
		}
		if v, err := judge(c, m.Arena); err == nil {
			r.Perfect, r.Reason = &v, r.Reason+" "+v.hypothesis()
		} else if c.ctx.Err() != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r ran) Draw(p *view.Page) {
	r.drawMoves(p)
	p.Say(view.Strong.Of(r.Reason))
}
