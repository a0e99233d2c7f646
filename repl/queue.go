package repl

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"warren/commands/shell"
)

// A keyQueue is the one source of keys. The prompt, play and lessons take turns
// at it, so a key that is typed ahead goes to whichever reads next. It has no
// bound, so that Ctrl-C can be seen behind any amount of typing.
type keyQueue struct {
	mu      sync.Mutex
	keys    []shell.Key
	arrived chan struct{}
	closed  chan struct{}
}

func newKeyQueue() *keyQueue {
	return &keyQueue{arrived: make(chan struct{}, 1), closed: make(chan struct{})}
}

func (q *keyQueue) close() { close(q.closed) }

func (q *keyQueue) push(k shell.Key) {
	q.mu.Lock()
	q.keys = append(q.keys, k)
	q.mu.Unlock()
	select {
	case q.arrived <- struct{}{}:
	default:
	}
}

// takeIf removes the first key, if there is one and it passes test.
func (q *keyQueue) takeIf(test func(shell.Key) bool) (shell.Key, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.keys) == 0 || !test(q.keys[0]) {
		return 0, false
	}
	k := q.keys[0]
	q.keys = q.keys[1:]
	return k, true
}

// await waits for a first key that passes test.
func (q *keyQueue) await(ctx context.Context, test func(shell.Key) bool) (shell.Key, error) {
	for {
		if k, ok := q.takeIf(test); ok {
			return k, nil
		}
		select {
		case <-q.arrived:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
}

// windowsArrows undoes what readline makes of the arrows on Windows.
var windowsArrows = map[shell.Key]shell.Key{
	ctrl('B'): shell.KeyLeft, ctrl('F'): shell.KeyRight, ctrl('P'): shell.KeyUp, ctrl('N'): shell.KeyDown,
}

// Key gives a command its next key. It leaves Ctrl-C to the watcher, which cancels the context.
func (q *keyQueue) Key(ctx context.Context) (shell.Key, error) {
	for {
		if k, err := q.await(ctx, func(k shell.Key) bool { return k != ctrl('C') }); k != keyRedraw {
			return cmp.Or(windowsArrows[k], k), err
		}
	}
}

// Waiting counts the keys in the queue.
func (q *keyQueue) Waiting() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.keys)
}

// dropThrough removes the first k and all that was typed before it, and reports whether there was one.
func (q *keyQueue) dropThrough(k shell.Key) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.Index(q.keys, k)
	q.keys = q.keys[i+1:]
	return i >= 0
}
