package commands

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/house"
	"warren/model/party"
	"warren/model/plan"
	"warren/model/progress"
	"warren/model/pursuit"
	"warren/model/text"
	"warren/model/words"
)

const answerKey = "answers.md"

type homeworkSet struct {
	Files []string `json:"files"`
	Key   string   `json:"key"`
	Seed  int      `json:"seed"`
	message
}

// writeHomework makes all the exercises before it writes any, so that giving up leaves nothing behind.
func writeHomework(c *call, seed int, next func(context.Context) (model.Content, error)) (Result, error) {
	if !outOption.given(c) {
		return nil, errors.New("--count needs a folder to write to; add: --out homework")
	}
	count, folder, kind := countOption.or(c, 1), outOption.of(c), newKind.of(c).Name
	r := homeworkSet{Key: filepath.Join(folder, answerKey), Seed: seed}
	for i := range count {
		r.Files = append(r.Files, filepath.Join(folder, fmt.Sprintf("%s-%0*d.txt", kind, len(strconv.Itoa(count)), i+1)))
	}
	paths := append(slices.Clip(r.Files), r.Key)
	for _, path := range paths {
		if err := model.CheckWritable(path, forceFlag.given(c)); err != nil && model.Exists(folder) {
			return nil, err
		}
	}

	var files [][]byte
	key := fmt.Appendf(nil, "# Answers\n\nMade from seed %d with: %s\n", seed, escapeMarkdown(c.text))
	seen, size := map[[sha256.Size]byte]bool{}, 0
	for repeats := 0; len(files) < count; {
		if err := progress.Report(c.ctx, "generating", len(files), count); err != nil {
			return nil, err
		}
		content, err := next(progress.Mute(c.ctx))
		if err != nil {
			return nil, err
		}
		data, err := model.Encode(r.Files[len(files)], content)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(data)
		if seen[sum] && repeats == 200 {
			return nil, fmt.Errorf("gave up after %s; ask for fewer, or give a larger --size",
				english.Count(len(files), "different exercise"))
		} else if seen[sum] {
			repeats++
			continue
		}
		seen[sum], repeats = true, 0
		answer, err := answerTo(progress.Mute(c.ctx), content)
		if err != nil {
			return nil, err
		}
		size += len(data) + len(answer)
		if size > text.MaxFileSize {
			return nil, fmt.Errorf("the exercises would pass the limit of %d MiB in all; ask for fewer, or smaller ones",
				text.MaxFileSize>>20)
		}
		key = append(key, "\n## "+filepath.Base(r.Files[len(files)])+"\n\n"+answer+"\n"...)
		files = append(files, data)
	}

	if err := c.permitFolder(folder); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	for i, data := range append(files, key) {
		if err := c.writeFile(paths[i], data); err != nil {
			return nil, err
		}
	}
	if all, _ := filepath.Glob(filepath.Join(folder, kind+"-*.txt")); len(all) > count {
		c.notef("%s also holds %s from before, which the key does not cover", folder, english.Count(len(all)-count, "exercise"))
	}
	r.message = say("Wrote %s from seed %d to %s, and their answers to %s.", english.Count(count, "exercise"), seed, folder, r.Key)
	return r, nil
}

// answerTo poses a kind's own exercise, and answers it in Markdown.
func answerTo(ctx context.Context, content model.Content) (string, error) {
	switch content := content.(type) {
	case *plan.Plan:
		rows, err := content.Rotate(1).Plain()
		return "Rotated clockwise (`rotate`):\n\n```text\n" + string(rows) + "```", err
	case *party.Party:
		infected, _ := content.Infected()
		met := places{content, slices.Concat(graph.Levels(graph.Within(content, content.Find(infected), 1))...)}
		return fmt.Sprintf("To be tested (`contacts %s`): %s.", infected, cmp.Or(met.joined(", "), "nobody")), nil
	case *house.House:
		last := graph.Node(content.Len() - 1)
		route := places{content, graph.Path(content, 0, last)}
		return fmt.Sprintf("A shortest route from the first room to the last (`path %s %s`) takes %s: %s.",
			words.Escape(content.Label(0)), words.Escape(content.Label(last)),
			english.Count(len(route.nodes)-1, "step"), route.joined(" → ")), nil
	case *dungeon.Dungeon:
		v, err := judgePosition(ctx, pursuit.NewArena(content.Terrain()), content, pursuit.Start(content.Players()).Position)
		return v.sentence(), err
	}
	return "", fmt.Errorf("a %s has no exercise", content.Kind())
}
