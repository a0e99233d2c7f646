package commands

import (
	"strings"

	"warren/model/text"
	"warren/model/words"
)

// A cue is one thing that a lesson does.
type cue struct {
	kind cueKind
	text string
	line int
}

type cueKind uint8

const (
	narration cueKind = iota
	heading
	question
	instruction // a command to run
	pause
)

// parseLesson reads a lesson: "# " starts a heading, "> " a command and "? " a question, and other
// lines are narration. The lesson waits after a question, and at a blank line that ends a step.
func parseLesson(src *text.Source) (cues []cue) {
	var joiner words.Joiner
	last := func() cueKind {
		if len(cues) == 0 {
			return pause
		}
		return cues[len(cues)-1].kind
	}
	for line := range src.Lines {
		s := text.Trim(line.Text)
		marker, rest := s[:min(1, len(s))], text.Trim(s[min(1, len(s)):])
		switch {
		case joiner.Open():
			cues[len(cues)-1].text += "\n" + strings.TrimPrefix(s, ">")
			joiner.Add(strings.TrimPrefix(s, ">"))
		case s == "" && last() != pause && last() != heading:
			cues = append(cues, cue{kind: pause})
		case s == "":
		case marker == "#":
			cues = append(cues, cue{heading, strings.TrimLeft(rest, "# "), line.Number})
		case marker == ">":
			cues = append(cues, cue{instruction, rest, line.Number})
			joiner.Add(rest)
		case marker == "?":
			cues = append(cues, cue{question, rest, line.Number}, cue{kind: pause})
		case last() == narration:
			cues[len(cues)-1].text += " " + s
		default:
			cues = append(cues, cue{narration, s, line.Number})
		}
	}
	if len(cues) > 0 && last() == pause {
		cues = cues[:len(cues)-1]
	}
	return cues
}
