package pursuit

import (
	"context"
	"math/rand/v2"
	"time"

	"warren/model/graph"
)

const (
	trialGames = 24
	shortGame  = 50  // turns, where there is no capture to wait for
	longGame   = 400 // a rogue with memory may hold out for hundreds of turns before it slips
)

// An opponent chooses the other side's move in a real game.
type opponent func(ctx context.Context, l *Line) (graph.Node, error)

// retrace makes the moves of a line for as long as the game follows it, and then plays perfectly.
func retrace(a *Arena, line *Line) opponent {
	script := line.Since(0)
	return func(ctx context.Context, l *Line) (graph.Node, error) {
		if l.Plies+1 < len(script) && script[l.Plies].Position == l.Position {
			return script[l.Plies+1].Site(l.Next), nil
		}
		return optimal(ctx, a, l.Position)
	}
}

// wander picks among the best moves at random, and now and then among all.
func wander(a *Arena, rng *rand.Rand, carelessness float64) opponent {
	return func(ctx context.Context, l *Line) (graph.Node, error) {
		options, err := a.Options(ctx, l.Position)
		if err != nil {
			return graph.None, err
		}
		value, moves := Best(l.Next, options)
		if rng.Float64() < carelessness {
			moves = a.Moves(l.Position)
		} else if value == Escape && l.Next == Monster {
			return shortest(ctx, a, l.Position)
		}
		return moves[rng.IntN(len(moves))], nil
	}
}

// tryGames judges by real games against varied, seeded opponents. It can convict, but proves nothing.
func (a *audit) tryGames(ctx context.Context) (Finding, error) {
	turns := longGame
	if a.side == Monster {
		turns = shortGame
	}
	if err := a.begin(ctx); err != nil {
		return Finding{}, err
	}
	for game := 0; game < trialGames && !a.overtime(); game++ {
		rng := rand.New(rand.NewPCG(uint64(game), 0))
		if f, err := a.playGame(ctx, wander(a.Arena, rng, float64(game%4)/8), turns); err != nil || f.Verdict != Optimal {
			return f, err
		}
	}
	return Finding{Verdict: Optimal}, nil
}

// playGame plays one fresh game in order. Where perfect play is an escape it stops after the
// given turns, unless the strategy has slipped: from then on the opponent plays perfectly to the end.
func (a *audit) playGame(ctx context.Context, against opponent, turns int) (Finding, error) {
	if err := a.player.Begin(ctx); err != nil {
		return Finding{}, err
	}
	if a.perfect != Escape {
		turns = int(a.perfect)
	}
	l, slip := a.start, (*Line)(nil)
	for !l.Caught() && (l.Plies < 2*turns-1 || slip != nil && a.side == Rogue) {
		if l.Next != a.side {
			to, err := against(ctx, l)
			if err != nil {
				return Finding{}, err
			}
			l = l.then(to)
			continue
		}
		next, err := a.ask(ctx, l)
		if err != nil {
			return Finding{Line: l}, err
		}
		l = next
		if slipped, err := a.slipped(ctx, l); err != nil {
			return Finding{}, err
		} else if slipped && slip == nil {
			slip, against = l, retrace(a.Arena, a.start)
		}
		if slip == nil && a.budget.Time > 0 && time.Since(a.deadline) > a.budget.Time {
			break
		}
	}
	if slip == nil {
		return Finding{Verdict: Optimal}, ctx.Err()
	}
	if a.side == Monster && !a.erratic {
		l = untilRepeat(l, slip.Plies)
	}
	return Finding{Verdict: Suboptimal, Line: l, Slip: slip}, nil
}

// untilRepeat cuts a line where a position first comes round again, which is already an escape, but not before the given plies.
func untilRepeat(l *Line, plies int) *Line {
	seen := map[Position]bool{}
	for _, step := range l.Since(0) {
		if seen[step.Position] && step.Plies >= plies {
			return step
		}
		seen[step.Position] = true
	}
	return l
}
