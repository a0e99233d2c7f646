package sandbox

import (
	"sync"
	"time"
)

const (
	tick    = 25 * time.Millisecond
	longGap = 6 * tick
)

// A stopwatch counts the time for which warren has been running. It must be read every tick: SIGSTOP cannot be
// caught, so a long gap between two readings is the only sign of a stop.
type stopwatch struct {
	mu    sync.Mutex
	last  time.Time
	total time.Duration
}

func (s *stopwatch) read(now time.Time) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if gap := now.Sub(s.last); gap > 0 {
		s.last = now
		if gap < longGap {
			s.total += gap
		}
	}
	return s.total
}
