package shell

import "context"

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
