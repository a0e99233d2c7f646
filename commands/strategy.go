package commands

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/pursuit"
	"warren/model/words"
)

func builtinNames() (all []string) {
	for _, s := range pursuit.Strategies {
		all = append(all, s.Name)
	}
	return all
}

// strategyType is a built-in strategy's name, or the path of a program.
var strategyType = argType[string]{
	about: english.Or(append(builtinNames(), "the path of a program or a Java folder")),
	complete: func(c *call, prefix string) iter.Seq[string] {
		if prefix == "" {
			return slices.Values(builtinNames())
		}
		return slices.Values(slices.AppendSeq(builtinNames(), completeFile(c, prefix)))
	},
	phrase: true,
	exists: func(c *call, name string) bool {
		_, isBuiltin := pursuit.Builtin(name)
		return isBuiltin || isThere(c.locate(expandHome(name)))
	},
	parse: func(c *call, w words.Word) (string, error) {
		if path := c.locate(expandHome(w.Text)); c.isProgram(path) || strings.ContainsAny(path, "*?[") {
			return path, nil
		}
		if s, ok := pursuit.Builtin(strings.ToLower(w.Text)); ok {
			return s.Name, nil
		}
		return "", fmt.Errorf("no strategy or program %s%s", english.Quote(w.Text),
			english.Suggest(w.Text, slices.Values(builtinNames()), "; those built in are "+english.Or(builtinNames())))
	},
}

// isProgram reports whether a strategy's name is a path. What is on disk wins over what is built in.
func (c *call) isProgram(name string) bool {
	return model.Exists(name) && !c.shell.lesson.isBuiltinPlaying()
}

var strategyName = arg("NAME", strategyType)

var strategyCommand = command{
	name: "strategy", summary: "choose how one side plays",
	detail: describeStrategies(),
	args:   []parameter{sideArg, strategyName}, options: []parameter{courseFlag, trustFlag},
	examples: []string{"strategy monster manhattan", "strategy rogue still; run"},
	manner:   plays, run: on(chooseStrategy),
}

func describeStrategies() string {
	var all []string
	for _, s := range pursuit.Strategies {
		all = append(all, s.Name+" ("+s.Summary+")")
	}
	return "Both are optimal at first. The built-in strategies are " + strings.Join(all, ", ") +
		". In a dungeon, a program of your own can play too."
}

type chosen struct {
	Monster string `json:"monster"`
	Rogue   string `json:"rogue"`
	message
}

func chooseStrategy(c *call, f model.Field) (Result, error) {
	side, name := sideArg.of(c), strategyName.of(c)
	if _, isBuiltin := pursuit.Builtin(name); isBuiltin && c.isProgram(name) {
		name = "./" + name // a game knows its strategies by name alone
	}
	strategy, program, err := c.openStrategy(name, side)
	if err == nil {
		err = strategy.Fits(pursuit.NewArena(f.Terrain()), side)
	}
	if err == nil && program != nil {
		err = c.adopt(program, name, side)
	}
	if err != nil {
		c.shell.programs.close(program)
		return nil, err
	}
	game := c.object.Game
	game.Strategies[side], game.Human[side], game.Script, game.Forfeit = name, false, nil, nil
	c.update(c.object.Playing(game))
	return chosen{game.Strategies[pursuit.Monster], game.Strategies[pursuit.Rogue], say("The %v now plays %s.", side, name)}, nil
}

// seat returns a side's seat for a strategy. It keeps the last, so that a program goes on with its game from one step to
// the next.
func (c *call) seat(arena *pursuit.Arena, side pursuit.Side, name string) *pursuit.Seat {
	c.renew(programKey{name, side})
	seat := &c.shell.seats[side]
	if *seat != nil && (*seat).Name == name && (*seat).Arena() == arena {
		return *seat
	}
	strategy, ok := pursuit.Builtin(name)
	if program := c.shell.programs.adopted[programKey{name, side}]; program != nil {
		strategy = program.Strategy(name)
	} else if !ok {
		strategy = absent(name, side, fmt.Errorf("the %v is played by the program %s, which a session file cannot start; "+
			"if you trust it, type: strategy %[1]v %[3]s", side, name, words.Escape(name)))
	}
	if err := strategy.Fits(arena, side); err != nil {
		strategy = absent(name, side, err)
	}
	*seat = pursuit.NewSeat(strategy, arena)
	return *seat
}

// absent stands in for a strategy that cannot play, and says why if it is ever asked to move.
func absent(name string, side pursuit.Side, why error) pursuit.Strategy {
	return pursuit.Strategy{Name: name, Sides: []pursuit.Side{side}, Player: func(*pursuit.Arena) pursuit.Player { return absentPlayer{why} }}
}

type absentPlayer struct{ why error }

func (p absentPlayer) Begin(context.Context, pursuit.Position) error { return p.why }

func (p absentPlayer) Move(context.Context, pursuit.Position) (graph.Node, error) {
	return graph.None, p.why
}
