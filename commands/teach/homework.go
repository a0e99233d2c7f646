package teach

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"warren/commands/args"
	"warren/commands/handout"
	"warren/commands/result"
	"warren/commands/shell"
	"warren/model/disk"
	"warren/model/english"
	"warren/model/exercise"
)

const answerKey = "answers.md"

type homeworkSet struct {
	Files []string `json:"files"`
	Key   string   `json:"key"`
	Seed  int      `json:"seed"`
	result.Message
}

// writeHomework makes all the exercises before it writes any, so that giving up leaves nothing behind.
func writeHomework(c *shell.Call, seed int, next exercise.Generator) (shell.Result, error) {
	if !outOption.Given(c) {
		return nil, errors.New("--count needs a folder to write to; add: --out homework")
	}
	count, folder, kind := countOption.Or(c, 1), outOption.Get(c), newKind.Get(c).Name
	r := homeworkSet{Key: filepath.Join(folder, answerKey), Seed: seed}
	ending := ".txt"
	if costsFlag.Given(c) {
		ending = ".json" // a drawing has no place for costs
	}
	for i := range count {
		r.Files = append(r.Files, filepath.Join(folder, fmt.Sprintf("%s-%0*d%s", kind, len(strconv.Itoa(count)), i+1, ending)))
	}
	for _, path := range append(slices.Clip(r.Files), r.Key) {
		if err := disk.CheckWritable(path, args.Force.Given(c)); err != nil && disk.Exists(folder) {
			return nil, err
		}
	}

	set, err := exercise.Set(c.Ctx, r.Files, next)
	if err != nil {
		return nil, err
	}
	outside, err := c.Outside()
	if err != nil {
		return nil, err
	}
	out, err := outside.Folder(folder)
	key := fmt.Appendf(nil, "# Answers\n\nMade from seed %d with: %s\n", seed, handout.Escape(c.Text()))
	for i := 0; i < count && err == nil; i++ {
		name := filepath.Base(r.Files[i])
		key, err = append(key, "\n## "+name+"\n\n"+set[i].Answer+"\n"...), out.Write(name, set[i].File, args.Force.Given(c))
	}
	if err == nil {
		err = out.Write(answerKey, key, args.Force.Given(c))
	}
	if err != nil {
		return nil, err
	}
	if older := len(out.Starting(kind+"-")) - count; older > 0 {
		c.Notef("%s also holds %s from before, which the key does not cover", folder, english.Count(older, "exercise"))
	}
	r.Message = result.Sayf("Wrote %s from seed %d to %s, and their answers to %s.", english.Count(count, "exercise"), seed, folder, r.Key)
	return r, nil
}
