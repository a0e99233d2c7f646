package sandbox

import (
	"testing"
	"time"
)

func TestAStopwatchSkipsAStop(t *testing.T) {
	var s stopwatch
	now, got := time.Now(), time.Duration(0)
	for _, gap := range []time.Duration{0, tick, time.Hour, tick, -tick, 2 * tick} {
		now = now.Add(gap)
		got = s.read(now)
	}
	if got != 3*tick {
		t.Errorf("got %v, want %v", got, 3*tick)
	}
}
