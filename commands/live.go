package commands

import (
	"context"
	"errors"
	"time"

	"warren/commands/view"
)

// A Key is one key press: a character, or one of the constants below.
type Key rune

// The keys that have no character of their own.
const (
	KeyUp Key = -1 - iota
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyCenter // the number pad's 5

	KeyEscape Key = 0x1b
	KeyEOF    Key = 0x04
)

// A KeySource is the terminal's one source of keys, which the prompt shares.
type KeySource interface {
	Key(ctx context.Context) (Key, error)
	// Waiting counts the keys that have been typed ahead.
	Waiting() int
}

// isLive reports whether a person is watching who can press keys.
func (c *call) isLive() bool { return c.shell.Keys != nil && !c.shell.JSON }

// A stage shows frames in place, and reads single keys.
type stage struct {
	*call
	screen view.Screen
	done   bool // nobody is watching any more
}

// animate makes a stage, on which nothing is shown unless someone is there to watch.
func (c *call) animate() *stage {
	return &stage{call: c, screen: view.Screen{Out: c.shell.Out}, done: !c.isLive()}
}

func (s *stage) watched() bool { return !s.done }

// draw replaces the last frame with a result and a line of hints.
func (s *stage) draw(r Result, hints string) error {
	if err := s.hold(); err != nil {
		return err
	}
	s.shell.meter.Stop()
	page := s.shell.Out.page()
	height := page.Height
	page.Height -= 2
	r.Draw(page)
	page.Say(view.Faint.Of(hints))
	s.screen.Frame(page, height)
	return nil
}

// frame shows one of some frames for long enough to follow, the more the briefer. A key skips the rest.
func (s *stage) frame(r Result, frames int) error {
	if !s.done && s.shell.Keys.Waiting() > 1 { // the next command is there already, and must keep its first letter
		s.end()
	}
	if s.done {
		return nil
	}
	if err := s.draw(r, "any key skips to the end"); err != nil {
		return err
	}
	pause, cancel := context.WithTimeout(s.ctx,
		max(40*time.Millisecond, min(700*time.Millisecond, 20*time.Second/time.Duration(frames+20))))
	defer cancel()
	if _, err := s.shell.Keys.Key(pause); errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	s.end()
	s.shell.meter.Start("run")
	return s.ctx.Err()
}

// end removes the last frame, to make way for the command's result.
func (s *stage) end() {
	if !s.done && s.fate.Load() == held {
		s.screen.Clear()
	}
	s.done = true
}

// ask shows a line until a key is pressed.
func (c *call) ask(question string) (Key, error) {
	s := &stage{call: c, screen: view.Screen{Out: c.shell.Err}}
	defer s.end()
	if err := s.draw(silence{}, question); err != nil {
		return 0, err
	}
	return c.shell.Keys.Key(c.ctx)
}
