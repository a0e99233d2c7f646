package commands

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/homework"
	"warren/model/pursuit"
)

var (
	refuted     = arg("STRATEGY", strategyType)
	refutedRole = option("role", "SIDE", sideType, "the side that it plays; by default the monster, if it can")
	searchFlag  = flag("search", "look for a small dungeon that exposes it, and load that")
)

var refuteCommands = []command{{
	name: "refute", summary: "find the shortest line of play that beats a strategy",
	detail: "It works on the latest dungeon, from its start. The line is then loaded: step follows it, and why explains it.",
	args:   []parameter{refuted}, options: []parameter{refutedRole, searchFlag, seedOption, inOption, courseFlag, trustFlag},
	examples: []string{"refute manhattan --role monster", "refute farthest --search; run; why"},
	run:      alone(refute),
}}

type refutation struct {
	Refuted bool            `json:"refuted"`
	Verdict pursuit.Verdict `json:"verdict"`
	Proved  bool            `json:"proved"`
	Line    []string        `json:"line"` // the moves of both sides, the monster's first
	Says    string          `json:"says"`
	object  *model.Object
	isNew   bool
}

func refute(c *call) (Result, error) {
	name, side := refuted.of(c), pursuit.Monster
	if builtin, ok := pursuit.Builtin(name); ok && !c.isProgram(name) {
		side = builtin.Sides[0]
	}
	side = refutedRole.or(c, side)
	strategy, program, err := c.openStrategy(name, side)
	if err != nil {
		return nil, err
	}
	defer c.shell.programs.close(program)
	if err := strategy.Plays(side); err != nil {
		return nil, err
	}
	find := auditCurrent
	if searchFlag.given(c) {
		find = auditGenerated
	}
	found, err := find(c, strategy, side)
	if err != nil {
		return nil, err
	}
	if program != nil {
		c.noteBuild(name, program)
	}
	r := refutation{Verdict: pursuit.Optimal, Line: []string{}, isNew: searchFlag.given(c),
		Says: fmt.Sprintf("None of %s exposes %s as the %v.", english.Count(homework.ExposeTries, "small dungeon"), name, side)}
	if found == nil {
		return r, nil
	}
	d := c.object.Content.(model.Field)
	r.Refuted, r.Verdict, r.Proved = found.Verdict != pursuit.Optimal && found.Verdict != pursuit.Unfinished, found.Verdict, found.Proved
	r.Says = fmt.Sprintf("As the %v in %s, %s is judged %s. %s", side, c.object.Name, name, found.Verdict,
		explainFinding(d, side, *found))
	if found.Line != nil {
		for _, l := range found.Line.Since(1) {
			_, from, to := l.LastMove()
			r.Line = append(r.Line, moveName(d, from, to))
		}
		c.update(c.object.Playing(found.Replay(c.object.Game, name)))
		r.object, c.trace = c.object, nil
	}
	return r, nil
}

func auditCurrent(c *call, s pursuit.Strategy, side pursuit.Side) (*pursuit.Finding, error) {
	isDungeon := func(o *model.Object) bool { _, ok := o.Content.(*dungeon.Dungeon); return ok }
	c.object = inOption.or(c, c.session.Latest(isGame))
	c.movedOn = c.object != nil && c.object != c.session.Current() && !inOption.given(c)
	if c.object != nil && !isDungeon(c.object) {
		return nil, fmt.Errorf("refute works on a dungeon, and %s is a %s", c.object.Name, c.object.Content.Kind())
	} else if c.object == nil {
		return nil, fmt.Errorf("refute works on a dungeon; load one, as in: load %s, or add --search", starters["dungeon"])
	}
	arena, err := c.arena()
	if err != nil {
		return nil, err
	}
	start := pursuit.Start(c.object.Content.(model.Field).Players())
	if start.Caught() {
		return nil, pursuit.ErrOver
	}
	found, err := pursuit.Audit(c.ctx, arena, start, side, s, pursuit.DefaultBudget)
	return &found, err
}

// auditGenerated adds a dungeon that exposes the strategy to the session. It returns nil if it finds none.
func auditGenerated(c *call, s pursuit.Strategy, side pursuit.Side) (*pursuit.Finding, error) {
	found, err := homework.Expose(c.ctx, rand.New(rand.NewPCG(uint64(seedOption.or(c, 1)), 0)), s, side)
	if found == nil || err != nil {
		return nil, err
	}
	c.add("beats-"+model.Stem(s.Name), found.Dungeon.WithDescription(explainFinding(found.Dungeon, side, found.Finding)))
	return &found.Finding, nil
}

func (r refutation) Draw(p *view.Page) {
	if r.isNew && r.object != nil {
		drawIfSmall(p, r.object)
	}
	p.Say(view.Text(r.Says))
	if len(r.Line) > 0 {
		p.Say(append([]view.Span{view.Strong.Of("The line: ")}, p.List((len(r.Line)+1)/2, "  ", func(turn int) view.Span {
			return view.Text(fmt.Sprintf("%d.%s", turn+1, strings.Join(r.Line[2*turn:min(2*turn+2, len(r.Line))], "/")))
		})...)...)
		p.Say(view.Faint.Of("Follow it with step or run, and then ask why."))
	}
}
