package pursuit

import (
	"context"
	"errors"
	"slices"
	"time"

	"warren/model/graph"
)

// An audit judges one strategy on one side from one start.
type audit struct {
	*Arena
	side     Side
	player   Player
	start    *Line
	perfect  Value
	budget   Budget
	deadline time.Time

	answers map[Position]graph.Node
	asked   []Position // in order, each once
	erratic bool       // some position has had two answers
}

// Audit searches every reply to a strategy. It is optimal if no line does better against it
// than perfect play allows. The error is never the strategy's own: that is a verdict.
func Audit(ctx context.Context, arena *Arena, start *Line, side Side, s Strategy, budget Budget) (Finding, error) {
	perfect, err := arena.Value(ctx, start.Position)
	if err != nil {
		return Finding{}, err
	}
	a := &audit{Arena: arena, side: side, player: s.Player(arena), start: start, perfect: perfect, budget: budget,
		answers: map[Position]graph.Node{}, erratic: s.Dice}
	f, err := a.judge(ctx)
	if fault, ok := errors.AsType[*Fault](err); ok && ctx.Err() == nil {
		f.Verdict, f.Detail, err = fault.Verdict, fault.Detail, nil
	}
	f.Perfect, f.Positions, f.Erratic = perfect, len(a.asked), a.erratic
	f.Proved = !f.Erratic && !f.Sampled
	return f, err
}

func (a *audit) judge(ctx context.Context) (Finding, error) {
	if err := a.begin(ctx); err != nil {
		return Finding{}, err
	}
	if a.erratic {
		return a.tryGames(ctx)
	}
	suspect, err := a.search(ctx)
	switch {
	case errors.Is(err, errBudget):
		f, err := a.tryGames(ctx)
		f.Sampled = f.Verdict == Optimal && err == nil
		return f, err
	case err != nil && (!IsFault(err) || len(a.asked) == 0):
		return Finding{Line: suspect}, err // the first position was asked in order, so needs no confirming
	}

	// The search asked out of order, so only a real game can convict.
	f := Finding{Verdict: Optimal}
	if suspect != nil {
		if f, err = a.playGame(ctx, retrace(a.Arena, suspect), suspect.Turn()+shortGame); err != nil {
			return f, err
		}
		a.erratic = a.erratic || f.Verdict == Optimal
	}
	if err := a.askAgain(ctx); err != nil {
		return f, err
	}
	if a.erratic && f.Verdict == Optimal {
		return a.tryGames(ctx)
	}
	return f, nil
}

var errBudget = errors.New("the search ran out of budget")

// begin starts a fresh game, and the clock of the budget with it.
func (a *audit) begin(ctx context.Context) error {
	err := a.player.Begin(ctx)
	a.deadline = time.Now().Add(a.budget.Time)
	return err
}

func (a *audit) overtime() bool { return a.budget.Time > 0 && time.Now().After(a.deadline) }

// ask has the strategy move, and notes whether it has answered this position otherwise before.
func (a *audit) ask(ctx context.Context, l *Line) (*Line, error) {
	to, err := a.player.Move(ctx, l.Position)
	if err != nil {
		return nil, err
	}
	if before, ok := a.answers[l.Position]; ok {
		a.erratic = a.erratic || to != before
	} else {
		a.answers[l.Position], a.asked = to, append(a.asked, l.Position)
	}
	return a.Play(l, to)
}

// search goes breadth first through every reply, and asks once a position. It returns the shortest
// line on which the strategy errs: one that ends with a slip, or just before a fault.
func (a *audit) search(ctx context.Context) (*Line, error) {
	// A monster that wins is on the clock, so for it a position counts again when it comes later.
	timed := a.side == Monster && a.perfect != Escape
	reached := map[Position]int{a.start.Position: 0}
	for queue, work := []*Line{a.start}, 0; len(queue) > 0; queue, work = queue[1:], work+1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(a.asked) >= a.budget.Positions || work > 50*a.budget.Positions || a.overtime() {
			return nil, errBudget
		}
		l := queue[0]
		moves := a.Moves(l.Position)
		if l.Next == a.side {
			next, slipped, err := a.examine(ctx, l)
			if err != nil {
				return l, err
			} else if slipped {
				return next, nil
			}
			moves = []graph.Node{next.Site(a.side)}
		}
		for _, to := range moves {
			p := l.after(to)
			if plies, ok := reached[p]; !p.Caught() && (!ok || timed && plies <= l.Plies) {
				reached[p], queue = l.Plies+1, append(queue, l.then(to))
			}
		}
	}
	return nil, nil
}

// examine makes the strategy's move on a line, from memory if it can.
func (a *audit) examine(ctx context.Context, l *Line) (next *Line, slipped bool, err error) {
	if to, ok := a.answers[l.Position]; ok {
		next = l.then(to)
	} else if next, err = a.ask(ctx, l); err != nil {
		return nil, false, err
	}
	slipped, err = a.slipped(ctx, next)
	return next, slipped, err
}

// slipped reports whether, from the end of a line, a perfect opponent does better than it could from the start.
func (a *audit) slipped(ctx context.Context, l *Line) (bool, error) {
	if a.side == Monster && a.perfect == Escape {
		return false, nil
	}
	value, err := a.Value(ctx, l.Position)
	return a.side.prefers(a.perfect, value.plus(l.Turn())), err
}

// askAgain asks the same positions backwards, in a fresh game, to expose dice or memory.
func (a *audit) askAgain(ctx context.Context) error {
	if err := a.begin(ctx); err != nil {
		return err
	}
	a.deadline = a.deadline.Add(a.budget.Time) // twice what the search had, so that it ends only a strategy that slows down
	for _, p := range slices.Backward(a.asked) {
		if a.erratic {
			break
		}
		if _, err := a.ask(ctx, &Line{Position: p}); IsFault(err) || a.overtime() {
			a.erratic = true
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}
