package pursuit

import (
	"errors"
	"time"
)

// A Verdict is what an audit makes of a strategy.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Suboptimal Verdict = "suboptimal"
	Illegal    Verdict = "illegal"
	Timeout    Verdict = "timeout"
	Crash      Verdict = "crash"
	NoCompile  Verdict = "no-compile"
)

// A Fault is an error that is the player's own, and so is its verdict.
type Fault struct {
	Verdict Verdict
	Detail  string
}

func (f *Fault) Error() string { return f.Detail }

// IsFault reports whether an error is a player's own.
func IsFault(err error) bool {
	_, ok := errors.AsType[*Fault](err)
	return ok
}

// A Finding is the result of an audit.
type Finding struct {
	Verdict   Verdict
	Proved    bool  // by a search of every reply, or by a line that any game can repeat
	Sampled   bool  // the search ran out of budget
	Erratic   bool  // the strategy has dice or memory
	Perfect   Value // of the start
	Positions int   // that the strategy was asked about
	Detail    string
	Line      *Line // on which the strategy fails; nil if it is optimal
	Slip      *Line // the beginning of Line that ends with the move that cost it perfect play
}

// A Budget bounds the search of one audit. A Time of zero is no bound, which makes the audit repeatable.
type Budget struct {
	Positions int
	Time      time.Duration
}

// DefaultBudget covers every position of a dungeon of 300 sites.
var DefaultBudget = Budget{Positions: 100_000, Time: 20 * time.Second}
