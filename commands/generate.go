package commands

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/homework"
	"warren/model/pursuit"
)

var (
	sizeOption = option("size", "N", countType, "cells or sites a side, or the number of rooms or mobs")
	seedOption = option("seed", "S", numberType(0, math.MaxInt),
		"the same seed gives the same object; by default 1, then 2, and so on")
	countOption = option("count", "N", numberType(1, 10_000),
		"write this many different exercises to the folder of --out, with an answer key")
	outOption = option("out", "FOLDER", fileType, "the folder for --count")

	mazeFlag     = flag("maze", "a dungeon of narrow passages, rather than of rooms and corridors")
	loopsFlag    = flag("loops", "a dungeon with loops; otherwise it has them only where another option needs them")
	winnerOption = option("winner", "SIDE", sideType, "a dungeon that this side wins")
	minMoves     = option("min-moves", "N", countType, "a dungeon in which the capture takes at least N moves")
	uniqueFlag   = flag("unique", "a dungeon in which exactly one first move wins")
	beatsOption  = option("beats", "STRATEGY", builtinType, "a dungeon in which this strategy does worse than perfect play")
	beatenRole   = option("role", "SIDE", sideType, "the side that --beats plays; by default the monster, if it can")

	dungeonOptions = []parameter{mazeFlag, loopsFlag, winnerOption, minMoves, uniqueFlag, beatsOption, beatenRole}
)

var builtinType = choiceType(builtinNames(), func(i int) *pursuit.Strategy { return &pursuit.Strategies[i] })

var generateCommands = []command{{
	name: "generate", summary: "make a random object, or a folder of homework with its answers",
	detail: "Every property that is asked of a dungeon is checked by the solver. " +
		"A request that is too rare ends with an error, after a fixed amount of searching.",
	args:    []parameter{newKind},
	options: append([]parameter{sizeOption, seedOption, asOption, countOption, outOption, forceFlag}, dungeonOptions...),
	examples: []string{
		"generate house --size 20 --seed 7",
		"generate dungeon --maze --loops --size 15",
		"generate dungeon --unique --min-moves 4",
		"generate dungeon --beats shortest --count 3 --out homework",
	},
	run: alone(generate),
}}

type generated struct {
	changed
	Seed int `json:"seed"`
}

func generate(c *call) (Result, error) {
	kind, seed := newKind.of(c), seedOption.or(c, c.shell.seeds+1)
	next, err := generator(c, kind, rand.New(rand.NewPCG(uint64(seed), 0)))
	if err != nil {
		return nil, err
	}
	var result Result
	if countOption.given(c) || outOption.given(c) {
		result, err = writeHomework(c, seed, next)
	} else if content, failure := next(c.ctx); failure != nil {
		err = failure
	} else {
		o := c.add(asOption.or(c, kind.Name), content)
		made := describe(o, "Generated a %s named %s, from seed %d: %s.", kind.Name, o.Name, seed, content.Summary())
		result = generated{made, seed}
	}
	if err == nil && !seedOption.given(c) && c.hold() == nil {
		c.shell.seeds++
	}
	return result, err
}

// generator returns a function that makes one object after another, as the options ask.
func generator(c *call, kind *model.Kind, rng *rand.Rand) (func(context.Context) (model.Content, error), error) {
	size := sizeOption.or(c, kind.DefaultSize)
	if kind.Generate != nil {
		for _, b := range c.bindings {
			if slices.ContainsFunc(dungeonOptions, func(p parameter) bool { return p.spec() == b.param }) {
				return nil, fmt.Errorf("--%s is for dungeons only", b.param.name)
			}
		}
		return func(context.Context) (model.Content, error) { return kind.Generate(rng, size) }, nil
	}
	wish := homework.Wish{
		Style:       dungeon.Style{Maze: mazeFlag.given(c), Loops: loopsFlag.given(c)},
		MonsterWins: winnerOption.given(c) && winnerOption.of(c) == pursuit.Monster,
		RogueWins:   winnerOption.of(c) == pursuit.Rogue,
		MinMoves:    minMoves.of(c), Unique: uniqueFlag.given(c), Beats: beatsOption.of(c),
	}
	if wish.Beats != nil {
		wish.BeatenSide = beatenRole.or(c, wish.Beats.Sides[0])
		if err := wish.Beats.Plays(wish.BeatenSide); err != nil {
			return nil, err
		}
	} else if beatenRole.given(c) {
		return nil, errors.New("--role goes with --beats")
	}
	return func(ctx context.Context) (model.Content, error) { return homework.Find(ctx, rng, size, wish) }, nil
}
