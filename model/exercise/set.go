package exercise

import (
	"context"
	"crypto/sha256"
	"fmt"

	"warren/model"
	"warren/model/english"
	"warren/model/format"
	"warren/model/progress"
	"warren/model/text"
)

// An Exercise is a file to hand out, and its answer.
type Exercise struct {
	File   []byte
	Answer string
}

// A Generator makes one object after another.
type Generator func(context.Context) (model.Content, error)

// Set makes an exercise for each file name, all different.
func Set(ctx context.Context, files []string, next Generator) (set []Exercise, err error) {
	const patience = 200 // repeats in a row
	seen, size := map[[sha256.Size]byte]bool{}, 0
	for repeats := 0; len(set) < len(files); {
		if err := progress.Report(ctx, "generating", len(set), len(files)); err != nil {
			return nil, err
		}
		content, err := next(progress.Mute(ctx))
		if err != nil {
			return nil, err
		}
		var e Exercise
		if e.File, _, err = format.Encode(files[len(set)], content); err != nil {
			return nil, err
		}
		sum := sha256.Sum256(e.File)
		if seen[sum] && repeats == patience {
			return nil, fmt.Errorf("gave up after %s; ask for fewer, or give a larger --size", english.Count(len(set), "different exercise"))
		} else if seen[sum] {
			repeats++
			continue
		}
		seen[sum], repeats = true, 0
		if e.Answer, err = Answer(progress.Mute(ctx), content); err != nil {
			return nil, err
		}
		if size += len(e.File) + len(e.Answer); size > text.MaxFileSize {
			return nil, fmt.Errorf("the exercises would pass the limit of %d MiB in all; ask for fewer, or smaller ones", text.MaxFileSize>>20)
		}
		set = append(set, e)
	}
	return set, nil
}
